//! What a move in a minigame can come to.

use rampart_shared::Text;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Find {
    pub item: Text,
    pub amount: u32,
}

/// The last thing that happened in a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum News {
    None,
    Found(Find),
    Nothing,
    Early,
    Late,
    Lost,
    Wrong,
    TimeUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    PlayedOut,
    /// With the number of finds before it struck.
    Hazard(usize),
    Left,
    Idle,
    CalledOff,
}
