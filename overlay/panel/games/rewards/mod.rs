//! Coins, and all that earns and spends them outside the games, in the panel.

use leptos::prelude::*;
use rampart_rewards_view::{OrderReport, Orders};
use rampart_shared::text::counted;

use crate::form::grid;
use crate::game::Game;
use crate::live::Live;
use crate::live::owed::{Owed, Owing};
use crate::page::Page;
use crate::settings::{self, card, game_switch};
use crate::ui::badge;

const REPORT: &str = "orders";

pub const GAME: Game = Game {
    pages: &[Page::of_game("rewards", "Rewards", "rewards", page).help("coins").badge(waiting)],
    settings: &["rewards", "coins", "quests", "raffle", "titles"],
    reports: &[REPORT],
    to_perform: Some(owing),
    ..Game::NOTHING
};

fn page() -> AnyView {
    settings::page("Rewards", |draft| {
        let whole = |title, section| card(title, grid(draft.section(section).except(&[])));
        let (rewards, titles) = (draft.section("rewards"), draft.section("titles"));
        view! {
            {game_switch(rewards, "Offer rewards")}
            {rewards.child("items").card()}
            {whole("Coins for turning up", "coins")}
            <div class="pair">{whole("Daily quests", "quests")}{whole("Raffles", "raffle")}</div>
            {game_switch(titles, "Give titles")}
            {titles.child("list").card()}
        }
        .into_any()
    })
}

fn waiting(live: Live) -> AnyView {
    badge(live.report::<Orders>(REPORT).select(|orders| orders.waiting.len()), "badge", "to perform")
}

fn owing(live: Live) -> Owing {
    let orders = live.report::<Orders>(REPORT);
    Owing {
        lines: orders.select(|orders| orders.waiting.iter().map(line).collect()),
        last_done: orders.select(|orders| orders.last_done.as_ref().map(line)),
    }
}

/// They are performed in the order that they were bought.
fn line(order: &OrderReport) -> Owed {
    let OrderReport { id, what, player, times, coins, .. } = order.clone();
    let who = player.unwrap_or_else(|| "many viewers".into());
    let (icon, how, consequence) = match coins.map(|coins| counted(coins, "coin")) {
        Some(coins) => {
            ("chest", format!("Redeemed for {coins} by"), format!("{who} gets the {coins} back, and is told."))
        }
        None => ("coin", "Tipped for by".into(), "It leaves the list. Rampart cannot refund a tip.".into()),
    };
    Owed { id, rank: (1, id.cast_signed()), icon, what, how, who, times, if_declined: Some(consequence) }
}
