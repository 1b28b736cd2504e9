//! Carries one connection's events to the room, in order. It outlives the link, so that a tip once read is not lost.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use rampart_engine::event::{Event, EventKind};
use rampart_shared::Text;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::health::Vitals;
use crate::room::{Answers, Room, Submission};
use crate::store::Cursor;
use crate::sync::lock;

/// How much chat may wait behind a slow commit. Tips always wait.
const CHAT_BACKLOG: usize = 8192;
const PARCELS_PER_TRIP: usize = 500;
const RETRY_EVERY: Duration = Duration::from_millis(250);

struct Parcel {
    events: Vec<Event>,
    cursor: Option<String>,
    answer: oneshot::Sender<Answers>,
    /// Held by a parcel that may be dropped.
    chat: Option<OwnedSemaphorePermit>,
}

fn must_arrive(event: &Event) -> bool {
    matches!(event.kind, EventKind::Tip(_) | EventKind::Ban { .. })
}

pub(super) struct Courier {
    parcels: mpsc::UnboundedSender<Parcel>,
    backlog: Arc<Semaphore>,
    room: Room,
}

impl Courier {
    /// The future does the carrying. Once `closing` is cancelled, it ends when everything has arrived.
    pub fn new(
        room: Room,
        name: &str,
        vitals: Arc<Mutex<Vitals>>,
        closing: CancellationToken,
    ) -> (Courier, impl Future<Output = ()> + use<>) {
        let cursor_key = lock(&vitals).history.cursor_key(name).into();
        let (parcels, mut inbox) = mpsc::unbounded_channel();
        let courier = Courier { parcels, backlog: Arc::new(Semaphore::new(CHAT_BACKLOG)), room: room.clone() };
        let rounds = async move {
            loop {
                let mut load = Vec::new();
                tokio::select! {
                    count = inbox.recv_many(&mut load, PARCELS_PER_TRIP) => if count == 0 { return },
                    () = closing.cancelled(), if !inbox.is_closed() => inbox.close(),
                }
                carry(&room, &cursor_key, &vitals, load).await;
            }
        };
        (courier, rounds)
    }

    /// Never waits. The answer comes after the commit, and does not come for chat that was dropped.
    pub fn send(&self, events: Vec<Event>, cursor: Option<String>) -> oneshot::Receiver<Answers> {
        let (answer, answered) = oneshot::channel();
        let is_chat = cursor.is_none() && !events.iter().any(must_arrive);
        match is_chat.then(|| self.backlog.clone().try_acquire_owned()).transpose() {
            Ok(chat) => drop(self.parcels.send(Parcel { events, cursor, answer, chat })),
            Err(_full) => self.room.stats().count_shed(events.len()),
        }
        answered
    }
}

async fn carry(room: &Room, cursor_key: &Text, vitals: &Mutex<Vitals>, mut load: Vec<Parcel>) {
    while !load.is_empty() {
        let position = load.iter().rev().find_map(|parcel| parcel.cursor.clone());
        let submission = Submission {
            events: load.iter().flat_map(|parcel| &parcel.events).cloned().collect(),
            cursor: position.map(|position| Cursor { connection: cursor_key.clone(), position }),
            lane: None,
        };
        let only_chat = load.iter().all(|parcel| parcel.chat.is_some());
        let receipt = if only_chat { room.offer(submission) } else { Some(room.enqueue(submission).await) };
        let Some(receipt) = receipt else { return };
        if let Ok(answers) = receipt.answers().await {
            let bans = &mut lock(vitals).history.bans;
            answers.iter().for_each(|answer| bans.follow(answer));
            let mut answers = answers.into_iter();
            for parcel in load {
                let _ = parcel.answer.send(answers.by_ref().take(parcel.events.len()).collect());
            }
            return;
        }
        // A command would be stale by the time that the room is back, and may be what it cannot take.
        load.retain(|parcel| parcel.chat.is_none());
        load.iter_mut().for_each(|parcel| parcel.events.retain(must_arrive));
        tokio::time::sleep(RETRY_EVERY).await;
    }
}
