//! The record of every show, in SQL tables that are worked out from the journal.
//!
//! They have a file of their own, which is thrown away whenever there is any doubt of it. The room never waits for
//! them: they are filled in the background while it is not busy, and whoever reads them first fills in the rest.

mod credits;
mod file;
mod read;
mod tally;
mod timeline;
mod write;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use foldhash::HashMap;
use futures_util::future::{BoxFuture, join};
use rampart_shared::panel::shows::{ShowDetail, ShowPage};
use rampart_shared::{PlayerId, Seq};
use sqlx::SqliteConnection;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use self::file::{JournalFault, Tables};
pub use self::read::Locale;
use crate::room::{Room, Unavailable};
use crate::store::Database;

/// Entries gather for this long, so that many are added at once.
const GATHER: Duration = Duration::from_secs(10);
const AFTER_A_FAULT: Duration = Duration::from_secs(600);
/// A room that stores more entries a second than this has the computer to itself.
const FLOOD: f64 = 1000.0;
const SHORTEST_REST: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub struct Shows {
    room: Room,
    file: Arc<Mutex<Tables>>,
    stopping: CancellationToken,
}

type Reading<'a, T> = BoxFuture<'a, Result<T>>;

impl Shows {
    pub fn new(room: Room, database: Database, stopping: CancellationToken) -> Shows {
        Shows { room, file: Arc::new(Mutex::new(Tables::beside(database))), stopping }
    }

    /// Keeps the tables nearly full and the credits right, until the server stops.
    pub async fn follow(self) {
        self.stopping.run_until_cancelled(join(self.keep_filled(), self.keep_credits())).await;
    }

    pub async fn close(&self) {
        self.file.lock().await.close().await;
    }

    /// At `most` so many of the shows that started before entry `before`, newest first.
    pub async fn page(&self, before: Seq, most: u32) -> Result<ShowPage> {
        self.read(move |tables, locale| Box::pin(read::page(tables, locale, before, most))).await
    }

    /// The last show to have started by entry `seq`, with at `most` so many goals and supporters, who have no names.
    pub async fn detail(&self, seq: Seq, most: u32) -> Result<Option<ShowDetail>> {
        self.read(move |tables, locale| Box::pin(read::detail(tables, locale, seq, most))).await
    }

    /// How many shows each player has been to, if any.
    pub async fn attendance(&self) -> Result<HashMap<PlayerId, u32>> {
        self.read(|tables, _| Box::pin(read::attendance(tables))).await
    }

    pub async fn locale(&self) -> Result<Locale, Unavailable> {
        let locale = self.room.read(|engine| {
            let settings = &engine.state().world.settings;
            Locale { currency: settings.money.own_currency(), time: settings.time.clone(), now: engine.now().utc }
        });
        locale.await
    }

    /// The answer holds all that the room had acknowledged when it was asked for.
    async fn read<T>(
        &self,
        query: impl for<'a> Fn(&'a mut SqliteConnection, &'a Locale) -> Reading<'a, T>,
    ) -> Result<T> {
        let (locale, wanted) = (self.locale().await?, self.room.stage().seq());
        let (mut file, mut may_retry) = (self.file.lock().await, true);
        loop {
            let answer = match self
                .stopping
                .run_until_cancelled(catch_up(&mut file, &locale, wanted))
                .await
                .ok_or(Unavailable)?
            {
                Ok(tables) => query(tables, &locale).await,
                Err(error) => Err(error),
            };
            match answer {
                Err(error) if may_retry && !error.is::<JournalFault>() => {
                    file.discard().await?;
                    tracing::warn!("the record of shows is being worked out again: {error:#}");
                    may_retry = false;
                }
                answer => return answer,
            }
        }
    }

    async fn keep_filled(&self) {
        loop {
            let before = self.room.stage().seq();
            sleep(GATHER).await;
            if let Err(error) = self.fill_gently(before).await {
                tracing::warn!("the record of shows cannot be kept just now: {error:#}");
                if !error.is::<JournalFault>() && !error.is::<Unavailable>() {
                    let _ = self.file.lock().await.discard().await;
                }
                sleep(AFTER_A_FAULT).await;
            }
        }
    }

    /// Works for at most half of the time, and then waits for more. The room was at entry `before` a [`GATHER`] ago.
    async fn fill_gently(&self, mut before: Seq) -> Result<()> {
        let (mut commits, mut rest, wanted) = (self.room.commits(), GATHER, self.room.stage().seq());
        loop {
            if self.room.stage().seq().saturating_sub(before) as f64 > FLOOD * rest.as_secs_f64() {
                return Ok(());
            }
            let (currency, began) = (self.locale().await?.currency, Instant::now());
            if self.file.lock().await.fill(&currency).await?.is_none_or(|read_to| read_to >= wanted) {
                let _ = commits.recv().await;
                return Ok(());
            }
            (before, rest) = (self.room.stage().seq(), began.elapsed().max(SHORTEST_REST));
            sleep(rest).await;
        }
    }
}

async fn catch_up<'a>(file: &'a mut Tables, locale: &Locale, wanted: Seq) -> Result<&'a mut SqliteConnection> {
    while file.fill(&locale.currency).await?.is_some_and(|read_to| read_to < wanted) {}
    let tables = file.connection().await?;
    write::count_heads(tables, i64::MAX).await?;
    Ok(tables)
}
