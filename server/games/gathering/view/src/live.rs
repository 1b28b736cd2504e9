//! Runs as staff see them.

use rampart_shared::panel::live::Few;
use serde::{Deserialize, Serialize};

use crate::RunCard;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Live {
    /// Those being played, and then those that wait for a card.
    pub runs: Few<RunRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunRow {
    pub id: u64,
    pub player: String,
    pub activity: String,
    pub location: String,
    pub finds: usize,
    pub is_waiting: bool,
    /// As the overlay shows it, if it does.
    pub card: Option<RunCard>,
}
