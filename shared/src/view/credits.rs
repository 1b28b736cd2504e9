//! The credits at the end of a show. They name only those who may be named on air.

use serde::{Deserialize, Serialize};

use crate::Text;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CreditsView {
    /// There is one only for a while after a show has ended.
    pub roll: Option<Roll>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    /// What the show's payments came to, with its unit.
    pub total: Text,
    pub tips: u32,
    pub players: u32,
    pub new_players: u32,
    pub crown: Option<Text>,
    /// Each with whoever broke it.
    pub goals: Vec<(Text, Option<Text>)>,
    pub more_goals: u32,
    /// Whoever gave the most comes first.
    pub supporters: Vec<Text>,
    pub more_supporters: u32,
}
