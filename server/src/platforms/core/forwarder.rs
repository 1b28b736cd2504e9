//! Forwards one connection's events to the room, in order. It outlives the link, so that a tip once read is not lost.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use rampart_core::event::{Event, EventKind};
use rampart_shared::Text;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::health::HealthTracker;
use crate::room::{Answers, Room, Submission};
use crate::store::Cursor;
use crate::sync::lock;

/// How much chat may wait behind a slow commit. Tips always wait.
const CHAT_BACKLOG: usize = 8192;
const MOST_SENDS_PER_BATCH: usize = 500;
const RETRY_EVERY: Duration = Duration::from_millis(250);

struct PendingEvents {
    events: Vec<Event>,
    cursor: Option<String>,
    answer: oneshot::Sender<Answers>,
    /// Only chat holds a permit, and only chat may be dropped.
    chat: Option<OwnedSemaphorePermit>,
}

fn must_arrive(event: &Event) -> bool {
    !matches!(event.kind, EventKind::Chat(_) | EventKind::Command { .. } | EventKind::Follow | EventKind::Profile)
}

/// Where forwarders leave the tips and bans that the room has not taken, once they are told to give up on it.
#[derive(Default)]
pub(super) struct Leftovers {
    pub give_up: CancellationToken,
    pub events: Mutex<Vec<Event>>,
}

pub(super) struct Forwarder {
    sender: mpsc::UnboundedSender<PendingEvents>,
    backlog: Arc<Semaphore>,
    room: Room,
}

impl Forwarder {
    /// The future does the forwarding. Once `closing` is cancelled, it ends when everything has arrived.
    pub fn new(
        room: Room,
        name: &str,
        health: Arc<Mutex<HealthTracker>>,
        closing: CancellationToken,
        leftovers: Arc<Leftovers>,
    ) -> (Forwarder, impl Future<Output = ()> + use<>) {
        let cursor_key = lock(&health).history.cursor_key(name).into();
        let (sender, mut inbox) = mpsc::unbounded_channel();
        let forwarder = Forwarder { sender, backlog: Arc::new(Semaphore::new(CHAT_BACKLOG)), room: room.clone() };
        let task = async move {
            let mut batch = Vec::new();
            let forward_all = async {
                loop {
                    tokio::select! {
                        count = inbox.recv_many(&mut batch, MOST_SENDS_PER_BATCH) => if count == 0 { return },
                        () = closing.cancelled(), if !inbox.is_closed() => inbox.close(),
                    }
                    forward(&room, &cursor_key, &health, &mut batch).await;
                    batch.clear();
                }
            };
            leftovers.give_up.run_until_cancelled(forward_all).await;
            batch.extend(std::iter::from_fn(|| inbox.try_recv().ok()));
            lock(&leftovers.events).extend(batch.into_iter().flat_map(|pending| pending.events).filter(must_arrive));
        };
        (forwarder, task)
    }

    /// Queues events without waiting. The answer comes after the commit, and does not come for chat that was dropped.
    pub fn send(&self, events: Vec<Event>, cursor: Option<String>) -> oneshot::Receiver<Answers> {
        let (answer, answered) = oneshot::channel();
        let is_chat = cursor.is_none() && !events.iter().any(must_arrive);
        match is_chat.then(|| self.backlog.clone().try_acquire_owned()).transpose() {
            Ok(chat) => drop(self.sender.send(PendingEvents { events, cursor, answer, chat })),
            Err(_full) => self.room.stats().count_shed(events.len()),
        }
        answered
    }
}

async fn forward(room: &Room, cursor_key: &Text, health: &Mutex<HealthTracker>, batch: &mut Vec<PendingEvents>) {
    while !batch.is_empty() {
        let position = batch.iter().rev().find_map(|pending| pending.cursor.clone());
        let submission = Submission {
            events: batch.iter().flat_map(|pending| &pending.events).cloned().collect(),
            cursor: position.map(|position| Cursor { connection: cursor_key.clone(), position }),
            lane: None,
        };
        let only_chat = batch.iter().all(|pending| pending.chat.is_some());
        let receipt = if only_chat { room.offer(submission) } else { Some(room.enqueue(submission).await) };
        let Some(receipt) = receipt else { return };
        if let Ok(answers) = receipt.answers().await {
            let bans = &mut lock(health).history.bans;
            answers.iter().for_each(|answer| bans.follow(answer));
            let mut answers = answers.into_iter();
            for pending in batch.drain(..) {
                let _ = pending.answer.send(answers.by_ref().take(pending.events.len()).collect());
            }
            return;
        }
        // A command would be stale by the time that the room is back, and may be what it cannot take.
        batch.retain(|pending| pending.chat.is_none());
        batch.iter_mut().for_each(|pending| pending.events.retain(must_arrive));
        tokio::time::sleep(RETRY_EVERY).await;
    }
}
