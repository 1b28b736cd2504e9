//! The show as staff see it.

use serde::{Deserialize, Serialize};
use serde_json::Number;

use crate::view::ShowPhase;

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
