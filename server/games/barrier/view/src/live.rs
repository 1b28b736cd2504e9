//! Barrier Battle as staff see it and run it.

use serde::{Deserialize, Serialize};

use crate::BarrierStyle;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Live {
    pub battle: BattleReport,
    pub battle_desk: Desk,
}

/// What only the Live page needs of the battle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Desk {
    pub is_on: bool,
    /// A show has started by itself with fallen goals, and nobody has said whether they rise.
    pub asks_to_raise: bool,
    /// The room has been upgraded, and has yet to be offered what is new.
    pub offers_news: bool,
    /// The line that was last ticked off, which can be put back.
    pub last_done: Option<OwedReport>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BattleReport {
    /// Each with its present goal.
    pub barriers: Vec<BarrierReport>,
    /// Null while a goal stands.
    pub citadel: Option<CitadelReport>,
    /// The hundred that last longest.
    pub boosts: Vec<BoostReport>,
    /// Goals reached and prizes won that have not been ticked off.
    pub to_perform: Vec<OwedReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BarrierReport {
    pub id: u32,
    pub name: String,
    pub style: BarrierStyle,
    pub health: u32,
    pub max_health: u32,
    pub trigger: u32,
    pub revive: u32,
    /// The trigger and the revive price as viewers are told them, and about what is left to pay.
    pub price: String,
    pub revive_price: Option<String>,
    pub left: String,
    /// The goal that rises when this one falls.
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CitadelReport {
    pub level: u32,
    pub health: u32,
    pub max_health: u32,
    /// Who wears the crown.
    pub holder: Option<String>,
    pub left: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BoostReport {
    pub player: String,
    pub ms_left: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OwedReport {
    pub id: u64,
    pub kind: OwedKind,
    pub what: String,
    /// Left out of a line that counts many players' prizes, and of a goal that a moderator felled.
    pub player: Option<String>,
    pub by_moderator: bool,
    pub times: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum OwedKind {
    Goal,
    Prize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum BarrierAction {
    Set {
        health: u32,
    },
    Change {
        by: i32,
    },
    /// Back to full health, standing or not. A list that has fallen whole starts again.
    Reset,
}

/// Ticks off one of a line, unless someone else has since it was seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TickOff {
    /// How many the line was seen to have.
    pub times: u64,
}

/// The answer to one of the Live page's questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum BattleAction {
    RaiseFallen,
    LeaveFallen,
    DismissNews,
}
