//! What a player has gathered and achieved, apart from points.

use serde::{Deserialize, Serialize};

use super::Periods;
use crate::calendar::{Mend, Now};
use crate::games::{Game, GameProgress};
use crate::link::Ties;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Progress {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<Box<Ties>>,
    #[serde(skip_serializing_if = "GameProgress::is_empty")]
    pub games: GameProgress,
}

impl Progress {
    pub fn of<G: Game>(&self) -> &G::Progress {
        self.games.of::<G>()
    }

    /// The other player's own ties wait in the tie that joins them, and come back when that is undone.
    pub(crate) fn combine(&mut self, other: &Progress, periods: Periods, now: Now) {
        self.games.combine(&other.games, periods, now);
    }

    /// Takes out as much as is left of what a linked player `brought`, and returns it.
    pub(crate) fn separate(&mut self, brought: &Progress, now: Now) -> Progress {
        Progress { link: brought.link.clone(), games: self.games.separate(&brought.games, now) }
    }

    pub(crate) fn mend(&mut self, mend: &Mend) {
        self.link.iter_mut().for_each(|ties| ties.mend(mend));
        self.games.mend(mend);
    }

    pub(crate) fn reset_scores(&mut self, scored: Option<&str>) {
        self.link.iter_mut().for_each(|ties| ties.reset_scores(scored));
        self.games.reset_scores(scored);
    }
}
