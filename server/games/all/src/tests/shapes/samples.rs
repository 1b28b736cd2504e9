//! The sample facts of every data version: each is read whole, and together they hold every variant.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};

use super::{describe, fixture};
use crate::{DATA_VERSION, STEPS};
use rampart_core::upgrade::Upgrade;

/// Defaults that are left out of what is stored, so that no fact holds them.
const NEVER_WRITTEN: [&str; 1] = ["tip/kind/tip"];

/// One version's samples, each as an entry in today's shape. Fails unless all that is in them is read.
fn read_whole(version: u32) -> Vec<Value> {
    let name = if version == 1 { "first-release-facts.jsonl".into() } else { format!("version-{version}/facts.jsonl") };
    // A version that adds no kind of fact has no file.
    let samples = fs::read_to_string(fixture(&name)).unwrap_or_default();
    let mut upgrade = Upgrade::new(STEPS, version);
    let read = |line: &str| {
        let fact: Value = serde_json::from_str(line).unwrap_or_else(|error| panic!("{name}: {error}: {line}"));
        let mut entry = json!({"seq": 2, "at": 0, "show": 0, "facts": [fact]});
        let read =
            upgrade.entry(entry.to_string().as_bytes()).unwrap_or_else(|error| panic!("{name}: {error}: {line}"));
        for step in STEPS.iter().filter(|step| step.version > version) {
            entry.pointer_mut("/facts/0/settings").map(step.settings);
            (step.entry)(&mut entry);
        }
        assert!(holds(&json!(read), &entry), "{name}: {} is not all of {line}", json!(read.facts));
        entry
    };
    samples.lines().map(read).collect()
}

/// A later release may add to a fact, and must read all that was in it.
fn holds(read: &Value, stored: &Value) -> bool {
    match stored {
        Value::Object(fields) => fields.iter().all(|(name, field)| holds(&read[name], field)),
        Value::Array(items) => items.iter().enumerate().all(|(place, item)| holds(&read[place], item)),
        _ => read == stored,
    }
}

fn has(value: &Value, path: &[&str]) -> bool {
    let [next, rest @ ..] = path else { return true };
    let is_next = |name: &str| *next == "*" || *next == name;
    match value {
        Value::Object(fields) => fields.iter().any(|(name, field)| is_next(name) && has(field, rest)),
        Value::Array(items) => items.iter().enumerate().any(|(at, item)| is_next(&at.to_string()) && has(item, rest)),
        variant => rest.is_empty() && variant == next,
    }
}

#[test]
fn every_kind_of_stored_fact_is_read_whole() {
    let entries: Vec<_> = (1..=DATA_VERSION).flat_map(read_whole).collect();
    let places = describe::places();
    let mut variants = BTreeMap::<_, Vec<Vec<&str>>>::new();
    for place in places.iter().filter(|place| !place.shape.ends_with(describe::NOTHING)) {
        let Some(of) = &place.variant_of else { continue };
        let path: Vec<_> = place.path.split('/').collect();
        variants.entry((of, path[path.len() - 1])).or_default().push(path);
    }
    let lacking = variants.values().filter_map(|paths| {
        // Choices of settings, such as pictures, are not kinds of fact even where a fact copies them.
        let is_setting = paths.iter().any(|path| path[0] == "Settings");
        let in_facts = paths.iter().filter(|path| path.starts_with(&["Entry", "facts"]));
        let has_sample = in_facts.clone().any(|path| entries.iter().any(|entry| has(entry, &path[1..])));
        let shortest = in_facts.min_by_key(|path| path.len())?;
        (!is_setting && !has_sample).then(|| shortest[3..].join("/"))
    });
    let lacking = lacking.filter(|kind| !NEVER_WRITTEN.contains(&kind.as_str())).collect::<Vec<_>>().join("\n");
    assert!(
        lacking.is_empty(),
        "Add a fact with each to tests/fixtures/version-{DATA_VERSION}/facts.jsonl:\n{lacking}"
    );
}
