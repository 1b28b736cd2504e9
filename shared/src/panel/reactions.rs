//! The lists that reactions are made from.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Triggers {
    pub triggers: Vec<Trigger>,
}

/// Something that can happen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Trigger {
    /// A rule's `when`, and the `kind` of an event out.
    pub key: String,
    pub title: String,
    /// The title of its game, unless it is one of the highlights.
    pub group: Option<String>,
    /// What a line can have in braces.
    pub fields: Vec<String>,
    /// The fields that `only` and `at_least` look at. Each is empty where there is none.
    pub subject: String,
    pub amount: String,
}

/// What there is in OBS. The lists are empty while it is not connected.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ObsContents {
    pub connected: bool,
    pub scenes: Vec<String>,
    pub sources: Vec<String>,
}

/// Where the overlay is in OBS.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AddedOverlay {
    pub source: String,
    pub scene: String,
}
