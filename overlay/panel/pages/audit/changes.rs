//! An entry's old and new values, one line for each that differs.

use leptos::prelude::*;
use rampart_shared::form::{Difference, differences};
use serde_json::Value;

const SHOWN_AT_ONCE: usize = 4;

pub fn view(old: &Value, new: &Value) -> AnyView {
    let mut lines: Vec<_> = differences(old, new).into_iter().map(line).collect();
    let rest = (lines.len() > SHOWN_AT_ONCE + 1).then(|| lines.split_off(SHOWN_AT_ONCE));
    let rest = rest.map(|rest| view! { <details><summary>{format!("{} more", rest.len())}</summary>{rest}</details> });
    view! { {lines} {rest} }.into_any()
}

fn line(Difference { place, old, new }: Difference) -> AnyView {
    let is_replaced = !old.is_null() && !new.is_null();
    let verb =
        [(&old, "removed: "), (&new, "added: ")].into_iter().find(|(value, _)| value.is_object() && !is_replaced);
    let verb = verb.map(|(_, verb)| verb);
    view! {
        <p>
            {(!place.is_empty()).then(|| view! { <small>{place}</small> })}
            {verb}
            {written(&old).map(|old| view! { <del>{old}</del> })}
            {is_replaced.then_some(" → ")}
            {written(&new).map(|new| view! { <ins>{new}</ins> })}
        </p>
    }
    .into_any()
}

fn written(value: &Value) -> Option<String> {
    Some(match value {
        Value::Null => return None,
        Value::Bool(is_on) => if *is_on { "yes" } else { "no" }.into(),
        Value::String(text) if !text.is_empty() => text.clone(),
        Value::Array(items) if !items.is_empty() => items.iter().filter_map(written).collect::<Vec<_>>().join(", "),
        Value::String(_) | Value::Array(_) => "(empty)".into(),
        Value::Object(fields) => {
            let is_told = |key: &str, value: &Value| {
                !["id", "name"].contains(&key) && !value.is_array() && !value.is_object() && value != ""
            };
            let told = fields.iter().filter(|(key, value)| is_told(key, value));
            let told = told.filter_map(|(key, value)| Some(format!("{} {}", key.replace('_', " "), written(value)?)));
            told.collect::<Vec<_>>().join(", ")
        }
        other => other.to_string(),
    })
}
