//! Which column holds what. Only what a file says of itself is taken as known, and the rest is asked.

use rampart_core::text::fold_word;
use rampart_shared::panel::data::{ImportColumn, ImportReport, NO_COLUMN};

use super::cells::{Line, MOST_COLUMNS, MOST_ROWS};
use super::header::{FIREBOT, Header, MIX_IT_UP};
use super::{Options, number};

/// No sheet numbers its rows beyond this, and nearly every Twitch id is larger.
const LARGEST_ROW_NUMBER: u64 = 2 * MOST_ROWS as u64;

pub struct Columns {
    pub name: Option<usize>,
    pub id: Option<usize>,
    pub points: Option<usize>,
}

struct Column {
    place: usize,
    label: String,
    numbers: usize,
    words: usize,
}

/// Chooses the columns, and describes them and the choice in `report`.
pub fn choose(
    above: Option<&Line>,
    rows: &[Line],
    source: &str,
    options: &Options,
    report: &mut ImportReport,
) -> Result<Columns, String> {
    let (header, all) = (above.map(Header::of).unwrap_or_default(), survey(above, rows));
    if all.len() < 2 {
        return Err("no table was found; the file needs a name and a number of points on each line".into());
    }
    let only_words = || only(all.iter().filter(|it| it.words > it.numbers).map(|it| it.place));
    let name = wanted("name", &options.name, &all)?.or(header.names(source)).or_else(only_words);
    let id = match options.id.as_deref() {
        Some(NO_COLUMN) => None,
        _ => wanted("id", &options.id, &all)?.or_else(|| ids(&header, rows, source)),
    };

    let is_free = |it: &&Column| ![name, id].contains(&Some(it.place)) && !header.says_other_than_points(it.place);
    let mut fitting: Vec<_> =
        all.iter().filter(is_free).filter(|it| it.numbers > 0 || header.says_points(it.place)).collect();
    // These two bots head a currency with whatever it is called.
    let is_firebot = header.layout() == FIREBOT && ids(&header, rows, source).is_some();
    let has_currencies = is_firebot || header.layout() == MIX_IT_UP;
    let is_sure = has_currencies || fitting.iter().any(|it| header.says_points(it.place));
    fitting.retain(|it| has_currencies || !is_sure || header.says_points(it.place));
    let sure = only(fitting.iter().map(|it| it.place)).filter(|_| is_sure);
    let points = wanted("column", &options.column, &all)?.or(sure);

    if report.layout.is_empty() {
        report.layout = if header.layout() == FIREBOT && !is_firebot { "spreadsheet" } else { header.layout() }.into();
    }
    let label = |place: Option<usize>| all.iter().find(|it| Some(it.place) == place).map(|it| it.label.clone());
    (report.name_column, report.id_column, report.column) = (label(name), label(id), label(points));
    report.columns = fitting.iter().map(|it| it.label.clone()).collect();
    let sample =
        |place| rows.iter().map(|row| row.cell(place)).find(|cell| !cell.is_empty()).unwrap_or_default().into();
    report.all_columns =
        all.iter().map(|it| ImportColumn { label: it.label.clone(), sample: sample(it.place) }).collect();
    // One column as two things is a choice that is half made.
    if points.is_some() && [name, id].contains(&points) {
        report.column = None;
        return Ok(Columns { name, id, points: None });
    }
    Ok(Columns { name, id, points })
}

fn only(mut places: impl Iterator<Item = usize>) -> Option<usize> {
    places.next().filter(|_| places.next().is_none())
}

/// The columns that have a header, or without one those that hold anything. Each has a label of its own.
fn survey(above: Option<&Line>, rows: &[Line]) -> Vec<Column> {
    let mut counts = [[0; 2]; MOST_COLUMNS];
    for (column, cell) in rows.iter().flat_map(Line::filled) {
        counts[column][usize::from(number::looks_like_one(cell))] += 1;
    }
    let title = |place| above.map_or("", |line| line.cell(place));
    let columns = counts.into_iter().enumerate().filter_map(|(place, [words, numbers])| {
        let is_own = !title(place).is_empty() && (0..place).all(|earlier| title(earlier) != title(place));
        let label = if is_own { title(place).into() } else { format!("Column {}", place + 1) };
        let is_used = words + numbers > 0 && above.is_none_or(|line| place < line.width);
        (is_own || is_used).then_some(Column { place, label, numbers, words })
    });
    columns.collect()
}

/// The column that an option names, by its label or its number.
fn wanted(option: &str, given: &Option<String>, all: &[Column]) -> Result<Option<usize>, String> {
    let Some(given) = given.as_deref().filter(|given| !given.is_empty()) else { return Ok(None) };
    let alike = || all.iter().find(|it| fold_word(&it.label) == fold_word(given));
    let numbered = || all.iter().find(|it| given.parse() == Ok(it.place + 1));
    let found = all.iter().find(|it| it.label == given).or_else(alike).or_else(numbered);
    let labels = || all.iter().map(|it| it.label.as_str()).collect::<Vec<_>>().join(", ");
    found
        .map(|it| Some(it.place))
        .ok_or_else(|| format!("{option}: there is none called {given}; the file has: {}", labels()))
}

/// In someone's own sheet, `ID` may only number the rows, in any order.
fn ids(header: &Header, rows: &[Line], source: &str) -> Option<usize> {
    let is_large = |cell: &str| cell.parse::<f64>().is_ok_and(|id| id > LARGEST_ROW_NUMBER as f64);
    let is_firebots =
        |id: &usize| header.layout() == FIREBOT && source == "twitch" && rows.iter().any(|row| is_large(row.cell(*id)));
    header.column(&format!("{}id", fold_word(source))).or_else(|| header.column("id").filter(is_firebots))
}
