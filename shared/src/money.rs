//! Money as people write it, for the server and the pages alike.

use serde::{Deserialize, Serialize};

use crate::text::grouped;

/// Only the symbols that cannot be taken for another currency's. The rest are written with their codes.
const SYMBOLS: [(&str, &str); 16] = [
    ("USD", "$"),
    ("EUR", "€"),
    ("GBP", "£"),
    ("JPY", "¥"),
    ("KRW", "₩"),
    ("INR", "₹"),
    ("BRL", "R$"),
    ("CAD", "CA$"),
    ("AUD", "A$"),
    ("NZD", "NZ$"),
    ("MXN", "MX$"),
    ("HKD", "HK$"),
    ("TWD", "NT$"),
    ("PHP", "₱"),
    ("ILS", "₪"),
    ("VND", "₫"),
];

/// Nobody pays a fraction of one of these.
const WHOLE: [&str; 22] = [
    "BITS", "BIF", "CLP", "COP", "DJF", "GNF", "HUF", "IDR", "ISK", "JPY", "KMF", "KRW", "PYG", "RWF", "TOKEN", "TWD",
    "UGX", "VND", "VUV", "XAF", "XOF", "XPF",
];

/// The streamer's currency.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Currency {
    /// An ISO 4217 code.
    pub code: String,
    /// How many tokens one of it is worth.
    pub tokens: f64,
}

impl Default for Currency {
    fn default() -> Currency {
        Currency { code: "USD".into(), tokens: 100.0 }
    }
}

impl Currency {
    /// What `tokens` are worth, as in `$12.50`.
    pub fn write(&self, tokens: f64) -> String {
        written(rounded(tokens / self.tokens, &self.code), &self.code)
    }
}

/// How many decimal places prices in this currency have.
pub fn decimals(code: &str) -> u32 {
    if WHOLE.contains(&code) { 0 } else { 2 }
}

/// The nearest amount that can be paid.
pub fn rounded(amount: f64, code: &str) -> f64 {
    let parts = 10f64.powi(decimals(code) as i32);
    (amount * parts).round() / parts
}

/// An amount that can be paid, with two digits that count. It is never nothing.
pub fn roughly(amount: f64, code: &str) -> f64 {
    let least = 0.1f64.powi(decimals(code) as i32);
    let step = 10f64.powf(amount.max(least).log10().floor() - 1.0);
    rounded(((amount / step).round() * step).max(least), code)
}

/// Writes an amount as in `$5`, `€12.50` and `1,200 SEK`.
pub fn written(amount: f64, code: &str) -> String {
    let (sign, amount) = (if amount < 0.0 { "−" } else { "" }, amount.abs());
    match symbol(code) {
        Some(symbol) => format!("{sign}{symbol}{}", figure(amount)),
        None => format!("{sign}{} {code}", figure(amount)),
    }
}

pub fn symbol(code: &str) -> Option<&'static str> {
    SYMBOLS.iter().find(|(known, _)| *known == code).map(|(_, symbol)| *symbol)
}

/// What was typed for an amount in `code`, without that code, its symbol or a common sign.
pub fn without_unit<'a>(typed: &'a str, code: &str) -> &'a str {
    let mut rest = typed.trim();
    for unit in [symbol(code).unwrap_or(code), code] {
        rest = rest.trim_start_matches(unit).trim_end_matches(unit).trim();
    }
    rest.trim_matches(|letter: char| "$€£¥ ".contains(letter))
}

/// Writes an amount that is not negative without its unit, as in `5` and `1,200.50`.
pub fn figure(amount: f64) -> String {
    let hundredths = (amount * 100.0).round() as i64;
    match (hundredths / 100, hundredths % 100) {
        // What was paid is never rounded.
        _ if hundredths as f64 / 100.0 != amount => amount.to_string(),
        (whole, 0) => grouped(whole),
        (whole, rest) => format!("{}.{rest:02}", grouped(whole)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_always_has_its_unit() {
        let amounts = [(5.0, "USD"), (12.5, "EUR"), (1200.0, "SEK"), (0.001, "USD"), (0.0, "GBP"), (-7.5, "CAD")];
        let written = amounts.map(|(amount, code)| written(amount, code));
        assert_eq!(written, ["$5", "€12.50", "1,200 SEK", "$0.001", "£0", "−CA$7.50"]);
    }

    #[test]
    fn an_amount_can_be_typed_as_it_is_written() {
        for code in SYMBOLS.map(|(code, _)| code).into_iter().chain(["SEK"]) {
            assert_eq!(without_unit(&written(1200.5, code), code), "1,200.50", "{code}");
        }
        assert_eq!(["$25", " CA$ 25", "25 CAD", "R$25"].map(|it| without_unit(it, "CAD")), ["25", "25", "25", "R$25"]);
    }

    #[test]
    fn a_rough_amount_has_two_digits_and_is_never_nothing() {
        let amounts = [(13.27, "USD"), (3.27, "USD"), (0.0001, "USD"), (1327.0, "BITS"), (0.2, "JPY")];
        assert_eq!(amounts.map(|(amount, code)| roughly(amount, code)), [13.0, 3.3, 0.01, 1300.0, 1.0]);
    }
}
