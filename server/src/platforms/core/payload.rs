//! Reading what the services send: JSON with exact numbers, forms, times and keys.

use std::borrow::Cow;
use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use compact_str::format_compact;
use rampart_core::Key;
use rampart_shared::{Text, UtcTime};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

const DEEPEST: usize = 12;

/// JSON in which a number that is not whole stays the text that it was, so that money never passes through a float.
/// A part that cannot be read, such as text with half an emoji, is null and costs the rest nothing.
pub struct Exact(pub Value);

impl<'de> Deserialize<'de> for Exact {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Exact, D::Error> {
        Ok(Exact(exactly(Box::<RawValue>::deserialize(deserializer)?.get(), DEEPEST)))
    }
}

/// Reads as [`Exact`] does. What is not JSON is null.
pub fn parse(json: &[u8]) -> Value {
    serde_json::from_slice(json).map(|Exact(value)| value).unwrap_or_default()
}

fn exactly(json: &str, depth: usize) -> Value {
    let inner = |part: &RawValue| exactly(part.get(), depth - 1);
    let value = match json.as_bytes().first() {
        Some(b'{' | b'[') if depth == 0 => Ok(Value::Null),
        Some(b'{') => serde_json::from_str::<BTreeMap<String, &RawValue>>(json)
            .map(|fields| fields.into_iter().map(|(name, part)| (name, inner(part))).collect()),
        Some(b'[') => serde_json::from_str::<Vec<&RawValue>>(json).map(|parts| parts.into_iter().map(inner).collect()),
        Some(b'-' | b'0'..=b'9') => Ok(json.parse::<i64>().map_or_else(|_| json.into(), Value::from)),
        _ => serde_json::from_str(json),
    };
    value.unwrap_or_default()
}

/// Reads text or a number as text. Anything else, and empty text, gives `None`.
pub fn word(value: &Value) -> Option<Text> {
    match value {
        Value::String(text) if !text.is_empty() => Some(text.into()),
        Value::Number(number) => Some(number.to_string().into()),
        _ => None,
    }
}

/// A whole number, which some services send as text.
pub fn count(value: &Value) -> Option<u64> {
    word(value)?.parse().ok()
}

/// A list's items. Anything else has none.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A field of a form, or of an address's query.
pub fn form_field<'a>(form: &'a [u8], wanted: &str) -> Option<Cow<'a, str>> {
    url::form_urlencoded::parse(form).find(|(name, _)| name == wanted).map(|(_, value)| value)
}

/// A time in RFC 3339.
pub fn time(text: &str) -> Option<UtcTime> {
    Some(UtcTime(text.parse::<jiff::Timestamp>().ok()?.as_millisecond()))
}

/// The bytes of the first block of a PEM file, with or without its line breaks.
pub fn pem(text: &str) -> Option<Vec<u8>> {
    let body: String = text.split("-----").nth(2)?.split_whitespace().collect();
    BASE64_STANDARD.decode(body).ok()
}

/// An event's id, from a description that names an account. Ids are kept for good, even after an erasure.
pub fn opaque_id(description: &str) -> Text {
    format_compact!("{:032x}", Key::new("", description).0)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_unreadable_part_costs_the_rest_nothing() {
        let deep = "[".repeat(50_000) + &"]".repeat(50_000);
        let read = parse(format!(r#" {{"note": "half \ud83d", "deep": {deep}, "amount": 0.10}}"#).as_bytes());
        assert_eq!((&read["note"], &read["amount"]), (&Value::Null, &json!("0.10")));
    }
}
