//! The ways in which a disk or a person damages a data folder.

use std::path::Path;

use rampart_core::dice::Dice;

use crate::store::database::{FILE_NAME, LOG_NAME};

const SECTOR: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub enum Harm {
    /// One bit of the database, nine times in ten among bytes that are in use.
    Flip,
    /// One bit of SQLite's header or its schema.
    FlipInFirstPage,
    /// One bit of what leads to the rows: the head of a page, the head of a row, or a pointer to another page.
    FlipInStructure,
    ZeroedSector,
    CutShort,
    /// One bit of a file beside the database, half the time of its log.
    FlipBeside,
}

impl Harm {
    /// Returns what was done, in words. Nothing may have the database open.
    pub fn apply(self, folder: &Path, dice: &mut Dice) -> String {
        let name = match self {
            Harm::FlipBeside if dice.chance(50) => LOG_NAME.into(),
            Harm::FlipBeside => dice.pick(&files_beside(folder)).unwrap().clone(),
            _ => FILE_NAME.into(),
        };
        let mut bytes = std::fs::read(folder.join(&name)).unwrap();
        let place = match self {
            Harm::Flip if dice.chance(10) => dice.below(bytes.len()),
            Harm::FlipInFirstPage if dice.chance(30) => dice.below(160),
            Harm::FlipInFirstPage => in_use(&bytes[..page_size(&bytes)], dice),
            Harm::FlipInStructure => in_structure(&bytes, dice),
            _ => in_use(&bytes, dice),
        };
        let bit = dice.below(8);
        match self {
            Harm::ZeroedSector => bytes.chunks_mut(SECTOR).nth(place / SECTOR).unwrap().fill(0),
            Harm::CutShort => bytes.truncate(place),
            _ => bytes[place] ^= 1 << bit,
        }
        std::fs::write(folder.join(&name), bytes).unwrap();
        format!("{self:?} at byte {place}, bit {bit}, of {name}")
    }
}

fn files_beside(folder: &Path) -> Vec<String> {
    let files = std::fs::read_dir(folder).unwrap().flatten().filter(|file| file.path().is_file());
    let mut names: Vec<_> = files.map(|file| file.file_name().into_string().unwrap()).collect();
    names.retain(|name| name != FILE_NAME && name != LOG_NAME);
    names.sort();
    names
}

/// Most of a small file is zeros.
fn in_use(bytes: &[u8], dice: &mut Dice) -> usize {
    let mut places = std::iter::repeat_with(|| dice.below(bytes.len()));
    places.find(|place| bytes[*place..].iter().take(4).any(|byte| *byte != 0)).unwrap()
}

fn number_at(bytes: &[u8], place: usize) -> usize {
    u16::from_be_bytes([bytes[place], bytes[place + 1]]).into()
}

fn page_size(bytes: &[u8]) -> usize {
    number_at(bytes, 16)
}

/// A page's first byte is 2 or 5 if it points to other pages, and 10 or 13 if it holds rows.
fn in_structure(bytes: &[u8], dice: &mut Dice) -> usize {
    let kinds: &[u8] = if dice.chance(25) { &[2, 5] } else { &[10, 13] };
    let pages = (0..bytes.len()).step_by(page_size(bytes));
    let pages: Vec<_> = pages.filter(|page| kinds.contains(&bytes[*page]) && number_at(bytes, page + 3) > 0).collect();
    let page = *dice.pick(&pages).unwrap();
    let head = if bytes[page] < 10 { 12 } else { 8 };
    let pointer = page + head + 2 * dice.below(number_at(bytes, page + 3));
    match dice.below(5) {
        0 | 1 => page + dice.below(head),
        2 => pointer + dice.below(2),
        _ => (page + number_at(bytes, pointer) + dice.below(6)).min(bytes.len() - 1),
    }
}
