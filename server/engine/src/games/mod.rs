//! The games. A new one is a folder that implements [`Game`], its `mod` line, and a line in [`with_games`].

pub mod barrier;
pub mod duel;
pub mod gathering;
pub mod link;
pub mod points;
pub mod social;

mod game;
mod hooks;
mod stored;

pub use game::{Act, Game, Pretence, Reported, Scene, Unreported};
pub use hooks::*;
pub use stored::{GameChange, GameFact, GameStates, Progress};

/// Hands the list of games to a macro that makes something for each: stored types, hooks, settings or reports.
///
/// A line gives the game's folder and its type, then the key and the title of its settings, if it has any. All but the
/// title are stored, so they never change. Commands are listed, and tips offered, in this order.
macro_rules! with_games {
    ($generate:ident) => {
        $generate! {
            barrier: Barrier, barrier = "Barrier Battle";
            social: Social, social = "Social games";
            points: Points, leaderboard = "Leaderboard widget";
            duel: Duel, duel = "Duels";
            gathering: Gathering, gathering = "Gathering";
            link: Link;
        }
    };
}

pub(crate) use with_games;
