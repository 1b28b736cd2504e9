//! Opening the data folder's database: making it, upgrading it or repairing it first, as it needs.
//!
//! What can be put right without giving up any of the games' state is done at once, with a warning. Anything more is
//! a [`Trouble`], for a person to decide.

mod condition;
mod lost_end;
mod repair;
mod trouble;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use condition::{Condition, cannot_open, was_used};
use rampart_games::DATA_VERSION;
use rampart_shared::panel::audit::AuditEntry;
pub use trouble::Trouble;

use super::backup;
use super::backup::media::Media;
use super::database::FILE_NAME;
use super::failure::{may_be_damage, unless_damaged};
use super::rebuild::{Rebuilt, survey};
use super::scratch::wait_until_closed;
use super::{Database, FolderLock, Scratch};
use crate::clock::utc_now;

#[derive(Clone, Copy, PartialEq)]
enum Losses {
    Ask,
    Accept,
}

fn logged(action: &str, reason: Option<String>) -> AuditEntry {
    let at = utc_now();
    #[cfg(test)]
    let at = super::testing::NOW.try_get().unwrap_or(at);
    AuditEntry { at, actor: "Rampart".into(), action: action.into(), reason, ..AuditEntry::default() }
}

impl Database {
    /// The caller has the [`FolderLock`]. The error may be a [`Trouble`].
    pub async fn open(folder: &Path) -> Result<Database> {
        let condition = Condition::of(folder).await?;
        match Database::open_as(folder, condition, Losses::Ask).await {
            // A large file has not been read whole, and its damage may lie just where opening it reads.
            Err(error) if condition == Condition::Sound && may_be_damage(&error) && !error.is::<Trouble>() => {
                Database::open_repaired(folder).await
            }
            opened => opened,
        }
    }

    /// For a database that was found damaged after it had been opened.
    pub async fn open_repaired(folder: &Path) -> Result<Database> {
        Database::open_as(folder, Condition::Damaged, Losses::Ask).await
    }

    /// Goes on with whatever can be read, which may be nothing.
    pub async fn open_accepting_losses(folder: &Path) -> Result<Database> {
        Database::open_as(folder, Condition::of_whole(folder).await?, Losses::Accept).await
    }

    /// A mistyped folder must not quietly start a new database.
    pub fn ensure_exists(folder: &Path) -> Result<()> {
        let exists = folder.join(FILE_NAME).exists() || was_used(folder);
        ensure!(exists, "there is no Rampart data in {}; name the server's folder with --data", folder.display());
        Ok(())
    }

    /// For commands that work beside a server. An older release that is running must not have its data upgraded.
    pub async fn open_existing(folder: &Path) -> Result<Database> {
        Database::ensure_exists(folder)?;
        if let Some(_lock) = FolderLock::try_take(folder)? {
            return Database::open(folder).await;
        }
        match condition::stored_version(folder).await? {
            Some(DATA_VERSION) => Database::live(folder).await,
            Some(_) => bail!("an older release of Rampart is running; stop it first"),
            None => bail!("Rampart is running, but its database cannot be read; its window says how to go on"),
        }
    }

    /// Reads the whole database, and returns whether it is sound.
    pub async fn is_sound(&self) -> Result<bool> {
        self.ensure_in_place()?;
        Ok(unless_damaged(survey::check(&mut *self.pool.acquire().await?).await)?.is_some())
    }

    async fn open_as(folder: &Path, condition: Condition, losses: Losses) -> Result<Database> {
        match condition {
            Condition::Sound => {}
            Condition::Absent if !was_used(folder) => drop(Scratch::blank(folder).await?.install_over_damaged().await?),
            _ => replace(folder, condition, losses).await?,
        }
        let database = Database::live(folder).await.with_context(|| cannot_open(folder))?;
        match lost_end::notice(&database, losses).await {
            Ok(()) => Ok(database),
            Err(error) => {
                database.close().await;
                Err(error)
            }
        }
    }
}

/// Puts a rebuilt file in the database's place, and keeps the old one among the backups.
async fn replace(folder: &Path, condition: Condition, losses: Losses) -> Result<()> {
    if condition == Condition::Older {
        tracing::info!("upgrading the data in {}, which can take a few minutes", folder.display());
    }
    let present = match condition {
        Condition::Absent => Rebuilt::of_nothing(folder).await?,
        _ => Rebuilt::of_folder(folder).await?,
    };
    // The file may be a backup that was copied into place, of any release and in any state.
    if condition != Condition::Absent {
        let unpacking = async { Media::of(&folder.join(FILE_NAME), folder).await?.add_to_library(folder).await };
        let unpacked = unpacking.await;
        // A repair goes on without the media, since it keeps the damaged file.
        if condition != Condition::Damaged && present.findings.is_clean() {
            unpacked?;
        }
    }
    match condition {
        Condition::Backup if present.findings.is_clean() => present.copy.install().await,
        Condition::Older if present.findings.is_clean() => {
            // The rebuilt file was made from this very one, which proves that it would restore.
            wait_until_closed(folder).await?;
            let older = Scratch::copy_of(&folder.join(FILE_NAME), folder).await?;
            backup::keep_before_upgrade(older).await.context("cannot back up before upgrading")?;
            present.copy.install().await
        }
        _ => repair::or_ask(present, condition, losses).await,
    }
}
