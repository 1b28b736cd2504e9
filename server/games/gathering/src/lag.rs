//! How far behind one viewer sees the stream, which timed games learn from their moves.

use rampart_core::event::Origin;
use rampart_shared::{ShowTime, Text};
use serde::{Deserialize, Serialize};

/// What a viewer who has not been timed is allowed beyond their connection's delay.
const FIRST_EXTRA_MS: u32 = 8000;
const MOST_EXTRA_MS: u32 = 12_000;
/// One move in time corrects the delay by no more than this, since it may have been a guess or a daydream.
const MOST_CORRECTION_MS: u32 = 1000;
/// The time to take in what is on screen and type.
const NOTICING_MS: i64 = 2000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Lag {
    pub learnt_ms: Option<u32>,
    last_move: Option<(Text, ShowTime)>,
    /// When a window opened that has closed without an answer.
    missed: Option<ShowTime>,
}

impl Lag {
    pub fn new(learnt_ms: Option<u32>) -> Lag {
        Lag { learnt_ms, ..Lag::default() }
    }

    /// What is added to every window. Where the connection has no delay, nobody is watching a stream.
    pub fn allowed_ms(&self, origin: &Origin) -> i64 {
        match origin.stream_delay_ms {
            0 => 0,
            least => self.learnt_ms.unwrap_or(least + FIRST_EXTRA_MS).clamp(least, least + MOST_EXTRA_MS).into(),
        }
    }

    /// Learns from an answer to what was shown `behind_ms` before the viewer can have seen it.
    pub fn learn(&mut self, origin: &Origin, behind_ms: i64, was_late: bool) {
        self.missed = None;
        if origin.stream_delay_ms > 0 {
            let seen = behind_ms.clamp(0, (origin.stream_delay_ms + MOST_EXTRA_MS).into()) as u32;
            let near = |known: u32| seen.clamp(known.saturating_sub(MOST_CORRECTION_MS), known + MOST_CORRECTION_MS);
            self.learnt_ms = Some(self.learnt_ms.filter(|_| !was_late).map_or(seen, near));
        }
    }

    pub fn miss(&mut self, opened: ShowTime) {
        self.missed = Some(opened);
    }

    /// The opening of the window that a move made `at` answers, if that has closed and the move can be so late.
    pub fn missed(&self, origin: &Origin, at: ShowTime) -> Option<ShowTime> {
        let longest_ms = i64::from(origin.stream_delay_ms + MOST_EXTRA_MS) + NOTICING_MS;
        self.missed.filter(|opened| origin.stream_delay_ms > 0 && at.ms_since(*opened) <= longest_ms)
    }

    /// Notes a move. Returns whether it repeats the last one, whose result the viewer cannot have taken in yet.
    pub fn is_repeat(&mut self, origin: &Origin, name: &str, at: ShowTime) -> bool {
        let (last, allowed_ms) = (self.last_move.replace((name.into(), at)), self.allowed_ms(origin));
        allowed_ms > 0 && last.is_some_and(|(last, then)| last == name && at.ms_since(then) < allowed_ms + NOTICING_MS)
    }
}
