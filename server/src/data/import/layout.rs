//! Finding the names and the points in a file, by its headers.

use std::borrow::Cow;

use compact_str::format_compact;
use rampart_core::imports::Balance;
use rampart_core::text::{clean_name, fold_word};
use rampart_shared::Text;
use rampart_shared::panel::data::{ImportReport, ImportRow, RowStatus};

use super::cells::{self, Line, MOST_COLUMNS, MOST_ROWS, MOST_TITLE_ROWS};
use super::{LARGEST_FILE, delimited, listed, number, workbook};
use crate::platforms::KINDS;

/// Headers are compared without case, spaces or punctuation. These are in order of preference.
const NAMES: [&str; 10] =
    ["username", "login", "userlogin", "name", "user", "viewer", "nick", "nickname", "displayname", "player"];
const POINTS: [&str; 6] = ["point", "pts", "balance", "score", "currency", "coins"];
/// How the headers of other numbers end.
const NOT_POINTS: [&str; 9] = ["userid", "name", "rank", "seconds", "minutes", "hours", "title", "seen", "time"];
const PLATFORMS: [&str; 8] = ["twitch", "youtube", "trovo", "kick", "glimesh", "mixer", "facebook", "mixitup"];

/// The headers that each bot is known by.
const LAYOUTS: [(&str, &[&str]); 4] = [
    (MIX_IT_UP, &["mixitupid"]),
    ("PhantomBot", &["username", "seconds", "points"]),
    ("Streamlabs Chatbot", &["name", "rank", "hours"]),
    (FIREBOT, &["id", "username"]),
];
const MIX_IT_UP: &str = "Mix It Up";
const FIREBOT: &str = "Firebot";

pub struct Reading {
    /// The report lists only the rows that could not be read.
    pub report: ImportReport,
    /// The other rows, each with its line.
    pub balances: Vec<(usize, Balance)>,
}

