//! Rows of cells, each with its place in the file. A row costs what it holds, wherever in it that is.

use std::borrow::Cow;

use rampart_core::text::clean;

pub const MOST_ROWS: usize = 500_000;
pub const MOST_TITLE_ROWS: usize = 50;
/// Cells further to the right are passed over.
pub const MOST_COLUMNS: usize = 256;
/// A cell is kept only to this many characters, since it may be quoted in the report.
const LONGEST_CELL: usize = 100;
/// No more of a cell's bytes than this are looked at.
pub const MOST_READ_OF_A_CELL: usize = 1024;

#[derive(Debug, Default)]
pub struct Line {
    pub number: usize,
    /// How many columns it has, empty ones included.
    pub width: usize,
    pub has_open_quote: bool,
    /// Its cells, end to end.
    text: Box<str>,
    /// For each cell that is not empty, its column and where in `text` it ends.
    ends: Box<[(u32, u32)]>,
}

impl Line {
    /// `cells` come with their columns, from left to right.
    pub fn new(number: usize, cells: impl IntoIterator<Item = (usize, impl AsRef<str>)>) -> Line {
        let (mut text, mut ends, mut width) = (String::new(), Vec::new(), 0);
        for (column, cell) in cells.into_iter().take_while(|(column, _)| *column < MOST_COLUMNS) {
            width = column + 1;
            let start = text.len();
            add_tidied(&mut text, cell.as_ref());
            if text.len() > start {
                ends.push((column as u32, text.len() as u32));
            }
        }
        Line { number, width, has_open_quote: false, text: text.as_str().into(), ends: ends.as_slice().into() }
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn cell(&self, column: usize) -> &str {
        self.ends.binary_search_by_key(&(column as u32), |(column, _)| *column).map_or("", |place| self.at(place))
    }

    /// The cells that are not empty, with their columns.
    pub fn filled(&self) -> impl DoubleEndedIterator<Item = (usize, &str)> {
        self.ends.iter().enumerate().map(|(place, (column, _))| (*column as usize, self.at(place)))
    }

    fn at(&self, place: usize) -> &str {
        let start = place.checked_sub(1).map_or(0, |before| self.ends[before].1);
        &self.text[start as usize..self.ends[place].1 as usize]
    }
}

fn add_tidied(text: &mut String, cell: &str) {
    if cell.is_empty() {
        return;
    }
    let cell = cut(cell);
    let cell = clean(&cell);
    let end = (cell.len() > LONGEST_CELL).then(|| cell.char_indices().nth(LONGEST_CELL)).flatten();
    text.push_str(&cell[..end.map_or(cell.len(), |(end, _)| end)]);
}

/// The mark keeps the start of a long cell from passing for a number.
fn cut(cell: &str) -> Cow<'_, str> {
    match &cell[..cell.floor_char_boundary(MOST_READ_OF_A_CELL)] {
        start if start.len() < cell.len() => format!("{start}…").into(),
        whole => whole.into(),
    }
}

pub fn too_many_rows() -> String {
    format!("a file can have at most {MOST_ROWS} rows; split it")
}

/// Stops reading as soon as there are too many.
pub fn within_limit(lines: impl Iterator<Item = Line>) -> Result<Vec<Line>, String> {
    let most = MOST_TITLE_ROWS + MOST_ROWS;
    Some(lines.take(most + 1).collect::<Vec<_>>()).filter(|lines| lines.len() <= most).ok_or_else(too_many_rows)
}
