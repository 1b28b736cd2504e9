//! Going on with what can be read of a damaged database.

use anyhow::Result;

use super::condition::Condition;
use super::trouble::{Trouble, going_on};
use super::{Losses, logged};
use crate::store::database::FILE_NAME;
use crate::store::mark::Mark;
use crate::store::rebuild::{Rebuilt, in_words};
use crate::store::restore::{self, access};
use crate::store::{Database, backup};

/// The words go into a warning too, so they must still be true after the repair.
pub(super) async fn or_ask(present: Rebuilt, condition: Condition, losses: Losses) -> Result<()> {
    let path = present.copy.folder().join(FILE_NAME);
    let found = match condition {
        Condition::Absent if path.exists() => "empty",
        Condition::Absent => "to be missing",
        _ => "damaged",
    };
    let mut told = vec![format!("Rampart's database, {}, was found {found}.", path.display())];
    told.append(&mut present.findings.losses(&present.copy).await?);
    match present.findings.games_until {
        Some(until) if losses == Losses::Ask => Err(Trouble::of(present, told, until).await?.into()),
        _ => repair(present, told).await,
    }
}

async fn repair(present: Rebuilt, mut told: Vec<String>) -> Result<()> {
    let findings = &present.findings;
    let mut cut = None;
    if findings.games_until.is_some() {
        told.push(going_on(&present).await?);
        let (older, last_used) = (present.cut_short().await?, restore::last_used_seq(&present).await);
        restore::carry_over(&older, &present.copy, last_used, logged("repair", None)).await?;
        cut = Some(older);
    } else if findings.is_journal_damaged && findings.lost.is_empty() && Mark::read(present.copy.folder()).seq == 0 {
        told.push("Its latest events may be missing.".into());
    } else if !findings.has_losses() {
        told.push("It has been repaired.".into());
    }
    let repaired = cut.as_ref().unwrap_or(&present.copy);
    if findings.has_losses() {
        told.append(&mut draw_on_backup(repaired, &present).await?);
    }
    if findings.last_seq > 0 {
        told.push("The disk may be failing, so download a backup and keep it elsewhere.".into());
    }
    repaired.warn(&told.join(" ")).await?;
    let repaired = match cut {
        Some(cut) => {
            present.copy.discard().await;
            cut
        }
        None => present.copy,
    };
    repaired.install_over_damaged().await.map(drop)
}

/// Keeps the newest good backup for good, and takes from it a team or connections that cannot be read.
async fn draw_on_backup(repaired: &Database, present: &Rebuilt) -> Result<Vec<String>> {
    let folder = repaired.folder();
    let Some((backup, staged)) = backup::newest_good(folder, 0).await? else { return Ok(Vec::new()) };
    let tables = staged.room.tables.clone();
    staged.into_copy().discard().await;
    backup::rescue(folder, &backup).await?;
    let mut told = vec![format!("The backup from {} is kept for good, on the Data page.", in_words(backup.at))];
    // A room that starts afresh takes nothing from the old one.
    if present.findings.last_seq > 0 {
        let taken = access::fill(repaired, present.tables.clone(), tables, true, folder).await?;
        if taken.members || taken.tokens {
            told.push("The team has been filled in from it, so check the Team page.".into());
        }
        if taken.connections {
            told.push("The connections have been taken from it, so check the Connections page.".into());
        }
    }
    Ok(told)
}
