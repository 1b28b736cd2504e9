//! Duels as staff see them: with real names, and never a chosen move.

use rampart_shared::PlayerId;
use rampart_shared::panel::live::Few;
use serde::{Deserialize, Serialize};

use crate::{Phase, Picture};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Live {
    pub duels: Few<DuelReport>,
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
