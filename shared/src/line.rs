//! Text in parts, so that each platform and page can style and escape it in its own way.

use std::fmt;

use compact_str::ToCompactString;
use serde::{Deserialize, Serialize};

use crate::{PlayerId, Text};

/// Builds a [`Line`] from anything that converts to a [`Part`]: `phrase![name, " deals ", damage]`.
#[macro_export]
macro_rules! phrase {
    ($($part:expr),* $(,)?) => { $crate::Line(vec![$($crate::Part::from($part)),*]) };
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Text(#[cfg_attr(feature = "schema", schemars(with = "String"))] Text),
    Strong(#[cfg_attr(feature = "schema", schemars(with = "String"))] Text),
    /// Something a viewer can type, prefix included.
    Command(#[cfg_attr(feature = "schema", schemars(with = "String"))] Text),
    /// A player's name as it may go on air.
    Name(PlayerId, #[cfg_attr(feature = "schema", schemars(with = "String"))] Text),
    /// The gap between two entries of a list: where a long reply may be split or wrapped.
    Break,
}

impl Part {
    pub fn strong(text: impl Into<Text>) -> Part {
        Part::Strong(text.into())
    }

    /// The player that this names, if it is a name.
    pub fn player(&self) -> Option<PlayerId> {
        if let Part::Name(player, _) = self { Some(*player) } else { None }
    }

    pub fn as_str(&self) -> &str {
        match self {
            Part::Text(text) | Part::Strong(text) | Part::Command(text) | Part::Name(_, text) => text,
            Part::Break => " · ",
        }
    }
}

macro_rules! parts_from {
    ($convert:path: $($source:ty),*) => {$(
        impl From<$source> for Part {
            fn from(value: $source) -> Part {
                Part::Text($convert(value))
            }
        }
    )*};
}

fn displayed(value: impl ToCompactString) -> Text {
    value.to_compact_string()
}

parts_from!(Text::from: &str, String, &String, Text);
parts_from!(displayed: &Text, u8, u32, u64, usize, i32, i64);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Line(pub Vec<Part>);

impl Line {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn push(&mut self, part: impl Into<Part>) {
        self.0.push(part.into());
    }

    pub fn append(&mut self, mut more: Line) {
        self.0.append(&mut more.0);
    }

    /// Adds an entry of a list, after a [`Part::Break`] unless it is the first thing on the line.
    pub fn add_entry(&mut self, entry: Line) {
        if !self.is_empty() {
            self.push(Part::Break);
        }
        self.append(entry);
    }

    /// Adds `entries` as a sentence lists them: `a, b or c` with the `last` gap ` or `.
    pub fn append_listed(&mut self, entries: impl IntoIterator<Item = Line>, last: &str) {
        let mut entries: Vec<_> = entries.into_iter().collect();
        let final_entry = if entries.len() > 1 { entries.pop() } else { None };
        self.append_joined(entries, ", ");
        if let Some(entry) = final_entry {
            self.push(last);
            self.append(entry);
        }
    }

    /// Adds `entries` with `separator` between them.
    pub fn append_joined(&mut self, entries: impl IntoIterator<Item = Line>, separator: impl Into<Part>) {
        let separator = separator.into();
        for (index, entry) in entries.into_iter().enumerate() {
            if index > 0 {
                self.push(separator.clone());
            }
            self.append(entry);
        }
    }
}

impl From<&str> for Line {
    fn from(text: &str) -> Line {
        phrase![text]
    }
}

impl From<String> for Line {
    fn from(text: String) -> Line {
        phrase![text]
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|part| f.write_str(part.as_str()))
    }
}