pub fn read(file: &[u8], source: &str, column: Option<&str>) -> Result<Reading, String> {
    let mut report = ImportReport::default();
    let lines = match file {
        _ if file.len() > LARGEST_FILE => return Err(format!("the file can be at most {} MB", LARGEST_FILE >> 20)),
        [b'P', b'K', 3, 4, ..] => workbook::lines(file, |lines| Header::find(lines, source).is_some())?,
        [0xD0, 0xCF, 0x11, 0xE0, ..] => return Err("this workbook is old or locked; save it as XLSX or CSV".into()),
        _ => text_lines(&encoding_rs::UTF_8.decode(file).0, source, &mut report)?,
    };
    let header = Header::find(&lines, source).ok_or_else(|| {
        format!("no header was found; the file needs a row such as Username,Points above its {source} viewers")
    })?;
    let rows = &lines[header.place + 1..];
    match rows.len() {
        0 => return Err("there are no rows under the header".into()),
        count if count > MOST_ROWS => return Err(cells::too_many_rows()),
        _ => {}
    }
    if report.layout.is_empty() {
        report.layout = header.layout().into();
    }
    if KINDS.iter().all(|kind| kind.about.kind != source) {
        let doubt =
            format!("{source} is no platform of Rampart's, so only a tool that sends that source has these viewers");
        report.warning.get_or_insert(doubt);
    }
    let points = header.choose_points(rows, column, &mut report)?;
    let (id, mut balances) = (header.id_column(rows, source), Vec::new());
    for (line, points) in rows.iter().filter_map(|line| Some((line, points?))) {
        let name = clean_name(unguarded(line.cell(header.name)));
        let is_last = rows.last().is_some_and(|last| last.number == line.number);
        match header.balance(line, name.clone(), id, points, is_last) {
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

fn text_lines(text: &str, source: &str, report: &mut ImportReport) -> Result<Vec<Line>, String> {
    if text.trim_start().starts_with('{') {
        let (lines, total) = listed::lines(text)?;
        let users = lines.len() - 1;
        report.layout = "StreamElements".into();
        report.warning = total
            .filter(|total| *total > users)
            .map(|all| format!("the file has {users} of {all} users; import its other pages too"));
        return Ok(lines);
    }
    let text: Cow<str> =
        if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() };
    let has_header = |separator: &u8| {
        Header::find(&delimited::lines(&text, *separator).take(MOST_TITLE_ROWS).collect::<Vec<_>>(), source).is_some()
    };
    let separator = b",;\t|".iter().copied().find(has_header);
    separator.map_or(Ok(Vec::new()), |separator| cells::within_limit(delimited::lines(&text, separator)))
}

/// A cell without the marks that keep a spreadsheet from reading it as a number: `'007` or `="007"`.
fn unguarded(cell: &str) -> &str {
    let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    formula.or(cell.strip_prefix('\'')).unwrap_or(cell)
}

struct Header<'a> {
    /// The header's index among the lines.
    place: usize,
    line: &'a Line,
    words: Vec<Text>,
    /// The column of names.
    name: usize,
}

impl<'a> Header<'a> {
    /// A title may have a cell that reads like a header, so a row that also names the points is preferred.
    fn find(lines: &'a [Line], source: &str) -> Option<Header<'a>> {
        let own = ["username", "login", "name"].map(|word| format_compact!("{}{word}", fold_word(source)));
        let headers = lines.iter().enumerate().take(MOST_TITLE_ROWS).filter_map(|(place, line)| {
            let words: Vec<_> = (0..line.width).map(|column| fold_word(line.cell(column))).collect();
            let mut known = own.iter().map(Text::as_str).chain(NAMES).chain(["viewername", "playername"]);
            let name = known.find_map(|known| words.iter().position(|word| word == known))?;
            (words.iter().filter(|word| !word.is_empty()).count() > 1).then_some(Header { place, line, words, name })
        });
        headers.min_by_key(|header| !(0..header.words.len()).any(|column| header.says_points(column)))
    }

    fn column(&self, word: &str) -> Option<usize> {
        self.words.iter().position(|found| found == word)
    }

    fn says_points(&self, column: usize) -> bool {
        POINTS.iter().any(|word| self.words[column].contains(word))
    }

    fn layout(&self) -> &'static str {
        let known = LAYOUTS.iter().find(|(_, words)| words.iter().all(|word| self.column(word).is_some()));
        known.map_or("spreadsheet", |(bot, _)| bot)
    }

    fn id_column(&self, rows: &[Line], source: &str) -> Option<usize> {
        // In someone's own sheet, `ID` may only number the rows.
        let counts_rows = |id: &usize| rows.iter().take(3).zip(["1", "2", "3"]).all(|(row, n)| row.cell(*id) == n);
        let firebots =
            self.column("id").filter(|id| self.layout() == FIREBOT && source == "twitch" && !counts_rows(id));
        self.column(&format!("{}id", fold_word(source))).or(firebots)
    }

    /// Returns `None` when the user has to choose.
    fn choose_points(
        &self,
        rows: &[Line],
        wanted: Option<&str>,
        report: &mut ImportReport,
    ) -> Result<Option<usize>, String> {
        let mut has_numbers = [false; MOST_COLUMNS];
        for (column, cell) in rows.iter().flat_map(Line::filled) {
            has_numbers[column] = has_numbers[column] || number::looks_like_one(cell);
        }
        let fits = |column: &usize| self.may_hold_points(*column, has_numbers[*column]);
        let mut fitting: Vec<_> = (0..self.words.len()).filter(fits).collect();
        // These two bots head a currency with whatever it is called.
        let has_currencies = matches!(self.layout(), FIREBOT | MIX_IT_UP);
        let is_sure = has_currencies || fitting.iter().any(|column| self.says_points(*column));
        fitting.retain(|column| has_currencies || !is_sure || self.says_points(*column));
        report.columns = fitting.iter().map(|column| self.line.cell(*column).into()).collect();
        let headers = || self.line.filled().map(|(_, cell)| cell).collect::<Vec<_>>().join(", ");
        let chosen = match (wanted.filter(|wanted| !wanted.is_empty()), &fitting[..]) {
            (Some(wanted), _) => {
                let exact = self.line.filled().find_map(|(column, cell)| (cell == wanted).then_some(column));
                let found = exact.or(self.column(&fold_word(wanted)));
                Some(
                    found
                        .ok_or_else(|| format!("column: there is none called {wanted}; the file has: {}", headers()))?,
                )
            }
            (None, []) => return Err(format!("no column holds points; the headers are: {}", headers())),
            (None, &[only]) if is_sure => Some(only),
            (None, _) => None,
        };
        report.column = chosen.map(|column| self.line.cell(column).into());
        Ok(chosen)
    }

    fn may_hold_points(&self, column: usize, has_numbers: bool) -> bool {
        let word = self.words[column].as_str();
        let is_id = word.strip_suffix("id").is_some_and(|whose| whose.is_empty() || PLATFORMS.contains(&whose));
        // Mix It Up lists its statistics beside its currencies.
        let is_statistic = self.layout() == MIX_IT_UP && (word.starts_with("total") || word.starts_with("offline"));
        let is_other = is_id || is_statistic || word.is_empty() || NOT_POINTS.iter().any(|end| word.ends_with(end));
        column != self.name && !is_other && (self.says_points(column) || has_numbers)
    }

    fn balance(
        &self,
        line: &Line,
        name: Text,
        id: Option<usize>,
        points: usize,
        is_last: bool,
    ) -> Result<Balance, String> {
        let id = id.map(|id| unguarded(line.cell(id))).map(|id| id.strip_suffix(".0").unwrap_or(id));
        let id = id.filter(|id| !id.is_empty() && *id != "0");
        let first = line.filled().next().map(|(_, cell)| fold_word(cell));
        let is_total = is_last && matches!(first.as_deref(), Some("total" | "totals" | "grandtotal" | "sum"));
        let fault = match id {
            _ if is_total => "this looks like the sheet's total",
            _ if line.has_open_quote => "a quotation mark on this line is never closed",
            _ if line.filled().next_back().is_some_and(|(column, _)| column >= self.words.len()) => {
                "this line has more cells than the header; a number such as 1,500 needs quotation marks"
            }
            Some(id) if id.contains(['.', ',', '+', ' ']) => {
                "a spreadsheet has reformatted this id; use the bot's own file"
            }
            None if name.is_empty() => "the name is missing",
            None if name.contains(char::REPLACEMENT_CHARACTER) => "this name is not UTF-8; save the file as CSV UTF-8",
            _ => {
                return Ok(Balance {
                    name,
                    id: id.map(Text::from),
                    points: number::points(unguarded(line.cell(points)))?,
                });
            }
        };
        Err(fault.into())
    }
}
