//! The social games in the panel. They have only settings.

use leptos::prelude::*;

use crate::game::Game;
use crate::page::Page;
use crate::settings::{self, cards, game_switch};

pub const GAME: Game = Game {
    pages: &[Page::of_game("social", "Social games", "social", page)],
    settings: &["social", "leaderboard"],
    ..Game::NOTHING
};

fn page() -> AnyView {
    settings::page("Social games", |draft| {
        let (social, leaderboard) = (draft.section("social"), draft.section("leaderboard"));
        view! {
            {game_switch(social, "Play the social games")}
            {cards(social, "Limits", &["enabled"])}
            {leaderboard.card()}
        }
        .into_any()
    })
}
