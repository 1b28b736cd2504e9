//! How a connection is doing. Times are milliseconds since 1970.

use std::collections::BTreeMap;
use std::time::Instant;

use rampart_shared::UtcTime;
pub use rampart_shared::panel::connections::{Gap, Health, Prompt, State};
use serde::{Deserialize, Serialize};

use super::bans::Bans;
use super::reports::StreamState;
use crate::room::utc_now;

const GAPS_KEPT: usize = 50;

/// The part of a connection's health that outlasts a restart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct History {
    pub subject: String,
    pub made: UtcTime,
    /// The same moment by the service's clock, once that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub began: Option<UtcTime>,
    /// When a restore took this connection from a backup.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub restored: Option<UtcTime>,
    /// The last time that the link was known to work.
    alive: Option<UtcTime>,
    pub last_event: Option<UtcTime>,
    gaps: Vec<Gap>,
    pub bans: Bans,
}

impl History {
    /// Bans are handed on, since they still hold in the games.
    pub fn new(subject: String, bans: Bans) -> History {
        History { subject, made: utc_now(), bans, ..History::default() }
    }

    pub fn has_worked(&self) -> bool {
        self.alive.is_some()
    }

    /// A connection that starts afresh gets another key, so that a late write of the old cursor cannot mislead it.
    pub fn cursor_key(&self, name: &str) -> String {
        format!("{name}/{}", self.made.0)
    }
}

#[derive(Default)]
pub(super) struct HealthTracker {
    pub history: History,
    pub state: State,
    pub since: UtcTime,
    message: String,
    pub warnings: BTreeMap<&'static str, String>,
    pub prompt: Option<Prompt>,
    /// When the service last sent anything. Without a link to listen on, being connected is the only sign of life.
    pub heard: Option<UtcTime>,
    /// The service's time and when it was learned, if this computer's differed. The date may be corrected meanwhile.
    pub other_time: Option<(UtcTime, Instant)>,
    pub stream: StreamState,
    /// Where the latest outage began.
    down_from: Option<UtcTime>,
}

impl HealthTracker {
    pub fn new(history: History) -> HealthTracker {
        HealthTracker { down_from: history.alive, history, since: utc_now(), ..HealthTracker::default() }
    }

    pub fn enter(&mut self, state: State, message: String) {
        self.note_life();
        if self.state == State::Connected {
            self.down_from = self.history.alive;
        }
        if self.state != state {
            (self.state, self.since) = (state, utc_now());
        }
        self.message = message;
        self.note_life();
    }

    pub fn note_life(&mut self) {
        if self.state == State::Connected {
            self.history.alive = Some(self.heard.unwrap_or_else(utc_now).max(self.since).min(utc_now()));
        }
    }

    /// Records the latest outage as a gap.
    pub fn close_gap(&mut self) {
        if let Some(from) = self.down_from.take() {
            self.add_gap(from);
        }
    }

    pub fn add_gap(&mut self, from: UtcTime) {
        let now = utc_now();
        self.history.gaps.insert(0, Gap { from: from.min(now), to: Some(now) });
        self.history.gaps.truncate(GAPS_KEPT);
    }

    pub fn last_alive(&self) -> Option<UtcTime> {
        self.heard.or(self.history.alive)
    }

    pub fn report(&self, misses_tips: bool) -> Health {
        let open = self.down_from.filter(|_| misses_tips).map(|from| Gap { from, to: None });
        Health {
            state: self.state,
            message: self.message.clone(),
            since: self.since,
            warnings: self.warnings.values().cloned().collect(),
            last_event: self.history.last_event,
            prompt: self.prompt.clone(),
            gaps: open.into_iter().chain(self.history.gaps.iter().copied()).collect(),
        }
    }
}
