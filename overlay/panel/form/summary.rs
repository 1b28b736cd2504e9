//! Values and places in a few words.

use leptos::prelude::GetValue;
use rampart_shared::form::{Field, Kind, part};
use rampart_shared::media::MediaKind;
use serde_json::Value;

use super::Editor;
use super::controls::written;

const MOST_DETAILS: usize = 4;
const NAMING_KEYS: [&str; 2] = ["name", "text"];

#[derive(Clone, PartialEq)]
pub(super) struct Summary {
    pub icon: Option<String>,
    pub name: String,
    pub details: String,
}

pub(super) fn name(entry: &Value) -> String {
    NAMING_KEYS.into_iter().find_map(|key| entry[key].as_str()).unwrap_or_default().trim().into()
}

pub(super) fn of(field: &Field, entry: &Value) -> Summary {
    let drawing = field.fields().iter().find(|field| matches!(field.kind, Kind::Choice { icons: true, .. }));
    let own = field.fields().iter().filter_map(|field| entry[&field.key].as_str());
    let own = own.chain(entry["pictures"]["intact"].as_str()).find(|id| MediaKind::of(id) == Some(MediaKind::Picture));
    let icon = own.or(drawing.and_then(|field| entry[&field.key].as_str())).or(entry["emoji"].as_str());
    let mut details = details(field, entry);
    // How many things it holds says more than one more number would.
    let count = details.iter().position(|(is_count, _)| *is_count).map(|place| details.remove(place));
    let details = details.into_iter().take(MOST_DETAILS - usize::from(count.is_some())).chain(count);
    Summary {
        icon: icon.filter(|icon| !icon.is_empty()).map(String::from),
        name: name(entry),
        details: details.map(|(_, text)| text).collect::<Vec<_>>().join(" · "),
    }
}

/// Whether two fields are the ends of one range, as `min_damage` and `max_damage` are.
pub(super) fn is_range(least: &Field, most: &Field) -> bool {
    least.key.strip_prefix("min").is_some_and(|rest| most.key.strip_prefix("max") == Some(rest))
}

/// What is set in a group, with whether each is the length of a list.
fn details(group: &Field, value: &Value) -> Vec<(bool, String)> {
    let fields = group.fields().iter().filter(|field| !field.fixed && !field.advanced && field.minigame.is_none());
    let fields: Vec<_> = fields.collect();
    let told = fields.chunk_by(|least, most| is_range(least, most)).flat_map(|together| match together {
        [least, most] => {
            let [from, to] = [least, most].map(|end| written(&value[&end.key]));
            vec![(false, format!("{from}–{to} {}", least.key.trim_start_matches("min").replace('_', " ").trim()))]
        }
        _ => detail(together[0], &value[&together[0].key]),
    });
    told.collect()
}

fn detail(field: &Field, value: &Value) -> Vec<(bool, String)> {
    let (title, entries) = (field.title.clone(), value.as_array().map_or(&[][..], Vec::as_slice));
    let text = match &field.kind {
        _ if value.is_null() || *value == 0 || *value == false => return Vec::new(),
        Kind::Switch => title,
        Kind::Number { .. } => match title.strip_suffix(" (%)") {
            Some(title) => format!("{title} {}%", written(value)),
            None => format!("{title} {}", written(value)),
        },
        Kind::Choice { icons: false, .. } => value_text(field, value),
        Kind::Group(_) if field.nullable => title,
        Kind::Group(_) => return details(field, value),
        Kind::List { entry, .. } if !entry.is_simple() => return vec![(true, format!("{title}: {}", entries.len()))],
        Kind::List { entry, .. } if matches!(entry.kind, Kind::Choice { .. }) && !entries.is_empty() => {
            value_text(field, value)
        }
        _ => return Vec::new(),
    };
    vec![(false, text)]
}

/// What one entry of a list is called: `goal` in `goals`, `activity` in `activities`.
pub(super) fn noun(list: &Field) -> String {
    // A list whose key is no plural, such as `then`, has one for its title.
    // So does one whose key says no more than `items`.
    let plural = if (list.key.ends_with('s') && list.key != "items") || !list.title.ends_with('s') {
        list.key.replace('_', " ")
    } else {
        list.title.to_lowercase()
    };
    let endings = [("ies", "y"), ("sses", "ss"), ("s", "")];
    let singular = endings.into_iter().find_map(|(many, one)| Some(format!("{}{one}", plural.strip_suffix(many)?)));
    singular.unwrap_or_else(|| format!("{plural} entry"))
}

pub fn value_text(field: &Field, value: &Value) -> String {
    let text = match (&field.kind, value) {
        (_, Value::Bool(on)) => if *on { "on" } else { "off" }.into(),
        _ if *value == 0 && field.zero.is_some() => field.zero.as_deref().unwrap_or_default().to_lowercase(),
        (Kind::Choice { choices, .. }, _) => {
            choices.iter().find(|choice| *value == choice.value).map(|choice| choice.title.clone()).unwrap_or_default()
        }
        (Kind::List { entry, .. }, Value::Array(entries)) => {
            entries.iter().map(|each| value_text(entry, each)).collect::<Vec<_>>().join(", ")
        }
        (_, Value::Object(_)) => {
            let told = of(field, value);
            if told.name.is_empty() { told.details } else { told.name }
        }
        _ => written(value),
    };
    if text.is_empty() { "blank".into() } else { text }
}

/// The way to a place, such as `Goals › Karaoke song › Health`.
pub fn trail(editor: Editor, whole: &Value, pointer: &str) -> String {
    let (mut field, mut value, mut names) = (editor.field.get_value(), whole, Vec::new());
    for step in pointer.split('/').skip(1) {
        let Some(inner) = field.child(step).cloned() else { break };
        value = part(value, step);
        names.push(match (&field.kind, step.parse::<usize>()) {
            (Kind::List { .. }, _) if inner.is_simple() => written(value),
            (Kind::List { .. }, Ok(index)) if name(value).is_empty() => format!("{} {}", noun(&field), index + 1),
            (Kind::List { .. }, _) => name(value),
            (Kind::Map(_), _) => step.into(),
            _ => inner.title.clone(),
        });
        field = inner;
    }
    names.join(" › ")
}
