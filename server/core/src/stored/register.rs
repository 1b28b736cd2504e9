//! The room's side of who turns up.

use rampart_shared::{PlayerId, Seq};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Register {
    /// Players with lower numbers came before their days were counted.
    pub first_counted: Option<PlayerId>,
    /// How many shows anyone has come to, so that a test stream breaks no streak, and the id of the latest.
    pub shows: u32,
    pub show: Seq,
}
