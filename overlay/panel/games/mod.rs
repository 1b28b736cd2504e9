//! The games in the panel. Each has a folder here that describes it as a [`Game`], and a line in [`GAMES`].
//!
//! Every style sheet in a game's folder is bundled, in order of name, after those in `assets/panel`.

mod barrier;
mod duel;
mod gathering;
mod raffle;
mod reactions;
mod rewards;
mod siege;
mod social;

use crate::game::Game;
use crate::live::Reports;

/// The sidebar and the Live page show them in this order.
#[rustfmt::skip]
pub const GAMES: &[Game] = &[
    barrier::GAME,
    siege::GAME,
    social::GAME,
    duel::GAME,
    gathering::GAME,
    rewards::GAME,
    raffle::GAME,
    reactions::GAME,
];

/// Logs an error for each report that no game reads, which fails the browser tests.
pub fn check_reports(reports: &Reports) {
    for name in reports.keys().filter(|name| !GAMES.iter().any(|game| game.reports.contains(&name.as_str()))) {
        leptos::logging::error!("the server sends the report `{name}`, which no game in panel/games reads");
    }
}
