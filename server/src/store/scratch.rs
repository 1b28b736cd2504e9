//! New database files. A new room, a backup, an upgrade, a repair and a restore each fill one, and only a finished
//! file is given its real name.

use std::fs::File;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tempfile::TempPath;

use super::database::{FILE_NAME, LOG_NAME};
use super::version::{self, MIGRATIONS};
use super::{Database, backup_folder, create_private, plain};
use crate::disk::flush_folder;

const UNFINISHED: &str = "unfinished";
/// How long another connection gets to let go of a database that is to be replaced.
const PATIENCE: Duration = Duration::from_secs(3);

/// A database whose file is deleted when it is dropped.
pub struct Scratch {
    database: Database,
    file: TempPath,
}

impl Deref for Scratch {
    type Target = Database;

    fn deref(&self) -> &Database {
        &self.database
    }
}

impl Scratch {
    /// An empty file in the data folder, which only its owner can read and which is deleted when dropped.
    pub fn file(folder: &Path) -> Result<TempPath> {
        let path = folder.join(backup_folder::FOLDER).join(format!("{:016x}.{UNFINISHED}", rand::random::<u64>()));
        create_private(&path)?;
        Ok(TempPath::try_from_path(path)?)
    }

    /// Clears away the scratch files of a process that was killed.
    pub fn remove_all(folder: &Path) {
        let is_scratch =
            |path: &PathBuf| path.extension().is_some_and(|it| it.to_string_lossy().starts_with(UNFINISHED));
        backup_folder::files(folder).filter(is_scratch).for_each(|path| drop(std::fs::remove_file(path)));
    }

    /// With this release's tables, and no room yet.
    pub(super) async fn blank(folder: &Path) -> Result<Scratch> {
        let file = Scratch::file(folder)?;
        let database = Database::copy(&file, folder).await?;
        MIGRATIONS.run(&database.writer).await?;
        let mut connection = database.writer.acquire().await?;
        version::write(&mut connection).await?;
        plain::write_all(&mut connection, &plain::Tables::new()).await?;
        Ok(Scratch { database, file })
    }

    /// `path` is a database that nothing is writing to.
    pub(super) async fn copy_of(path: &Path, folder: &Path) -> Result<Scratch> {
        let file = Scratch::file(folder)?;
        tokio::fs::copy(path, &file).await?;
        Ok(Scratch { database: Database::copy(&file, folder).await?, file })
    }

    pub(super) fn path(&self) -> &Path {
        &self.file
    }

    /// Closes the file, with all of it on disk.
    pub(super) async fn finish(self) -> Result<TempPath> {
        self.database.close().await;
        let file = File::options().write(true).open(&self.file)?;
        tokio::task::spawn_blocking(move || file.sync_all()).await??;
        Ok(self.file)
    }

    /// Closes the file before it is deleted, as Windows requires.
    pub async fn discard(self) {
        self.database.close().await;
    }

    /// Makes this the folder's database, in one step. Nothing may have the present one open.
    pub(super) async fn install(self) -> Result<()> {
        let folder = self.database.folder.clone();
        let file = self.finish().await?;
        wait_until_closed(&folder).await?;
        file.persist(folder.join(FILE_NAME)).context("cannot replace the database")?;
        Ok(flush_folder(&folder)?)
    }

    /// Like [`Scratch::install`], over a database that is damaged. Returns where that was moved to, if there was one.
    pub(super) async fn install_over_damaged(self) -> Result<Option<PathBuf>> {
        let folder = self.database.folder.clone();
        let file = self.finish().await?;
        let kept = backup_folder::place(&folder, backup_folder::UNREADABLE);
        let mut is_kept = false;
        for suffix in ["", "-wal", "-shm"] {
            let part = folder.join(format!("{FILE_NAME}{suffix}"));
            match part.metadata() {
                Ok(found) if found.len() > 0 && suffix != "-shm" => {
                    std::fs::rename(part, kept.with_extension(format!("db{suffix}")))?;
                    is_kept |= suffix.is_empty();
                }
                Ok(_) => std::fs::remove_file(part)?,
                Err(_) => {}
            }
        }
        file.persist(folder.join(FILE_NAME)).context("cannot replace the database")?;
        flush_folder(&folder)?;
        Ok(is_kept.then_some(kept))
    }
}

/// SQLite's last connection moves its log into the database and deletes it. A log left over would be read as the
/// next file's.
pub(super) async fn wait_until_closed(folder: &Path) -> Result<()> {
    let until = tokio::time::Instant::now() + PATIENCE;
    while folder.join(LOG_NAME).exists() {
        if tokio::time::Instant::now() > until {
            bail!("another program has {} open; close it and try again", folder.join(FILE_NAME).display());
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    Ok(())
}
