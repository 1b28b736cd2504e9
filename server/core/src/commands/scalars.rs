//! Numbers, and yes or no, as they are typed in a command.

use super::Opt;
use super::options::Reader;
use crate::amount::{AmountError, parse_whole};
use crate::outcome::Ruling;
use crate::text::fold_loosely;
use crate::words;
use crate::words::Words;

const MAGNITUDES: [&str; 10] = ["k", "m", "mil", "mio", "bn", "grand", "hundred", "thousand", "million", "billion"];
/// What a stream counts. A number before one of these begins a reason, as in `5 100 day streak`.
const COUNTED: [&str; 18] = [
    "second", "minute", "min", "hour", "day", "week", "month", "year", "stream", "bit", "sub", "gift", "gifted",
    "follower", "viewer", "raider", "win", "kill",
];

impl Reader<'_, '_> {
    /// `1 000` and `2 k` are thousands to whoever typed them, and must not be read as one and two.
    pub(super) fn check_ends_number(&self, option: &Opt, after: &[&str]) -> Ruling {
        let Some(next) = after.first() else { return Ok(()) };
        let is_among = |list: &[&str], word: &str| {
            list.contains(&self.turn.language().read(fold_loosely(word), list).trim_end_matches('s'))
        };
        let digits = next.trim_end_matches(|c: char| !c.is_alphanumeric());
        let is_group = digits.len() == 3 && digits.bytes().all(|byte| byte.is_ascii_digit());
        let counts_something = !next.starts_with('0') && after.get(1).is_some_and(|unit| is_among(&COUNTED, unit));
        if is_among(&MAGNITUDES, next) {
            Err(words!("option-not-a-number", option = self.name_of(option)).into())
        } else if is_group && !counts_something {
            Err(words!("option-split-number", option = self.name_of(option)).into())
        } else {
            Ok(())
        }
    }

    pub(super) fn read_number(&self, option: &Opt, typed: &str, min: u32, max: u32) -> Ruling<u32> {
        let option = || self.name_of(option);
        let problem = match parse_whole(&self.turn.language().read_figure(typed), max) {
            Ok(number) if number >= min => return Ok(number),
            Ok(_) | Err(AmountError::NotPositive) => words!("option-too-small", option = option(), least = min),
            Err(AmountError::NotANumber) => words!("option-not-a-number", option = option()),
            Err(AmountError::TooLarge(most)) => {
                words!("option-too-large", option = option(), most = Words::grouped(most))
            }
            Err(AmountError::NotWhole | AmountError::TooFine) => words!("option-not-whole", option = option()),
        };
        Err(problem.into())
    }

    /// Takes `yes`, the flag's bare name, or both: `confirm no`.
    pub(super) fn read_flag(&self, option: &Opt, words: &[&str]) -> Ruling<(bool, usize)> {
        let language = self.turn.language();
        let answer = |word: &&str| match language.read(fold_loosely(word), &["yes", "no", "on", "off"]).as_str() {
            "yes" | "y" | "true" | "on" | "1" => Some(true),
            "no" | "n" | "false" | "off" | "0" => Some(false),
            _ => None,
        };
        if self.is_called(option, words[0]) {
            return Ok(words.get(1).and_then(answer).map_or((true, 1), |flag| (flag, 2)));
        }
        let unclear = || words!("option-not-yes-or-no", option = self.name_of(option)).into();
        answer(&words[0]).map(|flag| (flag, 1)).ok_or_else(unclear)
    }
}
