//! What can happen in the social games: a play of each action.

use rampart_shared::{PlayerId, Text};
use serde::{Deserialize, Serialize};

use super::rules::{Action, PlayOutcome};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "SocialHappening")]
pub enum Happening {
    PotionGiven(Play),
    FoodThrown(Play),
    FoodServed(Play),
    DoomCalled(Play),
    RescueAttempted(Play),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[schemars(rename = "SocialPlay")]
pub struct Play {
    pub player: PlayerId,
    pub target: PlayTarget,
    pub outcome: PlayOutcome,
    /// Whether the play was within the daily cap. Past it no points, streaks or awards move.
    pub scored: bool,
    /// The id of the potion, food, doom or rescue.
    pub kind: Text,
    /// The hash of the flavour line that was drawn.
    pub line: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PlayTarget {
    Player(PlayerId),
    /// A role. Its name came from a viewer or a platform, so it is told and not stored.
    Group {
        #[serde(skip)]
        name: Text,
    },
    Everyone,
    Bot,
    /// A name that nobody here has, or a banned player.
    Stranger,
}

impl Happening {
    pub(super) fn of(action: Action, play: Play) -> Happening {
        match action {
            Action::Potion => Happening::PotionGiven(play),
            Action::Throw => Happening::FoodThrown(play),
            Action::Feed => Happening::FoodServed(play),
            Action::Doom => Happening::DoomCalled(play),
            Action::Rescue => Happening::RescueAttempted(play),
        }
    }

    pub fn play(&self) -> &Play {
        match self {
            Happening::PotionGiven(play)
            | Happening::FoodThrown(play)
            | Happening::FoodServed(play)
            | Happening::DoomCalled(play)
            | Happening::RescueAttempted(play) => play,
        }
    }
}

impl Play {
    /// Gives the target, when that is one other player.
    pub fn other_player(&self) -> Option<PlayerId> {
        match self.target {
            PlayTarget::Player(other) if other != self.player => Some(other),
            _ => None,
        }
    }
}
