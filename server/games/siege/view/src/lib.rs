//! What the overlay is sent of sieges and the catapult. Its words come ready made, which keeps the page small.

pub mod live;

use rampart_shared::{GameCue, Line, ShowTime, Text};
use serde::{Deserialize, Serialize};

pub const WAVES: u8 = 4;
/// How many figures stand for chat.
pub const FIGURES: usize = 16;
/// The figures stand in this many groups, by the remainder of their place, and each group has one name tag.
pub const GROUPS: usize = 3;
/// A full bar.
pub const WHOLE: u32 = 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sections {
    pub siege: Option<SiegeView>,
    /// It is apart from the siege, since it changes with every blow.
    pub siege_fight: Fight,
    /// It is there while it is loaded, and during a siege.
    pub catapult: Option<CatapultView>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SiegeView {
    /// It tells one siege from the next.
    pub began: ShowTime,
    /// What its drawings' names start with.
    pub monster: Text,
    /// The address of the streamer's own picture, in place of the drawings.
    pub picture: Option<String>,
    pub name: Text,
    /// `warning`, `wave`, `last-stand`, `won` or `lost`.
    pub phase: Text,
    /// The move that this wave shows, or nothing.
    pub stance: Text,
    /// For each wave that is over, whether chat answered its move.
    pub answered: Vec<bool>,
    pub ends: ShowTime,
    pub period_ms: u32,
    pub heading: Text,
    /// What the monster does and what to type, or how it all ended.
    pub call: Line,
    pub hint: Line,
    pub keep: Text,
    pub allies: Option<Allies>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Allies {
    pub name: Text,
    pub avatar: Option<String>,
    pub viewers: u32,
    pub line: Line,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    /// Out of [`WHOLE`]. It never rises.
    pub left: u32,
    /// The class of each figure: 0 for a knight, 1 for a ranger and 2 for a wizard.
    pub figures: Vec<u8>,
    /// It counts the fighters who have no figure.
    pub more: Text,
    /// The newest strikers' figures and names.
    pub tags: Vec<(u8, Text)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CatapultView {
    /// Out of [`WHOLE`].
    pub load: u32,
    pub status: Line,
    pub prompt: Text,
    pub figure: Text,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SiegeCue {
    Blow {
        figure: u8,
        damage: u32,
    },
    /// The monster throws something unless chat has stopped it in time. Chat can also block it.
    WaveEnded {
        answered: bool,
        is_thrown: bool,
        verdict: Text,
    },
    Fired {
        by: Line,
        loaders: Line,
        damage: u64,
    },
}

impl GameCue for SiegeCue {
    fn is_vital(&self) -> bool {
        true
    }

    fn absorb(&mut self, later: &SiegeCue) -> bool {
        match (self, later) {
            (SiegeCue::Blow { damage, .. }, SiegeCue::Blow { damage: more, .. }) => {
                *damage = damage.saturating_add(*more);
                true
            }
            // In a flood the first supporter has the moment.
            (SiegeCue::Fired { .. }, SiegeCue::Fired { .. }) => true,
            _ => false,
        }
    }
}
