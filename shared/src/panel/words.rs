//! The lines that a streamer can reword.

use serde::{Deserialize, Serialize};

use crate::Line;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Languages {
    /// The room's.
    pub current: String,
    /// The one that the browser asks for, while the room has no players, and else the room's.
    pub preferred: String,
    /// Each tag, with what its speakers call the language.
    pub all: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WordLine {
    /// Its key under `words.lines.LANGUAGE` in the settings.
    pub key: String,
    /// Where it is said, such as `Barrier: Classes`.
    pub place: String,
    pub built_in: String,
    /// The streamer's wording.
    pub own: Option<String>,
    /// Why that is not in use, if a new release has outdated it.
    pub problem: Option<String>,
    /// How it reads now, with samples filled in.
    pub example: String,
    pub placeholders: Vec<Placeholder>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Placeholder {
    pub name: String,
    pub meaning: String,
    /// The cases that a line can choose among by it.
    pub choices: Vec<String>,
    /// False for one that only chooses.
    pub can_be_shown: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LinePreview {
    /// The line for each way that it can turn out.
    pub examples: Vec<Line>,
    /// Why it would be refused.
    pub problem: Option<String>,
}
