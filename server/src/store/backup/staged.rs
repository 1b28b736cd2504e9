//! Checking that a file is a backup that would restore.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::media::Media;
use super::seal::{self, Seal};
use crate::store::Scratch;
use crate::store::rebuild::Rebuilt;

const DAMAGED: &str = "this backup is damaged";

/// A copy of a backup that has been read whole and brought up to this release.
pub struct Staged {
    pub(in crate::store) room: Rebuilt,
    pub(in crate::store) media: Media,
    pub(in crate::store) page: Option<String>,
}

impl Staged {
    /// An error says what is wrong with the file.
    pub async fn check(folder: &Path, file: &Path) -> Result<Staged> {
        let room = Staged::without_media(folder, file).await?.room;
        Ok(Staged { room, media: Media::of(file, folder).await?, page: super::page::unpack(file).await? })
    }

    /// For a repair, which may have a full disk to work on.
    pub(super) async fn without_media(folder: &Path, file: &Path) -> Result<Staged> {
        match seal::check(file).await? {
            Seal::NotADatabase => bail!("this is not a Rampart backup, or its start is damaged"),
            Seal::Broken => bail!("{DAMAGED}: it was cut short or changed after it was made"),
            Seal::Intact | Seal::Absent => {}
        }
        let rebuilt = Rebuilt::of_file(super::reading(file), folder).await?;
        ensure!(!rebuilt.tables.is_empty(), "this is not a Rampart backup");
        ensure!(rebuilt.findings.games_until.is_none(), DAMAGED);
        ensure!(rebuilt.findings.last_seq > 0, "this backup holds no room");
        Ok(Staged { room: rebuilt, media: Media::default(), page: None })
    }

    pub(in crate::store) fn into_copy(self) -> Scratch {
        self.room.copy
    }
}
