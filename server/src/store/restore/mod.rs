//! Putting a backup in place. All of it is done on a copy, which then takes the database's place in one step.

pub(super) mod access;
mod carry_over;

use std::path::{Path, PathBuf};

use access::Taken;
use anyhow::{Context, Result, bail, ensure};
use carry_over::Carried;
pub(super) use carry_over::carry_over;
use rampart_shared::Seq;
use rampart_shared::panel::audit::AuditEntry;
use rampart_shared::text::counted;

use super::backup::seal::{self, Seal};
use super::backup::{self, Reason};
use super::database::FILE_NAME;
use super::mark::Mark;
use super::rebuild::{Rebuilt, entry_time, in_words};
use super::record::Table;
use super::version::Newer;
use super::{Database, Scratch};

const DAMAGED: &str = "this backup is damaged";

/// A copy of a backup that has been read whole and brought up to this release.
pub struct Staged(pub(super) Rebuilt);

/// What a restore did.
pub struct Restored {
    /// Where what it replaced is, if there was anything.
    pub kept: Option<PathBuf>,
    /// In sentences, as [`Staged::preview`] gives them.
    pub summary: Vec<String>,
}

impl Staged {
    /// An error says what is wrong with the file.
    pub async fn check(folder: &Path, file: &Path) -> Result<Staged> {
        match seal::check(file).await? {
            Seal::NotADatabase => bail!("this is not a Rampart backup, or its start is damaged"),
            Seal::Broken => bail!("{DAMAGED}: it was cut short or changed after it was made"),
            Seal::Intact | Seal::Absent => {}
        }
        let rebuilt = Rebuilt::of_file(backup::reading(file), folder).await?;
        ensure!(!rebuilt.tables.is_empty(), "this is not a Rampart backup");
        ensure!(rebuilt.findings.games_until.is_none(), DAMAGED);
        ensure!(rebuilt.findings.last_seq > 0, "this backup holds no room");
        Ok(Staged(rebuilt))
    }

    pub(super) fn into_copy(self) -> Scratch {
        self.0.copy
    }

    /// Does the restore on copies alone, and says what it came to.
    pub async fn preview(self, live: &Database, logged: AuditEntry) -> Result<Vec<String>> {
        let _one_at_a_time = live.copying.lock().await;
        let present = Rebuilt::of(&mut *live.pool.acquire().await?, live.folder()).await?;
        self.preview_over(present, logged).await
    }

    pub(super) async fn preview_over(self, present: Rebuilt, logged: AuditEntry) -> Result<Vec<String>> {
        let summary = self.take_in(&present, logged).await;
        present.copy.discard().await;
        self.0.copy.discard().await;
        summary
    }

    /// Nothing may have the folder's database open. It may be the very thing that is damaged.
    pub async fn put_in_place(self, folder: &Path, logged: AuditEntry) -> Result<Restored> {
        let present = match Rebuilt::of_folder(folder).await {
            // Restoring is the way back from a newer release.
            Err(error) if error.is::<Newer>() => Rebuilt::of_nothing(folder).await?,
            present => present?,
        };
        let summary = self.take_in(&present, logged).await?;
        let kept = match present.findings.has_losses() {
            true => {
                present.copy.discard().await;
                self.0.copy.install_over_damaged().await?
            }
            false => {
                let kept =
                    backup::keep(present.copy, Reason::Restore).await.context("cannot back up the present data")?;
                self.0.copy.install().await?;
                Some(kept)
            }
        };
        Ok(Restored { kept, summary })
    }

    async fn take_in(&self, present: &Rebuilt, logged: AuditEntry) -> Result<Vec<String>> {
        let (Rebuilt { copy, findings, tables }, now) = (&self.0, logged.at);
        let backed_up = entry_time(copy, findings.last_seq).await?.map_or("the backup".into(), in_words);
        let mut summary =
            vec![format!("The games, points, bans and settings go back to how they were on {backed_up}.")];
        summary.extend(findings.losses(copy).await?.into_iter().map(|loss| format!("In this backup: {loss}")));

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
        summary.extend(tell(&carried, &taken, present));
        Ok(summary)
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

fn tell(carried: &Carried, taken: &Taken, present: &Rebuilt) -> Vec<String> {
    let is_readable = present.findings.last_seq > 0;
    let mut told = vec![match carried.tips {
        0 if is_readable => "No tips came after that.".into(),
        0 => "Any tips that came after that are not in it.".into(),
        tips => format!(
            "What came after that stays on record and in the totals: {}, worth {} tokens. None is played again.",
            counted(tips, "tip"),
            carried.tokens
        ),
    }];
    if carried.audit_lines > 0 {
        told.push(format!("The audit log keeps its {}.", counted(carried.audit_lines as u64, "later line")));
    }
    if carried.erased > 0 {
        told.push(format!("Whoever was erased since stays erased: {}.", counted(carried.erased as u64, "player")));
    }
    told.push(
        match (taken.members || taken.tokens, taken.connections) {
            (false, false) => "The team and the connections stay as they are now.",
            (true, false) => "The team comes from the backup, and the connections stay as they are now.",
            (false, true) => "The team stays as it is now, and the connections come from the backup.",
            (true, true) => "The team and the connections come from the backup.",
        }
        .into(),
    );
    if !present.findings.has_losses() {
        told.push("What is there now is backed up first, so this can be undone.".into());
    }
    told
}
