//! Reactions in the panel: rules that are put together from lists, tried out, and watched for failures.

mod lists;
mod rule;
mod status;
mod steps;

use leptos::prelude::*;

use self::lists::Lists;
use crate::form::OwnEntries;
use crate::game::Game;
use crate::page::Page;
use crate::settings::{self, card, game_switch};

pub const GAME: Game = Game {
    pages: &[Page::of_game("reactions", "Reactions", "reactions", page).badge(status::failures_badge)],
    settings: &["reactions"],
    reports: &[status::REPORT],
    ..Game::NOTHING
};

fn page() -> AnyView {
    settings::page("Reactions", |draft| {
        let (reactions, lists) = (draft.section("reactions"), Lists::fetch());
        let entries = OwnEntries {
            summary: Callback::new(move |rule| rule::summary(lists, &rule)),
            beside: Callback::new(move |rule| status::beside(draft, lists, rule)),
            body: Callback::new(move |rule| rule::body(lists, rule)),
        };
        let rules = view! {
            <small class="help">
                "When this happens, do these. Test plays a rule for real, in chat, on the overlay and in OBS, but gives no coins and starts no siege."
            </small>
            {status::running()}
            <div class="reaction-rules part">{reactions.child("rules").list_of(Some(entries))}</div>
        };
        view! { {game_switch(reactions, "Play reactions")} {card("Rules", rules.into_any())} }.into_any()
    })
}
