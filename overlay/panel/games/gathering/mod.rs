//! Gathering in the panel.

mod live;
mod settings;

use crate::game::{Export, Game};
use crate::page::Page;

pub const GAME: Game = Game {
    pages: &[Page::of_game("gathering", "Gathering", "gathering", settings::page).badge(live::badge)],
    settings: &["gathering"],
    reports: &[live::REPORT],
    narrow_cards: &[live::card],
    exports: &[Export { path: "pack", title: "Gathering pack", description: "JSON · imports on the Gathering page" }],
    ..Game::NOTHING
};
