use std::collections::BTreeMap;

use garde::Validate;
use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::SettingsError;
use crate::amount::Tokens;
use crate::event::{BITS, TOKEN};

/// Round figures near the exchange rates, with a US dollar at 100.
const DEFAULT_RATES: [(&str, f64); 25] = [
    (BITS, 1.0),
    ("USD", 100.0),
    ("EUR", 110.0),
    ("GBP", 130.0),
    ("CAD", 72.0),
    ("AUD", 65.0),
    ("NZD", 60.0),
    ("CHF", 120.0),
    ("JPY", 0.65),
    ("KRW", 0.07),
    ("TWD", 3.2),
    ("HKD", 13.0),
    ("SGD", 76.0),
    ("INR", 1.15),
    ("PHP", 1.7),
    ("BRL", 18.0),
    ("MXN", 5.3),
    ("SEK", 10.0),
    ("NOK", 10.0),
    ("DKK", 15.0),
    ("PLN", 26.0),
    ("CZK", 4.5),
    ("HUF", 0.28),
    ("ZAR", 5.5),
    ("THB", 3.0),
];
const LOWEST_RATE: f64 = 0.0001;
const HIGHEST_RATE: f64 = 5000.0;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct MoneySettings {
    /// # Rates
    /// How many tokens one unit of each currency is worth. A tip in a currency with no rate is recorded and flagged.
    #[default(DEFAULT_RATES.into_iter().map(|(code, rate)| (code.into(), rate)).collect())]
    #[garde(length(max = 200))]
    pub rates: BTreeMap<String, f64>,
}

impl MoneySettings {
    /// Whether `code` is `BITS` or has the shape of an ISO 4217 code.
    pub fn is_currency(code: &str) -> bool {
        code == BITS || (code.len() == 3 && code.bytes().all(|letter| letter.is_ascii_uppercase()))
    }

    pub fn to_tokens(&self, amount: Decimal, currency: &str) -> Option<Tokens> {
        // The conversion gives the rate as it was typed, not the nearest binary fraction.
        let rate = if currency == TOKEN { Decimal::ONE } else { Decimal::try_from(*self.rates.get(currency)?).ok()? };
        Some(Tokens::from_decimal(amount.saturating_mul(rate)))
    }

    pub(crate) fn check(&self) -> Result<(), SettingsError> {
        for (code, rate) in &self.rates {
            let refuse = |reason: String| Err(SettingsError::new(format!("money.rates.{code}"), reason));
            if !Self::is_currency(code) {
                return refuse("is not BITS or a three-letter code in capitals, such as USD".into());
            }
            if !(LOWEST_RATE..=HIGHEST_RATE).contains(rate) {
                return refuse(format!("must be from {LOWEST_RATE} to {HIGHEST_RATE}"));
            }
        }
        Ok(())
    }
}
