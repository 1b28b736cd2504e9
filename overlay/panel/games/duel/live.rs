//! The duels in progress, on the Live page.

use leptos::prelude::*;
use rampart_duel_view::Phase;
use rampart_duel_view::live::{DuelReport, FighterReport};
use rampart_kit::Icon;

use crate::figures::duration;
use crate::live::Live;
use crate::live::cards::{end_button, in_progress, in_progress_badge, meter};

pub const REPORT: &str = "duels";

pub fn card(live: Live) -> AnyView {
    in_progress("Duels", "No duel is on", live.report(REPORT), |duel: &DuelReport| duel.id, duel)
}

pub fn badge(live: Live) -> AnyView {
    in_progress_badge::<DuelReport>(live.report(REPORT))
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
