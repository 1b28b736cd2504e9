//! Consistent copies of the database, made while the room goes on, and the folder that keeps them.

pub(super) mod media;
pub(super) mod page;
mod rotation;
pub(super) mod seal;
mod slim;
mod staged;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use jiff::civil::DateTime;
use jiff::tz::Offset;
use media::Media;
pub use page::PAGE_FILE;
use rampart_shared::panel::data::Backup;
use rampart_shared::{Seq, UtcTime};
use seal::Seal;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqlitePool};
pub use staged::Staged;

pub(super) use super::backup_folder::UNREADABLE;
use super::backup_folder::{FOLDER, TIME_IN_NAME, files, place};
use super::failure::unless_damaged;
use super::rebuild::Rebuilt;
use super::{Database, Scratch, database, version};
use crate::clock::utc_now;
use crate::disk::flush_folder;

/// The reason in the name of the last good backup from before a loss. These are never rotated.
const RESCUE: &str = "rescue";

#[derive(Clone, Copy, Debug)]
pub enum Reason {
    Daily,
    Manual,
    Upgrade,
    Import,
    Reset,
    Restore,
}

impl Reason {
    pub fn name(self) -> &'static str {
        match self {
            Reason::Daily => "daily",
            Reason::Manual => "manual",
            Reason::Upgrade => "upgrade",
            Reason::Import => "import",
            Reason::Reset => "reset",
            Reason::Restore => "restore",
        }
    }
}

pub(super) fn path_of(folder: &Path, backup: &Backup) -> PathBuf {
    folder.join(FOLDER).join(&backup.name)
}

fn describe(path: &Path) -> Option<Backup> {
    let name = path.file_name()?.to_str()?;
    let (time, reason) = name.strip_prefix("rampart-")?.strip_suffix(".db")?.rsplit_once('-')?;
    let at = Offset::UTC.to_timestamp(DateTime::strptime(TIME_IN_NAME, time).ok()?).ok()?;
    let bytes = path.metadata().ok()?.len();
    Some(Backup { name: name.into(), at: UtcTime(at.as_millisecond()), reason: reason.into(), bytes })
}

/// Newest first, by their dates.
pub fn list(folder: &Path) -> Vec<Backup> {
    let mut backups: Vec<_> = files(folder).filter_map(|path| describe(&path)).collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.at));
    backups
}

/// The path of one of [`list`].
pub fn find(folder: &Path, name: &str) -> Option<PathBuf> {
    files(folder).find(|path| describe(path).is_some_and(|backup| backup.name == name))
}

/// Whether a file is a backup that Rampart made, sound or not.
pub async fn is_backup(path: &Path) -> bool {
    path.is_file() && matches!(seal::check(path).await, Ok(Seal::Intact | Seal::Broken))
}

/// Options that leave a file exactly as it is.
pub(super) fn reading(path: &Path) -> SqliteConnectOptions {
    database::options(path).read_only(true).immutable(true)
}

/// Those of [`list`] that `wanted` picks, each with its last entry, or 0 if that cannot be read.
pub(super) async fn with_last_seqs(folder: &Path, wanted: impl Fn(&Backup) -> bool) -> Vec<(Backup, Seq)> {
    let mut found = Vec::new();
    for backup in list(folder).into_iter().filter(wanted) {
        let mut seq = 0;
        if let Ok(mut connection) = reading(&path_of(folder, &backup)).connect().await {
            seq = version::last_seq(&mut connection).await.unwrap_or(0);
            let _ = connection.close().await;
        }
        found.push((backup, seq));
    }
    found
}

/// The backup that holds the most and would restore, if it goes past entry `seq`. Its date plays no part.
pub(super) async fn newest_good(folder: &Path, seq: Seq) -> Result<Option<(Backup, Staged)>> {
    let mut backups = with_last_seqs(folder, |backup| backup.reason != UNREADABLE).await;
    backups.sort_by_key(|(_, last)| std::cmp::Reverse(*last));
    for (backup, _) in backups.into_iter().take_while(|(_, last)| *last > seq) {
        match Staged::without_media(folder, &path_of(folder, &backup)).await {
            Err(error) if error.is::<version::Newer>() => {}
            checked => {
                if let Some(staged) = unless_damaged(checked)? {
                    return Ok(Some((backup, staged)));
                }
            }
        }
    }
    Ok(None)
}

