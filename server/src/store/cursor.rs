//! How far each connection has read its platform's feed. A cursor is committed with the events that it covers.

use anyhow::Result;
use rampart_core::Key;
use rampart_shared::Text;
use serde::{Deserialize, Serialize};
use sqlx::SqliteConnection;

use super::Database;
use super::record::{Record, Table};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cursor {
    pub connection: Text,
    pub position: String,
}

fn key(connection: &str) -> i64 {
    (Key::new("cursor", connection).0 as u64 >> 2) as i64
}

fn read(record: &Record) -> Result<Cursor> {
    Ok(serde_json::from_slice(&record.body()?)?)
}

impl Cursor {
    pub(super) fn record(&self) -> Result<Record> {
        Table::Cursors.record(key(&self.connection), 0, &serde_json::to_vec(self)?)
    }
}

pub async fn position(database: &Database, connection: &str) -> Result<Option<String>> {
    let record = Table::Cursors.get(&mut *database.pool.acquire().await?, key(connection)).await?;
    Ok(record.as_ref().map(read).transpose()?.map(|cursor| cursor.position))
}

/// Deletes the cursors of the connections that `is_stale` picks.
pub async fn forget(connection: &mut SqliteConnection, is_stale: impl Fn(&str) -> bool) -> Result<()> {
    let mut scan = Table::Cursors.scan();
    while let Some(record) = scan.next(connection).await? {
        if is_stale(&read(&record)?.connection) {
            Table::Cursors.delete(connection, record.key()..=record.key()).await?;
        }
    }
    Ok(())
}
