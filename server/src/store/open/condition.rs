//! Looking a database over before it is used.

use std::path::Path;

use anyhow::{Context, Result};
use rampart_games::DATA_VERSION;
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use crate::store::backup::{self, seal};
use crate::store::database::{self, FILE_NAME};
use crate::store::failure::unless_damaged;
use crate::store::mark::Mark;
use crate::store::rebuild::survey;
use crate::store::{plain, version};

/// A file up to this size, about 350,000 tips, is read whole before it is used. A larger one is read in the
/// background, so that a start stays quick.
const CHECKED_AT_START: u64 = 32 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Condition {
    Absent,
    Sound,
    Older,
    /// Someone has copied a backup into place. It lacks what a restore would have worked out again.
    Backup,
    Damaged,
}

impl Condition {
    pub async fn of(folder: &Path) -> Result<Condition> {
        look_over(folder, CHECKED_AT_START).await
    }

    pub async fn of_whole(folder: &Path) -> Result<Condition> {
        look_over(folder, u64::MAX).await
    }
}

pub(super) fn cannot_open(folder: &Path) -> String {
    format!("cannot open {}", folder.join(FILE_NAME).display())
}

/// The first entry only sets up a new room.
pub(super) fn was_used(folder: &Path) -> bool {
    Mark::read(folder).seq > 1 || !backup::list(folder).is_empty()
}

/// `None` if the file is missing or too damaged to say.
pub(super) async fn stored_version(folder: &Path) -> Result<Option<u32>> {
    if size(folder)? == 0 {
        return Ok(None);
    }
    Ok(unless_damaged(with_connection(folder, version::read).await)?.flatten())
}

fn size(folder: &Path) -> Result<u64> {
    match folder.join(FILE_NAME).metadata() {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(0),
        file => Ok(file.with_context(|| cannot_open(folder))?.len()),
    }
}

/// The connection is closed whatever happens, since Windows cannot replace a file that is open.
async fn with_connection<T>(folder: &Path, look: impl AsyncFnOnce(&mut SqliteConnection) -> Result<T>) -> Result<T> {
    let mut connection =
        database::options(&folder.join(FILE_NAME)).connect().await.with_context(|| cannot_open(folder))?;
    let found = look(&mut connection).await;
    connection.close().await?;
    found.with_context(|| cannot_open(folder))
}

async fn look_over(folder: &Path, largest_read_whole: u64) -> Result<Condition> {
    let (path, size) = (folder.join(FILE_NAME), size(folder)?);
    if size == 0 {
        return Ok(Condition::Absent);
    }
    // A file that was copied into place may have come with wider rights.
    #[cfg(unix)]
    std::fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o600))
        .with_context(|| cannot_open(folder))?;
    let is_backup = seal::check(&path).await.with_context(|| cannot_open(folder))? == seal::Seal::Intact;
    let condition = with_connection(folder, async |connection| {
        match version::read(connection).await? {
            None => return Ok(Condition::Absent),
            Some(DATA_VERSION) if is_backup => return Ok(Condition::Backup),
            Some(DATA_VERSION) => {}
            Some(_) => return Ok(Condition::Older),
        }
        plain::read_all(connection).await?;
        // A damaged header can say that the file must not be written to.
        connection.begin_with("BEGIN IMMEDIATE").await?.rollback().await?;
        if size <= largest_read_whole {
            survey::check(connection).await?;
        }
        Ok(Condition::Sound)
    });
    Ok(unless_damaged(condition.await)?.unwrap_or(Condition::Damaged))
}
