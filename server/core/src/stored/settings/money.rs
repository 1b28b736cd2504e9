use std::collections::BTreeMap;

use garde::Validate;
use rampart_shared::money::{Currency, decimals};
use rust_decimal::prelude::ToPrimitive;
use rust_decimal::{Decimal, RoundingStrategy};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::SettingsError;
use super::rates::DEFAULT_RATES;
use crate::amount::Tokens;
use crate::event::{BITS, Paid, TOKEN, TipKind};

const LOWEST_RATE: f64 = 0.0001;
const HIGHEST_RATE: f64 = 5000.0;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct MoneySettings {
    /// # Your currency
    /// Totals and prices are shown in it. It is a three-letter code that has a rate, such as `EUR`.
    #[default = "USD"]
    pub currency: String,
    /// # A token is
    /// Triggers and other prices are counted in tokens, and every payment is converted to them.
    pub unit: PriceUnit,
    /// # Rates
    /// How many US cents one of each currency is worth. A payment in a currency with no rate waits for you to add one.
    #[default(DEFAULT_RATES.iter().map(|(code, rate)| (code.to_string(), *rate)).collect())]
    #[garde(length(max = 300))]
    pub rates: BTreeMap<String, f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PriceUnit {
    /// # A US cent, or one bit
    #[default]
    Cent,
    /// # A Chaturbate token, or five cents
    Token,
}

impl PriceUnit {
    pub fn cents(self) -> u32 {
        match self {
            PriceUnit::Cent => 1,
            PriceUnit::Token => 5,
        }
    }

    fn to_a_dollar(self) -> u32 {
        100 / self.cents()
    }
}

impl MoneySettings {
    /// Whether `code` is `BITS` or has the shape of an ISO 4217 code.
    pub fn is_currency(code: &str) -> bool {
        code == BITS || (code.len() == 3 && code.bytes().all(|letter| letter.is_ascii_uppercase()))
    }

    /// How many tokens one of a currency is worth.
    pub fn rate(&self, currency: &str) -> Option<Decimal> {
        if currency == TOKEN {
            return Some(Decimal::ONE);
        }
        // The conversion gives the rate as it was typed, not the nearest binary fraction.
        let as_typed = |code: &str| Decimal::try_from(*self.rates.get(code)?).ok();
        let token = match self.unit {
            PriceUnit::Cent => Decimal::ONE,
            // It goes by the room's own dollar, since a cam room may have set that to 20 before there were units.
            PriceUnit::Token => {
                as_typed("USD").unwrap_or(Decimal::ONE_HUNDRED) / Decimal::from(self.unit.to_a_dollar())
            }
        };
        as_typed(currency)?.checked_div(token)
    }

    pub fn worth(&self, paid: &Paid) -> Option<Tokens> {
        let rate = match paid.kind {
            TipKind::Tip | TipKind::Reward => self.rate(&paid.currency)?,
            // A connection values subs and gifts in cents, so that they are worth the same in any room.
            _ if paid.currency == TOKEN => Decimal::ONE / Decimal::from(self.unit.cents()),
            _ => self.rate(&paid.currency)?,
        };
        Some(Tokens::from_decimal(paid.amount.saturating_mul(rate)))
    }

    /// A price as nearly as it can be paid in a currency.
    pub fn price_in(&self, currency: &str, price: u32) -> Option<Decimal> {
        let exact = Decimal::from(price).checked_div(self.rate(currency)?)?;
        Some(exact.round_dp_with_strategy(decimals(currency), RoundingStrategy::MidpointAwayFromZero).normalize())
    }

    pub fn own_currency(&self) -> Currency {
        match self.rate(&self.currency).and_then(|rate| rate.to_f64()) {
            Some(tokens) => Currency { code: self.currency.clone(), tokens },
            None => Currency { tokens: self.unit.to_a_dollar().into(), ..Currency::default() },
        }
    }

    pub(crate) fn check(&mut self) -> Result<(), SettingsError> {
        for (code, rate) in &self.rates {
            let refuse = |reason: String| Err(SettingsError::new(format!("money.rates.{code}"), reason));
            if !Self::is_currency(code) {
                return refuse("is not BITS or a three-letter code in capitals, such as USD".into());
            }
            if !(LOWEST_RATE..=HIGHEST_RATE).contains(rate) {
                return refuse(format!("must be from {LOWEST_RATE} to {HIGHEST_RATE}"));
            }
        }
        self.currency = self.currency.trim().to_ascii_uppercase();
        // Rates are in US cents, so dollars can be shown without one.
        if self.currency == BITS || !(self.currency == "USD" || self.rates.contains_key(&self.currency)) {
            return Err(SettingsError::new("money.currency", "must be a three-letter code that has a rate"));
        }
        Ok(())
    }
}
