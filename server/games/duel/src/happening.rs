//! What can happen in a duel. A move that has been chosen and not yet played has no field here.

use rampart_duel_view::Ending;
use rampart_shared::{PlayerId, Text};
use serde::{Deserialize, Serialize};

/// `duel` is the duel's id. Pairs have the challenger first, and gear and classes are given by their ids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[schemars(rename = "DuelHappening")]
pub enum Happening {
    /// `is_elsewhere` means that the target has no account on the platform where the challenge was made.
    #[serde(rename = "duel_challenged")]
    Challenged { duel: u64, challenger: PlayerId, target: PlayerId, is_elsewhere: bool },
    #[serde(rename = "duel_accepted")]
    Accepted { duel: u64, challenger: PlayerId, target: PlayerId },
    #[serde(rename = "duel_refused")]
    Refused { duel: u64, challenger: PlayerId, target: PlayerId },
    #[serde(rename = "duel_withdrawn")]
    Withdrawn { duel: u64, challenger: PlayerId, target: PlayerId },
    #[serde(rename = "duel_lapsed")]
    Lapsed { duel: u64, challenger: PlayerId, target: PlayerId },
    /// A fighter changed their gear, and now has this.
    #[serde(rename = "duel_gear_chosen")]
    GearChosen { duel: u64, player: PlayerId, class: Text, weapon: Option<Text>, armour: Option<Text> },
    /// A fighter is ready before the other.
    #[serde(rename = "duel_fighter_ready")]
    FighterReady { duel: u64, player: PlayerId },
    #[serde(rename = "duel_combat_began")]
    CombatBegan { duel: u64, fighters: [PlayerId; 2] },
    /// A fighter has chosen a move before the other.
    #[serde(rename = "duel_move_chosen")]
    MoveChosen { duel: u64, player: PlayerId },
    /// `damage` is what each fighter dealt. A win or a draw follows the last round.
    #[serde(rename = "duel_round_played")]
    RoundPlayed {
        duel: u64,
        fighters: [PlayerId; 2],
        round: u32,
        health_before: [u32; 2],
        damage: [u32; 2],
        is_last: bool,
    },
    /// `points` and `experience` are what the winner earned in `class`, and `new_level` the level that it brought.
    #[serde(rename = "duel_won")]
    Won {
        duel: u64,
        winner: PlayerId,
        loser: PlayerId,
        ending: Ending,
        rounds: u32,
        class: Option<Text>,
        points: u32,
        experience: u32,
        new_level: Option<u32>,
    },
    #[serde(rename = "duel_drawn")]
    Drawn { duel: u64, fighters: [PlayerId; 2], ending: Ending, rounds: u32 },
    /// `is_quiet` is set for all but the first few of many duels that are called off at once.
    #[serde(rename = "duel_called_off")]
    CalledOff { duel: u64, fighters: [PlayerId; 2], is_quiet: bool },
}

impl Happening {
    pub(super) fn duel(&self) -> u64 {
        match *self {
            Happening::Challenged { duel, .. }
            | Happening::Accepted { duel, .. }
            | Happening::Refused { duel, .. }
            | Happening::Withdrawn { duel, .. }
            | Happening::Lapsed { duel, .. }
            | Happening::GearChosen { duel, .. }
            | Happening::FighterReady { duel, .. }
            | Happening::CombatBegan { duel, .. }
            | Happening::MoveChosen { duel, .. }
            | Happening::RoundPlayed { duel, .. }
            | Happening::Won { duel, .. }
            | Happening::Drawn { duel, .. }
            | Happening::CalledOff { duel, .. } => duel,
        }
    }
}
