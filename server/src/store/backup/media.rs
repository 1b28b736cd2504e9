//! The media library inside a backup, so that one file brings everything back. The live database has no such table.

use std::path::{Path, PathBuf};

use anyhow::Result;
use rampart_shared::panel::media::MediaFile;
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::media::{Checked, Library, is_what_id_says};
use crate::store::Scratch;
use crate::store::failure::unless_damaged;

const PIECE_BYTES: u64 = 64 << 10;
const TABLE: &str = "CREATE TABLE media (id TEXT, place INTEGER, name TEXT NOT NULL, piece BLOB NOT NULL, \
    PRIMARY KEY (id, place)) STRICT";

/// The files of a backup, unpacked and checked.
#[derive(Default)]
pub(in crate::store) struct Media {
    pub files: Vec<Checked>,
    /// How many more it had, which are not what their ids say.
    pub damaged: usize,
}

impl Media {
    pub async fn of(backup: &Path, folder: &Path) -> Result<Media> {
        let mut connection = super::reading(backup).connect().await?;
        let media = Media::read(&mut connection, folder).await;
        connection.close().await?;
        media
    }

    async fn read(backup: &mut SqliteConnection, folder: &Path) -> Result<Media> {
        let listed = sqlx::query_as("SELECT id, name FROM media WHERE place = 0").fetch_all(&mut *backup).await;
        // A backup of an empty library has no table.
        let listed: Vec<(String, String)> = unless_damaged(listed.map_err(Into::into))?.unwrap_or_default();
        let mut media = Media::default();
        for (id, name) in listed {
            match unless_damaged(unpack(backup, folder, &id, name).await)?.flatten() {
                Some(file) => media.files.push(file),
                None => media.damaged += 1,
            }
        }
        Ok(media)
    }

    pub fn sources(&self) -> Vec<(MediaFile, PathBuf)> {
        self.files.iter().map(|file| (file.about.clone(), file.path().into())).collect()
    }

    /// Files that came after the backup stay, so that the restore can be undone.
    pub async fn add_to_library(self, folder: &Path) -> Result<()> {
        let library = Library::of(folder);
        Ok(tokio::task::spawn_blocking(move || library.put(self.files)).await??)
    }
}

async fn unpack(backup: &mut SqliteConnection, folder: &Path, id: &str, name: String) -> Result<Option<Checked>> {
    let (path, mut place) = (Scratch::file(folder)?, 0);
    let mut file = tokio::fs::File::create(&path).await?;
    let piece = |place| sqlx::query_scalar("SELECT piece FROM media WHERE id = ? AND place = ?").bind(id).bind(place);
    while let Some::<Vec<u8>>(piece) = piece(place).fetch_optional(&mut *backup).await? {
        file.write_all(&piece).await?;
        place += 1;
    }
    file.flush().await?;
    drop(file);
    let id = id.to_owned();
    Ok(tokio::task::spawn_blocking(move || Checked::once_accepted(path, &id, &name)).await??)
}

/// What the folder's library has now.
pub(super) fn present(folder: &Path) -> Vec<(MediaFile, PathBuf)> {
    let library = Library::of(folder);
    library.list().into_iter().filter_map(|file| library.path(&file.id).map(|path| (file, path))).collect()
}

/// Comes last before a backup is sealed, since a table that Rampart did not make would fail the checks.
pub(super) async fn pack(copy: &Scratch, files: Vec<(MediaFile, PathBuf)>) -> Result<()> {
    if files.is_empty() {
        return Ok(());
    }
    let mut backup = copy.writer.begin().await?;
    sqlx::query(TABLE).execute(&mut *backup).await?;
    for (MediaFile { id, name, .. }, path) in files {
        // One bad file must not cost the backup of the tips.
        let (checked_path, checked_id) = (path.clone(), id.clone());
        let is_sound = tokio::task::spawn_blocking(move || is_what_id_says(&checked_path, &checked_id)).await?;
        let (Ok(true), Ok(mut file)) = (is_sound, tokio::fs::File::open(path).await) else {
            tracing::warn!(
                "the media file {name} is damaged or unreadable, and is not in this backup; upload it again"
            );
            continue;
        };
        for place in 0.. {
            let mut piece = Vec::with_capacity(PIECE_BYTES as usize);
            if (&mut file).take(PIECE_BYTES).read_to_end(&mut piece).await? == 0 {
                break;
            }
            let row = sqlx::query("INSERT INTO media VALUES (?, ?, ?, ?)").bind(&id).bind(place).bind(&name);
            row.bind(piece).execute(&mut *backup).await?;
        }
    }
    Ok(backup.commit().await?)
}
