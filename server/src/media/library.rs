//! The `media` folder. Each file is stored under its id, beside `ID.json`, which has its name and what was measured.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use rampart_core::text::clean;
use rampart_shared::media::{ID_DIGITS, MediaKind};
use rampart_shared::panel::media::{LARGEST_LIBRARY, MEGABYTE, MOST_FILES, MediaFile};
use tempfile::TempPath;

use super::error::MediaError;
use super::inspect::inspect;
use crate::disk;
use crate::sync::lock;

const LONGEST_NAME: usize = 100;
/// Held while files are added, so that uploads which come together cannot pass the library's limits.
static ADDING: Mutex<()> = Mutex::new(());

/// A file that is fit for the library. It is deleted if it is dropped instead.
pub struct Checked {
    pub about: MediaFile,
    file: TempPath,
}

impl Checked {
    /// Goes by the content alone. `name` is only shown.
    pub fn of(file: TempPath, name: &str) -> Result<Checked, MediaError> {
        let found = inspect(&file)?;
        let id = format!("{}.{}", &hash(&file)?[..ID_DIGITS], found.ending);
        let name: String = clean(name).chars().take(LONGEST_NAME).collect();
        let name = if name.is_empty() { id.clone() } else { name };
        let (bytes, seconds) = (file.metadata()?.len(), found.seconds);
        let about = MediaFile { id, name, kind: found.kind, bytes, pixels: found.pixels, seconds, used_by: Vec::new() };
        Ok(Checked { about, file })
    }

    /// For a file from a backup, which today's limits do not bind. `None` if it is not what its id says.
    pub fn once_accepted(file: TempPath, id: &str, name: &str) -> io::Result<Option<Checked>> {
        let (Some(kind), true) = (MediaKind::of(id), is_what_id_says(&file, id)?) else { return Ok(None) };
        let (pixels, seconds) = inspect(&file).map_or((None, None), |found| (found.pixels, found.seconds));
        let (id, name, bytes) = (id.into(), name.into(), file.metadata()?.len());
        Ok(Some(Checked { about: MediaFile { id, name, kind, bytes, pixels, seconds, used_by: Vec::new() }, file }))
    }

    pub fn path(&self) -> &Path {
        &self.file
    }
}

pub fn is_what_id_says(path: &Path, id: &str) -> io::Result<bool> {
    Ok(id.starts_with(&hash(path)?[..ID_DIGITS]))
}

fn hash(path: &Path) -> io::Result<String> {
    Ok(disk::sha256(&File::open(path)?)?.as_ref().iter().map(|byte| format!("{byte:02x}")).collect())
}

#[derive(Clone)]
pub struct Library(PathBuf);

impl Library {
    pub fn of(data_folder: &Path) -> Library {
        Library(data_folder.join("media"))
    }

    /// `None` unless the library has it. Nothing but an id is ever joined to the folder's path.
    pub fn path(&self, id: &str) -> Option<PathBuf> {
        MediaKind::of(id).map(|_| self.0.join(id)).filter(|path| path.is_file())
    }

    fn notes(&self, id: &str) -> PathBuf {
        self.0.join(format!("{id}.json"))
    }

    /// A file whose notes are lost is still there, under its id.
    pub fn get(&self, id: &str) -> Option<MediaFile> {
        let (kind, bytes) = (MediaKind::of(id)?, self.path(id)?.metadata().ok()?.len());
        let noted = fs::read(self.notes(id)).ok().and_then(|json| serde_json::from_slice::<MediaFile>(&json).ok());
        let (name, pixels, seconds) = noted.map_or((id.into(), None, None), |it| (it.name, it.pixels, it.seconds));
        Some(MediaFile { id: id.into(), name, kind, bytes, pixels, seconds, used_by: Vec::new() })
    }

    /// In order of name.
    pub fn list(&self) -> Vec<MediaFile> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.filter_map(|entry| self.get(entry.file_name().to_str()?)).collect();
        files.sort_by_cached_key(|file| (file.name.to_lowercase(), file.id.clone()));
        files
    }

    /// Adds all of them, or none if there is no room. Returns the ids of those that are new.
    pub fn add(&self, files: Vec<Checked>) -> Result<Vec<String>, MediaError> {
        let _one_at_a_time = lock(&ADDING);
        let new: Vec<_> = files.iter().map(|it| it.about.clone()).filter(|it| self.path(&it.id).is_none()).collect();
        let sizes: Vec<_> = self.list().iter().chain(&new).map(|file| file.bytes).collect();
        if !new.is_empty() && (sizes.len() > MOST_FILES || sizes.iter().sum::<u64>() > LARGEST_LIBRARY) {
            return Err(MediaError::TooLarge(format!(
                "the library holds at most {MOST_FILES} files and {} MB; delete some that you do not use",
                LARGEST_LIBRARY / MEGABYTE
            )));
        }
        self.put(files)?;
        Ok(new.into_iter().map(|file| file.id).collect())
    }

    /// Adds them whatever the limits, as a restore must. A file that is there keeps its name, and is written afresh
    /// in case the disk has damaged it.
    pub fn put(&self, files: Vec<Checked>) -> io::Result<()> {
        for Checked { about, file } in files {
            fs::create_dir_all(&self.0)?;
            if self.get(&about.id).is_none_or(|had| had.name == had.id) {
                let mut notes = File::create(self.notes(&about.id))?;
                notes.write_all(&serde_json::to_vec(&about)?)?;
                notes.sync_all()?;
            }
            File::options().write(true).open(&file)?.sync_all()?;
            file.persist(self.0.join(&about.id))?;
            disk::flush_folder(&self.0)?;
        }
        Ok(())
    }

    pub fn remove(&self, id: &str) -> io::Result<()> {
        fs::remove_file(self.path(id).ok_or(ErrorKind::NotFound)?)?;
        // Notes without a file are never read.
        let _ = fs::remove_file(self.notes(id));
        Ok(())
    }
}
