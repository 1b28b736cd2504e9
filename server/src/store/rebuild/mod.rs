//! Making a sound file of today's version from any other: whatever can be read is copied and upgraded, what can be
//! worked out again is, and a room is started on the result. Backups, upgrades, repairs and restores all begin here.

mod findings;
mod first_page;
#[cfg(test)]
mod flips;
mod salvage;
pub(super) mod survey;
#[cfg(test)]
mod tests;
mod upgrade;
mod version_1;

use std::path::Path;

use anyhow::{Result, ensure};
pub use findings::Findings;
pub(super) use findings::{between, entry_time, in_words};
use rampart_core::Key;
use rampart_core::upgrade::Step;
use rampart_games::{DATA_VERSION, STEPS};
use rampart_shared::{Seq, Text};
use serde::Deserialize;
use serde_json::value::RawValue;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use survey::{CheckpointIs, Survey};

use super::checkpoint::{self, Saved};
use super::database::{self, FILE_NAME};
use super::failure::unless_damaged;
use super::journal::{Reader, Row, Writer};
use super::plain::{self, Rows, Tables};
use super::record::Table;
use super::seen::{self, Seen};
use super::{Database, Scratch, Store, version};

pub(super) struct Rebuilt {
    pub copy: Scratch,
    pub findings: Findings,
    /// The plain tables that could be read.
    pub tables: Tables,
}

impl Rebuilt {
    /// Of the folder's own database, with its log. Nothing else may have it open.
    pub async fn of_folder(folder: &Path) -> Result<Rebuilt> {
        let path = folder.join(FILE_NAME);
        if !path.metadata().is_ok_and(|file| file.len() > 0) {
            return Rebuilt::of_nothing(folder).await;
        }
        let as_it_is = Rebuilt::of_file(database::options(&path), folder).await?;
        if as_it_is.findings.is_older {
            return Ok(as_it_is);
        }
        let Some((file, _log)) = first_page::replaced(folder, as_it_is.copy.path()).await? else { return Ok(as_it_is) };
        let mut mended = Rebuilt::of_file(database::options(&file), folder).await?;
        mended.findings.was_damaged |= !as_it_is.findings.is_clean();
        // In a tie it is the one to trust, since a damaged schema can pass an empty table off as another.
        let is_better = mended.findings.extent() <= as_it_is.findings.extent();
        let (kept, other) = if is_better { (mended, as_it_is) } else { (as_it_is, mended) };
        other.copy.discard().await;
        Ok(kept)
    }

    pub async fn of_nothing(folder: &Path) -> Result<Rebuilt> {
        let findings = Findings { games_until: Some(0), ..Findings::default() };
        Ok(Rebuilt { copy: Scratch::blank(folder).await?, findings, tables: Tables::new() })
    }

    pub async fn of_file(options: SqliteConnectOptions, folder: &Path) -> Result<Rebuilt> {
        // SQLite then reads the tables that it can of a file that is cut short or has a damaged schema.
        let mut source = options.pragma("writable_schema", "ON").connect().await?;
        let rebuilt = Rebuilt::of(&mut source, folder).await;
        source.close().await?;
        rebuilt
    }

    pub async fn of(source: &mut SqliteConnection, folder: &Path) -> Result<Rebuilt> {
        Rebuilt::with_steps(source, folder, STEPS).await
    }

    pub async fn with_steps(source: &mut SqliteConnection, folder: &Path, steps: &[Step]) -> Result<Rebuilt> {
        let (copy, mut findings) = (Scratch::blank(folder).await?, Findings::default());
        // One transaction sees one moment, while the room goes on.
        let mut source = source.begin().await?;
        let is_version_1 = match unless_damaged(version::read(&mut source).await)? {
            Some(version) => version == Some(1),
            None => version_1::has_its_journal(&mut source).await,
        };
        let mut target = copy.writer.begin().await?;
        let tables = read_tables(&mut source, &mut target, is_version_1, &mut findings).await?;
        plain::write_all(&mut target, &tables).await?;
        let (stored_version, skips_until) = match is_version_1 {
            true => (1, version_1::copy(&mut source, &mut target, &mut findings).await?),
            false => {
                salvage::copy_records(&mut source, &mut target, &mut findings).await?;
                // The version may have been mended just now, and be a later one.
                (version::read(&mut target).await?.unwrap_or(DATA_VERSION), 0)
            }
        };
        findings.is_older = stored_version < DATA_VERSION;
        if steps.iter().any(|step| step.version > stored_version) {
            upgrade::apply(&mut target, steps, stored_version, skips_until, &mut findings).await?;
        }
        version::write(&mut target).await?;

        let mut survey = Survey::of(&mut target).await?;
        fill_gaps(&mut target, &mut survey, &mut findings).await?;
        // Ids are saved with a checkpoint, and those that came after it are found in the journal at each start.
        let lacks_checkpoint = survey.checkpoint == CheckpointIs::Absent && !findings.is_clean();
        let needs_index = is_version_1 || !survey.has_all_ids || lacks_checkpoint;
        if needs_index {
            let mut ids = stored_ids(&mut target).await?;
            if is_version_1 && !findings.lost.is_empty() {
                ids.append(&mut version_1::event_ids(&mut source).await);
            }
            index_ids(&mut target, ids).await?;
        }
        target.commit().await?;
        // Damage can have ended the transaction already.
        let _ = source.rollback().await;

        prove(&copy, survey, needs_index, &mut findings).await?;
        Ok(Rebuilt { copy, findings, tables })
    }

