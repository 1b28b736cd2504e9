//! Putting a backup in place. All of it is done on a copy, which then takes the database's place in one step.

pub(super) mod access;
mod carry_over;
mod summary;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
pub(super) use carry_over::carry_over;
use rampart_shared::Seq;
use rampart_shared::panel::audit::AuditEntry;
use summary::Summary;

use super::Database;
pub use super::backup::Staged;
use super::backup::{self, Reason};
use super::database::FILE_NAME;
use super::mark::Mark;
use super::rebuild::{Rebuilt, entry_time};
use super::record::Table;
use super::version::Newer;

/// What a restore did.
pub struct Restored {
    /// Where what it replaced is, if there was anything.
    pub kept: Option<PathBuf>,
    /// In sentences, as [`Staged::preview`] gives them.
    pub summary: Vec<String>,
}

impl Staged {
    /// Does the restore on copies alone, and says what it came to.
    pub async fn preview(self, live: &Database, logged: AuditEntry) -> Result<Vec<String>> {
        let _one_at_a_time = live.copying.lock().await;
        // The room goes on, and a mark from after the copy would make its latest events seem lost.
        let mark = Mark::read(live.folder());
        let present = Rebuilt::of(&mut *live.pool.acquire().await?, live.folder()).await?;
        self.preview_over(present, mark, logged).await
    }

    pub(super) async fn preview_over(self, present: Rebuilt, mark: Mark, logged: AuditEntry) -> Result<Vec<String>> {
        let summary = self.take_in(&present, mark, logged).await;
        present.copy.discard().await;
        self.room.copy.discard().await;
        summary
    }

    /// Nothing may have the folder's database open. It may be the very thing that is damaged.
    pub async fn put_in_place(self, folder: &Path, logged: AuditEntry) -> Result<Restored> {
        let present = match Rebuilt::of_folder(folder).await {
            // Restoring is the way back from a newer release.
            Err(error) if error.is::<Newer>() => Rebuilt::of_nothing(folder).await?,
            present => present?,
        };
        let summary = self.take_in(&present, Mark::read(folder), logged).await?;
        let is_clean = present.findings.is_clean();
        let mut kept = None;
        match present.findings.has_losses() {
            true => present.copy.discard().await,
            false => {
                let keeping = backup::keep(present.copy, Reason::Restore);
                kept = Some(keeping.await.context("cannot back up the present data")?);
            }
        }
        self.media.add_to_library(folder).await?;
        backup::page::put_back(folder, self.page).await?;
        // SQLite may not manage to take back the log of a damaged file, so that goes aside with it.
        match is_clean {
            true => self.room.copy.install().await?,
            false => kept = kept.or(self.room.copy.install_over_damaged().await?),
        }
        Ok(Restored { kept, summary })
    }

    async fn take_in(&self, present: &Rebuilt, mark: Mark, logged: AuditEntry) -> Result<Vec<String>> {
        let (Rebuilt { copy, findings, tables }, now) = (&self.room, logged.at);
        let had_connections = access::had_connections(&present.copy).await?;
        let carried = carry_over(copy, &present.copy, last_used_seq(present).await, logged).await?;
        let taken = access::fill(copy, present.tables.clone(), tables.clone(), had_connections, copy.folder()).await?;
        if taken.connections {
            access::play_nothing_before(copy, now).await?;
        } else {
            let cursors = Table::Cursors.upward(&mut *present.copy.writer.acquire().await?, 0, u32::MAX).await?;
            let mut connection = copy.writer.acquire().await?;
            Table::Cursors.clear(&mut connection).await?;
            Table::Cursors.put(&mut connection, cursors).await?;
        }
        let backed_up = entry_time(copy, findings.last_seq).await?;
        let summary = Summary { backup: &self.room, media: &self.media, present, mark, carried, taken, backed_up };
        if let Some(missing) = summary.missing_tips() {
            copy.warn(&missing).await?;
        }
        summary.sentences().await
    }
}

/// The highest number that any entry in this folder is known to have had.
pub(super) async fn last_used_seq(present: &Rebuilt) -> Seq {
    let folder = present.copy.folder();
    let known = present.findings.last_seq.max(Mark::read(folder).seq);
    if known == 0 && present.findings.games_until.is_some() && folder.join(FILE_NAME).exists() {
        // The last number cannot be read, but no room has had an entry for every second since 1970.
        return jiff::Timestamp::now().as_second().max(0) as Seq;
    }
    backup::with_last_seqs(folder, |it| it.reason != backup::UNREADABLE)
        .await
        .iter()
        .fold(known, |most, it| most.max(it.1))
}
