//! Numbers in plain English, as both the server and the pages write them.

/// A string that needs no allocation while it is short, as names and ids nearly always are.
pub type Text = compact_str::CompactString;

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
