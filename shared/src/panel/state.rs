//! The show as staff see it.

use serde::{Deserialize, Serialize};
use serde_json::Number;

use crate::Seq;
use crate::money::Currency;
use crate::view::ShowPhase;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ShowReport {
    pub id: Seq,
    pub phase: ShowPhase,
    /// Whether everything stands still, which can also be so between shows.
    pub paused: bool,
    pub blank: bool,
    /// Milliseconds since 1970.
    pub started: i64,
    pub ended: Option<i64>,
    /// What is left of the last call, while one is counting down.
    pub last_call_ms: Option<i64>,
    /// The stream has stopped, and the show ends unless it comes back.
    pub on_break: bool,
    pub currency: Currency,
    pub tips: u64,
    /// Commands that did something.
    pub plays: u64,
    pub tokens: Number,
    pub largest_tip: Number,
    /// Tips waiting for the show to run again.
    pub held_tips: usize,
    /// Tips that could not be played, and wait for a moderator.
    pub flagged_tips: usize,
    /// All the payments that wait, for whatever reason.
    pub waiting: usize,
}
