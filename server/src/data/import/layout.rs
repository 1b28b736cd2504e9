//! Reading the balances in a file, as far as its layout is known or has been chosen.

use rampart_core::imports::Balance;
use rampart_core::text::{clean_name, fold_word};
use rampart_shared::Text;
use rampart_shared::panel::data::{ImportLine, ImportReport, ImportRow, NumberFormat, RowStatus};

use super::cells::{self, Line, MOST_COLUMNS, MOST_ROWS};
use super::columns::{self, Columns};
use super::table::{self, Table};
use super::{Options, header, number};
use crate::platforms::KINDS;

/// How many lines are offered as the header, and how many cells of each are shown.
const TOP_LINES: usize = 8;
const TOP_CELLS: usize = 4;

pub struct Reading {
    /// The report lists only the rows that could not be read.
    pub report: ImportReport,
    /// The other rows, each with its line. There are none while a choice is open.
    pub balances: Vec<(usize, Balance)>,
}

pub fn read(file: &[u8], source: &str, options: &Options) -> Result<Reading, String> {
    let mut report = ImportReport::default();
    let table = table::read(file, source, &mut report)?;
    let place = find_header(&table, source, options.header, &mut report)?;
    let (above, rows) = place.map_or((None, &table.lines[..]), |at| (Some(&table.lines[at]), &table.lines[at + 1..]));
    match rows.len() {
        0 => return Err("there are no rows of points in this file".into()),
        count if count > MOST_ROWS => return Err(cells::too_many_rows()),
        _ => {}
    }
    if KINDS.iter().all(|kind| kind.about.kind != source) {
        let doubt =
            format!("{source} is no platform of Rampart's, so only a tool that sends that source has these viewers");
        report.warning.get_or_insert(doubt);
    }
    let Columns { name, id, points } = columns::choose(above, rows, source, options, &mut report)?;
    let found = || number::format_of(rows.iter().filter_map(|row| Some(unguarded(row.cell(points?)))));
    report.numbers = options.numbers.or_else(found);
    let mut balances = Vec::new();
    let (Some(name), Some(points), Some(numbers)) = (name, points, report.numbers) else {
        return Ok(Reading { report, balances });
    };
    let layout = Layout { id, points, numbers, width: above.map_or_else(|| usual_width(rows), |line| line.width) };
    for (at, line) in rows.iter().enumerate() {
        let name = clean_name(unguarded(line.cell(name)));
        match layout.balance(line, name.clone(), at + 1 == rows.len()) {
            Ok(balance) => balances.push((line.number, balance)),
            Err(reason) => report.rows.push(ImportRow {
                line: line.number,
                name: if line.has_open_quote { String::new() } else { name.into() },
                points: None,
                status: RowStatus::Refused,
                reason: Some(reason),
            }),
        }
    }
    Ok(Reading { report, balances })
}

/// The header's place among the lines. `wanted` is the number of its line, or 0 for none.
fn find_header(
    Table { lines, has_keys }: &Table,
    source: &str,
    wanted: Option<usize>,
    report: &mut ImportReport,
) -> Result<Option<usize>, String> {
    let numbered = |number| lines.iter().position(|line| line.number == number);
    let place = match wanted {
        _ if *has_keys => return Ok(Some(0)),
        None => header::known(lines, source).or_else(|| header::unknown(lines)),
        Some(0) => None,
        Some(number) => Some(numbered(number).ok_or_else(|| format!("header: there is nothing on line {number}"))?),
    };
    report.header = place.map_or(0, |place| lines[place].number);
    let offered = lines.iter().take(TOP_LINES.max(place.map_or(0, |place| place + 1)));
    let text = |line: &Line| line.filled().take(TOP_CELLS).map(|(_, cell)| cell).collect::<Vec<_>>().join(", ");
    report.top_lines = offered.map(|line| ImportLine { line: line.number, text: text(line) }).collect();
    Ok(place)
}

/// The commonest number of cells, and of equals the smallest, so that `bo,1,500` stands out with no header too.
fn usual_width(rows: &[Line]) -> usize {
    let mut counts = [0_usize; MOST_COLUMNS + 1];
    rows.iter().filter(|row| row.width > 1).for_each(|row| counts[row.width] += 1);
    (0..counts.len()).rev().max_by_key(|width| counts[*width]).unwrap_or_default()
}

/// A cell without the marks that keep a spreadsheet from reading it as a number: `'007` or `="007"`.
fn unguarded(cell: &str) -> &str {
    let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    formula.or(cell.strip_prefix('\'')).unwrap_or(cell)
}

struct Layout {
    id: Option<usize>,
    points: usize,
    numbers: NumberFormat,
    width: usize,
}

impl Layout {
    fn balance(&self, line: &Line, name: Text, is_last: bool) -> Result<Balance, String> {
        let id = self.id.map(|id| unguarded(line.cell(id))).map(|id| id.strip_suffix(".0").unwrap_or(id));
        let id = id.filter(|id| !id.is_empty() && *id != "0");
        let first = line.filled().next().filter(|_| is_last).map(|(_, cell)| fold_word(cell));
        let is_total = matches!(first.as_deref(), Some("total" | "totals" | "grandtotal" | "sum" | "summe" | "gesamt"));
        let fault = match id {
            _ if is_total => "this looks like the sheet's total",
            _ if line.has_open_quote => "a quotation mark on this line is never closed",
            _ if line.filled().next_back().is_some_and(|(column, _)| column >= self.width) => {
                "this line has more cells than the table; a number such as 1,500 needs quotation marks"
            }
            Some(id) if id.contains(['.', ',', '+', ' ']) => {
                "a spreadsheet has reformatted this id; use the bot's own file"
            }
            None if name.is_empty() => "the name is missing",
            None if name.contains(char::REPLACEMENT_CHARACTER) => "this name was garbled before the file was saved",
            _ => {
                let points = number::points(unguarded(line.cell(self.points)), self.numbers)?;
                return Ok(Balance { name, id: id.map(Text::from), points });
            }
        };
        Err(fault.into())
    }
}
