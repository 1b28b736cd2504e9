//! Points across all the games: the boards that show them, and the ways that staff correct them.
//!
//! [`add`], [`remove`], [`undo`], [`combine`] and [`reset`] check their own bounds and write the audit log. They say
//! nothing in chat, and the caller's role is for the caller to check.

pub(crate) mod adjust;
pub(crate) mod combine;
pub(crate) mod leaderboard;
pub(crate) mod rankings;
pub(crate) mod reset;
pub(crate) mod scoreboard;
pub(crate) mod widget;

pub use adjust::{Corrections, Fact, MOST_POINTS, add, remove, undo, undoable};
pub use combine::{combine, preview_combine};
pub use reset::{Scope, reset};
pub use widget::LeaderboardSettings;
pub(crate) use widget::{check as check_settings, draw};

impl From<Fact> for crate::fact::Fact {
    fn from(fact: Fact) -> Self {
        Self::Points(fact)
    }
}
