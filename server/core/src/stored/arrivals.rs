//! Raids and follows as they are stored. They change nothing by themselves.

use rampart_shared::PlayerId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Arrival {
    Raid {
        player: PlayerId,
        viewers: u32,
    },
    Follow {
        player: PlayerId,
    },
    /// One follow of very many, whose account is not kept.
    Flood {
        is_first: bool,
    },
}
