//! What is in progress, as staff see it: with real names, and never a chosen move.

use serde::{Deserialize, Serialize};
use serde_json::Number;

use crate::PlayerId;
use crate::view::ShowPhase;
use crate::view::barrier::BarrierStyle;
use crate::view::duel::{Phase, Picture};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ShowReport {
    pub phase: ShowPhase,
    pub blank: bool,
    /// Milliseconds since 1970.
    pub started: i64,
    pub tips: u64,
    /// Commands that did something.
    pub plays: u64,
    pub tokens: Number,
    pub largest_tip: Number,
    /// Tips waiting for the show to run again.
    pub held_tips: usize,
    /// Tips that could not be played, and have not been voided.
    pub flagged_tips: u64,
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DuelReport {
    pub id: u64,
    pub phase: Phase,
    /// 0 before combat.
    pub round: u32,
    /// Until the challenge lapses, or whoever is awaited surrenders.
    pub ms_left: i64,
    pub on_air: bool,
    /// The challenger first.
    pub fighters: [FighterReport; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FighterReport {
    pub player: PlayerId,
    pub name: String,
    pub health: u32,
    pub max_health: u32,
    pub class: String,
    pub picture: Picture,
    pub level: u32,
    pub weapon: Option<String>,
    pub armour: Option<String>,
    /// Has done what this phase or round asks.
    pub locked_in: bool,
}