/// Keeps a backup for good, since those of a room that has lost something would in time push it out.
pub(super) async fn rescue(folder: &Path, backup: &Backup) -> Result<()> {
    let kept = backup.name.replace(&format!("-{}.db", backup.reason), &format!("-{RESCUE}.db"));
    if find(folder, &kept).is_none() {
        let copy = Scratch::file(folder)?;
        tokio::fs::copy(path_of(folder, backup), &copy).await?;
        std::fs::File::options().write(true).open(&copy)?.sync_all()?;
        copy.persist(folder.join(FOLDER).join(kept))?;
        flush_folder(&folder.join(FOLDER))?;
    }
    Ok(())
}

/// Adds a copy that has been proved to the `backups` folder, and only then lets go of older ones.
pub(super) async fn keep(copy: Scratch, reason: Reason) -> Result<PathBuf> {
    slim::slim(&copy).await?;
    // The others undo an import, a reset or a restore, none of which deletes a file.
    if matches!(reason, Reason::Daily | Reason::Manual) {
        media::pack(&copy, media::present(copy.folder())).await?;
        page::pack(&copy).await?;
    }
    keep_as_it_is(copy, reason).await
}

/// The release that wrote the file must be able to open it again, so nothing in it is changed.
pub(super) async fn keep_before_upgrade(older: Scratch) -> Result<PathBuf> {
    keep_as_it_is(older, Reason::Upgrade).await
}

async fn keep_as_it_is(copy: Scratch, reason: Reason) -> Result<PathBuf> {
    let folder = copy.folder().to_owned();
    let (file, path) = (copy.finish().await?, place(&folder, reason.name()));
    seal::apply(&file).await?;
    file.persist(&path)?;
    flush_folder(&folder.join(FOLDER))?;
    let same_kind = with_last_seqs(&folder, |backup| backup.reason == reason.name()).await;
    let surplus = rotation::surplus(same_kind, reason, utc_now());
    for old in surplus.iter().filter(|old| !path.ends_with(&old.name)) {
        if let Err(error) = std::fs::remove_file(path_of(&folder, old)) {
            tracing::warn!("the old backup {} could not be removed: {error}", old.name);
        }
    }
    Ok(path)
}

impl Database {
    pub async fn back_up(&self, reason: Reason) -> Result<PathBuf> {
        let _one_at_a_time = self.copying.lock().await;
        keep(self.proved_copy(&self.pool).await?, reason).await
    }

    /// Backs up a database whose file has been deleted, through the connection that still has it open.
    pub async fn back_up_deleted(&self) -> Result<PathBuf> {
        keep(self.proved_copy(&self.writer).await?, Reason::Daily).await
    }

    /// A backup that opens no door: of `stored`, or else of the present.
    pub async fn back_up_without_secrets(&self, stored: Option<&Path>) -> Result<tempfile::TempPath> {
        let _one_at_a_time = self.copying.lock().await;
        let (copy, own_media) = match stored {
            Some(stored) => Staged::check(&self.folder, stored).await.map(|it| (it.room.copy, it.media))?,
            None => (self.proved_copy(&self.pool).await?, Media::default()),
        };
        let mut change = copy.change().await?;
        let strip = "DELETE FROM connection_secrets; DELETE FROM secrets; DELETE FROM sessions; DELETE FROM invites";
        sqlx::raw_sql(strip).execute(&mut *change).await?;
        change.commit().await?;
        slim::slim(&copy).await?;
        let files = if own_media.files.is_empty() { media::present(&self.folder) } else { own_media.sources() };
        media::pack(&copy, files).await?;
        page::pack(&copy).await?;
        let file = copy.finish().await?;
        seal::apply(&file).await.map(|()| file)
    }

    /// The database as it is now, in a scratch file that a room may be started on.
    pub async fn snapshot(&self) -> Result<Scratch> {
        let _one_at_a_time = self.copying.lock().await;
        self.proved_copy(&self.pool).await
    }

    /// A copy that a room has been started on, as a restore would. One that lacks anything is refused, since it would
    /// pass for a good backup and push out those that are.
    async fn proved_copy(&self, source: &SqlitePool) -> Result<Scratch> {
        let mut source = source.acquire().await.context("cannot read the database")?;
        let Rebuilt { copy, findings, .. } = Rebuilt::of(&mut source, &self.folder).await?;
        if !findings.is_clean() {
            self.suspect_damage();
        }
        if findings.has_losses() || findings.is_journal_damaged {
            copy.discard().await;
            bail!("the database is damaged; stop Rampart and run `rampart repair`");
        }
        Ok(copy)
    }
}
