//! From a service's amounts, rewards and typed names to tips.

use garde::Validate;
use rampart_core::amount::parse_money;
use rampart_core::event::{Event, EventKind, TOKEN, Tip, TipKind, User};
use rampart_core::text::{clean, fold_word};
use rampart_shared::Text;
use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::payload::word;
use super::{Context, email};

/// ISO 4217's code for no currency. It has no rate, so such a tip is recorded and flagged.
const UNKNOWN_CURRENCY: &str = "XXX";
/// What the services put where a payer gave no name.
const NAMELESS: [&str; 4] = ["anonymous", "someone", "somebody", "kofisupporter"];

pub fn decimal(value: &Value) -> Option<Decimal> {
    let text = word(value)?;
    parse_money(&text).ok().or_else(|| text.parse().ok()).or_else(|| Decimal::from_scientific(&text).ok())
}

/// A payment in money. Padding, and the noise of a service's own floats, are taken off its end.
pub fn money(amount: Option<Decimal>, currency: &Value, note: &Value) -> Option<Tip> {
    let mut amount = amount?;
    if amount.scale() > 2 {
        amount = amount.round_dp(8).normalize();
    }
    if amount.scale() == 1 {
        amount.rescale(2);
    }
    let code = word(currency).map(|code| code.trim().to_ascii_uppercase());
    let code = code.filter(|code| code.len() == 3 && code.bytes().all(|letter| letter.is_ascii_uppercase()));
    Some(Tip {
        amount: parse_money(&amount.to_string()).ok()?,
        currency: code.as_deref().unwrap_or(UNKNOWN_CURRENCY).into(),
        note: word(note).unwrap_or_default().into(),
        ..Tip::default()
    })
}

/// Makes a tip of `count` subs or months, worth `each` tokens.
pub fn subs(kind: TipKind, count: u64, each: u32) -> Option<Tip> {
    Some(Tip { count: count.try_into().ok()?, ..tokens(kind, count, each)? })
}

/// Makes a tip of `count` things worth `each` tokens. Returns `None` when that comes to nothing.
pub fn tokens(kind: TipKind, count: u64, each: u32) -> Option<Tip> {
    let amount = parse_money(&count.checked_mul(each.into())?.to_string()).ok()?;
    Some(Tip { amount, currency: TOKEN.into(), kind, count: count.try_into().ok()?, ..Tip::default() })
}

/// A channel-point reward that plays as tokens.
#[derive(Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
pub struct Reward {
    /// # Title
    /// As viewers see it.
    #[garde(length(chars, min = 1, max = 100))]
    title: String,
    /// # Tokens
    #[garde(range(min = 1, max = 100_000))]
    tokens: u32,
}

impl Reward {
    /// What the reward of this title is worth, whatever its case and punctuation.
    pub fn worth(rewards: &[Reward], title: &str) -> Option<u32> {
        // A title of nothing but emoji has no letters to be told by.
        let key = |title: &str| Some(fold_word(title)).filter(|key| !key.is_empty()).unwrap_or(clean(title).into());
        rewards.iter().find(|reward| key(&reward.title) == key(title)).map(|reward| reward.tokens)
    }
}

impl Context {
    /// A part that a payment cannot count without. If it is missing, the streamer is told.
    pub fn legible<T>(&self, part: Option<T>) -> Option<T> {
        if part.is_none() {
            let advice = "One had no id, kind or amount that could be read. Check the service's own records.";
            self.warn("Tips", Some(advice));
        }
        part
    }

    /// A tip under a freely typed name. An e-mail address typed as the name or into the note goes no further.
    pub fn typed_tip(&self, id: Option<Text>, name: &Value, tip: Option<Tip>) -> Option<Event> {
        let (id, mut tip) = self.legible(id.zip(tip))?;
        let name = word(name).unwrap_or_default();
        tip.anonymous |= name.is_empty() || NAMELESS.contains(&&*fold_word(&name)) || email::has_address(&name);
        tip.note = email::without_addresses(&tip.note);
        let user = User { login: name, unverified: true, ..User::default() };
        Some(self.event(id, if tip.anonymous { User::default() } else { user }, EventKind::Tip(tip), None))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::platforms::core::payload::parse;

    #[test]
    fn money_is_read_exactly() {
        let read = |json: &str| money(decimal(&parse(json.as_bytes())), &json!("usd"), &Value::Null);
        for (json, amount) in [
            ("7.5", "7.50"),
            ("500", "500"),
            ("\"5.00\"", "5.00"),
            ("\"1,000.10\"", "1000.10"),
            ("\"13.3700000000\"", "13.37"),
            ("9.299999999999999", "9.30"),
            ("1e2", "100"),
            ("999999999.99999999", "999999999.99999999"),
        ] {
            let tip = read(json).unwrap();
            assert_eq!((tip.amount.to_string().as_str(), tip.currency.as_str()), (amount, "USD"));
        }
        for json in ["0", "-5", "\"5,00\"", "\"$5\"", "null", "1e400", "[5]"] {
            assert_eq!(read(json), None, "{json}");
        }
    }
}
