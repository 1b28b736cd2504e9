//! Numbers as both the server and the pages write them.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// A string that needs no allocation while it is short, as names and ids nearly always are.
pub type Text = compact_str::CompactString;

/// What a language puts before a fraction, and between thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    pub decimal: char,
    pub group: char,
}

impl Default for Marks {
    fn default() -> Marks {
        Marks { decimal: '.', group: ',' }
    }
}

impl Marks {
    /// Puts them in place of the English ones.
    pub fn put_in(self, figure: &str) -> Cow<'_, str> {
        let own = |sign| match sign {
            '.' => self.decimal,
            ',' => self.group,
            digit => digit,
        };
        if figure.chars().all(|sign| own(sign) == sign) { figure.into() } else { figure.chars().map(own).collect() }
    }
}

/// Writes a number with commas, as in `1,840`.
pub fn grouped(number: impl Into<i128>) -> String {
    let number = number.into();
    let mut text = number.unsigned_abs().to_string();
    for comma in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(comma, ',');
    }
    if number < 0 { format!("−{text}") } else { text }
}

/// Writes a count of a noun whose plural adds an "s", as in `1 tip` and `1,200 tips`.
pub fn counted(count: impl Into<i128>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_in_threes_from_the_right() {
        assert_eq!([0, 999, 1000, -123_456, 1_234_567].map(grouped), ["0", "999", "1,000", "−123,456", "1,234,567"]);
    }

    #[test]
    fn only_a_count_of_one_is_singular() {
        assert_eq!([0, 1, 1200].map(|count| counted(count, "tip")), ["0 tips", "1 tip", "1,200 tips"]);
    }
}
