//! Duels and gathering runs in progress.

use leptos::prelude::*;
use rampart_duel_view::Phase;
use rampart_duel_view::live::{DuelReport, FighterReport};
use rampart_gathering_view::live::RunRow;
use rampart_gathering_view::{Field, Tile};
use rampart_kit::Icon;
use rampart_kit::figures::duration;
use rampart_shared::text::counted;

use super::{command, meter, rows};
use crate::live::Live;
use crate::ui::{Card, Empty, confirm};

pub fn duels(live: Live) -> AnyView {
    let list = rows(live.select(|room| room.games.duels.first.clone()), |duel| duel.id, duel);
    card("Duels", live.select(|room| (room.games.duels.first.len(), room.games.duels.total)), "No duel is on", list)
}

pub fn runs(live: Live) -> AnyView {
    let list = rows(live.select(|room| room.games.runs.first.clone()), |run| run.id, run);
    card(
        "Gathering runs",
        live.select(|room| (room.games.runs.first.len(), room.games.runs.total)),
        "Nobody is gathering",
        list,
    )
}

fn card(title: &'static str, counts: Memo<(usize, usize)>, idle: &'static str, list: AnyView) -> AnyView {
    let note = Signal::derive(move || match counts.get() {
        (_, 0) => String::new(),
        (shown, total) if shown < total => format!("{shown} of {total} shown"),
        (_, total) => format!("{total} running"),
    });
    let empty = move || (counts.get().1 == 0).then(|| view! { <Empty title=idle/> });
    view! { <Card title note class="live-games">{list}{empty}</Card> }.into_any()
}

fn end_button(what: String, consequence: &'static str, line: String) -> AnyView {
    let label = format!("End {what}");
    let ask = move |_| {
        let line = line.clone();
        confirm(format!("End {what}?"), consequence, "End it", move || command(line.clone(), ()));
    };
    view! { <button aria-label=label on:click=ask>"End"</button> }.into_any()
}

fn duel(duel: Memo<DuelReport>) -> AnyView {
    let first = duel.get_untracked();
    let fighter = |it: FighterReport| {
        view! {
            <div>
                <p><Icon name=it.picture.icon()/><bdi>{it.name}</bdi><span>{it.health}</span></p>
                {meter(it.health, it.max_health)}
            </div>
        }
    };
    let (what, line) = (format!("{}'s duel", first.fighters[0].name), format!("DELETE /api/duels/{}", first.id));
    view! {
        <li>
            <div class="grow">
                <div class="versus">{move || duel.get().fighters.map(fighter)}</div>
                <small>{move || duel.with(duel_status)}</small>
            </div>
            {end_button(what, "Nobody wins or loses.", line)}
        </li>
    }
    .into_any()
}

fn duel_status(duel: &DuelReport) -> String {
    let phase = match duel.phase {
        Phase::Challenge => "Challenge".into(),
        Phase::Equipment => "Choosing gear".into(),
        Phase::Combat | Phase::Over => format!("Round {}", duel.round),
    };
    let awaited = match &duel.fighters {
        [_, other] if duel.phase == Phase::Challenge => &other.name,
        [done, other] | [other, done] if done.locked_in => &other.name,
        _ => "both",
    };
    let place = if duel.on_air { "" } else { " · off stream" };
    format!("{phase} · waiting for {awaited}, {}{place}", duration((duel.ms_left / 1000) as u32))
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
                <b><bdi>{player}</bdi></b>" "<span class="muted">{activity}", "{location}</span>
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
