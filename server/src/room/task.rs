//! The room's task. Failure has one path: drop everything in memory, and load as at start.

use std::panic::AssertUnwindSafe;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Result, anyhow};
use futures_util::FutureExt;
use futures_util::future::OptionFuture;
use rampart_core::Engine;
use rampart_core::event::ReplyRoute;
use rampart_core::outcome::Need;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, sleep_until};

use super::backlog::Backlog;
use super::batch::{Batch, PanicTracker};
use super::parked::Parked;
use super::{Message, Shared, Work, utc_now};
use crate::store::backup::Reason;
use crate::store::{Database, Store, in_plain_words};

/// With no timer running, the view still has to notice a new day.
const LONGEST_IDLE: Duration = Duration::from_secs(60);
/// A longer gap between wake-ups means that the computer slept, which the show clock does not count.
const LONGEST_TICK_MS: i64 = 2000;
const FIRST_BACK_OFF: Duration = Duration::from_millis(100);
const LONGEST_BACK_OFF: Duration = Duration::from_secs(5);

type Inbox = mpsc::UnboundedReceiver<Message>;

pub(super) async fn run(
    database: Database,
    checkpoint_every: usize,
    first: (Store, Engine),
    mut inbox: Inbox,
    shared: Arc<Shared>,
) {
    let mut panics = PanicTracker::default();
    let mut back_off = FIRST_BACK_OFF;
    let mut loaded = Ok(first);
    loop {
        let since = Instant::now();
        let session = async {
            let (store, mut engine) = loaded?;
            panics.stall_failed_timers(&mut engine);
            let (backlog, parked, backup, ticked) = (Backlog::default(), Parked::default(), None, Instant::now());
            Session { store, engine, database: &database, shared: &shared, backlog, parked, backup, ticked }
                .run(&mut inbox, &mut panics)
                .await
        };
        let ended = AssertUnwindSafe(session).catch_unwind().await;
        let Err(error) = ended.unwrap_or_else(|_| Err(anyhow!("a game failed"))) else { return };
        panics.blame_current();
        tracing::error!("the room is reloading from its database: {error:#}");
        shared.fault.send_replace(Some(in_plain_words(&error)));
        shared.stats.reloads.fetch_add(1, Ordering::Relaxed);
        back_off = if since.elapsed() > 2 * LONGEST_BACK_OFF { FIRST_BACK_OFF } else { back_off };
        if refuse_for(back_off, &mut inbox).await.is_none() {
            return;
        }
        back_off = LONGEST_BACK_OFF.min(2 * back_off);
        loaded = Store::load(&database, checkpoint_every).await;
    }
}

/// Turns all work away for a while. Returns `None` when the room is to stop.
async fn refuse_for(wait: Duration, inbox: &mut Inbox) -> Option<()> {
    let until = Instant::now() + wait;
    loop {
        tokio::select! {
            () = sleep_until(until) => return Some(()),
            message = inbox.recv() => if let Message::Stop(_) = message? { return None },
        }
    }
}

/// The room between one load and the next.
struct Session<'a> {
    store: Store,
    engine: Engine,
    database: &'a Database,
    shared: &'a Shared,
    backlog: Backlog,
    parked: Parked,
    backup: Option<JoinHandle<Result<PathBuf>>>,
    ticked: Instant,
}

impl Session<'_> {
    async fn run(mut self, inbox: &mut Inbox, panics: &mut PanicTracker) -> Result<()> {
        let mut stop: Option<Option<oneshot::Sender<()>>> = None;
        loop {
            self.play(panics).await?;
            self.shared.fault.send_if_modified(|fault| fault.take().is_some());
            if stop.is_some() {
                if !self.backlog.is_empty() {
                    continue;
                }
                self.store.close().await;
                return Ok(());
            }
            let resting = rest(self.rest_for());
            let mut next = tokio::select! {
                biased;
                Some(backup) = OptionFuture::from(self.backup.as_mut()) => {
                    self.unpark(backup.unwrap_or_else(|panic| Err(panic.into())), panics);
                    continue;
                }
                next = inbox.recv() => next,
                () = self.shared.phones.wanted.notified() => continue,
                () = resting => continue,
            };
            if next.is_none() {
                stop = Some(None);
            }
            while let Some(item) = next {
                match item {
                    Message::Stop(asker) => stop = Some(Some(asker)),
                    Message::Work(work) => self.backlog.add(work),
                }
                next = inbox.try_recv().ok();
            }
        }
    }

    fn rest_for(&self) -> Duration {
        let idle = match self.engine.ms_to_next_deadline() {
            _ if !self.backlog.is_empty() || self.store.is_behind() || self.engine.is_ranking() => Duration::ZERO,
            Some(ms) => Duration::from_millis(ms.min(Store::CLOCK_SAVED_EVERY_MS) as u64),
            None => LONGEST_IDLE,
        };
        [self.shared.phones.next_drawing(), self.shared.commits.next_due()]
            .into_iter()
            .flatten()
            .fold(idle, Duration::min)
    }

    async fn play(&mut self, panics: &mut PanicTracker) -> Result<()> {
        let elapsed_ms = self.ticked.elapsed().as_millis() as u64;
        self.ticked += Duration::from_millis(elapsed_ms);
        self.engine.advance(utc_now(), (elapsed_ms as i64).min(LONGEST_TICK_MS));
        self.engine.entrance.join = self.shared.phones.join();
        if !self.engine.is_ranking() {
            self.backlog.add_first(self.parked.release(Need::Rankings));
        }

        let plan = self.backlog.plan();
        let keys: Vec<_> = plan.iter().flat_map(|place| self.backlog.keys(*place)).collect();
        let old = self.store.find_old(keys.into_iter()).await?;
        let mut batch = Batch::new(&mut self.engine, &mut self.store, panics, old)?;
        for place in plan {
            let place = self.backlog.place(place);
            match place.take() {
                Some(Work::Events(queued)) => *place = batch.play(queued, &mut self.parked)?.map(Work::Events),
                Some(Work::Call(call)) => batch.call(call)?,
                Some(Work::Once(key, call, if_repeated)) => batch.call_once(key, call, if_repeated)?,
                None => {}
            }
            if batch.is_full {
                break;
            }
        }
        batch.commit(self.shared).await?;

        if self.parked.waits_for(Need::Backup) && self.backup.is_none() {
            let database = self.database.clone();
            self.backup = Some(tokio::spawn(async move { database.back_up(Reason::Reset).await }));
        }
        Ok(())
    }

    /// Sends the parked submissions to be played again. The backup was taken for the first of them.
    fn unpark(&mut self, backup: Result<PathBuf>, panics: &mut PanicTracker) {
        self.backup = None;
        let mut waiting = self.parked.release(Need::Backup);
        match (backup, waiting.first_mut()) {
            (Ok(_), Some(first)) => first.backed_up = true,
            (Ok(_), None) => {}
            (Err(error), _) => {
                tracing::error!("the backup failed, so what needed it was not done: {error:#}");
                // An API sender is told to try again. Nobody would send a chat's command again, so it is refused.
                waiting.retain(|queued| {
                    let command = queued.events.as_slice().first().filter(|_| queued.lane.is_none());
                    let of_chat = command.filter(|event| !matches!(event.origin.replies, ReplyRoute::Caller));
                    of_chat.inspect(|event| panics.give_up_on(event)).is_some()
                });
            }
        }
        self.backlog.add_first(waiting);
    }
}

async fn rest(wait: Duration) {
    // Even a sleep of no time lasts until the timer's next millisecond.
    if wait.is_zero() { tokio::task::yield_now().await } else { sleep(wait).await }
}
