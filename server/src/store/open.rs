//! Opening the data folder's database: making it, upgrading it or repairing it first, as it needs.
//!
//! What can be put right without giving up any of the games' state is done at once, with a warning. Anything more is
//! a [`Trouble`], for a person to decide.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rampart_core::amount::Tokens;
use rampart_games::DATA_VERSION;
use rampart_shared::UtcTime;
use rampart_shared::panel::audit::AuditEntry;
use rampart_shared::text::counted;
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::backup::{self, Reason};
use super::database::{self, FILE_NAME};
use super::failure::unless_damaged;
use super::mark::Mark;
use super::rebuild::{Rebuilt, entry_time, in_words, survey};
use super::restore::{self, access};
use super::scratch::wait_until_closed;
use super::{Database, FolderLock, Scratch, Store, journal, plain, version};

/// A file up to this size, about half a million tips, is read whole before it is used. A larger one is read in the
/// background, so that a start stays quick.
const CHECKED_AT_START: u64 = 32 << 20;

/// Data is gone, and Rampart will not go on without it unless it is told to.
#[derive(Debug, thiserror::Error)]
pub struct Trouble {
    pub folder: PathBuf,
    /// What happened and what is gone, in sentences.
    pub losses: Vec<String>,
    /// The newest good backup, and what restoring it would do.
    pub backup: Option<(PathBuf, Vec<String>)>,
    /// What [`Database::open_accepting_losses`] would do.
    pub otherwise: String,
}

