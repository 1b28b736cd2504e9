//! What can happen in a siege, and to the catapult.

use rampart_core::players::is_default;
use rampart_shared::{PlayerId, Text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::monster::{Monster, Move};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SiegeHappening")]
pub enum Happening {
    /// `raid` is the streamer whose raid brought it on.
    #[serde(rename = "siege_began")]
    Began { monster: Monster, raid: Option<PlayerId> },
    /// The warning or a wave has ended, and the next wave, if there is one, shows this move.
    #[serde(rename = "siege_advanced")]
    Advanced { answered: Option<bool>, shown: Option<Move> },
    #[serde(rename = "siege_ended")]
    Ended {
        monster: Monster,
        won: bool,
        fighters: usize,
        /// Whether the win put anything in the catapult.
        loaded: bool,
    },
    #[serde(rename = "siege_called_off")]
    CalledOff { monster: Monster },
    /// Some of those who made a wave's move were paid. A large crowd takes several of these.
    #[serde(rename = "siege_rewarded")]
    Rewarded { won: bool, players: Vec<PlayerId> },
    #[serde(rename = "catapult_loaded")]
    Loaded { player: PlayerId, item: Text, amount: u64 },
    #[serde(rename = "catapult_fired")]
    Fired {
        player: PlayerId,
        damage: u64,
        /// The payment was too small for a line of its own in chat.
        #[serde(default, skip_serializing_if = "is_default")]
        is_minor: bool,
    },
}
