//! Finding players, reading their records and changing them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Number;

use crate::{PlayerId, Role, Seq, UtcTime};

pub const PLAYERS_PER_PAGE: usize = 50;

/// Points by period: `day`, `week`, `month`, `year` and `all`.
pub type ByPeriod = BTreeMap<String, i64>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Named {
    pub id: PlayerId,
    pub name: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Flags {
    /// Plays on, with the name kept off the screen.
    pub hidden: bool,
    /// Off the screen and out of the games.
    pub banned: bool,
    /// Plays on, and is left off the boards.
    pub excluded: bool,
}

impl Flags {
    /// Each flag that is set on either.
    pub fn or(self, other: Flags) -> Flags {
        Flags {
            hidden: self.hidden || other.hidden,
            banned: self.banned || other.banned,
            excluded: self.excluded || other.excluded,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PlayerPage {
    pub players: Vec<PlayerRow>,
    /// How many match, on every page.
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PlayerRow {
    pub id: PlayerId,
    pub name: String,
    pub accounts: Vec<AccountRow>,
    pub points: ByPeriod,
    /// In tokens.
    pub tipped: Number,
    /// How many shows they have been to. It is given only in a list that is in that order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shows: Option<u32>,
    /// A blocked word keeps the name off the screen. Setting `hidden` to false allows it.
    pub blocked: bool,
    #[serde(flatten)]
    pub flags: Flags,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AccountRow {
    pub source: String,
    pub id: String,
    pub login: String,
    /// The role that the platform last reported.
    pub role: Role,
    /// A role given in the panel.
    pub granted: Role,
    /// A name typed into a tip service.
    pub unverified: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Profile {
    #[serde(flatten)]
    pub player: PlayerRow,
    pub coins: u64,
    /// Points by game.
    pub scores: BTreeMap<String, ByPeriod>,
    /// What each game keeps of the player.
    pub records: Vec<GameRecord>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GameRecord {
    pub title: String,
    /// Each a label and its value.
    pub lines: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LedgerPage {
    pub lines: Vec<LedgerLine>,
    /// Pass it as `from` for older lines. A page may be short, or empty, and still have one.
    pub next: Option<String>,
}

/// What one journal entry did to a player's points, tips or coins.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LedgerLine {
    pub seq: Seq,
    pub at: UtcTime,
    pub what: String,
    /// Who did it, unless that was the player.
    pub by: Option<String>,
    /// The change to their all-time points.
    pub points: Option<i64>,
    /// The change to what they have tipped.
    pub tokens: Option<Number>,
    /// The change to their coins, in the record of those.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coins: Option<i64>,
    pub undoable: bool,
    pub undone: bool,
}

/// A flag that is left out stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct FlagChange {
    pub hidden: Option<bool>,
    pub banned: Option<bool>,
    pub excluded: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PointsChange {
    #[serde(flatten)]
    pub action: PointsAction,
    /// For the ledger and the audit log.
    #[serde(default)]
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CoinsChange {
    pub action: CoinsAction,
    /// As it was typed: `1,000`.
    pub amount: String,
    /// For the audit log.
    #[serde(default)]
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum CoinsAction {
    Add,
    /// It stops at zero.
    Remove,
}

/// An amount is as it was typed: `1,000`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum PointsAction {
    Add { amount: String },
    Remove { amount: String },
    Undo { seq: Seq },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Grant {
    /// `viewer` takes a grant back.
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Combination {
    /// The player who is deleted.
    pub source: PlayerId,
    /// Without it, the answer is a preview and nothing changes.
    #[serde(default)]
    pub apply: bool,
    #[serde(default)]
    pub reason: String,
}

/// The target as a combine would leave them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CombinePreview {
    pub name: String,
    /// Each account that would play as the target, as `twitch:mira`.
    pub accounts: Vec<String>,
    pub points: ByPeriod,
    /// The source's points that would be discarded.
    pub discarded: ByPeriod,
    /// In tokens.
    pub tipped: Number,
    #[serde(flatten)]
    pub flags: Flags,
}