impl fmt::Display for Trouble {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Trouble { folder, losses, backup, otherwise } = self;
        writeln!(out, "{} Nothing has been changed.", losses.join(" "))?;
        match backup {
            Some((path, summary)) => {
                writeln!(
                    out,
                    "To restore the newest good backup:\n  rampart restore \"{}\" --data \"{}\"",
                    path.display(),
                    folder.display()
                )?;
                writeln!(out, "{}", summary.join(" "))?;
            }
            None => writeln!(out, "No backup here would help. If you keep one elsewhere, use `rampart restore FILE`.")?,
        }
        write!(out, "To go on without a backup:\n  rampart repair --data \"{}\"\n{otherwise}", folder.display())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Losses {
    Ask,
    Accept,
}

enum Condition {
    Absent,
    Sound,
    Older,
    Damaged,
}

fn logged(action: &str, reason: Option<String>) -> AuditEntry {
    let at = UtcTime(jiff::Timestamp::now().as_millisecond());
    #[cfg(test)]
    let at = super::testing::NOW.try_get().unwrap_or(at);
    AuditEntry { at, actor: "Rampart".into(), action: action.into(), reason, ..AuditEntry::default() }
}

impl Database {
    /// The caller has the [`FolderLock`]. The error may be a [`Trouble`].
    pub async fn open(folder: &Path) -> Result<Database> {
        let condition = look_over(folder).await?;
        // A large file has not been read whole, and its damage may lie just where opening it reads.
        let seems_sound = matches!(condition, Condition::Sound);
        match Database::open_as(folder, condition, Losses::Ask).await {
            Err(error) if seems_sound && super::may_be_damage(&error) && !error.is::<Trouble>() => {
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
        let condition = match look_over(folder).await? {
            // A large file has not been read whole yet.
            Condition::Sound => look_over_whole(folder).await?,
            other => other,
        };
        Database::open_as(folder, condition, Losses::Accept).await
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
        let version = with_connection(folder, async |connection| version::read(connection).await).await?;
        ensure!(version == Some(DATA_VERSION), "an older release of Rampart is running; stop it first");
        Database::live(folder).await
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
        match notice_lost_end(&database, losses).await {
            Ok(()) => Ok(database),
            Err(error) => {
                database.close().await;
                Err(error)
            }
        }
    }
}

fn cannot_open(folder: &Path) -> String {
    format!("cannot open {}", folder.join(FILE_NAME).display())
}

/// The first entry only sets up a new room.
fn was_used(folder: &Path) -> bool {
    Mark::read(folder).seq > 1 || !backup::list(folder).is_empty()
}

/// The connection is closed whatever happens, since Windows cannot replace a file that is open.
async fn with_connection<T>(folder: &Path, look: impl AsyncFnOnce(&mut SqliteConnection) -> Result<T>) -> Result<T> {
    let mut connection =
        database::options(&folder.join(FILE_NAME)).connect().await.with_context(|| cannot_open(folder))?;
    let found = look(&mut connection).await;
    connection.close().await?;
    found.with_context(|| cannot_open(folder))
}

async fn look_over(folder: &Path) -> Result<Condition> {
    let path = folder.join(FILE_NAME);
    let size = match path.metadata() {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => 0,
        file => file.with_context(|| cannot_open(folder))?.len(),
    };
    if size == 0 {
        return Ok(Condition::Absent);
    }
    // A file that was copied into place may have come with wider rights.
    #[cfg(unix)]
    std::fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o600))
        .with_context(|| cannot_open(folder))?;
    let condition = with_connection(folder, async |connection| {
        match version::read(connection).await? {
            None => return Ok(Condition::Absent),
            Some(DATA_VERSION) => {}
            Some(_) => return Ok(Condition::Older),
        }
        plain::read_all(connection).await?;
        // A damaged header can say that the file must not be written to.
        connection.begin_with("BEGIN IMMEDIATE").await?.rollback().await?;
        if size <= CHECKED_AT_START {
            survey::check(connection).await?;
        }
        Ok(Condition::Sound)
    });
    Ok(unless_damaged(condition.await)?.unwrap_or(Condition::Damaged))
}

async fn look_over_whole(folder: &Path) -> Result<Condition> {
    let checked = with_connection(folder, async |connection| survey::check(connection).await).await;
    Ok(unless_damaged(checked)?.map_or(Condition::Damaged, |()| Condition::Sound))
}

/// Puts a rebuilt file in the database's place, and keeps the old one among the backups.
async fn replace(folder: &Path, condition: Condition, losses: Losses) -> Result<()> {
    let path = folder.join(FILE_NAME);
    let present = match condition {
        Condition::Absent => Rebuilt::of_nothing(folder).await?,
        Condition::Older => {
            tracing::info!("upgrading the data in {}, which can take a few minutes", folder.display());
            Rebuilt::of_folder(folder).await?
        }
        _ => Rebuilt::of_folder(folder).await?,
    };
    if matches!(condition, Condition::Older) && present.findings.is_clean() {
        // The rebuilt file was made from this very one, which proves that it would restore.
        wait_until_closed(folder).await?;
        backup::keep(Scratch::copy_of(&path, folder).await?, Reason::Upgrade)
            .await
            .context("cannot back up before upgrading")?;
        return present.copy.install().await;
    }

    let mut told = vec![match condition {
        Condition::Absent if path.exists() => format!("Rampart's database, {}, has been emptied.", path.display()),
        Condition::Absent => format!("Rampart's database, {}, is missing.", path.display()),
        _ => format!("Rampart's database, {}, was damaged.", path.display()),
    }];
    told.append(&mut present.findings.losses(&present.copy).await?);
    if present.findings.games_until.is_some() && losses == Losses::Ask {
        return Err(trouble(present, told, 0).await?.into());
    }
    repair(present, told).await
}

async fn repair(present: Rebuilt, mut told: Vec<String>) -> Result<()> {
    let (folder, findings) = (present.copy.folder().to_owned(), &present.findings);
    let mut cut = None;
    if findings.games_until.is_some() {
        told.push(going_on(&present).await?);
        let (older, last_used) = (present.cut_short().await?, restore::last_used_seq(&present).await);
        restore::carry_over(&older, &present.copy, last_used, logged("repair", None)).await?;
        cut = Some(older);
    } else if findings.is_journal_damaged && findings.lost.is_empty() && Mark::read(&folder).seq == 0 {
        told.push("Its latest events may be missing.".into());
    } else if !findings.has_losses() {
        told.push("It has been repaired. The disk may be failing, so download a backup and keep it elsewhere.".into());
    }
    let repaired = cut.as_ref().unwrap_or(&present.copy);
    if findings.has_losses()
        && let Some((backup, staged)) = backup::newest_good(&folder, 0).await?
    {
        backup::rescue(&folder, &backup).await?;
        // A room that starts afresh takes nothing from the old one.
        if findings.last_seq > 0 {
            let taken = access::fill(repaired, present.tables.clone(), staged.0.tables.clone(), true, &folder).await?;
            if taken.members || taken.tokens || taken.connections {
                told.push(
                    "That has been taken from the newest backup, so check the Team and Connections pages.".into(),
                );
            }
        }
        told.push(format!("The backup from {} is kept for good, on the Data page.", in_words(backup.at)));
        staged.into_copy().discard().await;
    }
    warn(repaired, &told.join(" ")).await?;
    let repaired = match cut {
        Some(cut) => {
            present.copy.discard().await;
            cut
        }
        None => present.copy,
    };
    repaired.install_over_damaged().await.map(drop)
}

/// Describes the two ways on. Only a backup that goes past entry `seq` is offered.
async fn trouble(present: Rebuilt, losses: Vec<String>, seq: u64) -> Result<Trouble> {
    let (folder, otherwise) = (present.copy.folder().to_owned(), going_on(&present).await?);
    let backup = match backup::newest_good(&folder, seq).await? {
        Some((backup, staged)) => {
            Some((backup::path_of(&folder, &backup), staged.preview_over(present, logged("restore", None)).await?))
        }
        None => None,
    };
    Ok(Trouble { folder, losses, backup, otherwise })
}

/// What going on without a backup comes to.
async fn going_on(present: &Rebuilt) -> Result<String> {
    let until = present.findings.games_until.unwrap_or(present.findings.last_seq);
    let start = match entry_time(&present.copy, until).await? {
        Some(at) => format!("The games, points and settings go on from how they were on {}.", in_words(at)),
        None => "The games start afresh, with no points and the default settings.".into(),
    };
    let tips = if until < present.findings.last_seq { " Later tips that can be read stay on record." } else { "" };
    Ok(start + tips)
}

/// Compares the database with the mark beside it, which is ahead if acknowledged events are gone.
async fn notice_lost_end(database: &Database, losses: Losses) -> Result<()> {
    let (folder, mark) = (database.folder(), Mark::read(database.folder()));
    let last = journal::last_seq(&mut *database.writer.acquire().await?).await?;
    if mark.seq <= last {
        return Ok(());
    }
    let (mut store, mut engine) = Store::load(database, Store::CHECKPOINT_EVERY).await?;
    let since = entry_time(database, last).await?.map(|at| format!(" from {}", in_words(at))).unwrap_or_default();
    let here = Some(Mark::of(&engine)).filter(|here| here.show_started == mark.show_started).unwrap_or_default();
    let (tips, tokens) =
        (mark.tips.saturating_sub(here.tips), Tokens(mark.tokens.0.saturating_sub(here.tokens.0).max(0)));
    let mut told = vec![
        format!(
            "The end of Rampart's database is missing: the last {}{since} up to {}.",
            counted(mark.seq - last, "event"),
            in_words(mark.at)
        ),
        "That happens when the file rampart.db-wal is damaged or deleted, or an older rampart.db is put in place."
            .into(),
    ];
    if tips > 0 {
        told.insert(1, format!("Among them are at least {}, worth {tokens} tokens.", counted(tips, "tip")));
    }
    if let Some((backup, staged)) = backup::newest_good(folder, last).await? {
        staged.into_copy().discard().await;
        if losses == Losses::Ask {
            store.close().await;
            let present = Rebuilt::of(&mut *database.pool.acquire().await?, folder).await?;
            return Err(trouble(present, told, last).await?.into());
        }
        backup::rescue(folder, &backup).await?;
    }
    told.push("Compare the Tips list with your platforms, and enter what is missing by hand.".into());
    let line = logged("events lost", Some(told.join(" ")));
    warn(database, &told.join(" ")).await?;
    store.prepare(&mut engine, line.at, mark.seq)?;
    store.add(&engine.act(line.actor.as_str().into(), true, |turn| *turn.audit("") = line).1)?;
    store.commit(&mut engine, |_| ()).await?;
    store.close().await;
    Ok(())
}

/// It shows in the panel and at each start until an admin dismisses it.
async fn warn(database: &Database, text: &str) -> Result<()> {
    let mut change = database.change().await?;
    sqlx::query("INSERT INTO warnings (text) VALUES (?)").bind(text).execute(&mut *change).await?;
    change.commit().await
}
