//! The room's counters, for the metrics.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use rampart_core::outcome::Status;

/// Counts since the process started.
#[derive(Default)]
pub struct Stats {
    applied: AtomicU64,
    refused: AtomicU64,
    ignored: AtomicU64,
    duplicate: AtomicU64,
    invalid: AtomicU64,
    pub shed: AtomicU64,
    pub commits: AtomicU64,
    pub commit_micros: AtomicU64,
    pub reloads: AtomicU64,
}

impl Stats {
    pub fn events(&self, status: Status) -> u64 {
        self.counter(status).load(Relaxed)
    }

    pub fn count_event(&self, status: Status) {
        self.counter(status).fetch_add(1, Relaxed);
    }

    pub fn count_shed(&self, events: usize) {
        self.shed.fetch_add(events as u64, Relaxed);
    }

    pub(super) fn count_commit(&self, took: Duration) {
        self.commits.fetch_add(1, Relaxed);
        self.commit_micros.fetch_add(took.as_micros() as u64, Relaxed);
    }

    fn counter(&self, status: Status) -> &AtomicU64 {
        match status {
            Status::Applied => &self.applied,
            Status::Refused => &self.refused,
            Status::Ignored => &self.ignored,
            Status::Duplicate => &self.duplicate,
            Status::Invalid => &self.invalid,
        }
    }
}
