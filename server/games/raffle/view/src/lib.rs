//! A raffle as the overlay and the panel are sent it.

use rampart_shared::{Line, Text};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sections {
    pub raffle: RaffleView,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RaffleView {
    pub card: Option<RaffleCard>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RaffleCard {
    pub id: u64,
    pub stage: Stage,
    /// The words on the ribbon.
    pub title: Text,
    pub prize: Text,
    /// How to enter.
    pub line: Line,
    pub entrants: u32,
    /// The latest to enter, newest first. The winner is chosen only as the draw ends, and is then the only one.
    pub names: Vec<Text>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RaffleStage"))]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Open,
    Drawing,
    Drawn,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Live {
    pub raffle: Desk,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Desk {
    pub is_on: bool,
    pub current: Option<RaffleReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RaffleReport {
    pub id: u64,
    pub prize: String,
    pub stage: Stage,
    pub entrants: usize,
    /// How many were turned away for being new here.
    pub turned_away: usize,
    /// Everyone who has been drawn. The last is the winner.
    pub drawn: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "action", rename_all = "snake_case", deny_unknown_fields)]
pub enum RaffleAction {
    Open {
        #[serde(default)]
        prize: String,
    },
    /// Enters those who were turned away for being new here, and any more who ask.
    AdmitNewcomers,
    /// Draws a winner, or another one.
    Draw,
    Close,
}
