//! Rows from JSON: a list of viewers, or a map from their names. It is read a level at a time, since a whole tree of
//! JSON can take fifty times the size of its file.

use std::fmt;

use foldhash::HashMap;
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserializer, de};
use serde_json::Value;
use serde_json::value::RawValue;

use super::cells::{Line, MOST_COLUMNS, MOST_ROWS, too_many_rows};

/// What is in an object, with its key, or in a list.
type Member<'a> = (Option<String>, &'a RawValue);

pub struct Listed {
    /// The first is a header, made of the keys.
    pub lines: Vec<Line>,
    /// How many users StreamElements says that there are on all of its pages.
    pub total: Option<usize>,
}

/// A name in a file of text may start with a bracket too.
pub fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('{') || text.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['{', '[', ']']))
}

pub fn read(text: &str) -> Result<Listed, String> {
    let file: &RawValue = serde_json::from_str(text).map_err(|error| format!("this JSON cannot be read ({error})"))?;
    let top = members(file, MOST_ROWS + 1);
    let named = |wanted| top.iter().find(|(key, _)| key.as_deref() == Some(wanted)).map(|(_, value)| *value);
    let total = named("_total").and_then(|total| total.get().parse().ok());
    let lists = top.iter().filter(|(key, value)| key.is_some() && value.get().starts_with('[')).map(|(_, list)| *list);
    let list = named("users").filter(|it| is_nested(it)).or_else(|| lists.max_by_key(|list| list.get().len()));
    let viewers = list.map_or(top, |list| members(list, MOST_ROWS + 1));
    if viewers.len() > MOST_ROWS {
        return Err(too_many_rows());
    }

    let (mut columns, mut lines) = (HashMap::<String, usize>::default(), vec![Line::default()]);
    for (key, viewer) in viewers {
        let fields = members(viewer, MOST_COLUMNS).into_iter().enumerate();
        let fields = fields.map(|(at, (key, field))| (key.unwrap_or_else(|| format!("Item {}", at + 1)), cell(field)));
        let value = (!is_nested(viewer)).then(|| ("Value".into(), cell(viewer)));
        let mut cells = Vec::new();
        for (header, text) in key.map(|key| ("Key".into(), key)).into_iter().chain(value).chain(fields) {
            let next = columns.len();
            let known = columns.get(&header).copied();
            cells.extend(
                known.or_else(|| (next < MOST_COLUMNS).then(|| *columns.entry(header).or_insert(next))).zip(Some(text)),
            );
        }
        cells.sort_by_key(|(column, _)| *column);
        cells.dedup_by_key(|(column, _)| *column);
        lines.push(Line::new(lines.len(), cells));
    }
    let mut headers: Vec<_> = columns.into_iter().map(|(header, column)| (column, header)).collect();
    headers.sort();
    lines[0] = Line::new(0, headers);
    Ok(Listed { lines, total })
}

fn is_nested(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

fn cell(field: &RawValue) -> String {
    match (!is_nested(field)).then(|| serde_json::from_str(field.get())) {
        Some(Ok(Value::String(text))) => text,
        Some(Ok(Value::Null)) => String::new(),
        Some(Ok(other)) => other.to_string(),
        _ => field.get().into(),
    }
}

/// The first `most` of a list or an object. Anything else has none.
fn members(value: &RawValue, most: usize) -> Vec<Member<'_>> {
    is_nested(value).then(|| value.deserialize_any(Members(most)).ok()).flatten().unwrap_or_default()
}

struct Members(usize);

impl<'a> Visitor<'a> for Members {
    type Value = Vec<Member<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let kept = self.first(|| Ok(list.next_element()?.map(|value| (None, value))))?;
        while kept.len() == self.0 && list.next_element::<IgnoredAny>()?.is_some() {}
        Ok(kept)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let kept = self.first(|| Ok(map.next_entry()?.map(|(key, value)| (Some(key), value))))?;
        while kept.len() == self.0 && map.next_entry::<IgnoredAny, IgnoredAny>()?.is_some() {}
        Ok(kept)
    }
}

impl Members {
    fn first<'a, E: de::Error>(
        &self,
        mut next: impl FnMut() -> Result<Option<Member<'a>>, E>,
    ) -> Result<Vec<Member<'a>>, E> {
        std::iter::from_fn(|| next().transpose()).take(self.0).collect()
    }
}
