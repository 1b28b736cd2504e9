//! A run as it is stored. Its numbers are fixed at the start, so an edit of the settings never moves a tile or a timer.

use rampart_shared::ShowTime;
use serde::{Deserialize, Serialize};

use super::GatheringSettings;
use super::lag::Lag;
use super::minigames::Play;
use super::settings::Effects;
use super::weather::Modifier;
pub use crate::moves::{Ending, Find, News};
pub use crate::ticket::Ticket;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Run {
    pub ticket: Ticket,
    pub skill: u32,
    pub energy_paid: u32,
    pub xp: u64,
    /// The traits and then the condition, as they were when they gave the run its effects.
    pub modifiers: Vec<Modifier>,
    pub effects: Effects,
    pub play: Play,
    pub haul: Vec<Find>,
    pub news: News,
    /// The player's last move.
    pub moved_at: ShowTime,
    /// When the minigame goes on by itself. `None` while it waits for the player.
    pub timer: Option<ShowTime>,
    #[serde(default)]
    pub lag: Lag,
}

/// A run that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Finished {
    pub run: Run,
    pub ending: Ending,
    /// The skill that the run led to.
    pub skill: u32,
    /// Whether its card has shrunk to a line.
    pub collapsed: bool,
    /// When the card collapses, or the line leaves.
    pub until: ShowTime,
}

/// What the player of a run that was called off has yet to be told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Notice {
    pub ticket: Ticket,
    /// This is `None` only where an upgrade could not tell what the run had found.
    pub haul: Option<Vec<Find>>,
    pub energy: u32,
    pub max_energy: u32,
}

impl Run {
    /// When the run counts as left alone. Only a run on a card can keep others waiting.
    pub fn idle_at(&self, settings: &GatheringSettings, others_wait: bool) -> ShowTime {
        let hurried = others_wait && self.ticket.needs_card();
        let seconds =
            if hurried { settings.busy_idle_seconds.min(settings.idle_seconds) } else { settings.idle_seconds };
        self.moved_at.plus_seconds(seconds).plus_ms(self.delay_ms())
    }

    pub fn delay_ms(&self) -> i64 {
        self.lag.allowed_ms(&self.ticket.origin)
    }
}
