//! The games, their outcomes and what each outcome is worth.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use rampart_core::commands;
use rampart_core::settings::Settings;

/// One of the four games. Each has its own score, streak, cooldown and daily cap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SocialGame {
    Potion,
    #[default]
    Foodfight,
    Doom,
    Rescue,
}

impl SocialGame {
    pub const EACH: [SocialGame; 4] = [SocialGame::Potion, SocialGame::Foodfight, SocialGame::Doom, SocialGame::Rescue];

    /// The name that its points are booked under.
    pub fn name(self) -> &'static str {
        match self {
            SocialGame::Potion => "potion",
            SocialGame::Foodfight => "foodfight",
            SocialGame::Doom => "doom",
            SocialGame::Rescue => "rescue",
        }
    }

    pub fn named(name: &str) -> Option<SocialGame> {
        SocialGame::EACH.into_iter().find(|game| game.name() == name)
    }

    pub(super) fn emoji(self) -> &'static str {
        match self {
            SocialGame::Potion => "🧪",
            SocialGame::Foodfight => "🥧",
            SocialGame::Doom => "💀",
            SocialGame::Rescue => "🛟",
        }
    }

    /// Names the list in which the ids of its kinds are unique.
    pub(super) fn kinds_list(self) -> &'static str {
        match self {
            SocialGame::Potion => "social.potions",
            SocialGame::Foodfight => "social.foods",
            SocialGame::Doom => "social.dooms",
            SocialGame::Rescue => "social.rescues",
        }
    }

    pub(super) fn icon(self) -> &'static str {
        match self {
            SocialGame::Potion => "potion",
            SocialGame::Foodfight => "pie",
            SocialGame::Doom => "skull",
            SocialGame::Rescue => "lifebuoy",
        }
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
        match self {
            Action::Potion => "potion",
            Action::Throw => "foodfight throw",
            Action::Feed => "foodfight feed",
            Action::Doom => "doom",
            Action::Rescue => "rescue",
        }
    }

    pub fn game(self) -> SocialGame {
        match self {
            Action::Potion => SocialGame::Potion,
            Action::Throw | Action::Feed => SocialGame::Foodfight,
            Action::Doom => SocialGame::Doom,
            Action::Rescue => SocialGame::Rescue,
        }
    }

    pub fn is_on(self, settings: &Settings) -> bool {
        commands::named(self.command()).is_some_and(|entry| entry.is_on(settings))
    }
}

/// How a play turned out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PlayOutcome {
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

/// What an outcome is worth.
pub(super) struct Scoring {
    pub game: SocialGame,
    /// Names the outcome in the ledger.
    pub why: &'static str,
    /// The points for the player, and for their target.
    pub you: i64,
    pub them: i64,
    pub feat: Option<Feat>,
}

impl PlayOutcome {
    /// The catalogue selects by this name.
    pub(super) fn name(self) -> &'static str {
        match self {
            PlayOutcome::Hit => "hit",
            PlayOutcome::Miss => "miss",
            PlayOutcome::Backfire => "backfire",
            PlayOutcome::Tasty => "tasty",
            PlayOutcome::Gross => "gross",
            PlayOutcome::Spill => "spill",
            PlayOutcome::Doomed => "doomed",
            PlayOutcome::Escaped => "escaped",
            PlayOutcome::DoomBackfired => "doom_backfired",
            PlayOutcome::Blocked => "blocked",
            PlayOutcome::Rescued => "rescued",
            PlayOutcome::Caught => "caught",
            PlayOutcome::Sacrificed => "sacrificed",
            PlayOutcome::Healed => "healed",
            PlayOutcome::Poisoned => "poisoned",
            PlayOutcome::PotionBackfired => "potion_backfired",
        }
    }

    pub(super) fn scoring(self) -> Scoring {
        use SocialGame::{Doom, Foodfight, Potion, Rescue};
        let (game, why, you, them, feat) = match self {
            PlayOutcome::Hit => (Foodfight, "Hit", 3, -1, Some(Feat::Splat)),
            PlayOutcome::Miss => (Foodfight, "Miss", -1, 1, None),
            PlayOutcome::Backfire => (Foodfight, "Backfire", -2, 2, None),
            PlayOutcome::Tasty => (Foodfight, "Tasty", 1, 2, Some(Feat::Meal)),
            PlayOutcome::Gross => (Foodfight, "Gross", -1, -1, None),
            PlayOutcome::Spill => (Foodfight, "Spill", -2, 1, None),
            PlayOutcome::Doomed => (Doom, "Doomed", 3, -1, Some(Feat::Doom)),
            PlayOutcome::Escaped => (Doom, "Escaped", -1, 2, None),
            PlayOutcome::DoomBackfired => (Doom, "Backfired", -2, 1, None),
            PlayOutcome::Blocked => (Doom, "Blocked", 0, 0, None),
            PlayOutcome::Rescued => (Rescue, "Rescued", 1, 2, Some(Feat::Rescue)),
            PlayOutcome::Caught => (Rescue, "Caught", -1, -1, None),
            PlayOutcome::Sacrificed => (Rescue, "Sacrificed", -2, 3, Some(Feat::Rescue)),
            PlayOutcome::Healed => (Potion, "Healed", 1, 2, Some(Feat::Heal)),
            PlayOutcome::Poisoned => (Potion, "Poisoned", 2, -2, Some(Feat::Poison)),
            PlayOutcome::PotionBackfired => (Potion, "Backfired", -2, 1, None),
        };
        Scoring { game, why, you, them, feat }
    }

    /// The streak after this outcome. Whatever earns the player points builds it, and whatever costs them ends it.
    pub(super) fn streak_after(self, streak: u32) -> Option<u32> {
        match self.scoring().you {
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

    pub fn game(self) -> SocialGame {
        match self {
            Feat::Splat | Feat::Meal => SocialGame::Foodfight,
            Feat::Doom => SocialGame::Doom,
            Feat::Rescue => SocialGame::Rescue,
            Feat::Poison | Feat::Heal => SocialGame::Potion,
        }
    }

    /// The catalogue selects by this name.
    pub(super) fn name(self) -> &'static str {
        match self {
            Feat::Splat => "splat",
            Feat::Doom => "doom",
            Feat::Rescue => "rescue",
            Feat::Poison => "poison",
            Feat::Heal => "heal",
            Feat::Meal => "meal",
        }
    }
}
