//! Standing in for a damaged first page. It holds SQLite's header and schema, without which no table can be found,
//! and it is the same in every file of one data version, since each begins as the same blank.

use std::fs::File;
use std::io::{Read, Write};
use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use tempfile::TempPath;

use crate::store::Scratch;
use crate::store::database::{FILE_NAME, LOG_NAME, PAGE_BYTES};

/// Places in the header. SQLite takes a count of no pages to mean the whole file.
const PAGE_COUNT: Range<usize> = 28..32;
const FREE_PAGES: Range<usize> = 32..40;
const READ_VERSION: usize = 19;
/// The kind of log, the counters and the versions, which differ between sound files.
const CHANGING: [Range<usize>; 4] = [18..20, 24..44, 60..72, 92..100];

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut page = Vec::new();
    File::open(path)?.take(PAGE_BYTES as u64).read_to_end(&mut page)?;
    page.resize(PAGE_BYTES, 0);
    Ok(page)
}

fn is_like(page: &[u8], sound: &[u8], file_bytes: u64) -> bool {
    let is_same = |place| page[place] == sound[place] || CHANGING.iter().any(|range| range.contains(&place));
    let pages = page[PAGE_COUNT].iter().fold(0, |count, byte| count << 8 | u64::from(*byte));
    (0..PAGE_BYTES).all(is_same) && page[READ_VERSION] <= 2 && pages >= file_bytes / PAGE_BYTES as u64
}

/// A copy of the folder's database and its log with the first page of `sound`, unless it has such a page already.
pub(super) async fn replaced(folder: &Path, sound: &Path) -> Result<Option<(TempPath, TempPath)>> {
    let (path, mut page) = (folder.join(FILE_NAME), read(sound)?);
    if is_like(&read(&path)?, &page, path.metadata()?.len()) {
        return Ok(None);
    }
    let copy = Scratch::file(folder)?;
    let mut log = copy.as_os_str().to_owned();
    log.push("-wal");
    let log = TempPath::try_from_path(log)?;
    tokio::fs::copy(&path, &copy).await?;
    if folder.join(LOG_NAME).exists() {
        tokio::fs::copy(folder.join(LOG_NAME), &log).await?;
    }
    page[PAGE_COUNT.start..FREE_PAGES.end].fill(0);
    File::options().write(true).open(&copy)?.write_all(&page)?;
    Ok(Some((copy, log)))
}
