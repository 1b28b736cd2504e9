//! The file that holds the tables, and filling it from the journal.

use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use foldhash::HashMap;
use rampart_core::fact::{Entry, Fact};
use rampart_shared::money::Currency;
use rampart_shared::{Seq, Text};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteLockingMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio::task::spawn_blocking;

use super::tally::Tally;
use super::write;
use crate::store::{Database, create_private, journal};

const FILE_NAME: &str = "rampart.shows";
const SCHEMA: &str = include_str!("schema.sql");

/// The fault is in the room's own database, so filling the tables afresh would not mend it.
#[derive(Debug, thiserror::Error)]
#[error("cannot read the journal")]
pub struct JournalFault;

/// Their file is opened when it is first needed.
pub struct Tables {
    database: Database,
    connection: Option<SqliteConnection>,
    is_closed: bool,
}

impl Tables {
    pub fn beside(database: Database) -> Tables {
        Tables { database, connection: None, is_closed: false }
    }

    /// Adds the next stretch of the journal. Returns the entry that it has read to, or `None` if there was no more.
    pub async fn fill(&mut self, currency: &Currency) -> Result<Option<Seq>> {
        let mut stored = progress(self.connection().await?).await?;
        if stored.take_if(|tally| tally.currency.code != currency.code).is_some() {
            self.discard().await?;
        }
        let mut tally = stored.unwrap_or_else(|| Tally::new(currency.clone()));
        let read = stretch_after(&self.database, tally.read_to).await;
        let Some((entries, sources, last)) = self.blame_journal(read)? else { return Ok(None) };
        tally.read_to = last;
        let (batch, tally) = spawn_blocking(move || (tally.add(&entries, &sources), tally)).await?;
        write::save(self.connection().await?, &tally, batch).await?;
        Ok(Some(last))
    }

    pub async fn connection(&mut self) -> Result<&mut SqliteConnection> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.open().await?,
        };
        Ok(self.connection.insert(connection))
    }

    /// Deletes the file, so that it is filled from the start.
    pub async fn discard(&mut self) -> Result<()> {
        ensure!(!self.is_closed, "Rampart is stopping");
        self.disconnect().await;
        for path in [self.path(), self.path().with_extension("shows-wal")] {
            match std::fs::remove_file(&path) {
                Err(error) if error.kind() != ErrorKind::NotFound => {
                    return Err(error).with_context(|| format!("cannot remove {}", path.display()));
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub async fn close(&mut self) {
        self.is_closed = true;
        self.disconnect().await;
    }

    fn path(&self) -> PathBuf {
        self.database.folder().join(FILE_NAME)
    }

    async fn disconnect(&mut self) {
        if let Some(connection) = self.connection.take() {
            // Whatever it could not write is read from the journal again.
            let _ = connection.close().await;
        }
    }

    async fn open(&mut self) -> Result<SqliteConnection> {
        ensure!(!self.is_closed, "Rampart is stopping");
        // Another release may count differently.
        let stamp = crc32fast::hash([env!("CARGO_PKG_VERSION"), SCHEMA].concat().as_bytes()) >> 1;
        let mut connection = self.connect().await?;
        let fits = self.fits(&mut connection, stamp).await;
        if fits.as_ref().is_ok_and(|fits| *fits) {
            return Ok(connection);
        }
        connection.close().await?;
        fits?;
        self.discard().await?;
        let mut connection = self.connect().await?;
        let set_up = format!("{SCHEMA} PRAGMA user_version = {stamp}");
        sqlx::raw_sql(sqlx::AssertSqlSafe(set_up)).execute(&mut connection).await?;
        Ok(connection)
    }

    /// Whether the tables were filled from this very journal. A restore or a repair may have put another in its place.
    async fn fits(&self, connection: &mut SqliteConnection, stamp: u32) -> Result<bool> {
        if sqlx::query_scalar::<_, i64>("PRAGMA user_version").fetch_one(&mut *connection).await? != i64::from(stamp) {
            return Ok(false);
        }
        let Some((seq, at)) = progress(connection).await?.and_then(|tally| tally.last_entry) else { return Ok(false) };
        // Numbers that a restore has skipped read as missing.
        Ok(journal::entry(&self.database, seq).await.is_ok_and(|entry| entry.is_some_and(|entry| entry.at == at)))
    }

    async fn connect(&self) -> Result<SqliteConnection> {
        create_private(&self.path())?;
        // A power cut may lose its latest changes, so it seldom has to wait for the disk that tips are waiting for.
        let options = SqliteConnectOptions::new()
            .filename(self.path())
            .locking_mode(SqliteLockingMode::Exclusive)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Normal)
            .disable_statement_logging();
        Ok(options.connect().await?)
    }

    fn blame_journal<T>(&self, read: Result<T>) -> Result<T> {
        read.inspect_err(|_| self.database.suspect_damage()).context(JournalFault)
    }
}

async fn progress(connection: &mut SqliteConnection) -> Result<Option<Tally>> {
    let stored: Option<String> = sqlx::query_scalar("SELECT tally FROM progress").fetch_optional(connection).await?;
    Ok(stored.as_deref().map(serde_json::from_str).transpose()?)
}

/// Some entries, the source of each tip that they amend, and the number that they reach to.
async fn stretch_after(database: &Database, seq: Seq) -> Result<Option<(Vec<Entry>, HashMap<Seq, Text>, Seq)>> {
    let Some((entries, last)) = journal::stretch_after(database, seq).await? else { return Ok(None) };
    let amended = |fact: &Fact| if let Fact::TipAmended(amendment) = fact { Some(amendment.tip) } else { None };
    let tips: Vec<_> = entries.iter().flat_map(|entry| &entry.facts).filter_map(amended).collect();
    let mut sources = HashMap::default();
    for tip in tips {
        sources.extend(journal::entry(database, tip).await?.and_then(|entry| Some((tip, entry.event?.0))));
    }
    Ok(Some((entries, sources, last)))
}
