//! Rows from text with a separator. A CSV library would let a stray quote swallow the rows after it, and to start
//! one again after each such row takes time that grows with the square of the file.

use std::borrow::Cow;

use super::cells::{Line, MOST_COLUMNS};

/// The rows that are not empty. A quote that is never closed costs only its own line.
pub fn lines(text: &str, separator: u8) -> impl Iterator<Item = Line> {
    let (mut start, mut next_number) = (0, 1);
    // How far a stray quote was followed. The lines up to there are read one by one, so none is followed again.
    let mut followed_to = 0;
    let lines = std::iter::from_fn(move || {
        let rest = text[start..].trim_start_matches('\n');
        let number = next_number + text.len() - rest.len() - start;
        start = text.len() - rest.len();
        let first_line = rest.split('\n').next().filter(|line| !line.is_empty())?;
        let mut row = Row::read(if start + first_line.len() < followed_to { first_line } else { rest }, separator);
        if row.has_open_quote && row.length > first_line.len() {
            followed_to = start + row.length;
            row = Row::read(first_line, separator);
        }
        (start, next_number) = (start + row.length, number + rest[..row.length].matches('\n').count());
        let mut line = Line::new(number, row.cells.into_iter().enumerate());
        line.has_open_quote = row.has_open_quote;
        Some(line)
    });
    lines.filter(|line| !line.is_empty())
}

struct Row<'a> {
    cells: Vec<Cow<'a, str>>,
    /// The length is in bytes, without the line break at the end. With an open quote, it is how far that was followed.
    length: usize,
    has_open_quote: bool,
}

impl Row<'_> {
    fn read(text: &str, separator: u8) -> Row<'_> {
        let (mut cells, mut at) = (Vec::new(), 0);
        loop {
            let rest = &text[at..];
            let (quoted, after) = match rest.strip_prefix('"').map(split_at_closing_quote) {
                None => ("", rest),
                Some(Some(parts)) => parts,
                Some(None) => {
                    cells.push(rest.into());
                    return Row { cells, length: text.len(), has_open_quote: true };
                }
            };
            let bare =
                &after[..after.bytes().position(|byte| byte == separator || byte == b'\n').unwrap_or(after.len())];
            at = text.len() - after.len() + bare.len();
            if cells.len() < MOST_COLUMNS {
                cells.push(if quoted.is_empty() { bare.into() } else { (quoted.replace("\"\"", "\"") + bare).into() });
            }
            // A quote on a later line that does not end its cell is that line's own.
            let has_open_quote = !bare.is_empty() && quoted.contains('\n');
            if has_open_quote || text.as_bytes().get(at) != Some(&separator) {
                return Row { cells, length: at, has_open_quote };
            }
            at += 1;
        }
    }
}

/// Two quotes in a row stand for one, and close nothing.
fn split_at_closing_quote(text: &str) -> Option<(&str, &str)> {
    let mut from = 0;
    loop {
        let quote = from + text[from..].find('"')?;
        if !text[quote + 1..].starts_with('"') {
            return Some((&text[..quote], &text[quote + 1..]));
        }
        from = quote + 2;
    }
}
