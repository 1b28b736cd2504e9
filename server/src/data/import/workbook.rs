//! Rows from an XLSX file, whose size says little about how much is in it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, DataRef, Reader, Xlsx, XlsxError};
use rampart_core::text::fold_word;

use super::LARGEST_FILE;
use super::cells::{self, Line, MOST_COLUMNS, MOST_READ_OF_A_CELL, MOST_TITLE_ROWS};
use super::parts::{self, too_large, unreadable};

const MOST_SHEETS: usize = 100;

/// The first sheet that `has_header`, trying first those that bots keep points on. It is empty if none has.
pub fn lines(file: &[u8], has_header: impl Fn(&[Line]) -> bool) -> Result<Vec<Line>, String> {
    let mut workbook = Xlsx::new(Cursor::new(parts::needed(file)?)).map_err(unreadable)?;
    let mut names = workbook.sheet_names();
    names.sort_by_key(|name| !matches!(fold_word(name).as_str(), "points" | "currency"));
    // A string is stored once however many cells show it, so the cells are held to what a CSV could carry.
    let mut bytes_left = LARGEST_FILE;
    for name in names.into_iter().take(MOST_SHEETS) {
        // Cell by cell, since one stray cell far away would make a whole range enormous.
        let mut reader = match workbook.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            reader => reader.map_err(unreadable)?,
        };
        let mut fault = None;
        let mut next_cell = || {
            let Some(cell) = reader.next_cell().map_err(unreadable)? else { return Ok(None) };
            let text = text_of(cell.get_value());
            let size = text.len().min(MOST_READ_OF_A_CELL) + 1;
            bytes_left = bytes_left.checked_sub(size).ok_or_else(|| too_large("text", LARGEST_FILE as u64))?;
            Ok(Some((cell.get_position(), text)))
        };
        let mut rows = rows(std::iter::from_fn(|| next_cell().map_err(|error| fault = Some(error)).ok()?).fuse());
        let titles: Vec<_> = rows.by_ref().take(MOST_TITLE_ROWS).collect();
        let found = Some(titles).filter(|titles| has_header(titles));
        let found = found.map(move |titles| cells::within_limit(titles.into_iter().chain(rows)));
        if let Some(outcome) = fault.map(Err).or(found) {
            return outcome;
        }
    }
    Ok(Vec::new())
}

fn text_of<'a>(value: &DataRef<'a>) -> Cow<'a, str> {
    match value {
        DataRef::SharedString(text) => Cow::Borrowed(text),
        // One more character than is read, so that it still counts as cut.
        other => Data::from(other.clone()).to_string().chars().take(MOST_READ_OF_A_CELL + 1).collect(),
    }
}

/// The rows that are not empty.
fn rows<'a>(cells: impl Iterator<Item = ((u32, u32), Cow<'a, str>)>) -> impl Iterator<Item = Line> {
    let mut cells = cells.peekable();
    let lines = std::iter::from_fn(move || {
        let ((row, _), _) = *cells.peek()?;
        let in_row = std::iter::from_fn(|| cells.next_if(|((next, _), _)| *next == row));
        let mut kept = BTreeMap::new();
        kept.extend(in_row.map(|((_, column), text)| (column as usize, text)).filter(|(at, _)| *at < MOST_COLUMNS));
        let mut line = Line::new(row as usize + 1, kept);
        // A note beside the table is not a cell that has slipped.
        line.width = MOST_COLUMNS;
        Some(line)
    });
    lines.filter(|line| !line.is_empty())
}
