//! Points across all the games: the boards that show them, and the commands that staff run the games with.
//!
//! [`add`], [`remove`], [`undo`], [`combine`] and [`reset`] check their own bounds and write the audit log. They say
//! nothing in chat, and the caller's role is for the caller to check.

mod adjust;
mod combine;
mod configure;
pub mod import;
mod leaderboard;
mod moderate;
mod rankings;
mod report;
mod reset;
mod scoreboard;
#[cfg(test)]
mod tests;
mod widget;

pub use adjust::{Corrections, Fact, MOST_POINTS, add, remove, undo, undoable};
pub use combine::{combine, preview_combine};
use rampart_shared::PlayerId;
use rampart_shared::view::View;
pub use report::{BoardEntry, BoardReport, RankReport};
pub use reset::{Scope, reset};
use serde::{Deserialize, Serialize};
pub use widget::LeaderboardSettings;

use super::{Game, Scene, Unreported};
use crate::calendar::Now;
use crate::commands::Command;
use crate::players::Periods;
use crate::settings::{Settings, SettingsError};
use crate::{Turn, World};

pub struct Points;

/// Scores are kept by the ledger.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub enum Change {}

impl Game for Points {
    type State = Corrections;
    type Fact = Fact;
    type Progress = ();
    type Change = Change;
    type Settings = LeaderboardSettings;
    type Report = Unreported;
    type PlayerReport = Unreported;

    const COMMANDS: &'static [Command] = &[
        scoreboard::SCOREBOARD,
        leaderboard::LEADERBOARD,
        scoreboard::POINTS,
        adjust::ADD,
        adjust::REMOVE,
        combine::COMBINE,
        configure::LIMITS,
        configure::CHANNELS,
        configure::TOGGLE,
        reset::RESET,
        moderate::PAUSE,
        moderate::RESUME,
        moderate::CANCEL,
        moderate::BAN,
        moderate::UNBAN,
        moderate::HIDE,
        moderate::UNHIDE,
        moderate::EXCLUDE,
        moderate::INCLUDE,
    ];

    fn apply(corrections: &mut Corrections, fact: &Fact) {
        corrections.apply(fact);
    }

    fn apply_change((): &mut (), _: &Change) {}

    fn combine((): &mut (), (): &(), _: Periods, _: Now) {}

    fn check_settings(settings: &mut Settings, _: &World) -> Result<(), SettingsError> {
        widget::check(settings)
    }

    fn account_seen(turn: &mut Turn, player: PlayerId, account: usize) {
        import::claim(turn, player, account);
    }

    fn draw(scene: &mut Scene, view: &mut View) {
        view.leaderboard = widget::draw(scene);
    }
}
