//! Barrier Battle in the panel.

mod live;
mod prices;
mod settings;
mod setup;
mod to_perform;

use crate::game::{Game, SetupStep, ShowOption};
use crate::page::Page;

pub const GAME: Game = Game {
    pages: &[Page::of_game("barrier", "Barrier", "barrier", settings::page).help("barrier-battle")],
    settings: &["barrier"],
    reports: &[live::REPORT, live::DESK],
    wide_cards: &[to_perform::questions, live::card],
    to_perform: Some(to_perform::owing),
    show_options: &[ShowOption {
        label: "Reset the barriers",
        help: "Fallen goals rise again. Off, they stay as the last show left them.",
        field: "barriers",
        on: "reset",
        off: "carry_over",
    }],
    setup_steps: &[SetupStep { path: "goals", title: "Name the goals", view: setup::step }],
    ..Game::NOTHING
};
