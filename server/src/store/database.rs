//! The data folder and the database in it.

use std::fs::{DirBuilder, File, TryLockError};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, SqliteConnection, SqlitePool};

use super::backup::Reason;
use crate::secret;

pub(super) const FILE_NAME: &str = "rampart.db";
pub(super) static MIGRATIONS: Migrator = sqlx::migrate!("../migrations");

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

/// How a database's schema compares with this release's.
pub(super) enum Age {
    Blank,
    Older,
    Current,
    Newer,
}

/// For reading, and for the small tables that the room does not own. Other processes may open it at the same time.
#[derive(Clone)]
pub struct Database {
    pub pool: SqlitePool,
    pub(super) folder: Arc<Path>,
}

impl Database {
    /// For commands that work beside a server. A mistyped folder must not quietly start a new database, and an older
    /// release that is running must not have its own upgraded under it.
    pub async fn open_existing(folder: &Path) -> Result<Database> {
        if !folder.join(FILE_NAME).exists() {
            bail!("there is no Rampart data in {}; name the server's folder with --data", folder.display());
        }
        Database::open_if(folder, || Ok(FolderLock::try_take(folder)?.is_some())).await
    }

    /// Creates the database if there is none, and brings its schema up to date. The caller has the [`FolderLock`].
    pub async fn open(folder: &Path) -> Result<Database> {
        Database::open_if(folder, || Ok(true)).await
    }

    async fn open_if(folder: &Path, may_upgrade: impl FnOnce() -> Result<bool>) -> Result<Database> {
        let path = folder.join(FILE_NAME);
        // Closing any handle to the file would drop this process's SQLite locks on it, so an existing one is left alone.
        if !path.exists() {
            create_private(&path)?;
        }
        let opening = || format!("cannot open {}", path.display());
        // A file that was copied into place may have come with wider rights.
        #[cfg(unix)]
        std::fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o600)).with_context(opening)?;
        let database = Database::at(&path, folder, SqliteJournalMode::Wal).await.with_context(opening)?;
        match database.age().await.with_context(opening)? {
            Age::Newer => bail!("{} is from a newer release of Rampart, and was left as it is", path.display()),
            Age::Older if !may_upgrade()? => bail!("an older release of Rampart is running; stop it first"),
            Age::Older => drop(database.back_up(Reason::Upgrade).await.context("cannot back up before upgrading")?),
            Age::Blank | Age::Current => {}
        }
        MIGRATIONS.run(&database.pool).await.with_context(opening)?;
        Ok(database)
    }

    /// Opens any file as it is.
    pub(super) async fn at(path: &Path, folder: &Path, mode: SqliteJournalMode) -> Result<Database> {
        let options = SqliteConnectOptions::new()
            .filename(path)
            .journal_mode(mode)
            // A deleted secret or an erased name must not linger in a free page.
            .pragma("secure_delete", "ON")
            // Four times the default, since the journal is written in long runs and each page is a system call.
            .page_size(16 << 10)
            // SQLite's usual 4 MB, at that size. A log that is still growing costs a second write at each commit.
            .pragma("wal_autocheckpoint", "256")
            .synchronous(SqliteSynchronous::Full)
            // Without it, macOS leaves a commit in the drive's cache.
            .pragma("fullfsync", "ON")
            .busy_timeout(Duration::from_secs(5))
            .disable_statement_logging();
        let pool = SqlitePoolOptions::new().max_connections(4).test_before_acquire(false).connect_with(options);
        Ok(Database { pool: pool.await?, folder: folder.into() })
    }

    pub(super) async fn age(&self) -> Result<Age> {
        let ours = "SELECT count(*) > 0 FROM sqlite_schema WHERE name = '_sqlx_migrations'";
        if !sqlx::query_scalar::<_, bool>(ours).fetch_one(&self.pool).await? {
            return Ok(Age::Blank);
        }
        let applied: Vec<i64> =
            sqlx::query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(&self.pool).await?;
        Ok(match applied.len() {
            _ if !applied.iter().all(|version| MIGRATIONS.version_exists(*version)) => Age::Newer,
            0 => Age::Blank,
            count if count < MIGRATIONS.iter().count() => Age::Older,
            _ => Age::Current,
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub(super) async fn connect(&self) -> Result<SqliteConnection> {
        Ok(self.pool.connect_options().connect().await?)
    }

    /// The stored secret of this name, made on first use.
    pub async fn secret(&self, name: &str) -> Result<String> {
        let query = "INSERT INTO secrets VALUES (?, ?) ON CONFLICT DO UPDATE SET value = value RETURNING value";
        let values: Vec<String> =
            sqlx::query_scalar(query).bind(name).bind(secret::generate()).fetch_all(&self.pool).await?;
        values.into_iter().next().context("the secret was not stored")
    }

    /// Puts a new secret in place of the one with this name, and returns it.
    pub async fn replace_secret(&self, name: &str) -> Result<String> {
        let value = secret::generate();
        sqlx::query("REPLACE INTO secrets VALUES (?, ?)").bind(name).bind(&value).execute(&self.pool).await?;
        Ok(value)
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}
