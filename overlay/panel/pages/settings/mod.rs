//! The pages of settings. Each names only what it arranges itself and draws the rest of its section as declared, so a
//! new setting needs no change here.

pub mod barrier;
pub mod chat;
mod draft;
pub mod gathering;
mod layout;
pub mod overlay;
mod save_bar;

use draft::Draft;
use leptos::prelude::*;
use rampart_shared::form::Field;
use serde_json::Value;

use crate::form::{BoundField, grid};
use crate::header::PageHeader;
use crate::ui::{Card, Fetched};

/// The sections that have a page. Any other is drawn with chat and money.
const PLACED: [&str; 6] = ["barrier", "social", "leaderboard", "duel", "gathering", "overlay"];

pub fn social() -> AnyView {
    page("Social games", |draft| {
        let (social, leaderboard) = (draft.section("social"), draft.section("leaderboard"));
        view! { {game_switch(social, "Play the social games")} {cards(social, "Limits", &["enabled"])} {leaderboard.card()} }
            .into_any()
    })
}

pub fn duels() -> AnyView {
    page("Duels", |draft| {
        let duel = draft.section("duel");
        let rewards = ["win_points", "daily_scored_wins", "win_experience", "daily_wins_per_opponent", "levels"];
        view! {
            {game_switch(duel, "Play duels")}
            {cards(duel, "Rules", &[&rewards[..], &["enabled"]].concat())}
            {card("Rewards", grid(rewards.map(|key| duel.child(key)).into()))}
        }
        .into_any()
    })
}

fn page(title: &'static str, draw: fn(Draft) -> AnyView) -> AnyView {
    let [schema, settings] =
        ["/api/settings/schema", "/api/settings"].map(|path| Fetched::<Value>::new(|| path.into()));
    let form = move |schema: &Value, settings| {
        let draft = Draft::open(title, Field::from_schema(schema), settings);
        let save = move |event: leptos::ev::SubmitEvent| {
            event.prevent_default();
            draft.save();
        };
        view! { <form class="settings stack" novalidate on:submit=save>{draw(draft)} {save_bar::view(draft)}</form> }
            .into_any()
    };
    let loaded = schema.view(move |schema| settings.view(move |settings| form(&schema, settings)));
    view! { <PageHeader title/> {loaded} }.into_any()
}

/// A game's own switch.
fn game_switch(game: BoundField, label: &'static str) -> AnyView {
    view! { <div class="card power">{game.child("enabled").titled(label).view()}</div> }.into_any()
}

/// A section's loose fields on a card called `title`, then a card for each of its larger parts.
fn cards(section: BoundField, title: &'static str, except: &[&str]) -> AnyView {
    let is_loose = |bound: &BoundField| {
        let field = bound.field();
        field.is_simple() || field.advanced || field.child("0").is_some_and(|entry| entry.is_simple())
    };
    let (loose, parts): (Vec<_>, Vec<_>) = section.except(except).into_iter().partition(is_loose);
    view! { {card(title, grid(loose))} {parts.into_iter().map(BoundField::card).collect_view()} }.into_any()
}

fn card(title: &'static str, body: AnyView) -> AnyView {
    view! { <Card title><div class="card-body part">{body}</div></Card> }.into_any()
}
