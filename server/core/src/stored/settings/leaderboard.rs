//! The settings of the overlay's leaderboard.

use garde::Validate;
use rampart_shared::Period;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use crate::parts::keeper;
use crate::stored::players::scores::MANUAL;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct LeaderboardSettings {
    /// # Boards
    /// They take turns on screen. One with nobody on it is skipped.
    #[default(vec![
        BoardSettings { period: Period::Week, ..BoardSettings::default() },
        BoardSettings { game: TIPS.into(), period: Period::Month, ..BoardSettings::default() },
    ])]
    #[garde(length(max = 6), dive)]
    pub boards: Vec<BoardSettings>,
    /// # Places shown
    /// More than 5 reach into the usual place of gathering runs, so move or scale one of the two widgets.
    #[default = 5]
    #[garde(range(min = 1, max = 10))]
    pub length: u32,
    /// # Seconds for each board
    #[default = 20]
    #[garde(range(min = 5, max = 3600))]
    pub rotate_seconds: u32,
    /// # Show avatars
    /// The pictures that viewers chose, on platforms that give them.
    pub avatars: bool,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct BoardSettings {
    /// # Ranks by
    /// The points of all games or of one, or tips.
    #[default(ALL.into())]
    #[schemars(extend("enum" = rankable().collect::<Vec<_>>()))]
    pub game: String,
    /// # Period
    pub period: Period,
    /// # Title
    /// Left blank, it says what the board ranks.
    #[garde(length(chars, max = 16))]
    pub title: String,
}

pub(crate) fn rankable() -> impl Iterator<Item = &'static str> {
    [ALL, TIPS].into_iter().chain(keeper::all().flat_map(|game| game.scored_names())).chain([MANUAL])
}

/// Stands for every game that is on.
pub(crate) const ALL: &str = "all";

/// Stands for the top tippers, where a board can show them.
pub(crate) const TIPS: &str = "tips";