    /// A copy that ends with the last entry that the games can be worked out to.
    pub async fn cut_short(&self) -> Result<Scratch> {
        let until = self.findings.games_until.unwrap_or(Seq::MAX >> 1) as i64;
        let cut = Scratch::copy_of(self.copy.path(), self.copy.folder()).await?;
        let mut connection = cut.writer.acquire().await?;
        Table::Journal.delete(&mut connection, until..=i64::MAX).await?;
        Table::ShowClock.clear(&mut connection).await?;
        // An event that is no longer on record must count when it is sent again.
        index_ids(&mut connection, Vec::new()).await?;
        drop(connection);
        Ok(cut)
    }
}

async fn read_tables(
    source: &mut SqliteConnection,
    target: &mut SqliteConnection,
    is_version_1: bool,
    findings: &mut Findings,
) -> Result<Tables> {
    let mut tables = Tables::new();
    for table in plain::TABLES {
        let rows = async {
            if !is_version_1 {
                ensure!(salvage::is_declared(source, table).await?, "`{table}` is damaged");
                return Rows::read_verified(source, table).await;
            }
            // With no checksum, a damaged name or value shows only when the table will not take it.
            let rows = version_1::plain_rows(source, table).await?;
            rows.write(target, table).await.map(|()| rows)
        };
        match unless_damaged(rows.await)? {
            Some(rows) => drop(tables.insert(table, rows)),
            // SQLite counts on from the highest id that is left.
            None if table == "sqlite_sequence" => findings.was_damaged = true,
            None => findings.lost_tables.push(table),
        }
    }
    Ok(tables)
}

/// Marks what is missing as lost, so that it is told once and is not taken for new damage at each later look.
async fn fill_gaps(target: &mut SqliteConnection, survey: &mut Survey, findings: &mut Findings) -> Result<()> {
    for &(after, last) in &survey.missing_entries {
        let mut writer = Writer::after(after);
        findings.lose(&mut writer, last)?;
        writer.write(target).await?;
    }
    survey.lost_entries.append(&mut survey.missing_entries);
    survey.lost_entries.sort();
    survey.last_seq = survey.last_seq.max(survey.latest_saved);
    for id in &survey.missing_audit_lines {
        Table::Audit.put_one(target, *id, 0, &[]).await?;
        findings.lost_audit_lines = true;
    }
    if survey.checkpoint == CheckpointIs::Broken {
        discard_checkpoint(target, survey, findings).await?;
    }
    findings.was_damaged |= !survey.has_all_ids && !Table::EventIds.upward(target, 0, 1).await?.is_empty();
    Ok(())
}

async fn discard_checkpoint(copy: &mut SqliteConnection, survey: &mut Survey, findings: &mut Findings) -> Result<()> {
    (survey.checkpoint, survey.latest_saved, findings.was_damaged) = (CheckpointIs::Absent, 0, true);
    checkpoint::discard(copy).await
}

async fn stored_ids(connection: &mut SqliteConnection) -> Result<Vec<Key>> {
    let (mut scan, mut ids) = (Table::EventIds.scan(), Vec::new());
    while let Some(bucket) = scan.next(connection).await? {
        ids.append(&mut seen::keys_in(&bucket)?);
    }
    Ok(ids)
}

/// Makes the index of event ids afresh, from the journal and from `ids`.
async fn index_ids(connection: &mut SqliteConnection, mut ids: Vec<Key>) -> Result<()> {
    #[derive(Deserialize)]
    struct Head {
        event: Option<(Text, Text)>,
    }
    let mut reader = Reader::after(0);
    while let Some(record) = reader.next(connection).await? {
        for (_, line) in Row::of(&record)?.lines() {
            ids.extend(serde_json::from_slice::<Head>(line)?.event.map(|(source, id)| Key::new(&source, &id)));
        }
    }
    let generations = Seen::rewrite(connection, ids).await?;
    if let Some((seq, saved)) = Saved::<Box<RawValue>>::read(connection).await? {
        Saved { generations, ..saved }.write(connection, seq).await?;
    }
    Ok(())
}

/// Starts a room on the copy. If its checkpoint will not do, the state is worked out from the journal's start.
async fn prove(copy: &Database, mut survey: Survey, is_indexed: bool, findings: &mut Findings) -> Result<()> {
    loop {
        let saved = if let CheckpointIs::Whole(seq) = survey.checkpoint { seq } else { 0 };
        findings.last_seq = survey.last_seq;
        findings.games_until = survey.lost_entries.iter().find(|(_, last)| *last > saved).map(|(after, _)| *after);
        if survey.last_seq == 0 && findings.is_journal_damaged {
            findings.games_until = Some(0);
        }
        match findings.games_until {
            // Some of its pages were saved after the lost entries.
            Some(until) if survey.latest_saved > until => {}
            Some(_) => return Ok(()),
            None => match unless_damaged(Store::load(copy, Store::CHECKPOINT_EVERY).await)? {
                Some((mut store, mut engine)) => {
                    if is_indexed && saved == 0 && survey.last_seq > 0 {
                        store.seen.forget_recent();
                        store.save_all(&mut engine).await?;
                    }
                    store.close().await;
                    return Ok(());
                }
                None if survey.latest_saved == 0 => {
                    findings.games_until = Some(0);
                    return Ok(());
                }
                None => {}
            },
        }
        discard_checkpoint(&mut *copy.writer.acquire().await?, &mut survey, findings).await?;
    }
}
