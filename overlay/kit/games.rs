//! The games' parts of what the pages are sent.

use rampart_barrier_view::BarrierCue;
use rampart_barrier_view::live::BattleReport;
use rampart_duel_view::DuelCue;
use rampart_duel_view::live::DuelReport;
use rampart_gathering_view::RunCue;
use rampart_gathering_view::live::RunRow;
use rampart_shared::panel::live::{self, Few};
use serde::{Deserialize, Serialize};

pub type Cue = rampart_shared::Cue<GameCue>;
pub type Cues = rampart_shared::Cues<GameCue>;
pub type RoomNow = live::RoomNow<GamesNow>;
pub type LiveFrame = live::LiveFrame<GamesNow>;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameCue {
    Barrier(BarrierCue),
    Duel(DuelCue),
    Run(RunCue),
}

impl rampart_shared::GameCue for GameCue {
    fn is_vital(&self) -> bool {
        match self {
            GameCue::Barrier(cue) => cue.is_vital(),
            GameCue::Duel(cue) => cue.is_vital(),
            GameCue::Run(cue) => cue.is_vital(),
        }
    }

    fn absorb(&mut self, later: &GameCue) -> bool {
        if let (GameCue::Barrier(cue), GameCue::Barrier(later)) = (self, later) { cue.absorb(later) } else { false }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct GamesNow {
    pub battle: BattleReport,
    pub duels: Few<DuelReport>,
    pub runs: Few<RunRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Widget {
    Barriers,
    Boosts,
    Feed,
    Hint,
    Replies,
    Leaderboard,
    Duels,
    Runs,
}

impl Widget {
    /// Its name in `&widgets=`, in the settings, and as `data-widget` in CSS.
    pub fn name(self) -> &'static str {
        ["barriers", "boosts", "feed", "hint", "replies", "leaderboard", "duels", "runs"][self as usize]
    }
}
