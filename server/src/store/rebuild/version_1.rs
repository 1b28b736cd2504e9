//! Reading the tables of data version 1, which held plain JSON with no checksums.

use anyhow::{Result, ensure};
use futures_util::TryStreamExt;
use rampart_core::Key;
use rampart_shared::Seq;
use serde_json::Value;
use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection};

use super::Findings;
use super::salvage::{copy_table, is_declared};
use crate::store::checkpoint::{self, Saved};
use crate::store::failure::unless_damaged;
use crate::store::integrity::is_well_formed;
use crate::store::plain::Rows;
use crate::store::record::Table;
use crate::store::{Cursor, audit};

pub(super) async fn has_its_journal(source: &mut SqliteConnection) -> bool {
    sqlx::query("SELECT entries FROM journal LIMIT 0").execute(source).await.is_ok()
}

pub(super) async fn plain_rows(source: &mut SqliteConnection, table: &str) -> Result<Rows> {
    if table == "warnings" {
        return Ok(Rows::default());
    }
    ensure!(is_declared(source, table).await? && is_well_formed(source, table).await?, "`{table}` is damaged");
    Rows::read(source, table).await
}

fn number(row: &SqliteRow, column: usize) -> Option<i64> {
    row.try_get(column).ok()
}

fn text(row: &SqliteRow, column: usize) -> Option<&[u8]> {
    row.try_get_unchecked(column).ok()
}

/// Makes records of the rows, whose JSON has yet to be upgraded. Returns the last entry up to which a gap in the
/// journal is a restore's skip in the numbers.
pub(super) async fn copy(
    source: &mut SqliteConnection,
    target: &mut SqliteConnection,
    findings: &mut Findings,
) -> Result<Seq> {
    // The upgrade gives these rows their true keys, as it packs them together.
    let entries = |row: &SqliteRow| {
        let (last, lines) = (number(row, 0).filter(|last| *last > 0)?, text(row, 3)?);
        Table::Journal.record(last - 1, last, &[lines.trim_ascii_end(), b"\n"].concat()).ok()
    };
    findings.is_journal_damaged = !copy_table(source, "journal", target, Table::Journal, entries).await?
        || !is_well_formed(source, "journal").await?;

    let line = |row: &SqliteRow| audit::record(number(row, 0)?, &serde_json::from_slice(text(row, 2)?).ok()?).ok();
    findings.lost_audit_lines = !copy_table(source, "audit", target, Table::Audit, line).await?;
    if !is_well_formed(source, "audit").await? {
        renumber_audit(target).await?;
        findings.lost_audit_lines = true;
    }
    let cursor = |row: &SqliteRow| {
        Cursor { connection: row.try_get::<&str, _>(1).ok()?.into(), position: row.try_get(2).ok()? }.record().ok()
    };
    if !copy_table(source, "cursors", target, Table::Cursors, cursor).await?
        || !is_well_formed(source, "cursors").await?
    {
        findings.lost_tables.push(Table::Cursors.name());
    }
    let clock = |row: &SqliteRow| Table::ShowClock.record(0, number(row, 2)?, &[]).ok();
    findings.was_damaged |= !copy_table(source, "show_clock", target, Table::ShowClock, clock).await?;

    let saved_after = unless_damaged(copy_checkpoint(source, target).await)?;
    if saved_after.is_none() {
        checkpoint::discard(target).await?;
        findings.was_damaged = true;
    }
    Ok(if findings.is_journal_damaged { 0 } else { saved_after.unwrap_or(Seq::MAX) })
}

/// A damaged row id could stand for billions of missing lines.
async fn renumber_audit(target: &mut SqliteConnection) -> Result<()> {
    let lines: Vec<_> = audit::all(target).await?.into_iter().map(|logged| logged.entry).collect();
    Table::Audit.clear(target).await?;
    audit::insert(target, &lines).await
}

/// Returns the entry that it was saved after, or 0 if there is none.
async fn copy_checkpoint(source: &mut SqliteConnection, target: &mut SqliteConnection) -> Result<Seq> {
    let page = |row: &SqliteRow| Table::PlayerPages.record(number(row, 0)?, number(row, 2)?, text(row, 3)?).ok();
    let has_pages = copy_table(source, "player_pages", target, Table::PlayerPages, page).await?;
    ensure!(has_pages && is_well_formed(source, "player_pages").await?, "a page of players is damaged");
    let world = sqlx::query_scalar::<_, String>("SELECT state FROM world").fetch_optional(source).await?;
    let Some(world) = world else { return Ok(0) };
    let world: Value = serde_json::from_str(&world)?;
    let seq = serde_json::from_value(world["seq"].clone())?;
    let pages = Table::PlayerPages.last(target).await?.map_or(0, |page| page.key() as usize + 1);
    Saved { pages, generations: 0, world }.write(target, seq).await.map(|()| seq)
}

/// As many as can be read. Each was stored after two bytes that numbered its generation.
pub(super) async fn event_ids(source: &mut SqliteConnection) -> Vec<Key> {
    let (mut rows, mut ids) = (sqlx::query_scalar::<_, Vec<u8>>("SELECT id FROM event_ids").fetch(source), Vec::new());
    while let Ok(Some(id)) = rows.try_next().await {
        ids.extend(id.last_chunk().map(|bytes| Key(u128::from_be_bytes(*bytes))));
    }
    ids
}
