//! The Live page: what is going on, and the controls that run the show.

mod chart;
mod events;
mod health;
mod rehearsal;
mod show;
mod tip_forms;
mod tips;
mod to_perform;
mod waiting;

use leptos::prelude::*;

use crate::game::{Game, LiveCard};
use crate::games::GAMES;
use crate::header::PageHeader;
use crate::live::Live;

pub fn page() -> AnyView {
    let live = Live::here();
    let cards = |of: fn(&Game) -> &'static [LiveCard]| GAMES.iter().flat_map(of).map(|card| card(live)).collect_view();
    view! {
        <PageHeader title="Live" note=show::summary(live)>{rehearsal::switch(live)}</PageHeader>
        <div class="live-strip">{health::chips(live)}{show::controls(live)}</div>
        {health::gaps(live)}
        {rehearsal::card(live)}
        <div class="live-grid">
            <div class="stack">
                {waiting::card(live)}
                {cards(|game| game.wide_cards)}
                {to_perform::card(live)}
                <div class="live-pair">{cards(|game| game.narrow_cards)}</div>
                {chart::card(live)}
            </div>
            {events::card(live)}
        </div>
        {tips::card(live)}
    }
    .into_any()
}
