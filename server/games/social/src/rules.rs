//! The games, their outcomes and what each outcome is worth.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use rampart_core::commands;
use rampart_core::settings::Settings;

/// One of the four games. Each has its own score, streak, cooldown and daily cap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pastime {
    Potion,
    #[default]
    Foodfight,
    Doom,
    Rescue,
}

impl Pastime {
    pub const EACH: [Pastime; 4] = [Pastime::Potion, Pastime::Foodfight, Pastime::Doom, Pastime::Rescue];

    /// The name that its points are booked under.
    pub fn name(self) -> &'static str {
        ["potion", "foodfight", "doom", "rescue"][self as usize]
    }

    pub fn named(name: &str) -> Option<Pastime> {
        Pastime::EACH.into_iter().find(|game| game.name() == name)
    }

    pub(super) fn emoji(self) -> &'static str {
        ["🧪", "🥧", "💀", "🛟"][self as usize]
    }

    pub(super) fn icon(self) -> &'static str {
        ["potion", "pie", "skull", "lifebuoy"][self as usize]
    }

    /// A game's switch is that of its commands.
    pub fn is_on(self, settings: &Settings) -> bool {
        Action::EACH.into_iter().any(|action| action.game() == self && action.is_on(settings))
    }
}

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Potion,
    Throw,
    Feed,
    Doom,
    Rescue,
}

impl Action {
    pub const EACH: [Action; 5] = [Action::Potion, Action::Throw, Action::Feed, Action::Doom, Action::Rescue];

    pub const fn command(self) -> &'static str {
        ["potion", "foodfight throw", "foodfight feed", "doom", "rescue"][self as usize]
    }

    pub fn game(self) -> Pastime {
        [Pastime::Potion, Pastime::Foodfight, Pastime::Foodfight, Pastime::Doom, Pastime::Rescue][self as usize]
    }

    pub fn is_on(self, settings: &Settings) -> bool {
        commands::named(self.command()).is_some_and(|entry| entry.is_on(settings))
    }
}

/// How a play turned out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// # Throw: hit
    #[default]
    Hit,
    /// # Throw: miss
    Miss,
    /// # Throw: backfire
    Backfire,
    /// # Feed: tasty
    Tasty,
    /// # Feed: gross
    Gross,
    /// # Feed: spill
    Spill,
    /// # Doom: doomed
    Doomed,
    /// # Doom: escaped
    Escaped,
    /// # Doom: backfired
    DoomBackfired,
    /// # Doom: blocked
    Blocked,
    /// # Rescue: rescued
    Rescued,
    /// # Rescue: caught
    Caught,
    /// # Rescue: sacrificed
    Sacrificed,
    /// # Potion: healed
    Healed,
    /// # Potion: poisoned
    Poisoned,
    /// # Potion: backfired
    PotionBackfired,
}

/// A row of the outcome table.
pub(super) struct Row {
    pub game: Pastime,
    pub emoji: &'static str,
    /// Names the outcome under the play and in the ledger.
    pub why: &'static str,
    /// The points for the player, and for their target.
    pub you: i64,
    pub them: i64,
    /// Follows the player's name in the overlay's feed. The target's name follows one that ends in a space.
    pub verb: &'static str,
    pub feat: Option<Feat>,
}

impl Verdict {
    pub(super) fn row(self) -> Row {
        use Pastime::{Doom, Foodfight, Potion, Rescue};
        let (game, emoji, why, you, them, verb, feat) = match self {
            Verdict::Hit => (Foodfight, "🎯", "Hit", 3, -1, " splats ", Some(Feat::Splat)),
            Verdict::Miss => (Foodfight, "💨", "Miss", -1, 1, " misses ", None),
            Verdict::Backfire => (Foodfight, "🔄", "Backfire", -2, 2, " gets splatted", None),
            Verdict::Tasty => (Foodfight, "😋", "Tasty", 1, 2, " feeds ", Some(Feat::Meal)),
            Verdict::Gross => (Foodfight, "🤢", "Gross", -1, -1, " appals ", None),
            Verdict::Spill => (Foodfight, "💦", "Spill", -2, 1, " drops the tray", None),
            Verdict::Doomed => (Doom, "💀", "Doomed", 3, -1, " dooms ", Some(Feat::Doom)),
            Verdict::Escaped => (Doom, "🏃", "Escaped", -1, 2, " can't catch ", None),
            Verdict::DoomBackfired => (Doom, "🔄", "Backfired", -2, 1, "'s doom backfires", None),
            Verdict::Blocked => (Doom, "🛡️", "Blocked", 0, 0, " can't doom ", None),
            Verdict::Rescued => (Rescue, "🛟", "Rescued", 1, 2, " rescues ", Some(Feat::Rescue)),
            Verdict::Caught => (Rescue, "🪤", "Caught", -1, -1, " can't save ", None),
            Verdict::Sacrificed => (Rescue, "🕯️", "Sacrificed", -2, 3, " falls saving ", Some(Feat::Rescue)),
            Verdict::Healed => (Potion, "💚", "Healed", 1, 2, " heals ", Some(Feat::Heal)),
            Verdict::Poisoned => (Potion, "☠️", "Poisoned", 2, -2, " poisons ", Some(Feat::Poison)),
            Verdict::PotionBackfired => (Potion, "🔄", "Backfired", -2, 1, "'s brew backfires", None),
        };
        Row { game, emoji, why, you, them, verb, feat }
    }

    /// The streak after this outcome. Whatever earns the player points builds it, and whatever costs them ends it.
    pub(super) fn streak_after(self, streak: u32) -> Option<u32> {
        match self.row().you {
            0 => None,
            1.. => Some(streak.saturating_add(1)),
            _ => Some(0),
        }
    }
}

/// An outcome that is counted for the one who did it and the one who received it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    Splat,
    Doom,
    Rescue,
    Poison,
    Heal,
    Meal,
}

impl Feat {
    pub const EACH: [Feat; 6] = [Feat::Splat, Feat::Doom, Feat::Rescue, Feat::Poison, Feat::Heal, Feat::Meal];

    pub fn game(self) -> Pastime {
        match self {
            Feat::Splat | Feat::Meal => Pastime::Foodfight,
            Feat::Doom => Pastime::Doom,
            Feat::Rescue => Pastime::Rescue,
            Feat::Poison | Feat::Heal => Pastime::Potion,
        }
    }

    pub fn emoji(self) -> &'static str {
        ["🎯", "💀", "🛟", "☠️", "💚", "🍽️"][self as usize]
    }

    pub fn noun(self) -> &'static str {
        ["hit", "doom", "rescue", "poisoning", "heal", "tasty meal"][self as usize]
    }

    pub fn participle(self) -> &'static str {
        ["splatted", "doomed", "rescued", "poisoned", "healed", "fed"][self as usize]
    }

    /// The title of whoever received the most.
    pub fn award(self) -> &'static str {
        ["Most splatted", "Most doomed", "Most rescued", "Most poisoned", "Most healed", "Best fed"][self as usize]
    }
}
