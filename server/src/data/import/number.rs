//! Points as spreadsheets write them.

use rampart_core::amount::{AmountError, parse_whole};

/// This is also true of a number that [`points`] refuses, so that its column is not passed over in silence.
pub fn looks_like_one(cell: &str) -> bool {
    let is_decimal = || cell.replace(',', ".").parse::<f64>().is_ok_and(f64::is_finite);
    cell.contains(char::is_numeric) && (points(cell).is_ok() || is_decimal())
}

/// Reads `1500`, `1,500`, `1 500`, `1.500.000` and `1500.00`. `1.500` could be two numbers, so it is refused.
pub fn points(cell: &str) -> Result<u32, String> {
    let widened = |c: char| ('０'..='９').position(|wide| wide == c).map_or(c, |digit| (b'0' + digit as u8).into());
    let cell = &cell.chars().map(widened).collect::<String>()[..];
    let zeros = [".0", ".00", ",0", ",00"].into_iter().find_map(|zeros| Some((cell.strip_suffix(zeros)?, zeros)));
    let (whole, decimals) = zeros.unwrap_or((cell, ""));
    let dots_group = whole.matches('.').count() > 1 || decimals.starts_with(',');
    let grouped = whole.replace(|c| matches!(c, ' ' | '\'' | '’') || c == '.' && dots_group, ",");
    parse_whole(&grouped, u32::MAX).map_err(|error| match error {
        _ if cell.is_empty() => "the points are missing".into(),
        AmountError::NotPositive => format!("the points, {cell}, are below zero"),
        AmountError::TooLarge(most) => format!("the points, {cell}, can be at most {most}"),
        _ => format!("the points, {cell}, must be a whole number in plain digits, such as 1500"),
    })
}
