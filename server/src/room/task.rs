//! The room's task. Failure has one path: drop everything in memory, and load as at start.

use std::panic::AssertUnwindSafe;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Result, anyhow};
use futures_util::FutureExt;
use futures_util::future::OptionFuture;
use rampart_engine::Engine;
use rampart_engine::outcome::Need;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, sleep_until};

use super::batch::{Batch, Suspects};
use super::parked::Parked;
use super::{Message, Shared, Work, utc_now};
use crate::store::backup::Reason;
use crate::store::{Database, Store};

/// Enough to spread a commit's cost thin, and few enough that the next batch is read while this one is played.
const MOST_EVENTS_PER_COMMIT: usize = 1000;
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
    let mut suspects = Suspects::default();
    let mut back_off = FIRST_BACK_OFF;
    let mut loaded = Ok(first);
    loop {
        let since = Instant::now();
        let session = async {
            let (store, mut engine) = loaded?;
            suspects.restrain(&mut engine);
            let (parked, backup, ticked) = (Parked::default(), None, Instant::now());
            Session { store, engine, database: &database, shared: &shared, parked, backup, ticked }
                .run(&mut inbox, &mut suspects)
                .await
        };
        let ended = AssertUnwindSafe(session).catch_unwind().await;
        let Err(error) = ended.unwrap_or_else(|_| Err(anyhow!("a game failed"))) else { return };
        suspects.convict();
        tracing::error!("the room is reloading from its database: {error:#}");
        shared.fault.send_replace(Some(format!("{error:#}")));
        shared.stats.reloads.fetch_add(1, Ordering::Relaxed);
        back_off = if since.elapsed() > 2 * LONGEST_BACK_OFF { FIRST_BACK_OFF } else { back_off };
        if refuse_for(back_off, &mut inbox).await.is_none() {
            return;
        }
        back_off = LONGEST_BACK_OFF.min(2 * back_off);
        loaded = Store::load(&database, checkpoint_every).await;
    }
}

/// Turns all work away for a while. `None` when the room is to stop.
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
    parked: Parked,
    backup: Option<JoinHandle<Result<PathBuf>>>,
    ticked: Instant,
}

impl Session<'_> {
    async fn run(mut self, inbox: &mut Inbox, suspects: &mut Suspects) -> Result<()> {
        let mut work = Vec::new();
        let mut stop: Option<Option<oneshot::Sender<()>>> = None;
        loop {
            self.play(std::mem::take(&mut work), suspects).await?;
            self.shared.fault.send_if_modified(|fault| fault.take().is_some());
            if let Some(_asker) = stop {
                self.store.close().await;
                return Ok(());
            }
            let resting = rest(self.rest_for());
            let mut next = tokio::select! {
                biased;
                Some(backup) = OptionFuture::from(self.backup.as_mut()) => {
                    work = self.unpark(backup.unwrap_or_else(|panic| Err(panic.into())));
                    continue;
                }
                next = inbox.recv() => next,
                () = resting => continue,
            };
            if next.is_none() {
                stop = Some(None);
            }
            let mut events = 0;
            while let Some(item) = next {
                match item {
                    Message::Stop(asker) => stop = Some(Some(asker)),
                    Message::Work(item) => {
                        events += if let Work::Events(queued) = &item { queued.events.len() } else { 1 };
                        work.push(item);
                    }
                }
                next = (events < MOST_EVENTS_PER_COMMIT).then(|| inbox.try_recv().ok()).flatten();
            }
        }
    }

    fn rest_for(&self) -> Duration {
        match self.engine.ms_to_next_deadline() {
            _ if self.store.is_behind() || self.engine.is_ranking() => Duration::ZERO,
            Some(ms) => Duration::from_millis(ms.min(Store::CLOCK_SAVED_EVERY_MS) as u64),
            None => LONGEST_IDLE,
        }
    }

    async fn play(&mut self, mut work: Vec<Work>, suspects: &mut Suspects) -> Result<()> {
        let elapsed_ms = self.ticked.elapsed().as_millis() as u64;
        self.ticked += Duration::from_millis(elapsed_ms);
        self.engine.advance(utc_now(), (elapsed_ms as i64).min(LONGEST_TICK_MS));
        if !self.engine.is_ranking() {
            work.splice(..0, self.parked.release(Need::Rankings).into_iter().map(Work::Events));
        }

        let events =
            work.iter().flat_map(|item| if let Work::Events(queued) = item { queued.events.as_slice() } else { &[] });
        let keys: Vec<_> = events.map(|event| event.key()).collect();
        let old = self.store.find_old(keys.into_iter()).await?;
        let mut batch = Batch::new(&mut self.engine, &mut self.store, suspects, old)?;
        for item in work {
            match item {
                Work::Events(queued) => batch.play(queued, &mut self.parked)?,
                Work::Call(call) => batch.call(call)?,
            }
        }
        batch.commit(self.shared).await?;

        if self.parked.waits_for(Need::Backup) && self.backup.is_none() {
            let database = self.database.clone();
            self.backup = Some(tokio::spawn(async move { database.back_up(Reason::Reset).await }));
        }
        Ok(())
    }

    /// The parked submissions, to be played again. The backup was taken for the first of them.
    fn unpark(&mut self, backup: Result<PathBuf>) -> Vec<Work> {
        self.backup = None;
        let mut waiting = self.parked.release(Need::Backup);
        match (backup, waiting.first_mut()) {
            (Ok(_), Some(first)) => first.backed_up = true,
            (Ok(_), None) => {}
            (Err(error), _) => {
                tracing::error!("the backup failed, so what needed it was not done: {error:#}");
                waiting.clear();
            }
        }
        waiting.into_iter().map(Work::Events).collect()
    }
}

async fn rest(wait: Duration) {
    // Even a sleep of no time lasts until the timer's next millisecond.
    if wait.is_zero() { tokio::task::yield_now().await } else { sleep(wait).await }
}
