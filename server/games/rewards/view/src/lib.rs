//! The rewards that have been bought, as staff see them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Live {
    pub orders: Orders,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Orders {
    /// Oldest first.
    pub waiting: Vec<OrderReport>,
    /// The one that was last ticked off, which can be put back.
    pub last_done: Option<OrderReport>,
}

/// A line of the list to perform.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OrderReport {
    pub id: u64,
    /// `goal`, `prize` or `reward`.
    pub kind: String,
    pub what: String,
    /// Left out of a line that counts many players, and of a goal that a moderator felled.
    pub player: Option<String>,
    pub by_moderator: bool,
    pub times: u64,
    /// What declining it refunds. Only a reward that was bought with coins has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coins: Option<u64>,
}
