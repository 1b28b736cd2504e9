//! Duels in the panel.

mod live;
mod settings;

use crate::game::Game;
use crate::page::Page;

pub const GAME: Game = Game {
    pages: &[Page::of_game("duels", "Duels", "duels", settings::page).badge(live::badge)],
    settings: &["duel"],
    reports: &[live::REPORT],
    narrow_cards: &[live::card],
    ..Game::NOTHING
};
