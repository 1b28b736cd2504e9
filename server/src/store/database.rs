//! The data folder, and connections to a database in it.

use std::fs::{DirBuilder, File, TryLockError};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use rampart_shared::Seq;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, SqliteConnection, SqlitePool};
use tokio::sync::{Mutex, Notify};

use super::checkpoint;
use crate::secret;

pub(super) const FILE_NAME: &str = "rampart.db";
pub(super) const LOG_NAME: &str = "rampart.db-wal";
/// Four times the default, since the journal is written in long runs and each page is a system call.
pub(super) const PAGE_BYTES: usize = 16 << 10;

/// Held by the one server that runs on a data folder. The system releases it however the process ends.
pub struct FolderLock {
    _file: File,
}

impl FolderLock {
    pub fn take(folder: &Path) -> Result<FolderLock> {
        FolderLock::try_take(folder)?.with_context(|| {
            format!(
                "another Rampart is using the data folder {}; stop it, or choose another with --data",
                folder.display()
            )
        })
    }

    /// `None` while another process has it.
    pub fn try_take(folder: &Path) -> Result<Option<FolderLock>> {
        let file = create_private(&folder.join("rampart.lock"))?;
        match file.try_lock() {
            Ok(()) => Ok(Some(FolderLock { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => bail!("cannot lock the data folder {}: {error}", folder.display()),
        }
    }
}

/// Opens a file that only its owner can read, creating it and its folder if need be.
pub fn create_private(path: &Path) -> Result<File> {
    let (mut folder, mut file) = (DirBuilder::new(), File::options());
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
        folder.mode(0o700);
        file.mode(0o600);
    }
    let created = folder.recursive(true).create(path.parent().unwrap_or(path));
    // Windows cannot lock a file that is open only for appending.
    created
        .and_then(|()| file.create(true).write(true).truncate(false).open(path))
        .with_context(|| format!("cannot create {}", path.display()))
}

/// Options that read nothing from the file, so that connecting cannot fail on a damaged one and leave it open.
pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        // A deleted secret or an erased name must not linger in a free page.
        .pragma("secure_delete", "ON")
        .busy_timeout(Duration::from_secs(5))
        .disable_statement_logging()
}

/// For reading, and for the small tables that the room does not own. Other processes may open it at the same time.
#[derive(Clone)]
pub struct Database {
    /// It refuses writes, which go through [`Database::change`].
    pub pool: SqlitePool,
    /// One connection, which stays open so that SQLite keeps the same log.
    pub(super) writer: SqlitePool,
    pub(super) folder: Arc<Path>,
    /// The system's numbers for the file and its log when they were opened. `None` for a copy.
    identity: Option<[Option<u64>; 2]>,
    pub(super) wants_checkpoint: Arc<AtomicBool>,
    /// Held by a backup, since proving one takes as much memory as the room does.
    pub(super) copying: Arc<Mutex<()>>,
    suspicion: Arc<Notify>,
}

impl Database {
    /// Connects to the folder's database as it is. [`Database::open`] looks it over first.
    pub(super) async fn live(folder: &Path) -> Result<Database> {
        let options = options(&folder.join(FILE_NAME))
            .journal_mode(SqliteJournalMode::Wal)
            // SQLite's usual 4 MB, at our page size. A log that is still growing costs a second write at each commit.
            .pragma("wal_autocheckpoint", "256")
            .synchronous(SqliteSynchronous::Full)
            // Without it, macOS leaves a commit in the drive's cache.
            .pragma("fullfsync", "ON");
        let database = Database::with(options, folder).await?;
        // The first read makes the log.
        sqlx::query("SELECT 1 FROM sqlite_schema").execute(&database.writer).await?;
        Ok(Database { identity: Some(identity(folder)), ..database })
    }

    /// Connects to a scratch file, which is flushed once when it is finished.
    pub(super) async fn copy(path: &Path, folder: &Path) -> Result<Database> {
        let options = options(path).page_size(PAGE_BYTES as u32).journal_mode(SqliteJournalMode::Memory);
        Database::with(options.synchronous(SqliteSynchronous::Off), folder).await
    }

