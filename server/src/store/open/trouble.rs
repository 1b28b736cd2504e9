//! A loss that a person has to decide about, and the two ways on from it.

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use rampart_shared::Seq;

use super::logged;
use crate::store::backup;
use crate::store::mark::Mark;
use crate::store::rebuild::{Rebuilt, entry_time, in_words};

/// Data is gone, and Rampart will not go on without it unless it is told to.
#[derive(Debug, thiserror::Error)]
pub struct Trouble {
    pub folder: PathBuf,
    /// What happened and what is gone, in sentences.
    pub losses: Vec<String>,
    /// The newest good backup, and what restoring it would do.
    pub backup: Option<(PathBuf, Vec<String>)>,
    /// What [`crate::store::Database::open_accepting_losses`] would do.
    pub otherwise: String,
}

impl Trouble {
    /// Only a backup that goes past entry `seq` is offered, since going on keeps the games up to there.
    pub(super) async fn of(present: Rebuilt, losses: Vec<String>, seq: Seq) -> Result<Trouble> {
        let (folder, otherwise) = (present.copy.folder().to_owned(), going_on(&present).await?);
        let backup = match backup::newest_good(&folder, seq).await? {
            Some((backup, staged)) => {
                let summary = staged.preview_over(present, Mark::read(&folder), logged("restore", None)).await?;
                Some((backup::path_of(&folder, &backup), summary))
            }
            None => {
                present.copy.discard().await;
                None
            }
        };
        Ok(Trouble { folder, losses, backup, otherwise })
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Trouble { folder, losses, backup, otherwise } = self;
        let folder = folder.display();
        writeln!(out, "{} Nothing has been changed.\n", losses.join(" "))?;
        match backup {
            Some((path, summary)) => {
                writeln!(out, "To restore the newest good backup:")?;
                writeln!(out, "  rampart restore \"{}\" --data \"{folder}\"\n{}", path.display(), summary.join(" "))?;
            }
            None => {
                writeln!(out, "No backup here would help. To restore one that you keep elsewhere:")?;
                writeln!(out, "  rampart restore FILE --data \"{folder}\"")?;
            }
        }
        write!(out, "\nTo go on without a backup:\n  rampart repair --data \"{folder}\"\n{otherwise}")
    }
}

/// What going on without a backup comes to.
pub(super) async fn going_on(present: &Rebuilt) -> Result<String> {
    let last = present.findings.last_seq;
    let until = present.findings.games_until.unwrap_or(last);
    let start = match entry_time(&present.copy, until).await? {
        Some(at) => format!("The games, points and settings go on from how they were on {}.", in_words(at)),
        None if last == 0 && !present.tables.contains_key("members") => {
            "Rampart starts afresh, with no players, team or connections.".into()
        }
        None => "The games start afresh, with no points and the default settings.".into(),
    };
    Ok(start + if until < last { " Later tips that can be read stay on record and in the totals." } else { "" })
}
