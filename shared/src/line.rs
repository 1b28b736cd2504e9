//! Text in parts, so that each platform and page can style and escape it in its own way.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{PlayerId, Text};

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

impl<T: Into<Text>> From<T> for Part {
    fn from(text: T) -> Part {
        Part::Text(text.into())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Line(pub Vec<Part>);

impl Line {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|part| f.write_str(part.as_str()))
    }
}
