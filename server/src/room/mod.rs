//! The room: one task that owns the games and the store. Nothing leaves it before the commit that covers it.

mod backlog;
mod batch;
mod commits;
mod parked;
mod phones;
mod played;
#[cfg(test)]
mod simulation;
mod stage;
mod stats;
mod submission;
mod task;
#[cfg(test)]
mod tests;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::Mutex;
use std::time::Instant;

use anyhow::Result;
use futures_util::future::OptionFuture;
pub use phones::{Answer, MOST_PRESSES, Mail, Phone, Phones, Visit, language_of};
pub use played::Played;
use rampart_core::games::ObsOrder;
use rampart_core::outcome::Outcome;
use rampart_core::settings::Settings;
use rampart_core::words::{Language, Tag};
use rampart_core::{Engine, Key, Turn};
use rampart_shared::Text;
pub use stage::{Broadcast, Stage, encode};
pub use stats::Stats;
pub use submission::{Answers, Lane, Receipt, Submission, Unavailable};
use submission::{QUEUE, Queued, new_queue};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, broadcast, mpsc, oneshot, watch};

pub use crate::clock::utc_now;
use crate::store::{Database, Store};
use crate::sync::lock;

/// The source under which the keys of people's actions are stored, among the ids of events. No event can have it.
const ACTIONS: &str = "";

/// Hands a call's result to its caller, after the commit.
type Delivery = Box<dyn FnOnce() + Send>;
type Call = Box<dyn FnOnce(&mut Engine) -> (Option<Outcome>, Delivery) + Send>;

enum Work {
    Events(Queued),
    Call(Call),
    /// A call that is made only if its key has not counted before, and what to do if it has.
    Once(Key, Call, Delivery),
}

enum Message {
    Work(Work),
    Stop(oneshot::Sender<()>),
}

/// What the room's task shares with its handles.
struct Shared {
    stage: Stage,
    phones: Phones,
    /// The room's language as of the latest commit, so that a sender need not ask the room for it.
    language: Mutex<Arc<Language>>,
    stats: Stats,
    commits: commits::Commits,
    orders: broadcast::Sender<(Instant, ObsOrder)>,
    erasure: watch::Sender<rampart_shared::Seq>,
    fault: watch::Sender<Option<String>>,
}

impl Shared {
    fn new() -> Shared {
        let (commits, fault) = (commits::Commits::new(), watch::Sender::new(None));
        Shared {
            stage: Stage::start(),
            phones: Phones::default(),
            language: Mutex::new(Tag::ENGLISH.language().clone()),
            stats: Stats::default(),
            commits,
            orders: broadcast::Sender::new(64),
            erasure: watch::Sender::new(0),
            fault,
        }
    }
}

/// A handle to a room. The room stops when asked to, or when its last handle is dropped.
#[derive(Clone)]
pub struct Room {
    queue: mpsc::UnboundedSender<Message>,
    room_for_tips: Arc<Semaphore>,
    room_for_chat: Arc<Semaphore>,
    /// Tips that come among chat queue here, or they would wait behind chat or fill the tips' queue with it.
    room_for_both: Arc<Semaphore>,
    shared: Arc<Shared>,
}

impl Room {
    /// Returns once the room has loaded and takes events.
    pub async fn start(database: Database, checkpoint_every: usize) -> Result<Room> {
        let shared = Arc::new(Shared::new());
        let (queue, inbox) = mpsc::unbounded_channel();
        let loaded = Store::load(&database, checkpoint_every).await?;
        tokio::spawn(task::run(database, checkpoint_every, loaded, inbox, shared.clone()));
        let room =
            Room { queue, room_for_tips: new_queue(), room_for_chat: new_queue(), room_for_both: new_queue(), shared };
        // The first turn sets up a new room and draws the first view. If that cannot be stored, `fault` says why.
        let _ = room.read(|_| ()).await;
        Ok(room)
    }

    pub fn language(&self) -> Arc<Language> {
        lock(&self.shared.language).clone()
    }

    /// Waits for room in the queue.
    pub async fn enqueue(&self, submission: Submission) -> Receipt {
        let (room, needed) = self.room_for(&submission);
        // No queue is ever closed, so each wait ends with a place.
        let in_lane = OptionFuture::from(submission.lane.clone().map(|lane| lane.0.acquire_many_owned(needed))).await;
        let in_room = room.acquire_many_owned(needed).await;
        self.push(submission, in_room.ok(), in_lane.and_then(Result::ok))
    }

    /// Queues a platform's chat, which is dropped when the queue is full. Never offer a tip.
    pub fn offer(&self, submission: Submission) -> Option<Receipt> {
        let (room, needed) = self.room_for(&submission);
        let permit =
            room.try_acquire_many_owned(needed).inspect_err(|_| self.stats().count_shed(submission.events.len()));
        Some(self.push(submission, Some(permit.ok()?), None))
    }

    pub async fn submit(&self, submission: Submission) -> Result<Answers, Unavailable> {
        self.enqueue(submission).await.answers().await
    }

