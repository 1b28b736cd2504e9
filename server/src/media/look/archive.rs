//! The file itself: a ZIP of `look.json` and the folder `media`.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use rampart_shared::media::MediaKind;
use rampart_shared::panel::media::{LARGEST_LIBRARY, MEGABYTE, MOST_FILES};
use tempfile::TempPath;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::wearing::Look;
use crate::media::error::MediaError;
use crate::media::library::{Checked, Library};

const MANIFEST: &str = "look.json";
const LARGEST_MANIFEST: u64 = MEGABYTE;
/// macOS adds an entry of its own for each file.
const MOST_ENTRIES: usize = 4 * MOST_FILES;
pub const LARGEST_LOOK: u64 = LARGEST_LIBRARY + 2 * LARGEST_MANIFEST;

pub fn pack(look: &Look, library: &Library, to: &Path) -> anyhow::Result<()> {
    let mut zip = ZipWriter::new(File::create(to)?);
    // Media files are compressed already.
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    zip.start_file(MANIFEST, options)?;
    zip.write_all(&serde_json::to_vec_pretty(look)?)?;
    for (id, path) in look.media.keys().filter_map(|id| Some((id, library.path(id)?))) {
        zip.start_file(format!("media/{id}"), options)?;
        io::copy(&mut File::open(path)?, &mut zip)?;
    }
    Ok(zip.finish().map(drop)?)
}

/// A look file that has been opened. It may also be a bare `look.json`, whose media the library has.
pub struct Unpacked {
    pub manifest: Vec<u8>,
    /// With the folder that the manifest is in, since people unpack a look and pack its folder again.
    zip: Option<(ZipArchive<File>, String)>,
}

fn damaged(cause: impl std::fmt::Display) -> MediaError {
    MediaError::Invalid(format!("this look is damaged or cut short ({cause})"))
}

pub fn unpack(path: &Path) -> Result<Unpacked, MediaError> {
    let start = read_manifest(File::open(path)?)?;
    if !start.starts_with(b"PK") {
        return Ok(Unpacked { manifest: start, zip: None });
    }
    if entries_in(path)? > MOST_ENTRIES {
        return Err(MediaError::Invalid("this ZIP has far too many files to be a look".into()));
    }
    let mut zip = ZipArchive::new(File::open(path)?).map_err(damaged)?;
    let folders = zip.file_names().flatten().filter_map(|name| Some(name.strip_suffix(MANIFEST)?.to_owned()));
    let folder = folders.filter(|folder| folder.is_empty() || folder.ends_with(['/', '\\'])).min_by_key(String::len);
    let folder =
        folder.ok_or_else(|| MediaError::Invalid(format!("this ZIP has no {MANIFEST}, so it is not a look")))?;
    let manifest = read_manifest(zip.by_name(&format!("{folder}{MANIFEST}")).map_err(damaged)?).map_err(damaged)?;
    Ok(Unpacked { manifest, zip: Some((zip, folder)) })
}

/// As the ZIP's last record says. Opening it holds the whole list in memory.
fn entries_in(path: &Path) -> io::Result<usize> {
    let (mut file, mut end) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(1 << 17)))?;
    file.read_to_end(&mut end)?;
    let count = memchr::memmem::rfind(&end, b"PK\x05\x06").and_then(|record| end.get(record + 10..)?.first_chunk());
    Ok(count.map_or(0, |count| u16::from_le_bytes(*count).into()))
}

fn read_manifest(file: impl Read) -> io::Result<Vec<u8>> {
    let mut manifest = Vec::new();
    file.take(LARGEST_MANIFEST).read_to_end(&mut manifest).map(|_| manifest)
}

impl Unpacked {
    /// Checks each file that the look names, as an upload is checked. `scratch` gives an empty file to unpack into.
    pub fn media(self, look: &Look, scratch: impl Fn() -> io::Result<TempPath>) -> Result<Vec<Checked>, MediaError> {
        let Some((mut zip, folder)) = self.zip else { return Ok(Vec::new()) };
        let (mut files, mut bytes) = (Vec::new(), 0);
        for (id, name) in &look.media {
            // Older versions of Windows write their own separator.
            let entries = ["/", "\\"].map(|slash| zip.index_for_name(&format!("{folder}media{slash}{id}")));
            let (Some(kind), Some(entry)) = (MediaKind::of(id), entries[0].or(entries[1])) else { continue };
            let (entry, file) = (zip.by_index(entry).map_err(damaged)?, scratch()?);
            let copied = io::copy(&mut entry.take(kind.largest_file() + 1), &mut File::create(&file)?);
            bytes += copied.map_err(|error| match error.kind() {
                io::ErrorKind::StorageFull => error.into(),
                _ => damaged(error),
            })?;
            if bytes > LARGEST_LIBRARY || files.len() == MOST_FILES {
                return Err(MediaError::TooLarge("this look has more media than a library can hold".into()));
            }
            files.push(match Checked::of(file, name) {
                Ok(file) if file.about.id == *id => file,
                Ok(_) => return Err(damaged(format!("media/{id} has been changed; upload such a file by itself"))),
                Err(MediaError::Invalid(why) | MediaError::TooLarge(why)) => {
                    return Err(MediaError::Invalid(format!("media/{id}: {why}")));
                }
                Err(failed) => return Err(failed),
            });
        }
        Ok(files)
    }
}
