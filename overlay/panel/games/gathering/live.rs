//! The runs in progress, on the Live page.

use leptos::prelude::*;
use rampart_gathering_view::live::RunRow;
use rampart_gathering_view::{Field, Tile};
use rampart_kit::Icon;
use rampart_shared::text::counted;

use crate::live::Live;
use crate::live::cards::{end_button, in_progress, in_progress_badge};

pub const REPORT: &str = "runs";

pub fn card(live: Live) -> AnyView {
    in_progress("Gathering runs", "Nobody is gathering", live.report(REPORT), |run: &RunRow| run.id, run)
}

pub fn badge(live: Live) -> AnyView {
    in_progress_badge::<RunRow>(live.report(REPORT))
}

fn run(run: Memo<RunRow>) -> AnyView {
    let RunRow { id, player, activity, location, .. } = run.get_untracked();
    let status = move || {
        let run = run.read();
        let finds = counted(run.finds as u64, "find");
        match &run.card {
            _ if run.is_waiting => "Waiting for a place on stream".into(),
            Some(card) => format!("{finds} · {} · on stream", card.progress),
            None => finds,
        }
    };
    let picture = move || match run.get().card.map(|card| (card.field, card.icon)) {
        Some((Field::Tiles(tiles), _)) => {
            let tiles = tiles.iter().map(|tile| view! { <i class=tile_class(tile)></i> }).collect_view();
            view! { <span class="tiles" aria-hidden="true">{tiles}</span> }.into_any()
        }
        other => view! { <Icon name=other.map_or("basket".into(), |(_, icon)| icon)/> }.into_any(),
    };
    let consequence = "They keep their finds and get their energy back.";
    let end = end_button(format!("{player}'s run"), consequence, format!("DELETE /api/runs/{id}"));
    view! {
        <li>
            {picture}
            <div class="grow">
                <b><bdi>{move || run.get().player}</bdi></b>" "<span class="muted">{activity}", "{location}</span>
                <small>{status}</small>
            </div>
            {end}
        </li>
    }
    .into_any()
}

fn tile_class(tile: &Tile) -> &'static str {
    match tile {
        Tile::Hidden | Tile::OutOfReach | Tile::Face(_) => "",
        Tile::Empty | Tile::Wrong(_) => "spent",
        Tile::Hazard => "hazard",
        Tile::Found(_) => "found",
    }
}
