//! The parts of an XLSX file, checked for size before they are read. The library that reads them has no limits.

use std::fmt::Display;
use std::io::{BufReader, Cursor, Read};

use quick_xml::events::Event;
use zip::{ZipArchive, ZipWriter};

use super::LARGEST_FILE;

/// Room for the most rows that a file can have, with ten columns each.
const LARGEST_UNPACKED: u64 = 256 << 20;
/// The parts that list the sheets are a few kilobytes, and the reader multiplies the one by the other.
const LARGEST_LINKS: u64 = 32 << 10;
const LARGEST_INDEX: u64 = 256 << 10;
/// A cell is held whole, several times over. The longest that Excel allows is far smaller.
const LARGEST_CELL: u64 = 1 << 20;
const DEEPEST: usize = 64;

/// The workbook with only what its values need, or the limit that it is past.
pub fn needed(file: &[u8]) -> Result<Vec<u8>, String> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(unreadable)?;
    let (mut kept, mut unpacked) = (ZipWriter::new(Cursor::new(Vec::new())), 0_u64);
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(unreadable)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        let Some((what, most)) = limit_for(&name) else { continue };
        let stated = part.size();
        unpacked = unpacked.saturating_add(stated.max(part.compressed_size()));
        if stated > most {
            return Err(too_large(what, most));
        }
        if unpacked > LARGEST_UNPACKED {
            return Err(too_large("sheets", LARGEST_UNPACKED));
        }
        let mut part = part.take(stated + 1);
        check_cells(&mut part)?;
        if part.limit() == 0 {
            return Err(unreadable("a part is larger than it says"));
        }
        drop(part);
        kept.raw_copy_file(archive.by_index_raw(place).map_err(unreadable)?).map_err(unreadable)?;
    }
    Ok(kept.finish().map_err(unreadable)?.into_inner())
}

fn check_cells(part: impl Read) -> Result<(), String> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(part).take(LARGEST_CELL));
    // Whether each open element is a cell or is inside one.
    let (mut buffer, mut open) = (Vec::new(), Vec::new());
    loop {
        buffer.clear();
        let event = xml.read_event_into(&mut buffer);
        if xml.get_ref().limit() == 0 {
            return Err(too_large("text in one cell", LARGEST_CELL));
        }
        match event.map_err(unreadable)? {
            Event::Start(_) if open.len() == DEEPEST => return Err(unreadable("it is nested too deeply")),
            Event::Start(tag) => {
                open.push(open.last() == Some(&true) || matches!(tag.local_name().as_ref(), "c" | "si"))
            }
            Event::End(_) => drop(open.pop()),
            Event::Eof => return Ok(()),
            _ => {}
        }
        if open.last() != Some(&true) {
            xml.get_mut().set_limit(LARGEST_CELL);
        }
    }
}

/// What a part holds, and how large it may be. `None` for styles, pictures and all else that is not needed.
fn limit_for(name: &str) -> Option<(&'static str, u64)> {
    let is_for_cells = name.contains("sheet") || name.contains("sharedstrings");
    match name {
        _ if name.ends_with(".rels") => (!is_for_cells && (name.contains("workbook") || name.starts_with("_rels")))
            .then_some(("links", LARGEST_LINKS)),
        _ if !name.ends_with(".xml") || name.ends_with("styles.xml") || name.contains("theme") => None,
        _ if name.contains("sharedstrings") => Some(("text", LARGEST_FILE as u64)),
        _ if is_for_cells => Some(("sheets", LARGEST_UNPACKED)),
        _ => name.contains("workbook").then_some(("names", LARGEST_INDEX)),
    }
}

pub fn unreadable(error: impl Display) -> String {
    format!("this cannot be read as an XLSX file ({error})")
}

pub fn too_large(what: &str, most: u64) -> String {
    let most = if most < 1 << 20 { format!("{} KB", most >> 10) } else { format!("{} MB", most >> 20) };
    format!("this workbook unpacks to more than {most} of {what}; save the sheet with the points as CSV")
}
