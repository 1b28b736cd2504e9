//! Numbers as people type them, and exact money.

use std::fmt;

use rampart_shared::Text;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
use serde::{Deserialize, Serialize};

pub const LARGEST_AMOUNT: u32 = 1_000_000_000;
const MOST_DECIMALS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AmountError {
    #[error("must be a number in digits, such as 25, 1,000 or 5.92")]
    NotANumber,
    #[error("must be more than zero")]
    NotPositive,
    #[error("must be a whole number")]
    NotWhole,
    #[error("can be at most {0}")]
    TooLarge(u32),
    #[error("can have at most {MOST_DECIMALS} decimal places")]
    TooFine,
}

/// Reads a decimal that is not negative. A comma only ever separates thousands, so `5,00` is refused, not guessed at.
fn parse_unsigned(typed: &str, most: u32) -> Result<Decimal, AmountError> {
    let typed = typed.trim();
    let unsigned = typed.strip_prefix(['-', '−', '+']).unwrap_or(typed);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let mut groups = whole.split(',');
    let first = groups.next().unwrap_or_default();
    let grouped = !whole.contains(',') || ((1..=3).contains(&first.len()) && !first.starts_with('0'));
    let well_formed = grouped && digits(first) && groups.all(|group| group.len() == 3 && digits(group));
    if !well_formed || !digits(fraction) || whole.len() + fraction.len() == 0 {
        return Err(AmountError::NotANumber);
    }
    if typed.starts_with(['-', '−']) {
        return Err(AmountError::NotPositive);
    }
    if fraction.trim_end_matches('0').len() > MOST_DECIMALS as usize {
        return Err(AmountError::TooFine);
    }
    let plain: Text = unsigned.chars().filter(|&c| c != ',').collect();
    plain.parse().ok().filter(|amount| *amount <= Decimal::from(most)).ok_or(AmountError::TooLarge(most))
}

/// Reads the amount of a payment.
pub fn parse_money(typed: &str) -> Result<Decimal, AmountError> {
    Some(parse_unsigned(typed, LARGEST_AMOUNT)?).filter(|amount| !amount.is_zero()).ok_or(AmountError::NotPositive)
}

/// Reads a whole number from 0 to `most`. `1.000` is a thousand to some and one to others, so it is refused.
pub fn parse_whole(typed: &str, most: u32) -> Result<u32, AmountError> {
    let amount = parse_unsigned(typed, most)?;
    amount.to_u32().filter(|_| !typed.contains('.')).ok_or(AmountError::NotWhole)
}

/// The unit that games are priced in, counted in millionths so that converted money adds up exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Tokens(pub i64);

impl Tokens {
    const ONE: i64 = 1_000_000;

    pub fn whole(count: u32) -> Tokens {
        Tokens(i64::from(count) * Self::ONE)
    }

    pub fn from_decimal(tokens: Decimal) -> Tokens {
        Tokens(tokens.saturating_mul(Self::ONE.into()).round().to_i64().unwrap_or(i64::MAX))
    }

    pub fn plus(self, more: Tokens) -> Tokens {
        Tokens(self.0.saturating_add(more.0))
    }

    /// How many times this pays `price`.
    pub fn affords(self, price: u32) -> u64 {
        self.0.checked_div(Tokens::whole(price).0).unwrap_or(0).max(0).unsigned_abs()
    }

    /// What is left after paying `price` up to `times` times.
    pub fn less(self, price: u32, times: u64) -> Tokens {
        Tokens(self.0 - Tokens::whole(price).0 * times.min(self.affords(price)) as i64)
    }

    /// It is never below zero.
    pub fn minus(self, spent: Tokens) -> Tokens {
        Tokens(self.0.saturating_sub(spent.0).max(0))
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::ONE as f64
    }

    pub fn floor(self) -> i64 {
        self.0.div_euclid(Self::ONE)
    }

    pub fn is_zero(&self) -> bool {
        self.0 == 0
    }

    pub fn to_json(self) -> serde_json::Number {
        let fractional = serde_json::Number::from_f64(self.to_f64());
        fractional.filter(|_| self.0 % Self::ONE != 0).unwrap_or_else(|| self.floor().into())
    }
}

impl fmt::Display for Tokens {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Decimal::new(self.0, 6).normalize().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::AmountError::*;
    use super::*;

    #[test]
    fn typed_amounts_are_right_or_refused_with_the_reason() {
        let million = 1_000_000;
        for (typed, expected) in [
            ("1,000", Ok(1000)),
            ("+50", Ok(50)),
            ("-50", Err(NotPositive)),
            ("50x", Err(NotANumber)),
            ("1,00", Err(NotANumber)),
            ("0,500", Err(NotANumber)),
            ("1e3", Err(NotANumber)),
            ("1_000", Err(NotANumber)),
            ("1.000", Err(NotWhole)),
            (".", Err(NotANumber)),
            ("1000001", Err(TooLarge(million))),
            ("1234567890123456789012345", Err(TooLarge(million))),
            ("1234567890123456789012345678901234567890", Err(TooLarge(million))),
        ] {
            assert_eq!(parse_whole(typed, million), expected, "{typed}");
        }
    }

    #[test]
    fn money_is_exact() {
        assert_eq!(parse_money("5.00"), parse_money("5"));
        assert_eq!(parse_money("0.00"), Err(NotPositive));
        assert_eq!(parse_money("5,92"), Err(NotANumber));
        let dime = Tokens::from_decimal(parse_money("0.10").unwrap());
        assert_eq!(dime.plus(dime).plus(dime).to_string(), "0.3");
    }
}
