//! Numbers with their units.

use rampart_kit::figures::{self, Scale, TimeUnit};
use rampart_kit::words::marks;
use rampart_shared::Text;

use super::{Arg, words};

/// Writes a number as in `1,840`, or `1.840` in German.
pub fn grouped(number: impl Into<i128>) -> String {
    marks().put_in(&rampart_shared::text::grouped(number)).into()
}

/// Writes a number as in `820`, `1.2k`, `45k` and `3.1M`.
pub fn short(number: u64) -> String {
    let (figure, scale) = figures::scaled(number);
    let figure = &Text::from(marks().put_in(&figure));
    match scale {
        Scale::Ones => figure.to_string(),
        Scale::Thousands => words!("overlay-thousands", figure).text(),
        Scale::Millions => words!("overlay-millions", figure).text(),
        Scale::Billions => words!("overlay-billions", figure).text(),
        Scale::Trillions => words!("overlay-trillions", figure).text(),
    }
}

/// Writes a length of time as in `27s`, `4:05`, `12m` and `3h`.
pub fn duration(seconds: u32) -> String {
    let (figure, unit) = figures::time(seconds);
    let figure = &Text::from(figure);
    match unit {
        TimeUnit::Seconds => words!("overlay-seconds", figure).text(),
        TimeUnit::MinutesAndSeconds => figure.to_string(),
        TimeUnit::Minutes => words!("overlay-minutes", figure).text(),
        TimeUnit::Hours => words!("overlay-hours", figure).text(),
    }
}

pub fn short_arg(number: u64) -> Arg {
    Arg::number(number, short(number))
}

pub fn grouped_arg(number: u64) -> Arg {
    Arg::number(number, grouped(number))
}
