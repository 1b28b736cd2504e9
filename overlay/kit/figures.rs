//! Numbers as they are written on screen.

use rampart_shared::text::grouped;

/// Rounds down to at most four characters, as in `820`, `1.2k`, `45k` and `3.1M`.
pub fn short(number: u64) -> String {
    let units = [(1_000_000_000_000, 'T'), (1_000_000_000, 'B'), (1_000_000, 'M'), (1000, 'k')];
    let Some((size, unit)) = units.into_iter().find(|(size, _)| number >= *size) else {
        return number.to_string();
    };
    match (number / size, number % size * 10 / size) {
        (whole @ ..10, tenths @ 1..) => format!("{whole}.{tenths}{unit}"),
        (whole, _) => format!("{whole}{unit}"),
    }
}

/// Writes a length of time as in `27s`, `4:05`, `12m` and `3h`.
pub fn duration(seconds: u32) -> String {
    match seconds {
        ..60 => format!("{seconds}s"),
        60..600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        600..6000 => format!("{}m", seconds / 60),
        _ => format!("{}h", seconds / 3600),
    }
}

/// Writes an amount as in `4,775` and `12.50`.
pub fn tokens(amount: &serde_json::Number) -> String {
    let hundredths = (amount.as_f64().unwrap_or(0.0) * 100.0).round() as i64;
    let (sign, size) = (if hundredths < 0 { "−" } else { "" }, hundredths.unsigned_abs());
    let fraction = if size % 100 == 0 { String::new() } else { format!(".{:02}", size % 100) };
    format!("{sign}{}{fraction}", grouped(size / 100))
}
