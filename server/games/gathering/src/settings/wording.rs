use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use rampart_core::text::clean;

const LOOK_ALIKES: [&str; 6] = ["🌿", "🍃", "🌱", "🍂", "🌾", "🍁"];

/// Declares each phrase with its default, which is both what a blank reads as and the form's placeholder.
macro_rules! phrases {
    ($($(#[$doc:meta])* $name:ident = $default:tt,)*) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
        #[serde(default, deny_unknown_fields)]
        pub struct Wording {
            $(
                $(#[$doc])*
                #[garde(length(chars, max = 30))]
                #[schemars(extend("x-placeholder" = $default))]
                $name: String,
            )*
            /// # Find it: look-alikes
            /// The emoji that hide the target. None may be the emoji of an item in the loot.
            #[garde(length(max = 60), inner(length(chars, max = 60)))]
            #[schemars(extend("x-placeholder" = LOOK_ALIKES, "x-minigame" = "find_it"))]
            look_alikes: Vec<String>,
        }

        impl Wording {
            $(pub fn $name(&self) -> &str {
                if self.$name.is_empty() { $default } else { &self.$name }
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
    doing = "gathering",
    /// # A find
    /// Comes before the item.
    found = "Found",
    /// # A run without finds
    empty_handed = "Nothing this time",
    /// # Grid: the start
    #[schemars(extend("x-minigame" = "grid"))]
    choose = "Pick a tile",
    /// # Grid: an empty tile
    #[schemars(extend("x-minigame" = "grid"))]
    nothing = "Nothing there",
    /// # Grid: a hazard
    #[schemars(extend("x-minigame" = "grid"))]
    hazard = "Hazard!",
    /// # Timing: the button that starts an attempt
    #[schemars(extend("x-minigame" = "timing"))]
    start = "Start",
    /// # Timing: the wait
    #[schemars(extend("x-minigame" = "timing"))]
    waiting = "Wait for it…",
    /// # Timing: a false alarm
    #[schemars(extend("x-minigame" = "timing"))]
    decoy = "Not yet…",
    /// # Timing: the signal
    #[schemars(extend("x-minigame" = "timing"))]
    signal = "Now!",
    /// # Timing: too early
    #[schemars(extend("x-minigame" = "timing"))]
    early = "Too early!",
    /// # Timing: too late
    #[schemars(extend("x-minigame" = "timing"))]
    late = "Too late!",
    /// # Timing: a pull
    /// Comes before "left" or "right".
    #[schemars(extend("x-minigame" = "timing"))]
    pull = "It pulls",
    /// # Timing: a pull answered wrongly
    #[schemars(extend("x-minigame" = "timing"))]
    lost = "It got away!",
    /// # Find it: the target
    /// Comes before the item.
    #[schemars(extend("x-minigame" = "find_it"))]
    search = "Find",
    /// # Find it: a wrong pick
    #[schemars(extend("x-minigame" = "find_it"))]
    wrong = "Not there!",
    /// # Find it: out of time
    #[schemars(extend("x-minigame" = "find_it"))]
    time_up = "Out of time!",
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
