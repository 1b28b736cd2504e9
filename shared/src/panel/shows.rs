//! The record of every show. Each `earned` is in the streamer's currency, and each written time in their zone.

use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::players::Named;
use crate::{Seq, UtcTime};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ShowPage {
    pub shows: Vec<ShowRow>,
    /// Pass it as `before` for older shows.
    pub next: Option<Seq>,
    /// An ISO 4217 code.
    pub currency: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ShowRow {
    pub id: Seq,
    pub started: UtcTime,
    pub ended: Option<UtcTime>,
    /// Such as `Sat 2 Jan 2027`.
    pub day: String,
    /// Such as `20:15–23:40`.
    pub hours: String,
    pub tips: u64,
    pub tokens: Number,
    pub earned: f64,
    pub plays: u64,
    /// Those who played or paid.
    pub players: u64,
    /// The players who had been to no earlier show.
    pub new_players: u64,
    /// The players who paid.
    pub supporters: u64,
    pub goals: u64,
}

impl ShowRow {
    pub fn is_empty(&self) -> bool {
        self.tips == 0 && self.players == 0 && self.goals == 0
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ShowDetail {
    pub show: ShowRow,
    pub currency: String,
    pub usual: Option<Usual>,
    /// The largest comes first.
    pub takings: Vec<Takings>,
    /// What was paid since the show before, ahead of this one's start. The chart leaves it out.
    pub earned_before: f64,
    pub minutes_per_bar: u64,
    pub chart: Vec<Bar>,
    /// In the order that they fell.
    pub goals: Vec<Goal>,
    /// Whoever gave the most comes first. All anonymous payments are on one line, as player 0.
    pub supporters: Vec<Supporter>,
    /// Who won the crown last in this show.
    pub crown: Option<Named>,
}

/// The mean of the latest earlier shows that anyone came to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Usual {
    /// How many shows it is the mean of.
    pub shows: u64,
    pub earned: f64,
    pub supporters: f64,
    pub players: f64,
    pub goals: f64,
}

/// One kind of payment on one platform.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Takings {
    pub source: String,
    /// The source as people call it.
    pub platform: String,
    /// `tip`, `bits`, `subscription`, `gift`, `present`, `charity` or `fan_club`.
    pub kind: String,
    pub tips: u64,
    pub earned: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Bar {
    pub at: UtcTime,
    pub time: String,
    pub earned: f64,
    pub plays: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Goal {
    pub name: String,
    pub at: UtcTime,
    pub time: String,
    /// Nobody is credited with a goal that a moderator felled, or a payment that is now void.
    pub by: Option<Named>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Supporter {
    pub player: Named,
    pub tips: u64,
    pub earned: f64,
    /// This was their first show.
    pub is_new: bool,
}
