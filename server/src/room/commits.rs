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

#[cfg(test)]
mod tests {
    use rampart_core::event::{Event, Origin};
    use rampart_core::testing::Table;

    use super::*;

    #[test]
    fn a_crowds_presses_do_not_push_a_tip_out_of_a_listeners_backlog() {
        let played = |event| Arc::new(Played { event: Some(event), outcome: Default::default() });
        let tip = Table::new().tip_event("Pip", "25");
        let press = Event { origin: Origin::page(), ..tip.clone() };
        let (commits, tip, press) = (Commits::new(), played(tip), played(press));
        let mut listener = commits.subscribe();
        commits.publish(std::slice::from_ref(&tip));
        (0..10 * BACKLOG).for_each(|_| commits.publish(std::slice::from_ref(&press)));
        commits.publish(std::slice::from_ref(&tip));

        let heard = Vec::from_iter(std::iter::from_fn(|| listener.try_recv().ok()).flat_map(|commit| commit.to_vec()));
        let tips = heard.iter().enumerate().filter(|(_, it)| Arc::ptr_eq(it, &tip)).map(|(place, _)| place);
        assert_eq!(Vec::from_iter(tips), [0, 10 * BACKLOG + 1]);
        assert_eq!(commits.next_due(), None);
    }
}
