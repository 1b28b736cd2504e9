//! The Duels page.

use leptos::prelude::*;

use crate::form::grid;
use crate::settings::{self, card, cards, game_switch};

pub fn page() -> AnyView {
    settings::page("Duels", |draft| {
        let duel = draft.section("duel");
        let rewards =
            ["win_points", "win_coins", "daily_scored_wins", "win_experience", "daily_wins_per_opponent", "levels"];
        view! {
            {game_switch(duel, "Play duels")}
            {cards(duel, "Rules", &[&rewards[..], &["enabled"]].concat())}
            {card("Rewards", grid(rewards.map(|key| duel.child(key)).into()))}
        }
        .into_any()
    })
}
