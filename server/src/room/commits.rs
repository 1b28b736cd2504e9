//! Telling the room's listeners what was committed.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::broadcast;

use super::played::Played;
use crate::sync::lock;

/// A listener that falls this many messages behind misses some.
const BACKLOG: usize = 64;
/// Pages make hundreds of commits a second, which would push a tip out of that backlog while a chat's bot took a
/// breath. So theirs are gathered for this long, or until anything else is committed.
const GATHERED_FOR: Duration = Duration::from_millis(200);

pub(super) struct Commits {
    sender: broadcast::Sender<Arc<[Arc<Played>]>>,
    /// With when the last message was sent.
    gathered: Mutex<(Vec<Arc<Played>>, Option<Instant>)>,
}

impl Commits {
    pub fn new() -> Commits {
        Commits { sender: broadcast::Sender::new(BACKLOG), gathered: Mutex::default() }
    }

    pub fn subscribe(&self) -> broadcast::Receiver<Arc<[Arc<Played>]>> {
        self.sender.subscribe()
    }

    pub fn publish(&self, commit: &[Arc<Played>]) {
        let (gathered, sent) = &mut *lock(&self.gathered);
        gathered.extend_from_slice(commit);
        let is_due = sent.is_none_or(|at| at.elapsed() >= GATHERED_FOR) || !commit.iter().all(|it| it.is_of_pages());
        if is_due && !gathered.is_empty() {
            *sent = Some(Instant::now());
            // Nobody may be listening.
            let _ = self.sender.send(std::mem::take(gathered).into());
        }
    }

    /// How soon the room must publish again.
    pub fn next_due(&self) -> Option<Duration> {
        let (gathered, sent) = &*lock(&self.gathered);
        sent.filter(|_| !gathered.is_empty()).map(|at| GATHERED_FOR.saturating_sub(at.elapsed()))
    }
}