    async fn with(options: SqliteConnectOptions, folder: &Path) -> Result<Database> {
        let pool = || SqlitePoolOptions::new().test_before_acquire(false);
        let writer = pool().max_connections(1).idle_timeout(None).max_lifetime(None).connect_with(options.clone());
        let (writer, (wants_checkpoint, copying, suspicion)) = (writer.await?, Default::default());
        let pool = pool().max_connections(4).connect_lazy_with(options.pragma("query_only", "ON"));
        Ok(Database { pool, writer, folder: folder.into(), identity: None, wants_checkpoint, copying, suspicion })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub(super) fn is_live(&self) -> bool {
        self.identity.is_some()
    }

    /// Writes to a deleted file succeed, and are gone at the next start.
    pub fn ensure_in_place(&self) -> Result<()> {
        let is_in_place = self.identity.is_none_or(|opened| opened == identity(&self.folder));
        ensure!(is_in_place, "the database in {} was deleted or replaced; restart Rampart", self.folder.display());
        Ok(())
    }

    /// A connection of its own that may write.
    pub(super) async fn connect(&self) -> Result<SqliteConnection> {
        self.ensure_in_place()?;
        Ok(self.writer.connect_options().connect().await?)
    }

    /// The room begins a checkpoint when it next wakes.
    pub fn ask_for_checkpoint(&self) {
        self.wants_checkpoint.store(true, Ordering::Relaxed);
    }

    /// Has the file checked soon, after a read of it failed.
    pub fn suspect_damage(&self) {
        self.suspicion.notify_one();
    }

    pub async fn damage_suspected(&self) {
        self.suspicion.notified().await;
    }

    /// The entry that the last complete checkpoint was saved after.
    pub async fn checkpoint_seq(&self) -> Result<Seq> {
        checkpoint::saved_seq(&mut *self.pool.acquire().await?).await
    }

    /// The stored secret of this name, made on first use.
    pub async fn secret(&self, name: &str) -> Result<String> {
        let stored = sqlx::query_scalar("SELECT value FROM secrets WHERE name = ?").bind(name);
        match stored.fetch_optional(&self.pool).await? {
            Some(value) => Ok(value),
            None => self.replace_secret(name).await,
        }
    }

    /// Puts a new secret in place of the one with this name, and returns it.
    pub async fn replace_secret(&self, name: &str) -> Result<String> {
        let (value, mut change) = (secret::generate(), self.change().await?);
        sqlx::query("REPLACE INTO secrets VALUES (?, ?)").bind(name).bind(&value).execute(&mut *change).await?;
        change.commit().await.map(|()| value)
    }

    /// It shows in the panel and at each start until an admin dismisses it.
    pub(super) async fn warn(&self, text: &str) -> Result<()> {
        let mut change = self.change().await?;
        sqlx::query("INSERT INTO warnings (text) VALUES (?)").bind(text).execute(&mut *change).await?;
        change.commit().await
    }

    /// What was found damaged or missing, oldest first.
    pub async fn warnings(&self) -> Result<Vec<String>> {
        Ok(sqlx::query_scalar("SELECT text FROM warnings ORDER BY id").fetch_all(&self.pool).await?)
    }

    pub async fn close(&self) {
        self.pool.close().await;
        self.writer.close().await;
    }
}

/// Windows lets nobody delete a file that is open, so there it is enough that the files exist.
fn identity(folder: &Path) -> [Option<u64>; 2] {
    #[cfg(unix)]
    let number = |file: std::fs::Metadata| std::os::unix::fs::MetadataExt::ino(&file);
    #[cfg(not(unix))]
    let number = |_| 0;
    [FILE_NAME, LOG_NAME].map(|name| folder.join(name).metadata().ok().map(number))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    #[tokio::test]
    async fn the_rooms_commits_wait_for_the_disk() {
        const FULL: i64 = 2;
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(folder.path()).await.unwrap();
        let (mut store, _) = Store::load(&database, Store::CHECKPOINT_EVERY).await.unwrap();
        for connection in [&mut store.connection, &mut *database.writer.acquire().await.unwrap()] {
            for (pragma, wanted) in [("PRAGMA synchronous", FULL), ("PRAGMA fullfsync", 1)] {
                let found: i64 = sqlx::query_scalar(pragma).fetch_one(&mut *connection).await.unwrap();
                assert_eq!(found, wanted, "{pragma}");
            }
        }
    }
}
