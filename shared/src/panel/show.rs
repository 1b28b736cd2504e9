//! Running the show.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum ShowAction {
    Pause,
    Resume,
    End,
    /// Counts down, and then ends the show.
    LastCall,
    CancelLastCall,
    /// It changes nothing while a show is on.
    Start {
        barriers: StartWith,
    },
    Blank {
        blank: bool,
    },
}

/// What a new show does with what the last one left, such as damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum StartWith {
    Reset,
    CarryOver,
}
