//! The one SQLite file. A commit appends to the journal; everything else is written behind it.

pub mod audit;
pub mod backup;
mod checkpoint;
mod database;
mod filter;
pub mod journal;
pub mod restore;
pub mod scrub;
mod seal;
mod seen;

use anyhow::{Context, Result};
use checkpoint::Checkpoint;
pub use database::{Database, FolderLock, create_private};
use foldhash::HashSet;
use futures_util::TryFutureExt;
use journal::Rows;
use rampart_engine::dice::Dice;
use rampart_engine::outcome::{AuditEntry, Outcome};
use rampart_engine::{Engine, Key};
use rampart_shared::{ShowTime, Text};
use seen::Seen;
use sqlx::{Connection, SqliteConnection};

/// How far a connection has read its platform's feed.
#[derive(Clone, Debug)]
pub struct Cursor {
    pub connection: Text,
    pub position: String,
}

/// What the next commit holds.
#[derive(Default)]
struct Pending {
    rows: Rows,
    audit: Vec<AuditEntry>,
    cursors: Vec<Cursor>,
}

/// The room's own connection to the database. After any error it must be dropped and loaded again.
pub struct Store {
    connection: SqliteConnection,
    seen: Seen,
    pending: Pending,
    checkpoint: Option<Checkpoint>,
    checkpoint_every: usize,
    /// Bytes of journal since the last checkpoint began.
    tail: usize,
    saved_clock: ShowTime,
}

impl Store {
    /// Bytes of journal, about 50,000 tips. It bounds how much a start has to replay.
    pub const CHECKPOINT_EVERY: usize = 16 << 20;
    /// A running timer loses at most this much to a crash.
    pub const CLOCK_SAVED_EVERY_MS: i64 = 500;

    /// Loads the last checkpoint and replays the journal after it.
    pub async fn load(database: &Database, checkpoint_every: usize) -> Result<(Store, Engine)> {
        let mut connection = database.connect().await?;
        let mut state = checkpoint::load(&mut connection).await.context("cannot read the saved state")?;
        let mut seen = Seen::load(&mut connection).await?;
        let tail = journal::replay(&mut connection, state.world.seq, |entry| {
            state.replay(&entry);
            entry.event.iter().for_each(|(source, id)| seen.add(Key::new(source, id)));
        });
        let tail = tail.await.context("cannot read the journal")?;
        let clock = sqlx::query_scalar("SELECT ms FROM show_clock").fetch_optional(&mut connection).await?;
        let engine = Engine::new(state, ShowTime(clock.unwrap_or(0)), Dice::seeded(rand::random()));
        let saved_clock = engine.now().show;
        let store = Store {
            connection,
            seen,
            pending: Pending::default(),
            checkpoint: None,
            checkpoint_every,
            tail,
            saved_clock,
        };
        Ok((store, engine))
    }

    /// Those of `keys` that were stored before the last checkpoint. [`Store::is_recent`] knows the rest.
    pub async fn find_old(&mut self, keys: impl Iterator<Item = Key>) -> Result<HashSet<Key>> {
        self.seen.find_old(&mut self.connection, keys).await
    }

    pub fn is_recent(&self, key: Key) -> bool {
        self.seen.is_recent(key)
    }

    /// Adds an outcome to the next commit.
    pub fn add(&mut self, outcome: &Outcome) -> Result<()> {
        if let Some(entry) = &outcome.entry {
            self.pending.rows.add(entry)?;
            entry.event.iter().for_each(|(source, id)| self.seen.add(Key::new(source, id)));
            self.saved_clock = entry.show;
        }
        self.pending.audit.extend_from_slice(&outcome.audit);
        Ok(())
    }

    pub fn add_cursor(&mut self, cursor: Cursor) {
        self.pending.cursors.push(cursor);
    }

    /// Whether [`Store::commit`] has a checkpoint to get on with, even with nothing new.
    pub fn is_behind(&self) -> bool {
        self.checkpoint.is_some()
    }

    /// Makes everything added so far durable, with a slice of the checkpoint if one is under way.
    /// Returns whether there was anything to write, and the result of `meanwhile`, which runs while the disk is busy.
    pub async fn commit<T>(&mut self, engine: &mut Engine, meanwhile: fn(&mut Engine) -> T) -> Result<(bool, T)> {
        let Pending { rows, audit, cursors } = std::mem::take(&mut self.pending);
        let clock = engine.now().show;
        // Half the period, so that a wake-up that comes a little early still counts.
        let clock_is_stale = clock.ms_since(self.saved_clock) >= Self::CLOCK_SAVED_EVERY_MS / 2;
        let save_clock = clock_is_stale && engine.ms_to_next_deadline().is_some();
        let written = rows.bytes();
        self.tail += written;
        // A checkpoint's cost grows with the players, so with very many it comes less often.
        let every = self.checkpoint_every * (1 + engine.state().players.next_id().index() / 200_000);
        if self.checkpoint.is_none() && self.tail >= every {
            self.checkpoint = Some(Checkpoint::begin(engine, &mut self.seen)?);
            self.tail = 0;
        }
        if audit.is_empty() && cursors.is_empty() && !save_clock && self.checkpoint.is_none() {
            // One statement is a transaction by itself, which spares two trips to SQLite's thread.
            return Ok((written > 0, during(rows.insert(&mut self.connection), || meanwhile(engine)).await?));
        }

        let mut transaction = self.connection.begin_with("BEGIN IMMEDIATE").await?;
        rows.insert(&mut transaction).await?;
        audit::insert(&mut transaction, &audit).await?;
        for Cursor { connection, position } in cursors {
            sqlx::query("REPLACE INTO cursors VALUES (?, ?)")
                .bind(connection.as_str())
                .bind(position)
                .execute(&mut *transaction)
                .await?;
        }
        if save_clock {
            sqlx::query("REPLACE INTO show_clock VALUES (1, ?)").bind(clock.0).execute(&mut *transaction).await?;
            self.saved_clock = clock;
        }
        // Slices grow with the load, so a checkpoint is done by the time that the next is a third due.
        let share = 3.0 * written as f64 / every as f64;
        if let Some(checkpoint) = &mut self.checkpoint
            && checkpoint.write_slice(&mut transaction, engine.state(), &mut self.seen, share).await?
        {
            self.checkpoint = None;
        }
        Ok((true, during(transaction.commit().err_into(), || meanwhile(engine)).await?))
    }

    pub async fn close(self) {
        if let Err(error) = self.connection.close().await {
            tracing::warn!("the database did not close cleanly: {error}");
        }
    }
}

async fn during<T>(write: impl Future<Output = Result<()>>, work: impl FnOnce() -> T) -> Result<T> {
    let (written, result) = tokio::join!(biased; write, async { work() });
    written.map(|()| result)
}
