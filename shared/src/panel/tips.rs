//! The list of tips, and putting it right.

use serde::{Deserialize, Serialize};
use serde_json::Number;

use crate::{PlayerId, Seq, UtcTime};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TipPage {
    pub tips: Vec<TipRow>,
    /// Pass it as `before` for older tips. A page may be short, or empty, and still have one.
    pub next: Option<Seq>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TipRow {
    pub seq: Seq,
    pub at: UtcTime,
    pub source: String,
    /// Who is credited today. Null for an anonymous tip.
    pub player: Option<PlayerId>,
    pub name: String,
    /// As it was paid: `5.92 USD`.
    pub amount: String,
    pub tokens: Number,
    pub note: String,
    /// Credited on the strength of a freely typed name.
    pub unverified: bool,
    /// Why it was recorded and not played.
    pub flag: Option<String>,
    pub void: bool,
    /// The barriers have been given back what this void tip took.
    pub given_back: bool,
    pub reassigned: bool,
    /// Who entered it by hand.
    pub entered_by: Option<String>,
}

/// A tip that a connection missed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MissedTip {
    /// Any text that is new for each tip. Sending the same one again counts once.
    pub id: String,
    /// A player's name, or `twitch:mira`. An unknown name makes a new player, and none makes the tip anonymous.
    #[serde(default)]
    pub name: String,
    /// A decimal, such as `25` or `5.92`.
    pub amount: String,
    /// `TOKEN` (the default), `BITS` or an ISO 4217 code.
    #[serde(default)]
    pub currency: String,
    #[serde(default)]
    pub note: String,
}

/// What entering a [`MissedTip`] would do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TipPreview {
    /// Whole sentences: who is credited, with how much, and what it does in the games.
    pub lines: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WaitingList {
    /// The first fifty. Those that only a moderator can play come first.
    pub payments: Vec<WaitingRow>,
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WaitingRow {
    pub id: String,
    pub player: Option<PlayerId>,
    pub name: String,
    /// What it was: `$5`, `gifts 20 subs`.
    pub paid: String,
    /// It is 0 until the payment has a rate, or is confirmed.
    pub tokens: Number,
    /// What it waits for.
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WaitingChange {
    pub action: WaitingAction,
    /// Up to fifty. One that no longer waits is passed over.
    pub ids: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum WaitingAction {
    Play,
    Dismiss,
}

/// What an event came to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Played {
    /// Whether its id had been seen before, so that nothing happened.
    pub duplicate: bool,
    pub seq: Seq,
    pub replies: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TipChange {
    #[serde(flatten)]
    pub action: TipAction,
    /// For the audit log.
    #[serde(default)]
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum TipAction {
    /// It takes back the tip's totals and points.
    Void {
        /// Also give the barriers back what it took.
        #[serde(default)]
        give_back: bool,
    },
    Restore,
    /// To the player of this name. An empty one makes the tip anonymous.
    Reassign {
        name: String,
    },
}
