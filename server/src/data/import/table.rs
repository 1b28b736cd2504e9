//! From the bytes of a file to its lines.

use std::borrow::Cow;

use rampart_shared::panel::data::ImportReport;

use super::cells::{self, Line, MOST_TITLE_ROWS};
use super::{LARGEST_FILE, delimited, header, listed, number, workbook};

/// In order of preference. A space comes last, and alone may also be part of a name.
const SEPARATORS: &[u8] = b",;\t|=: ";

pub struct Table {
    pub lines: Vec<Line>,
    /// The first line is the header, whatever it says.
    pub has_keys: bool,
}

pub fn read(file: &[u8], source: &str, report: &mut ImportReport) -> Result<Table, String> {
    let lines = match file {
        _ if file.len() > LARGEST_FILE => return Err(format!("the file can be at most {} MB", LARGEST_FILE >> 20)),
        [b'P', b'K', 3, 4, ..] => match workbook::lines(file, |lines| header::known(lines, source).is_some())? {
            lines if lines.is_empty() => workbook::lines(file, |lines| lines.iter().any(header::is_data))?,
            lines => lines,
        },
        [0xD0, 0xCF, 0x11, 0xE0, ..] => return Err("this workbook is old or locked; save it as XLSX or CSV".into()),
        _ => match encoding_rs::UTF_8.decode(file) {
            (text, _, is_faulty) if is_faulty || text.contains('\0') => {
                return Err("this file is not UTF-8; open it in a spreadsheet and save it as CSV UTF-8".into());
            }
            (text, ..) if listed::is_json(&text) => return of_json(&text, report),
            (text, ..) => of_text(&text, source)?,
        },
    };
    Ok(Table { lines, has_keys: false })
}

fn of_json(text: &str, report: &mut ImportReport) -> Result<Table, String> {
    let listed::Listed { lines, total } = listed::read(text)?;
    let users = lines.len() - 1;
    report.layout = if total.is_some() { "StreamElements" } else { "JSON" }.into();
    report.warning = total
        .filter(|total| *total > users)
        .map(|all| format!("the file has {users} of {all} users; import its other pages too"));
    Ok(Table { lines, has_keys: true })
}

fn of_text(text: &str, source: &str) -> Result<Vec<Line>, String> {
    let text: Cow<str> =
        if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() };
    let fitness = |separator: &u8| {
        let top: Vec<_> = delimited::lines(&text, *separator).take(MOST_TITLE_ROWS).collect();
        // A title is made of words and spaces too.
        let has_header = !matches!(separator, b' ' | b':') && header::known(&top, source).is_some();
        (has_header, if has_header { 0 } else { top.iter().filter(|line| is_cleanly_split(line)).count() })
    };
    // Of equals, the last is taken.
    let separator = SEPARATORS.iter().copied().rev().max_by_key(fitness).unwrap_or(b',');
    cells::within_limit(delimited::lines(&text, separator))
}

/// `hans;12,500` split at its comma has a number too, but leaves the real separator in the name.
fn is_cleanly_split(line: &Line) -> bool {
    let is_separator = |byte: u8| byte != b' ' && SEPARATORS.contains(&byte);
    let name = line.filled().map(|(_, cell)| cell).find(|cell| !number::looks_like_one(cell));
    header::is_data(line) && name.is_none_or(|name| !name.bytes().any(is_separator))
}
