//! Barrier Battle in the panel.

mod live;
mod settings;
mod setup;

use crate::game::{Game, SetupStep, ShowOption};
use crate::page::Page;

pub const GAME: Game = Game {
    pages: &[Page::of_game("barrier", "Barrier", "barrier", settings::page)],
    settings: &["barrier"],
    reports: &[live::REPORT],
    wide_cards: &[live::card, live::to_perform],
    show_options: &[ShowOption {
        label: "Reset the barriers",
        help: "Off, they keep their damage from the last show.",
        field: "barriers",
        on: "reset",
        off: "carry_over",
    }],
    setup_steps: &[SetupStep { path: "goals", title: "Name the goals", view: setup::step }],
    ..Game::NOTHING
};
