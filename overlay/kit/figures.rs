//! Rounds numbers to what fits on screen. Each page names the units in its own language.

#[derive(Clone, Copy)]
pub enum Scale {
    Ones,
    Thousands,
    Millions,
    Billions,
    Trillions,
}

/// Rounds down to at most three characters, so that 1,290 is `1.2` thousands and 45,900 is `45`.
pub fn scaled(number: u64) -> (String, Scale) {
    let (size, scale) = match number {
        ..1000 => return (number.to_string(), Scale::Ones),
        1000..1_000_000 => (1000, Scale::Thousands),
        1_000_000..1_000_000_000 => (1_000_000, Scale::Millions),
        1_000_000_000..1_000_000_000_000 => (1_000_000_000, Scale::Billions),
        _ => (1_000_000_000_000, Scale::Trillions),
    };
    match (number / size, number % size * 10 / size) {
        (whole @ ..10, tenths @ 1..) => (format!("{whole}.{tenths}"), scale),
        (whole, _) => (whole.to_string(), scale),
    }
}

#[derive(Clone, Copy)]
pub enum TimeUnit {
    Seconds,
    MinutesAndSeconds,
    Minutes,
    Hours,
}

/// Rounds down to a figure such as `27` seconds, `4:05`, `12` minutes or `3` hours.
pub fn time(seconds: u32) -> (String, TimeUnit) {
    match seconds {
        ..60 => (seconds.to_string(), TimeUnit::Seconds),
        60..600 => (format!("{}:{:02}", seconds / 60, seconds % 60), TimeUnit::MinutesAndSeconds),
        600..6000 => ((seconds / 60).to_string(), TimeUnit::Minutes),
        _ => ((seconds / 3600).to_string(), TimeUnit::Hours),
    }
}
