//! The small tables of plain SQL rows, such as the team and the connections. Each has one checksum for all its rows.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};
use serde::Serialize;
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Column, QueryBuilder, Row, SqliteConnection, SqliteTransaction, TypeInfo, ValueRef};

use super::{Database, removed};

/// A table comes after any that it refers to. `sqlite_sequence` keeps the ids of removed members from being reused.
pub(super) const TABLES: [&str; 10] = [
    "members",
    "sessions",
    "invites",
    "tokens",
    "sqlite_sequence",
    "addresses",
    "secrets",
    "connections",
    "connection_secrets",
    "warnings",
];
const SCHEMA: &str = "sqlite_schema";

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(super) enum Cell {
    Null,
    Integer(i64),
    Text(String),
    Blob(Vec<u8>),
}

/// A table's rows, in the order of their row ids.
#[derive(Clone, Default)]
pub(super) struct Rows {
    columns: Vec<String>,
    pub cells: Vec<Vec<Cell>>,
}

/// Tables by name.
pub(super) type Tables = BTreeMap<&'static str, Rows>;

fn cell(row: &SqliteRow, column: usize) -> sqlx::Result<Cell> {
    let value = row.try_get_raw(column)?;
    Ok(match value.type_info().name() {
        _ if value.is_null() => Cell::Null,
        "INTEGER" => Cell::Integer(row.try_get(column)?),
        "TEXT" => Cell::Text(row.try_get(column)?),
        _ => Cell::Blob(row.try_get(column)?),
    })
}

impl Rows {
    pub async fn read(connection: &mut SqliteConnection, table: &str) -> Result<Rows> {
        // A table's place in the file is not part of what it is, and differs in a copy.
        let query = match table {
            SCHEMA => "SELECT name, tbl_name, sql FROM sqlite_schema ORDER BY name".into(),
            _ => format!("SELECT * FROM {table} ORDER BY rowid"),
        };
        let rows = sqlx::query(AssertSqlSafe(query)).fetch_all(connection).await?;
        let columns = rows.iter().take(1).flat_map(Row::columns).map(|column| column.name().into()).collect();
        let cells = rows.iter().map(|row| (0..row.len()).map(|column| cell(row, column)).collect());
        Ok(Rows { columns, cells: cells.collect::<sqlx::Result<_>>()? })
    }

    /// Like [`Rows::read`], and fails unless the rows are as Rampart last wrote them.
    pub async fn read_verified(connection: &mut SqliteConnection, table: &str) -> Result<Rows> {
        let rows = Rows::read(connection, table).await?;
        // Damage to the index alone must not cost every table.
        let stored = sqlx::query_scalar("SELECT checksum FROM checksums NOT INDEXED WHERE name = ?").bind(table);
        ensure!(stored.fetch_optional(connection).await? == Some(rows.checksum()?), "`{table}` is damaged");
        Ok(rows)
    }

    fn checksum(&self) -> Result<i64> {
        Ok(crc32fast::hash(&serde_json::to_vec(&(&self.columns, &self.cells))?).into())
    }

    /// Makes these the table's rows. They go by the names of their columns, so a newer column takes its default.
    pub async fn write(&self, connection: &mut SqliteConnection, table: &str) -> Result<()> {
        sqlx::query(AssertSqlSafe(format!("DELETE FROM {table}"))).execute(&mut *connection).await?;
        let columns: Vec<_> = self.columns.iter().map(|name| format!("\"{}\"", name.replace('"', "\"\""))).collect();
        for row in &self.cells {
            let mut query = QueryBuilder::new(format!("INSERT INTO {table} ({}) ", columns.join(", ")));
            query.push_values([row], |mut values, row| {
                for cell in row {
                    match cell {
                        Cell::Null => values.push("NULL"),
                        Cell::Integer(number) => values.push_bind(number),
                        Cell::Text(text) => values.push_bind(text),
                        Cell::Blob(bytes) => values.push_bind(bytes),
                    };
                }
            });
            match query.build().execute(&mut *connection).await {
                // Its member or its connection was left behind.
                Err(sqlx::Error::Database(error)) if error.is_foreign_key_violation() => {}
                inserted => _ = inserted?,
            }
        }
        Ok(())
    }
}

/// Fails unless every table, and the schema itself, is as Rampart last wrote it.
pub(super) async fn read_all(connection: &mut SqliteConnection) -> Result<Tables> {
    let mut tables = Tables::new();
    // The schema comes first, since a damaged name in it can make sqlx panic.
    for table in [SCHEMA].into_iter().chain(TABLES) {
        tables.insert(table, Rows::read_verified(connection, table).await?);
    }
    Ok(tables)
}

/// Fills a copy's tables. Any that `tables` lacks is left empty.
pub(super) async fn write_all(connection: &mut SqliteConnection, tables: &Tables) -> Result<()> {
    for table in TABLES {
        tables.get(table).unwrap_or(&Rows::default()).write(connection, table).await?;
    }
    update_checksums(connection, &Tables::new()).await.map(drop)
}

/// Stores the checksums of the tables that differ from `before`, and returns all the tables.
async fn update_checksums(connection: &mut SqliteConnection, before: &Tables) -> Result<Tables> {
    let mut tables = Tables::new();
    for table in TABLES.into_iter().chain([SCHEMA]) {
        let rows = Rows::read(connection, table).await?;
        if before.get(table).is_none_or(|before| before.cells != rows.cells) {
            let query = sqlx::query("REPLACE INTO checksums VALUES (?, ?)").bind(table).bind(rows.checksum()?);
            query.execute(&mut *connection).await?;
        }
        tables.insert(table, rows);
    }
    Ok(tables)
}

/// The one way to change these tables: a transaction that keeps their checksums.
pub struct Change {
    transaction: SqliteTransaction<'static>,
    before: Tables,
    /// The data folder, unless this is a change to a copy.
    folder: Option<Arc<Path>>,
}

impl Database {
    /// Takes the write lock at once, so that what a change has checked still holds when it commits.
    pub async fn change(&self) -> Result<Change> {
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        // A new checksum over damaged rows would pass them off as sound.
        let before = read_all(&mut transaction).await?;
        Ok(Change { transaction, before, folder: self.is_live().then(|| self.folder.clone()) })
    }
}

impl Change {
    pub async fn commit(mut self) -> Result<()> {
        let after = update_checksums(&mut self.transaction, &self.before).await?;
        self.transaction.commit().await?;
        if let Some(folder) = self.folder {
            removed::note_rows(&folder, &self.before, &after);
        }
        Ok(())
    }
}

impl Deref for Change {
    type Target = SqliteConnection;

    fn deref(&self) -> &SqliteConnection {
        &self.transaction
    }
}

impl DerefMut for Change {
    fn deref_mut(&mut self) -> &mut SqliteConnection {
        &mut self.transaction
    }
}
