//! Barrier Battle as staff see it and run it.

use serde::{Deserialize, Serialize};

use crate::BarrierStyle;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Live {
    pub battle: BattleReport,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BattleReport {
    pub barriers: Vec<BarrierReport>,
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
    /// Left out of a line that counts many players' prizes.
    pub player: Option<String>,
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
    /// Back to full health, standing or not.
    Reset,
}
