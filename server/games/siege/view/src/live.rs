//! Sieges and the catapult as the API and the panel report them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Live {
    pub siege_desk: Desk,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Desk {
    pub is_on: bool,
    pub can_start: bool,
    pub siege: Option<SiegeReport>,
    pub catapult: Option<CatapultReport>,
    /// The minutes until one may start by itself, if any will.
    pub minutes_to_next: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SiegeReport {
    /// From 1 to 4, or 0 during the warning.
    pub wave: u8,
    pub percent_left: u32,
    pub damage: u64,
    /// How many viewers have joined in.
    pub fighters: usize,
    /// `troll`, `dragon` or `slime`.
    pub monster: String,
    pub name: String,
    /// The move that counts double: `attack`, `defend` or `magic`. The warning has none.
    #[serde(rename = "move")]
    pub shown_move: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CatapultReport {
    pub percent_full: u32,
    /// How many players have loaded what is in it.
    pub loaders: usize,
    /// How much it has dealt of the most that it may in one show.
    pub percent_spent: u32,
}
