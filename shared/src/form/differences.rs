//! What changed between two values, as a person would list it.

use std::collections::BTreeSet;

use serde_json::Value;

use super::matching::{name, origins, same};
use crate::Period;

/// An entry that was added has no old value, and one that was removed has no new one.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// It reads like `barrier › goals › Karaoke song › health`.
    pub place: String,
    pub old: Value,
    pub new: Value,
}

pub fn differences(old: &Value, new: &Value) -> Vec<Difference> {
    compare("", old, new)
}

fn within(place: &str, part: &str) -> String {
    if place.is_empty() { part.into() } else { format!("{place} › {part}") }
}

fn one(place: &str, old: &Value, new: &Value) -> Vec<Difference> {
    vec![Difference { place: place.into(), old: old.clone(), new: new.clone() }]
}

fn compare(place: &str, old: &Value, new: &Value) -> Vec<Difference> {
    match (old, new) {
        _ if same(old, new) => Vec::new(),
        _ if [old, new].into_iter().all(is_alike_in_every_period) => {
            one(&within(place, "every period"), &old["all"], &new["all"])
        }
        (Value::Object(_) | Value::Null, Value::Object(_) | Value::Null) => {
            let keys: BTreeSet<_> =
                [old, new].into_iter().filter_map(Value::as_object).flat_map(|it| it.keys()).collect();
            // Plain values go first, since they say what the rest is about.
            let (groups, plain): (Vec<_>, Vec<_>) = keys.into_iter().partition(|key| old[key].is_object());
            let inner = |key: &String| compare(&within(place, &key.replace('_', " ")), &old[key], &new[key]);
            plain.into_iter().chain(groups).flat_map(inner).collect()
        }
        (Value::Array(olds), Value::Array(news)) if !olds.iter().chain(news).any(Value::is_number) => {
            compare_lists(place, olds, news)
        }
        _ => one(place, old, new),
    }
}

fn compare_lists(place: &str, olds: &[Value], news: &[Value]) -> Vec<Difference> {
    let origins = origins(olds, news);
    let label = |list: &[Value], at: usize| {
        name(&list[at]).or(list[at].as_str()).map_or_else(|| (at + 1).to_string(), String::from)
    };
    let place_of = |list: &[Value], at: usize| match list[at] {
        Value::Object(_) => within(place, &label(list, at)),
        _ => place.into(),
    };
    let removed = (0..olds.len()).filter(|at| !origins.contains(&Some(*at)));
    let mut found: Vec<_> = removed.flat_map(|at| one(&place_of(olds, at), &olds[at], &Value::Null)).collect();
    for (at, origin) in origins.iter().enumerate() {
        found.extend(match *origin {
            Some(was) => compare(&place_of(olds, was), &olds[was], &news[at]),
            None => one(&place_of(news, at), &Value::Null, &news[at]),
        });
    }
    let kept: Vec<_> = origins.iter().flatten().copied().collect();
    if !kept.is_sorted() {
        let before = (0..olds.len()).filter(|at| kept.contains(at)).map(|at| label(olds, at)).collect();
        let after = kept.iter().map(|at| label(olds, *at)).collect();
        found.push(Difference { place: within(place, "order"), old: before, new: after });
    }
    found
}

/// Whether this is a player's points by period, with one figure for all of them, or nothing.
fn is_alike_in_every_period(points: &Value) -> bool {
    points.is_null() || (points["all"].is_number() && Period::EACH.iter().all(|it| points[it.name()] == points["all"]))
}
