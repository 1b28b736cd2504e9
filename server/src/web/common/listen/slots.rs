//! How many connections may be open, and which one gives way to a newcomer.

use std::sync::{Arc, LazyLock, Mutex, Weak};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout};
use tokio_util::sync::CancellationToken;

use crate::sync::lock;

/// Every socket that the routes allow, with room to spare. It also bounds what connections can buffer.
const MOST_CONNECTIONS: u64 = 4096;
const MOST_PHONES: u64 = 20_000;
const FILES_KEPT_FREE: u64 = 1024;
/// A peer has this long to speak, or to take its answer, before it can lose its slot.
const GRACE: Duration = Duration::from_millis(250);

/// Raises the limit on open files, and gives it.
fn open_files() -> u64 {
    static FILES: LazyLock<u64> = LazyLock::new(|| {
        rlimit::increase_nofile_limit(4 * MOST_CONNECTIONS + MOST_PHONES).unwrap_or_else(|error| {
            tracing::warn!("the limit on open files could not be raised: {error}");
            // This is the lowest that a supported system starts with.
            256
        })
    });
    *FILES
}

/// It leaves a quarter of the open files for the database, backups, platforms and phones.
pub fn most_connections() -> usize {
    MOST_CONNECTIONS.min(open_files() - open_files() / 4) as usize
}

/// Phones get only what the other listener and the database could never need.
pub fn most_phones() -> usize {
    let spare = open_files().saturating_sub(MOST_CONNECTIONS + FILES_KEPT_FREE);
    spare.max(open_files() / 16).min(MOST_PHONES) as usize
}

/// The other end of a connection. Its slot comes free when this is dropped.
pub struct Peer {
    /// The server has waited for the peer since this moment. It is `None` while the peer is being served, and for a
    /// WebSocket.
    awaited: Mutex<Option<Instant>>,
    /// Cancelling it closes the connection.
    pub dismissed: CancellationToken,
    _slot: OwnedSemaphorePermit,
}

impl Peer {
    pub fn start_waiting(&self) {
        *lock(&self.awaited) = Some(Instant::now());
    }

    pub fn stop_waiting(&self) {
        *lock(&self.awaited) = None;
    }

    /// The peer took some of its answer, so it is not idle.
    pub fn note_progress(&self) {
        lock(&self.awaited).iter_mut().for_each(|since| *since = Instant::now());
    }
}

pub struct Slots {
    most: usize,
    free: Arc<Semaphore>,
    peers: Vec<Weak<Peer>>,
}

impl Slots {
    pub fn new(most: usize) -> Slots {
        Slots { most, free: Arc::new(Semaphore::new(most)), peers: Vec::new() }
    }

    /// When every slot is taken, whoever has been idle longest loses theirs.
    pub async fn admit(&mut self) -> Arc<Peer> {
        let slot = loop {
            if self.free.available_permits() == 0 {
                self.dismiss_idlest();
            }
            if let Ok(Ok(slot)) = timeout(GRACE, self.free.clone().acquire_owned()).await {
                break slot;
            }
        };
        if self.peers.len() >= 2 * (self.most - self.free.available_permits()) {
            self.peers.retain(|peer| peer.strong_count() > 0);
        }
        let awaited = Mutex::new(Some(Instant::now()));
        let peer = Arc::new(Peer { awaited, dismissed: CancellationToken::new(), _slot: slot });
        self.peers.push(Arc::downgrade(&peer));
        peer
    }

    fn dismiss_idlest(&self) {
        let awaited = self.peers.iter().filter_map(Weak::upgrade).filter_map(|peer| {
            let since = *lock(&peer.awaited);
            Some((since?, peer))
        });
        if let Some((since, peer)) = awaited.min_by_key(|(since, _)| *since)
            && since.elapsed() >= GRACE
        {
            peer.dismissed.cancel();
        }
    }
}