    /// Looks at the state between events. Every event waits for it, so it must be quick.
    pub async fn read<T: Send + 'static>(
        &self,
        look: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T, Unavailable> {
        // A look changes no stored state, so a reload would not mend one that panics, and would come with each retry.
        self.call(|engine| (catch_unwind(AssertUnwindSafe(|| look(engine))).ok(), None)).await?.ok_or(Unavailable)
    }

    /// The settings, once they are committed.
    pub async fn settings(&self) -> Result<Arc<Settings>, Unavailable> {
        self.read(|engine| engine.state().world.settings.clone()).await
    }

    /// Looks at boards as [`Room::read`] would. The look is repeated between events until they are built.
    pub async fn read_boards<T: Send + 'static>(
        &self,
        look: impl FnOnce(&mut Engine) -> T + Clone + Send + 'static,
    ) -> Result<T, Unavailable> {
        loop {
            let look = look.clone();
            if let Some(found) = self.read(|engine| engine.if_ranked(look)).await? {
                return Ok(found);
            }
        }
    }

    /// Takes a turn on behalf of a panel user or a token. A caller whose action needs a backup takes one first.
    pub async fn act<T: Send + 'static>(
        &self,
        staff: Text,
        action: impl FnOnce(&mut Turn) -> T + Send + 'static,
    ) -> Result<T, Unavailable> {
        self.call(|engine| {
            let (result, outcome) = engine.act(staff, true, action);
            (result, Some(outcome))
        })
        .await
    }

    /// Like [`Room::act`], and gives `None` if an action with this key has changed anything before.
    pub async fn act_once<T: Send + 'static>(
        &self,
        staff: Text,
        key: Key,
        action: impl FnOnce(&mut Turn) -> T + Send + 'static,
    ) -> Result<Option<T>, Unavailable> {
        let id = Text::from(format!("{:032x}", key.0));
        let (key, (sender, mut receiver)) = (Key::new(ACTIONS, &id), mpsc::unbounded_channel());
        let of_repeat = sender.clone();
        let call: Call = Box::new(move |engine| {
            let (result, mut outcome) = engine.act(staff, true, action);
            if let Some(entry) = &mut outcome.entry {
                entry.event.get_or_insert((ACTIONS.into(), id));
            }
            (Some(outcome), Box::new(move || drop(sender.send(Some(result)))))
        });
        let work = Work::Once(key, call, Box::new(move || drop(of_repeat.send(None))));
        self.queue.send(Message::Work(work)).map_err(|_| Unavailable)?;
        receiver.recv().await.ok_or(Unavailable)
    }

    /// Each commit's events, timers and actions, apart from ignored chat and repeats.
    pub fn commits(&self) -> broadcast::Receiver<Arc<[Arc<Played>]>> {
        self.shared.commits.subscribe()
    }

    /// What the games have asked of OBS, with the time of its commit.
    pub fn orders(&self) -> broadcast::Receiver<(Instant, ObsOrder)> {
        self.shared.orders.subscribe()
    }

    /// The entry that last erased a player, or 0. Words from before it may name them, and must no longer be told.
    pub fn erasure(&self) -> watch::Receiver<rampart_shared::Seq> {
        self.shared.erasure.subscribe()
    }

    pub fn stage(&self) -> &Stage {
        &self.shared.stage
    }

    pub fn phones(&self) -> &Phones {
        &self.shared.phones
    }

    pub fn stats(&self) -> &Stats {
        &self.shared.stats
    }

    /// Why nothing can be stored, while that is so.
    pub fn fault(&self) -> watch::Receiver<Option<String>> {
        self.shared.fault.subscribe()
    }

    /// Commits what is queued and closes the store. Senders of anything parked are told to try again.
    pub async fn stop(&self) {
        let (sender, stopped) = oneshot::channel();
        if self.queue.send(Message::Stop(sender)).is_ok() {
            let _ = stopped.await;
        }
    }

    fn room_for(&self, submission: &Submission) -> (Arc<Semaphore>, u32) {
        let room = match submission.events.iter().filter(|event| event.is_tip()).count() {
            0 => &self.room_for_chat,
            tips if tips == submission.events.len() => &self.room_for_tips,
            _ => &self.room_for_both,
        };
        (room.clone(), submission.events.len().clamp(1, QUEUE as usize) as u32)
    }

    fn push(
        &self,
        submission: Submission,
        in_room: Option<OwnedSemaphorePermit>,
        in_lane: Option<OwnedSemaphorePermit>,
    ) -> Receipt {
        let (mut queued, receipt) = Queued::new(submission);
        (queued.in_room, queued.in_lane) = (in_room, in_lane);
        // If the room has stopped, this drops the submission and the receipt says so.
        let _ = self.queue.send(Message::Work(Work::Events(queued)));
        receipt
    }

    async fn call<T: Send + 'static>(
        &self,
        call: impl FnOnce(&mut Engine) -> (T, Option<Outcome>) + Send + 'static,
    ) -> Result<T, Unavailable> {
        let (sender, receiver) = oneshot::channel();
        let call: Call = Box::new(|engine| {
            let (result, outcome) = call(engine);
            (outcome, Box::new(|| drop(sender.send(result))))
        });
        self.queue.send(Message::Work(Work::Call(call))).map_err(|_| Unavailable)?;
        receiver.await.map_err(|_| Unavailable)
    }
}
