//! Backups, imports and erasure.

use serde::{Deserialize, Serialize};

use crate::{PlayerId, UtcTime};

/// A file in the data folder's `backups`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Backup {
    pub name: String,
    /// Milliseconds since 1970.
    pub at: UtcTime,
    /// `daily`, `manual`, or what it came before: `upgrade`, `import`, `reset` or `restore`. After damage there
    /// are also `rescue`, the last good backup, and `unreadable`, the damaged database itself.
    pub reason: String,
    pub bytes: u64,
}

/// What a restore would do, or has done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RestoreReport {
    /// In sentences.
    pub summary: Vec<String>,
    /// The backup of what was replaced. A preview has none.
    pub kept: Option<String>,
}

/// What a file of points would do, or has done.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ImportReport {
    /// The bot that the file seems to come from, or `spreadsheet`.
    pub layout: String,
    /// The columns that could hold the points.
    pub columns: Vec<String>,
    /// The one that is read. While there is none, pass one of `columns` as `column`.
    pub column: Option<String>,
    pub warning: Option<String>,
    pub applied: bool,
    /// These very points were imported before, so nothing changes.
    pub repeated: bool,
    /// How many rows have each status.
    pub credited: usize,
    pub held: usize,
    pub unchanged: usize,
    pub refused: usize,
    /// The sum of the rows that are credited or held.
    pub points: u64,
    pub rows: Vec<ImportRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ImportRow {
    /// The line of a text file, the row of a sheet, or the place in a JSON list, from 1.
    pub line: usize,
    pub name: String,
    pub points: Option<u32>,
    pub status: RowStatus,
    /// Why it is refused, or what it replaces.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum RowStatus {
    Credited,
    /// Kept until the viewer is first seen.
    Held,
    Unchanged,
    Refused,
}

impl ImportReport {
    /// `2 credited, 5 held for viewers not seen yet, 1 refused`
    pub fn summary(&self) -> String {
        let counts = [
            (self.credited, "credited"),
            (self.held, "held for viewers not seen yet"),
            (self.unchanged, "unchanged"),
            (self.refused, "refused"),
        ];
        let told: Vec<_> =
            counts.iter().filter(|(rows, _)| *rows > 0).map(|(rows, how)| format!("{rows} {how}")).collect();
        told.join(", ")
    }
}

/// Someone who is about to be erased.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Erasable {
    pub player: PlayerId,
    pub name: String,
    /// As `twitch:mira`.
    pub accounts: Vec<String>,
    /// All-time.
    pub points: i64,
}
