//! Reading every record of a file, to learn whether any is damaged or missing.

use anyhow::{Result, ensure};
use foldhash::HashSet;
use rampart_shared::Seq;
use serde::de::IgnoredAny;
use sqlx::{Connection, SqliteConnection};

use crate::store::checkpoint::Saved;
use crate::store::failure::unless_damaged;
use crate::store::plain;
use crate::store::record::{Record, Table};
use crate::store::seen::Seen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum CheckpointIs {
    Absent,
    /// Saved after this entry.
    Whole(Seq),
    Broken,
}

/// A stretch of entries is the one before its first, and its last.
pub(super) struct Survey {
    pub last_seq: Seq,
    /// Those that no row accounts for.
    pub missing_entries: Vec<(Seq, Seq)>,
    /// Those that are known to be lost.
    pub lost_entries: Vec<(Seq, Seq)>,
    pub missing_audit_lines: Vec<i64>,
    pub checkpoint: CheckpointIs,
    /// The latest entry that the world or any page of players was saved after.
    pub latest_saved: Seq,
    pub has_all_ids: bool,
}

async fn each(connection: &mut SqliteConnection, table: Table, mut take: impl FnMut(Record)) -> Result<()> {
    let mut scan = table.scan();
    while let Some(record) = scan.next(connection).await? {
        take(record);
    }
    Ok(())
}

impl Survey {
    /// It fails at a record whose checksum does not hold.
    pub async fn of(connection: &mut SqliteConnection) -> Result<Survey> {
        let (mut last_seq, mut missing_entries, mut lost_entries) = (0, Vec::new(), Vec::new());
        let rows = each(connection, Table::Journal, |row| {
            let (after, last) = (row.key() as Seq, row.number() as Seq);
            missing_entries.extend((after > last_seq).then_some((last_seq, after)));
            lost_entries.extend(row.is_empty().then_some((after, last)));
            last_seq = last;
        });
        rows.await?;

        let (mut next_line, mut missing_audit_lines) = (1, Vec::new());
        let lines = each(connection, Table::Audit, |line| {
            missing_audit_lines.extend(std::mem::replace(&mut next_line, line.key() + 1)..line.key());
        });
        lines.await?;

        let (mut pages, mut latest_saved) = (0, 0);
        let saved_pages = each(connection, Table::PlayerPages, |page| {
            pages += usize::from(page.key() as usize == pages);
            latest_saved = latest_saved.max(page.number() as Seq);
        });
        saved_pages.await?;
        let saved = Saved::<IgnoredAny>::read(connection).await?;
        let checkpoint = match &saved {
            None => CheckpointIs::Absent,
            Some((seq, saved)) if saved.pages <= pages => CheckpointIs::Whole(*seq),
            Some(_) => CheckpointIs::Broken,
        };
        latest_saved = latest_saved.max(saved.as_ref().map_or(0, |(seq, _)| *seq));
        missing_entries.extend((latest_saved > last_seq).then_some((last_seq, latest_saved)));

        let mut buckets = HashSet::default();
        each(connection, Table::EventIds, |bucket| _ = buckets.insert(bucket.key())).await?;
        let seen = unless_damaged(Seen::load(connection, saved.map_or(0, |(_, saved)| saved.generations)).await)?;
        let has_all_ids = seen.is_some_and(|seen| seen.rows_in_use().all(|row| buckets.contains(&row)));

        for table in [Table::About, Table::ShowClock, Table::Cursors] {
            each(connection, table, drop).await?;
        }
        Ok(Survey {
            last_seq,
            missing_entries,
            lost_entries,
            missing_audit_lines,
            checkpoint,
            latest_saved,
            has_all_ids,
        })
    }

    pub fn is_sound(&self) -> bool {
        let is_complete = self.missing_entries.is_empty() && self.missing_audit_lines.is_empty();
        is_complete && self.checkpoint != CheckpointIs::Broken && self.has_all_ids
    }
}

/// Reads the whole of a file of today's version, and fails if anything in it is damaged or missing.
pub(in crate::store) async fn check(connection: &mut SqliteConnection) -> Result<()> {
    let mut moment = connection.begin().await?;
    let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut *moment).await?;
    ensure!(verdict == "ok", "{}", verdict.replace('\n', " "));
    plain::read_all(&mut moment).await?;
    ensure!(Survey::of(&mut moment).await?.is_sound(), "some records are missing");
    Ok(moment.rollback().await?)
}
