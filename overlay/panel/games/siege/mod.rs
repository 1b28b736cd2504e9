//! Sieges and the catapult in the panel.

mod live;

use leptos::prelude::*;

use crate::game::Game;
use crate::page::Page;
use crate::settings::{self, cards, game_switch};

pub const GAME: Game = Game {
    pages: &[Page::of_game("sieges", "Sieges", "siege", page)],
    settings: &["siege"],
    reports: &[live::REPORT],
    wide_cards: &[live::card],
    ..Game::NOTHING
};

fn page() -> AnyView {
    settings::page("Sieges", |draft| {
        let siege = draft.section("siege");
        view! { {game_switch(siege, "Play sieges")} {cards(siege, "Rules", &["enabled"])} }.into_any()
    })
}
