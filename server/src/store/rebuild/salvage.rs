//! Reading as much as possible of a table that may be damaged.

use anyhow::Result;
use futures_util::TryStreamExt;
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Row, SqliteConnection};

use super::Findings;
use crate::store::failure::unless_damaged;
use crate::store::integrity::is_well_formed;
use crate::store::record::{Record, Table};

const RECORDS_PER_WRITE: usize = 32;

/// Copies every table of records.
pub(super) async fn copy_records(
    source: &mut SqliteConnection,
    target: &mut SqliteConnection,
    findings: &mut Findings,
) -> Result<()> {
    for table in Table::ALL {
        let mut is_mended = false;
        let read = |row: &SqliteRow| {
            let bytes = || row.try_get_unchecked::<Vec<u8>, _>(2).ok();
            table.verified(bytes()?).or_else(|| table.mended(bytes()?).inspect(|_| is_mended = true))
        };
        let is_whole = copy_table(source, table.name(), target, table, read).await?;
        findings.was_damaged |= is_mended || !is_whole;
        // Nothing else says where these end, and a page that has lost its last rows reads without an error.
        let has_lost_rows = matches!(table, Table::Journal | Table::Audit | Table::Cursors)
            && !(is_whole && is_well_formed(source, table.name()).await?);
        match table {
            Table::Journal => findings.is_journal_damaged = has_lost_rows,
            Table::Audit => findings.lost_audit_lines = has_lost_rows,
            _ => findings.lost_tables.extend(has_lost_rows.then_some(table.name())),
        }
    }
    Ok(())
}

/// Whether the table can be asked for its rows. At a column's name that is not UTF-8, sqlx panics and never answers.
pub(super) async fn is_declared(source: &mut SqliteConnection, table: &str) -> Result<bool> {
    let sql = sqlx::query_scalar::<_, String>("SELECT sql FROM sqlite_schema WHERE name = ?").bind(table);
    Ok(unless_damaged(sql.fetch_one(source).await.map_err(Into::into))?.is_some())
}

/// Copies the rows that `read` can make records of. Each has its row id first. Returns whether that was all of them.
pub(super) async fn copy_table(
    source: &mut SqliteConnection,
    name: &str,
    target: &mut SqliteConnection,
    table: Table,
    read: impl FnMut(&SqliteRow) -> Option<Record>,
) -> Result<bool> {
    if !is_declared(source, name).await? {
        return Ok(false);
    }
    let mut copier = Copier { source, name, target, table, read, reached: -1, has_all: true };
    if copier.copy("", 0).await? {
        return Ok(copier.has_all);
    }
    // A scan stops at the first damaged page, so the rest is reached by ever longer jumps, and from the far end.
    let (mut jump, mut reached) = (1i64, copier.reached);
    while let Some(from) = reached.checked_add(jump)
        && !copier.copy("WHERE rowid >= ?1 ORDER BY rowid", from).await?
    {
        jump = if copier.reached > reached { 1 } else { jump.saturating_add(jump / 4 + 1) };
        reached = reached.max(copier.reached);
        if jump == i64::MAX {
            break;
        }
    }
    copier.copy("ORDER BY rowid DESC", 0).await?;
    Ok(false)
}

struct Copier<'a, F> {
    source: &'a mut SqliteConnection,
    name: &'a str,
    target: &'a mut SqliteConnection,
    table: Table,
    read: F,
    /// The highest key that has been copied.
    reached: i64,
    has_all: bool,
}

impl<F: FnMut(&SqliteRow) -> Option<Record>> Copier<'_, F> {
    /// Returns whether the scan got to its end.
    async fn copy(&mut self, which: &str, from: i64) -> Result<bool> {
        let query = format!("SELECT rowid, *, ?1 FROM {} {which}", self.name);
        let (mut rows, mut records) =
            (sqlx::query(AssertSqlSafe(query)).bind(from).fetch(&mut *self.source), Vec::new());
        loop {
            let next = unless_damaged(rows.try_next().await.map_err(Into::into))?;
            let Some(Some(row)) = next else {
                self.table.put(self.target, records).await?;
                return Ok(next.is_some());
            };
            let record = (self.read)(&row);
            self.has_all &= record.is_some();
            self.reached = record.iter().map(Record::key).fold(self.reached, i64::max);
            records.extend(record);
            if records.len() == RECORDS_PER_WRITE {
                self.table.put(self.target, std::mem::take(&mut records)).await?;
            }
        }
    }
}
