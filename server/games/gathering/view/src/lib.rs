//! Gathering runs as cards. An unopened tile's contents and the time of a coming signal have no field here.

pub mod live;

use rampart_shared::{GameCue, Line, ShowTime, Text};
use serde::{Deserialize, Serialize};

/// The game's sections of the overlay's view.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sections {
    pub runs: RunsView,
}

/// A board has this many columns, and as many rows.
pub const SIDE: usize = 4;
pub const COLUMNS: [&str; SIDE] = ["A", "B", "C", "D"];
/// The kinds of loot that a finished card has room to name.
pub const MOST_LOOT_SHOWN: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunsView {
    /// Oldest first.
    pub cards: Vec<RunCard>,
    /// Cards that have collapsed, oldest first.
    pub results: Vec<RunResult>,
    /// The first few who wait for a card.
    pub queue: Vec<Text>,
    pub queue_length: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunCard {
    pub id: u64,
    pub player: Text,
    pub activity: Text,
    /// Follows the player's name and "is": `mining`.
    pub doing: Text,
    /// The name of a drawing in `assets/icons`, or an emoji.
    pub icon: Text,
    pub location: Text,
    pub skill: u32,
    /// The location's traits and condition, and what they do.
    pub notes: Vec<Text>,
    pub energy: u32,
    pub max_energy: u32,
    pub field: Field,
    /// `3 tries left`, `Round 2 of 3`.
    pub progress: Text,
    /// What has just happened, or is happening.
    pub status: Line,
    pub mood: Mood,
    /// What to type.
    pub prompt: Line,
    /// The emoji to find, while one is being looked for.
    pub target: Option<Text>,
    pub countdown: Option<Countdown>,
    /// Once the run is over, what it brought in, rarest first.
    pub haul: Option<Vec<Loot>>,
}

/// Where a minigame is played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Field {
    /// Row by row.
    Tiles(Vec<Tile>),
    Timing(Beat),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tile {
    Hidden,
    /// Hidden, and not next to an opened tile.
    OutOfReach,
    Empty,
    Hazard,
    Found(Loot),
    /// An emoji in the patch being searched.
    Face(Text),
    /// A look-alike that has been picked.
    Wrong(Text),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    /// Between attempts, with what the last one landed.
    Rest(Option<Loot>),
    Waiting,
    Decoy,
    Signal,
    Pull {
        side: Side,
        /// This one included.
        pulls_left: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    Calm,
    Urgent,
    Good,
    Bad,
}

/// The time left as viewers see it. It leaves out the allowance for stream delay, which passes before they see it end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Countdown {
    pub until: ShowTime,
    pub length_ms: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loot {
    pub name: Text,
    pub emoji: Text,
    /// The name of a drawing in `assets/icons`, or an emoji.
    pub icon: Text,
    pub rarity: Rarity,
    pub amount: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Rarity {
    #[default]
    Common,
    Uncommon,
    Rare,
    Epic,
    Legendary,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunResult {
    pub id: u64,
    pub player: Text,
    pub icon: Text,
    /// Rarest first.
    pub haul: Vec<Loot>,
    pub xp: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RunCue {
    Moved,
    Found,
    Hazard { run: u64 },
}

impl GameCue for RunCue {}

impl Side {
    pub fn name(self) -> &'static str {
        match self {
            Side::Left => "left",
            Side::Right => "right",
        }
    }
}

impl Rarity {
    pub fn name(self) -> &'static str {
        match self {
            Rarity::Common => "common",
            Rarity::Uncommon => "uncommon",
            Rarity::Rare => "rare",
            Rarity::Epic => "epic",
            Rarity::Legendary => "legendary",
        }
    }
}

/// `A1` for the first tile and `D4` for the last.
pub fn tile_name(index: usize) -> String {
    format!("{}{}", COLUMNS[index % SIDE], index / SIDE + 1)
}
