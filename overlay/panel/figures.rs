//! Numbers as the panel writes them, in English.

use rampart_kit::figures::{self, Scale, TimeUnit};
use rampart_shared::money::Currency;

/// Writes a number as in `820`, `1.2k`, `45k` and `3.1M`.
pub fn short(number: u64) -> String {
    let (figure, scale) = figures::scaled(number);
    figure
        + match scale {
            Scale::Ones => "",
            Scale::Thousands => "k",
            Scale::Millions => "M",
            Scale::Billions => "B",
            Scale::Trillions => "T",
        }
}

/// Writes a length of time as in `27s`, `4:05`, `12m` and `3h`.
pub fn duration(seconds: u32) -> String {
    let (figure, unit) = figures::time(seconds);
    figure
        + match unit {
            TimeUnit::Seconds => "s",
            TimeUnit::MinutesAndSeconds => "",
            TimeUnit::Minutes => "m",
            TimeUnit::Hours => "h",
        }
}

/// Writes tokens in the streamer's currency, as in `$47.75`.
pub fn money(currency: &Currency, tokens: &serde_json::Number) -> String {
    currency.write(tokens.as_f64().unwrap_or(0.0))
}

/// The top of a chart: the first round figure that holds `peak` and has a whole half.
pub fn round_up(peak: f64) -> f64 {
    let step = 2.0 * 10f64.powf((peak.max(2.0) / 2.0).log10().floor());
    (peak.max(2.0) / step).ceil() * step
}
