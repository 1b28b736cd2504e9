//! A player's place in a run or in the queue for one.

use rampart_core::event::{Origin, ReplyRoute};
use rampart_shared::{PlayerId, Text};
use serde::{Deserialize, Serialize};

use crate::settings::{GatheringSettings, Site};

/// Who wants to gather what, and where they are playing from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Ticket {
    pub id: u64,
    pub player: PlayerId,
    pub activity: Text,
    pub location: Text,
    pub origin: Origin,
}

impl Ticket {
    pub fn site<'a>(&self, settings: &'a GatheringSettings) -> Option<Site<'a>> {
        settings.site(&self.activity, &self.location)
    }

    pub fn by_buttons(&self) -> bool {
        self.origin.replies == ReplyRoute::Buttons
    }

    pub fn needs_card(&self) -> bool {
        self.origin.on_air && !self.by_buttons()
    }

    /// Whether replies must carry the whole game.
    pub fn plays_in_replies(&self) -> bool {
        !self.needs_card() || self.origin.every_step
    }
}
