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
    /// What the file's points become. Every `points` here is in that.
    pub to: ImportTo,
    /// The coins for each of the file's points. An import to coins asks for it as `rate`.
    pub rate: Option<String>,
    /// The bot that the file seems to come from, or `spreadsheet`.
    pub layout: String,
    /// The columns that could hold the points.
    pub columns: Vec<String>,
    /// The one that is read. While there is none, pass one of `columns` as `column`.
    pub column: Option<String>,
    /// Every column of the table.
    pub all_columns: Vec<ImportColumn>,
    /// While there is none, pass one of `all_columns` as `name`.
    pub name_column: Option<String>,
    /// The column of the platform's ids. Without one, viewers are found by name.
    pub id_column: Option<String>,
    /// While there is none, the file could be in either, so pass one as `numbers`.
    pub numbers: Option<NumberFormat>,
    /// The line of the header, or 0 where there is none.
    pub header: usize,
    /// The lines that could be the header. JSON has none.
    pub top_lines: Vec<ImportLine>,
    /// How many balances of earlier imports, on any platform, are not in this file.
    pub others: usize,
    /// How many of those are taken back: all of them with `replace`, and else none.
    pub taken_back: usize,
    pub warning: Option<String>,
    pub applied: bool,
    /// These very points were the last to be imported, so nothing changes.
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

/// What another bot's points become here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ImportTo {
    #[default]
    Points,
    Coins,
}

impl ImportTo {
    pub const ALL: [ImportTo; 2] = [ImportTo::Points, ImportTo::Coins];

    pub fn name(self) -> &'static str {
        if self == ImportTo::Points { "points" } else { "coins" }
    }
}

/// As an import's `id`, this has viewers found by name.
pub const NO_COLUMN: &str = "none";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ImportColumn {
    /// Its header, or `Column 2` where it has none of its own.
    pub label: String,
    /// Its first cell that is not empty.
    pub sample: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ImportLine {
    pub line: usize,
    /// Its first cells.
    pub text: String,
}

/// The mark between thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum NumberFormat {
    Comma,
    Point,
}

impl NumberFormat {
    pub const ALL: [NumberFormat; 2] = [NumberFormat::Comma, NumberFormat::Point];

    pub fn name(self) -> &'static str {
        if self == NumberFormat::Comma { "comma" } else { "point" }
    }

    pub fn sample(self) -> &'static str {
        if self == NumberFormat::Comma { "1,500" } else { "1.500" }
    }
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
    /// The next option that has to be given, and what to choose from.
    pub fn question(&self) -> Option<(&'static str, String)> {
        let all = || self.all_columns.iter().map(|it| it.label.as_str()).collect::<Vec<_>>().join(", ");
        if self.name_column.is_none() {
            Some(("name", format!("choose the one that holds the names, from: {}", all())))
        } else if self.column.is_none() {
            let likely = if self.columns.is_empty() { all() } else { self.columns.join(", ") };
            Some(("column", format!("choose the one that holds the points, from: {likely}")))
        } else if self.numbers.is_some() && self.to == ImportTo::Coins && self.rate.is_none() {
            Some(("rate", "say how many coins each point is worth, such as 1 or 0.1".into()))
        } else {
            let marks = "choose the mark between thousands: point if 1.500 is 1500, or comma if 1,500 is";
            self.numbers.is_none().then(|| ("numbers", marks.into()))
        }
    }

    pub fn changes_points(&self) -> bool {
        self.credited + self.held + self.taken_back > 0
    }

    /// `2 credited, 5 held for viewers not seen yet, 1 refused`
    pub fn summary(&self) -> String {
        let counts = [
            (self.credited, "credited"),
            (self.held, "held for viewers not seen yet"),
            (self.unchanged, "unchanged"),
            (self.refused, "refused"),
            (self.taken_back, "from earlier imports taken back"),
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
