//! Events on their way into the room, and the answers on their way out.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rampart_core::event::Event;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::Played;
use crate::store::Cursor;

/// How many events may wait. Tips have room of their own, which no flood of chat can take.
pub(super) const QUEUE: u32 = 4096;

/// Nothing of the request was acknowledged. Sending it again is always safe.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("nothing can be stored right now; send it again")]
pub struct Unavailable;

/// Events from one sender, played in order.
#[derive(Debug, Default)]
pub struct Submission {
    pub events: Vec<Event>,
    /// The cursor is committed with the events.
    pub cursor: Option<Cursor>,
    /// Keeps a sender's order when it does not wait for one answer before sending more.
    pub lane: Option<Lane>,
}

impl Submission {
    pub fn of(events: Vec<Event>) -> Submission {
        Submission { events, ..Submission::default() }
    }
}

/// It has a queue's worth of room of its own, which limits its sender while what it sent is parked.
#[derive(Clone, Debug)]
pub struct Lane(pub(super) Arc<Semaphore>);

impl Default for Lane {
    fn default() -> Lane {
        Lane(new_queue())
    }
}

impl PartialEq for Lane {
    fn eq(&self, other: &Lane) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Lane {}

impl Hash for Lane {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        Arc::as_ptr(&self.0).hash(hasher);
    }
}

pub(super) fn new_queue() -> Arc<Semaphore> {
    Arc::new(Semaphore::new(QUEUE as usize))
}

pub type Answers = Vec<Arc<Played>>;

/// Resolves after the commit, with what happened to each event.
pub struct Receipt(oneshot::Receiver<Answers>);

impl Receipt {
    pub async fn answers(self) -> Result<Answers, Unavailable> {
        self.0.await.map_err(|_| Unavailable)
    }
}

/// A submission in the queue. Dropping it tells the sender to try again.
pub(super) struct Queued {
    pub events: std::vec::IntoIter<Event>,
    pub cursor: Option<Cursor>,
    pub lane: Option<Lane>,
    pub answers: Answers,
    pub backed_up: bool,
    pub sender: oneshot::Sender<Answers>,
    /// Its places in the room's queue and in its lane's.
    pub in_room: Option<OwnedSemaphorePermit>,
    pub in_lane: Option<OwnedSemaphorePermit>,
}

impl Queued {
    pub fn new(Submission { events, cursor, lane }: Submission) -> (Queued, Receipt) {
        let (sender, receiver) = oneshot::channel();
        let (answers, events) = (Vec::with_capacity(events.len()), events.into_iter());
        let queued = Queued { events, cursor, lane, answers, backed_up: false, sender, in_room: None, in_lane: None };
        (queued, Receipt(receiver))
    }
}
