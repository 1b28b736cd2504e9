//! The room's own connection: loading the room, and committing what it plays.

use std::fs::File;
use std::panic::AssertUnwindSafe;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result, anyhow, ensure};
use foldhash::HashSet;
use futures_util::{FutureExt, TryFutureExt};
use rampart_core::dice::Dice;
use rampart_core::outcome::{AuditEntry, Outcome};
use rampart_core::{Engine, Key};
use rampart_shared::{Seq, ShowTime, UtcTime};
use sqlx::{Connection, SqliteConnection};

use super::checkpoint::{self, Checkpoint};
use super::mark::Mark;
use super::record::Table;
use super::seen::Seen;
use super::{Cursor, Database, audit, journal};

/// What the next commit holds.
#[derive(Default)]
struct Pending {
    journal_bytes: usize,
    audit: Vec<AuditEntry>,
    cursors: Vec<Cursor>,
}

/// The room's own connection to the database. After any error it must be dropped and loaded again.
pub struct Store {
    database: Database,
    pub(super) connection: SqliteConnection,
    /// A copy has none.
    mark: Option<File>,
    journal: journal::Writer,
    pub(super) seen: Seen,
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
        // The connection is closed by hand, since on Windows a damaged file cannot be set aside while it is open.
        let (seen, engine, tail) = match read_room(&mut connection).await {
            Ok(room) => room,
            Err(error) => return connection.close().await.map_err(Into::into).and(Err(error)),
        };
        let store = Store {
            database: database.clone(),
            connection,
            mark: database.is_live().then(|| Mark::open(database.folder())).transpose()?,
            journal: journal::Writer::after(engine.state().world.seq),
            seen,
            pending: Pending::default(),
            checkpoint: None,
            checkpoint_every,
            tail,
            saved_clock: engine.now().show,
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
            self.pending.journal_bytes += self.journal.add(entry)?;
            entry.event.iter().for_each(|(source, id)| self.seen.add(Key::new(source, id)));
            self.saved_clock = entry.show;
        }
        self.pending.audit.extend_from_slice(&outcome.audit);
        Ok(())
    }

    /// Readies a room that no task runs for entries that follow `last_used`.
    pub(super) fn prepare(&mut self, engine: &mut Engine, now: UtcTime, last_used: Seq) -> Result<()> {
        engine.advance(now, 0);
        // A new room is set up only as its first entry.
        if engine.state().world.seq > 0 {
            engine.skip_to(last_used);
        }
        while let Some(outcome) = engine.prepare() {
            self.add(&outcome)?;
            engine.skip_to(last_used);
        }
        Ok(())
    }

    pub fn add_cursor(&mut self, cursor: Cursor) {
        self.pending.cursors.push(cursor);
    }

    /// Whether [`Store::commit`] has a checkpoint to get on with, even with nothing new.
    pub fn is_behind(&self) -> bool {
        self.checkpoint.is_some() || self.database.wants_checkpoint.load(Relaxed)
    }

    /// Makes everything added so far durable, with a slice of the checkpoint if one is under way.
    /// Returns whether there was anything to write, and the result of `meanwhile`, which runs while the disk is busy.
    pub async fn commit<T>(&mut self, engine: &mut Engine, meanwhile: fn(&mut Engine) -> T) -> Result<(bool, T)> {
        let (wrote, result) = self.write(engine, meanwhile).await?;
        self.database.ensure_in_place()?;
        if let Some(file) = self.mark.as_ref().filter(|_| wrote) {
            Mark::of(engine).write(file)?;
        }
        Ok((wrote, result))
    }

    /// Commits, with a whole checkpoint. It is for a room that takes no events meanwhile.
    pub(super) async fn save_all(&mut self, engine: &mut Engine) -> Result<()> {
        self.database.ask_for_checkpoint();
        while self.is_behind() {
            self.commit(engine, |_| ()).await?;
        }
        Ok(())
    }

    async fn write<T>(&mut self, engine: &mut Engine, meanwhile: fn(&mut Engine) -> T) -> Result<(bool, T)> {
        let Pending { journal_bytes: written, audit, cursors } = std::mem::take(&mut self.pending);
        let clock = engine.now().show;
        // Half the period, so that a wake-up that comes a little early still counts.
        let clock_is_stale = clock.ms_since(self.saved_clock) >= Self::CLOCK_SAVED_EVERY_MS / 2;
        let save_clock = clock_is_stale && engine.ms_to_next_deadline().is_some();
        self.tail += written;
        // A checkpoint's cost grows with the players, so with very many it comes less often.
        let every = self.checkpoint_every * (1 + engine.state().players.next_id().index() / 200_000);
        if self.checkpoint.is_none() && (self.database.wants_checkpoint.swap(false, Relaxed) || self.tail >= every) {
            // An erasure edits rows up to a checkpoint, and the room must not write one of them back as it was.
            self.journal.close_row()?;
            self.checkpoint = Some(Checkpoint::begin(engine, &mut self.seen));
            self.tail = 0;
        }
        let rows = self.journal.take_rows()?;
        if audit.is_empty() && cursors.is_empty() && !save_clock && self.checkpoint.is_none() {
            // One statement is a transaction by itself, which spares two trips to SQLite's thread.
            let insert = Table::Journal.put(&mut self.connection, rows);
            return Ok((written > 0, during(insert, || meanwhile(engine)).await?));
        }

        let mut transaction = self.connection.begin_with("BEGIN IMMEDIATE").await?;
        Table::Journal.put(&mut transaction, rows).await?;
        audit::insert(&mut transaction, &audit).await?;
        Table::Cursors.put(&mut transaction, cursors.iter().map(Cursor::record).collect::<Result<_>>()?).await?;
        if save_clock {
            Table::ShowClock.put_one(&mut transaction, 0, clock.0, &[]).await?;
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

/// The index of event ids, the engine, and the bytes of journal since the last checkpoint.
pub(super) async fn read_room(connection: &mut SqliteConnection) -> Result<(Seen, Engine, usize)> {
    let (mut state, generations) = checkpoint::load(connection).await.context("cannot read the saved state")?;
    let mut seen = Seen::load(connection, generations).await?;
    let tail = journal::replay(connection, state.world.seq, |entry| {
        state.replay(&entry);
        entry.event.iter().for_each(|(source, id)| seen.add(Key::new(source, id)));
    });
    // An entry that does not fit the state before it is damage like any other.
    let tail =
        AssertUnwindSafe(tail).catch_unwind().await.unwrap_or_else(|_| Err(anyhow!("an entry cannot be applied")));
    let tail = tail.context("cannot read the journal")?;
    ensure!(journal::last_seq(connection).await? == state.world.seq, "the end of the journal is missing");
    let clock = Table::ShowClock.get(connection, 0).await?.map_or(0, |record| record.number());
    Ok((seen, Engine::new(state, ShowTime(clock), Dice::seeded(rand::random())), tail))
}

async fn during<T>(write: impl Future<Output = Result<()>>, work: impl FnOnce() -> T) -> Result<T> {
    let (written, result) = tokio::join!(biased; write, async { work() });
    written.map(|()| result)
}
