//! Telling which entries in two versions of a list are the same thing.

use serde_json::Value;

/// Equality that survives a trip through JSON text: `2` is `2.0`, and a missing field is null.
pub fn same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Object(left), Value::Object(right)) => {
            left.iter().all(|(key, value)| same(value, &other[key]))
                && right.iter().all(|(key, value)| value.is_null() || left.contains_key(key))
        }
        (Value::Array(left), Value::Array(right)) => {
            left.len() == right.len() && left.iter().zip(right).all(|(left, right)| same(left, right))
        }
        _ => match (one.as_f64(), other.as_f64()) {
            (Some(left), Some(right)) => (left - right).abs() <= left.abs() * 4.0 * f64::EPSILON,
            _ => one == other,
        },
    }
}

/// An entry that is not saved yet has none, and nor have the entries of some lists.
pub(super) fn id(entry: &Value) -> Option<&Value> {
    entry.get("id").filter(|id| !id.is_null() && *id != "")
}

pub(super) fn name(entry: &Value) -> Option<&str> {
    ["name", "text", "item"].into_iter().find_map(|key| entry[key].as_str().filter(|name| !name.is_empty()))
}

/// Whether most of their fields are equal.
fn resembles(old: &Value, new: &Value) -> bool {
    let Some(fields) = old.as_object() else { return false };
    2 * fields.iter().filter(|(key, value)| same(value, &new[key])).count() > fields.len()
}

/// The place in `old` of each entry of `new`, or `None` for one that was added.
///
/// An entry with an id goes by that alone. Any other goes by its contents, then by its name, and then by likeness.
pub fn origins(old: &[Value], new: &[Value]) -> Vec<Option<usize>> {
    let tests: [fn(&Value, &Value) -> bool; 4] = [
        |old, new| id(old).is_some() && id(old) == id(new),
        |old, new| id(old).is_none() && same(old, new),
        |old, new| id(old).is_none() && name(old).is_some() && name(old) == name(new),
        |old, new| id(old).is_none() && resembles(old, new),
    ];
    let (mut origins, mut is_taken) = (vec![None; new.len()], vec![false; old.len()]);
    // Of several that fit, the one that has not moved is taken.
    for (is_match, anywhere) in tests.into_iter().flat_map(|test| [(test, false), (test, true)]) {
        for (place, origin) in origins.iter_mut().enumerate().filter(|(_, origin)| origin.is_none()) {
            let mut places = if anywhere { 0..old.len() } else { place..old.len().min(place + 1) };
            *origin = places.find(|at| !is_taken[*at] && is_match(&old[*at], &new[place]));
            origin.iter().for_each(|at| is_taken[*at] = true);
        }
    }
    origins
}

/// Where the place at `pointer` in `old` is in `new`, unless it was in an entry that is gone.
pub fn follow(pointer: &str, old: &Value, new: &Value) -> Option<String> {
    let (mut old, mut new, mut followed) = (old, new, String::new());
    for step in pointer.split('/').skip(1) {
        if let (Value::Array(olds), Value::Array(news), Ok(was)) = (old, new, step.parse::<usize>()) {
            let now = origins(olds, news).into_iter().position(|origin| origin == Some(was))?;
            (old, new) = (&olds[was], &news[now]);
            followed += &format!("/{now}");
        } else {
            (old, new) = (&old[step], &new[step]);
            followed += &format!("/{step}");
        }
    }
    Some(followed)
}
