//! A change of settings as the journal stores it: only what differs.

use std::collections::HashSet;

use json_patch::jsonptr::Pointer;
use json_patch::{AddOperation, PatchOperation, RemoveOperation, ReplaceOperation};
use serde::de::Error as _;
use serde::{Deserialize, Serialize};
use serde_json::{Error, Result, Value, json};

use super::Settings;

/// A JSON Patch, which unlike a merge patch can change one field of one item in a long list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct SettingsChange(#[schemars(with = "Vec<Value>")] json_patch::Patch);

impl SettingsChange {
    pub fn between(before: &Settings, after: &Settings) -> SettingsChange {
        SettingsChange::between_json(&json!(before), &json!(after))
    }

    pub fn between_json(before: &Value, after: &Value) -> SettingsChange {
        let mut steps = Vec::new();
        compare(Pointer::root(), Some(before), Some(after), &mut steps);
        SettingsChange(json_patch::Patch(steps))
    }

    pub fn applied_to(&self, before: &Settings) -> Result<Settings> {
        let mut json = json!(before);
        self.apply_to_json(&mut json)?;
        serde_json::from_value(json)
    }

    pub fn apply_to_json(&self, settings: &mut Value) -> Result<()> {
        json_patch::patch(settings, &self.0).map_err(Error::custom)
    }
}

/// The library's own comparison goes through lists place by place, so one item more or less changes all that follow.
fn compare(path: &Pointer, before: Option<&Value>, after: Option<&Value>, steps: &mut Vec<PatchOperation>) {
    match (before, after) {
        _ if before == after => {}
        (Some(Value::Object(before)), Some(Value::Object(after))) => {
            for key in before.keys().chain(after.keys().filter(|key| !before.contains_key(*key))) {
                compare(&path.with_trailing_token(key.as_str()), before.get(key), after.get(key), steps);
            }
        }
        (Some(Value::Array(before)), Some(Value::Array(after))) => compare_lists(path, before, after, steps),
        (_, None) => steps.push(PatchOperation::Remove(RemoveOperation { path: path.to_buf() })),
        (None, Some(value)) => {
            steps.push(PatchOperation::Add(AddOperation { path: path.to_buf(), value: value.clone() }))
        }
        (Some(_), Some(value)) => {
            steps.push(PatchOperation::Replace(ReplaceOperation { path: path.to_buf(), value: value.clone() }));
        }
    }
}

fn compare_lists(path: &Pointer, before: &[Value], after: &[Value], steps: &mut Vec<PatchOperation>) {
    let (in_before, in_after): (HashSet<_>, HashSet<_>) = (before.iter().collect(), after.iter().collect());
    let (mut read, mut written) = (0, 0);
    while read < before.len() || written < after.len() {
        let (old, new) = match (before.get(read), after.get(written)) {
            (Some(old), Some(new)) if !in_after.contains(old) && in_before.contains(new) => (Some(old), None),
            (Some(old), Some(new)) if in_after.contains(old) && !in_before.contains(new) => (None, Some(new)),
            pair => pair,
        };
        compare(&path.with_trailing_token(written), old, new, steps);
        read += usize::from(old.is_some());
        written += usize::from(new.is_some());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_turns_any_value_into_any_other() {
        let lists = (0..=4).flat_map(|length| (0..3_u32.pow(length)).map(move |digits| (length, digits)));
        let item = |digit| [json!(1), json!({"a/b": [1, 2]}), json!({"a/b": [2], "c": null})][digit as usize].clone();
        let values: Vec<Value> = lists
            .map(|(length, digits)| (0..length).map(|place| item(digits / 3_u32.pow(place) % 3)).collect())
            .chain([json!(null), json!({})])
            .collect();
        for (before, after) in values.iter().flat_map(|before| values.iter().map(move |after| (before, after))) {
            let mut changed = before.clone();
            SettingsChange::between_json(before, after).apply_to_json(&mut changed).unwrap();
            assert_eq!(changed, *after, "from {before}");
        }
    }
}
