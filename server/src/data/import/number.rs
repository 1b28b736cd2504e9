//! Points as spreadsheets write them.

use rampart_core::amount::{AmountError, parse_whole};
use rampart_shared::panel::data::NumberFormat::{self, Comma, Point};

/// The number in plain digits, if `cell` is well formed with that mark between thousands and the other before decimals.
fn plain(cell: &str, format: NumberFormat) -> Option<String> {
    let (thousands, decimal) = if format == Comma { (',', '.') } else { ('.', ',') };
    let widened = |c: char| ('０'..='９').position(|wide| wide == c).map_or(c, |digit| (b'0' + digit as u8).into());
    let cell: String = cell.chars().map(widened).collect();
    let unsigned = cell.strip_prefix(['-', '−', '+']).unwrap_or(&cell);
    let (whole, fraction) = unsigned.split_once(decimal).unwrap_or((unsigned, "0"));
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let groups: Vec<_> = whole.split([thousands, ' ', '\'', '’']).collect();
    let is_grouped = groups[0].len() <= 3 && !groups[0].starts_with('0') && groups[1..].iter().all(|it| it.len() == 3);
    if !is_digits(fraction) || !groups.iter().all(|group| is_digits(group)) || !(groups.len() == 1 || is_grouped) {
        return None;
    }
    let sign = &cell[..cell.len() - unsigned.len()];
    Some(match fraction.trim_end_matches('0') {
        "" => format!("{sign}{}", groups.concat()),
        fraction => format!("{sign}{}.{fraction}", groups.concat()),
    })
}

fn is_bare(cell: &str) -> bool {
    !cell.is_empty() && cell.bytes().all(|byte| byte.is_ascii_digit())
}

/// This is also true of a number that [`points`] refuses, so that its column is not passed over in silence.
pub fn looks_like_one(cell: &str) -> bool {
    let is_decimal = || cell.replace(',', ".").parse::<f64>().is_ok_and(f64::is_finite);
    is_bare(cell)
        || (cell.contains(char::is_numeric)
            && (plain(cell, Comma).or_else(|| plain(cell, Point)).is_some() || is_decimal()))
}

/// The format that a column shows itself to be in. `None` where it has a number such as `1.500` and does not say which
/// of its two meanings that has.
pub fn format_of<'a>(cells: impl Iterator<Item = &'a str>) -> Option<NumberFormat> {
    let (mut only_comma, mut only_point, mut doubts_comma, mut doubts_point) = (false, false, false, false);
    for cell in cells.filter(|cell| cell.contains([',', '.'])) {
        match (plain(cell, Comma), plain(cell, Point)) {
            (Some(_), None) => only_comma = true,
            (None, Some(_)) => only_point = true,
            (Some(_), Some(_)) if cell.contains(',') => doubts_comma = true,
            (Some(_), Some(_)) => doubts_point = true,
            (None, None) => {}
        }
    }
    // Points are whole, so `1,500` is thousands unless something says otherwise. Bots that keep fractions write `1.500`.
    match (only_comma, only_point) {
        (false, true) if !doubts_comma => Some(Point),
        (_, false) if !doubts_point => Some(Comma),
        _ => (!doubts_comma && !doubts_point).then_some(Comma),
    }
}

/// Reads `1500`, `1 500`, `1.500.000` and `1500.00` in any format. The format decides only `1,500` and `1.500`.
pub fn points(cell: &str, format: NumberFormat) -> Result<u32, String> {
    let other = if format == Comma { Point } else { Comma };
    let digits = (!is_bare(cell)).then(|| plain(cell, format).or_else(|| plain(cell, other)).unwrap_or_default());
    parse_whole(digits.as_deref().unwrap_or(cell), u32::MAX).map_err(|error| match error {
        _ if cell.is_empty() => "the points are missing".into(),
        AmountError::NotPositive => format!("the points, {cell}, are below zero"),
        AmountError::TooLarge(most) => format!("the points, {cell}, can be at most {most}"),
        _ => format!("the points, {cell}, must be a whole number in plain digits, such as 1500"),
    })
}
