//! Duels on screen. A move that is chosen and not yet played has no field here.

pub mod live;

use rampart_shared::{GameCue, Line, ShowTime, Text};
use serde::{Deserialize, Serialize};

/// The game's sections of the overlay's view.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sections {
    pub duels: DuelsView,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DuelsView {
    pub featured: Option<DuelView>,
    /// What the featured fighters can type now, a row each.
    pub prompts: Vec<Line>,
    pub others: Vec<DuelView>,
    /// How many more are on air.
    pub more: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DuelView {
    pub id: u64,
    pub phase: Phase,
    /// 0 before combat.
    pub round: u32,
    /// When the wait for the fighters began, and when it runs out.
    pub since: ShowTime,
    pub ends: ShowTime,
    /// The challenger first.
    pub fighters: [FighterView; 2],
    /// The latest round to be played, in order.
    pub played: Vec<Deed>,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DuelPhase"))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Challenge,
    Equipment,
    Combat,
    /// Decided, and on screen for a few seconds more.
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FighterView {
    pub name: Text,
    pub class: Piece,
    pub level: u32,
    pub weapon: Option<Piece>,
    pub armour: Option<Piece>,
    pub health: u32,
    pub max_health: u32,
    /// Has done what this phase or round asks.
    pub locked_in: bool,
    pub focused: bool,
    pub has_ability: bool,
}

/// A class, a weapon or an armour.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Piece {
    pub name: Text,
    pub picture: Picture,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_picture: Option<rampart_shared::media::Picture>,
}

impl Piece {
    /// The streamer's own picture, or else the name of a drawing.
    pub fn icon(&self) -> Text {
        self.own_picture.as_ref().map_or(self.picture.icon(), |own| own.as_str()).into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DuelPicture"))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", schemars(extend("x-icons" = true)))]
pub enum Picture {
    Helm,
    Hood,
    Hat,
    #[default]
    Sword,
    Dagger,
    Axe,
    Hammer,
    Bow,
    Staff,
    Wand,
    Robe,
    Leather,
    Mail,
    Plate,
}

impl Picture {
    /// The name of its drawing in `assets/icons`.
    pub fn icon(self) -> &'static str {
        match self {
            Picture::Helm => "helm",
            Picture::Hood => "hood",
            Picture::Hat => "hat",
            Picture::Sword => "sword",
            Picture::Dagger => "dagger",
            Picture::Axe => "axe",
            Picture::Hammer => "hammer",
            Picture::Bow => "bow",
            Picture::Staff => "staff",
            Picture::Wand => "wand",
            Picture::Robe => "robe",
            Picture::Leather => "leather",
            Picture::Mail => "mail",
            Picture::Plate => "plate",
        }
    }
}

/// What one fighter did in a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Deed {
    /// 0 for the challenger, 1 for the other.
    pub side: usize,
    /// `None` when they defended.
    pub blow: Option<Blow>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ability: Option<Text>,
    pub landing: Landing,
    pub damage: u32,
    pub healed: u32,
    pub focused: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Blow {
    #[default]
    Attack,
    Magic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Landing {
    Hit,
    /// Met a raised guard. Some damage may still get through.
    Blocked,
    Missed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub winner: Option<usize>,
    pub ending: Ending,
    /// What the winner earned, in words.
    pub rewards: Vec<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Knockout,
    Surrender,
    OutOfTime,
    /// The last round was played with both standing.
    LastRound,
}

/// Moments of the duels on air.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DuelCue {
    Challenged,
    /// A round of the featured duel, and each side's health before it.
    Round {
        duel: u64,
        health: [u32; 2],
        deeds: Vec<Deed>,
    },
    Won,
}

impl GameCue for DuelCue {
    fn is_vital(&self) -> bool {
        *self == DuelCue::Won
    }
}
