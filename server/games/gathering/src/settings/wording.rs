use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use rampart_core::text::clean;
use rampart_core::words;
use rampart_core::words::{Words, english};

const LOOK_ALIKES: [&str; 6] = ["🌿", "🍃", "🌱", "🍂", "🌾", "🍁"];

/// Declares each phrase with its default, which is both what a blank reads as and the form's placeholder.
macro_rules! phrases {
    ($($(#[$doc:meta])* $name:ident = $default:expr,)*) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
        #[serde(default, deny_unknown_fields)]
        pub struct Wording {
            $(
                $(#[$doc])*
                #[garde(length(chars, max = 30))]
                #[schemars(extend("x-placeholder" = placeholder($default)))]
                $name: String,
            )*
            /// # Find it: look-alikes
            /// The emoji that hide the target. None may be the emoji of an item in the loot.
            #[garde(length(max = 60), inner(length(chars, max = 60)))]
            #[schemars(extend("x-placeholder" = LOOK_ALIKES, "x-minigame" = "find_it"))]
            look_alikes: Vec<String>,
        }

        impl Wording {
            $(pub fn $name(&self) -> Words {
                if self.$name.is_empty() { $default } else { Words::own(&self.$name) }
            })*

            pub(super) fn tidy(&mut self) {
                $(self.$name = clean(&self.$name).into();)*
                self.tidy_look_alikes();
            }
        }
    };
}

phrases! {
    /// # What a player is doing
    /// Completes "Fern is …".
    doing = words!("gathering-default-doing"),
    /// # A find
    /// Comes before the item.
    found = words!("gathering-default-found"),
    /// # A run without finds
    empty_handed = words!("gathering-default-empty-handed"),
    /// # Grid: the start
    #[schemars(extend("x-minigame" = "grid"))]
    choose = words!("gathering-default-choose"),
    /// # Grid: an empty tile
    #[schemars(extend("x-minigame" = "grid"))]
    nothing = words!("gathering-default-nothing"),
    /// # Grid: a hazard
    #[schemars(extend("x-minigame" = "grid"))]
    hazard = words!("gathering-default-hazard"),
    /// # Timing: the button that starts an attempt
    #[schemars(extend("x-minigame" = "timing"))]
    start = words!("gathering-default-start"),
    /// # Timing: the wait
    #[schemars(extend("x-minigame" = "timing"))]
    waiting = words!("gathering-default-waiting"),
    /// # Timing: a false alarm
    #[schemars(extend("x-minigame" = "timing"))]
    decoy = words!("gathering-default-decoy"),
    /// # Timing: the signal
    #[schemars(extend("x-minigame" = "timing"))]
    signal = words!("gathering-default-signal"),
    /// # Timing: too early
    #[schemars(extend("x-minigame" = "timing"))]
    early = words!("gathering-default-early"),
    /// # Timing: too late
    #[schemars(extend("x-minigame" = "timing"))]
    late = words!("gathering-default-late"),
    /// # Timing: a pull
    /// Comes before "left" or "right".
    #[schemars(extend("x-minigame" = "timing"))]
    pull = words!("gathering-default-pull"),
    /// # Timing: a pull answered wrongly
    #[schemars(extend("x-minigame" = "timing"))]
    lost = words!("gathering-default-lost"),
    /// # Find it: the target
    /// Comes before the item.
    #[schemars(extend("x-minigame" = "find_it"))]
    search = words!("gathering-default-search"),
    /// # Find it: a wrong pick
    #[schemars(extend("x-minigame" = "find_it"))]
    wrong = words!("gathering-default-wrong"),
    /// # Find it: out of time
    #[schemars(extend("x-minigame" = "find_it"))]
    time_up = words!("gathering-default-time-up"),
}

fn placeholder(default: Words) -> String {
    default.to_text(english())
}

impl Wording {
    pub fn look_alikes(&self) -> Vec<&str> {
        if self.look_alikes.is_empty() {
            LOOK_ALIKES.into()
        } else {
            self.look_alikes.iter().map(String::as_str).collect()
        }
    }

    /// People paste several emoji into one entry, with or without spaces and commas.
    fn tidy_look_alikes(&mut self) {
        let typed = clean(&std::mem::take(&mut self.look_alikes).join(" ")).replace(',', " ");
        for emoji in typed.graphemes(true) {
            if emoji != " " && !self.look_alikes.iter().any(|had| same_emoji(had, emoji)) {
                self.look_alikes.push(emoji.into());
            }
        }
    }
}

/// Keyboards differ in whether they add a variation selector.
pub fn same_emoji(one: &str, other: &str) -> bool {
    let drawn = |c: &char| !matches!(c, '\u{FE0E}' | '\u{FE0F}');
    one.chars().filter(drawn).eq(other.chars().filter(drawn))
}
