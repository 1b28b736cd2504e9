//! An entry's old and new values, one line for each that differs.

use std::collections::BTreeSet;

use leptos::prelude::*;
use rampart_shared::Period;
use serde_json::Value;

const SHOWN_AT_ONCE: usize = 4;

struct Change<'a> {
    /// It reads like `barrier › goals › Karaoke song › health`.
    place: String,
    old: &'a Value,
    new: &'a Value,
}

pub fn view(old: &Value, new: &Value) -> AnyView {
    let mut changes = Vec::new();
    compare(String::new(), old, new, &mut changes);
    let mut lines: Vec<_> = changes.into_iter().map(line).collect();
    let rest = (lines.len() > SHOWN_AT_ONCE + 1).then(|| lines.split_off(SHOWN_AT_ONCE));
    let rest = rest.map(|rest| view! { <details><summary>{format!("{} more", rest.len())}</summary>{rest}</details> });
    view! { {lines} {rest} }.into_any()
}

fn compare<'a>(place: String, old: &'a Value, new: &'a Value, changes: &mut Vec<Change<'a>>) {
    let within = |part: &str| if place.is_empty() { part.to_owned() } else { format!("{place} › {part}") };
    match (old, new) {
        _ if old == new => {}
        _ if [old, new].into_iter().all(is_alike_in_every_period) => {
            changes.push(Change { place: within("every period"), old: &old["all"], new: &new["all"] });
        }
        (Value::Object(_) | Value::Null, Value::Object(_) | Value::Null) => {
            let keys: BTreeSet<_> =
                [old, new].into_iter().filter_map(Value::as_object).flat_map(|it| it.keys()).collect();
            // Plain values go first, since they say what the rest is about.
            let (groups, plain): (Vec<_>, Vec<_>) = keys.into_iter().partition(|key| old[key].is_object());
            plain
                .into_iter()
                .chain(groups)
                .for_each(|key| compare(within(&key.replace('_', " ")), &old[key], &new[key], changes));
        }
        (Value::Array(olds), Value::Array(news)) => {
            // Matching the ends first keeps one added entry from showing as a change to all that follow it.
            let same_end = olds.iter().rev().zip(news.iter().rev()).take_while(|(old, new)| old == new).count();
            let (olds, news) = (&olds[..olds.len() - same_end], &news[..news.len() - same_end]);
            for index in 0..olds.len().max(news.len()) {
                let [old, new] = [olds, news].map(|list| list.get(index).unwrap_or(&Value::Null));
                let name = old["name"].as_str().or(new["name"].as_str());
                compare(within(&name.map_or_else(|| (index + 1).to_string(), String::from)), old, new, changes);
            }
        }
        _ => changes.push(Change { place, old, new }),
    }
}

/// Whether this is a player's points by period, with one figure for all of them, or nothing.
fn is_alike_in_every_period(points: &Value) -> bool {
    points.is_null() || (points["all"].is_number() && Period::EACH.iter().all(|it| points[it.name()] == points["all"]))
}

fn line(Change { place, old, new }: Change) -> AnyView {
    let is_replaced = !old.is_null() && !new.is_null();
    view! {
        <p>
            {(!place.is_empty()).then(|| view! { <small>{place}</small> })}
            {written(old).map(|old| view! { <del>{old}</del> })}
            {is_replaced.then_some(" → ")}
            {written(new).map(|new| view! { <ins>{new}</ins> })}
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
        other => other.to_string(),
    })
}
