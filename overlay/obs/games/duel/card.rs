//! A duel that is not featured, on one line.

use leptos::prelude::*;
use rampart_duel_view::{DuelView, Phase};
use rampart_kit::{Icon, Once};

use crate::parts::{Bar, Plate};
use crate::words::words;

pub fn draw(duel: Memo<DuelView>) -> AnyView {
    let label = move || match duel.with(|duel| (duel.phase, duel.round)) {
        (Phase::Challenge, _) => words!("overlay-duel-challenge").text(),
        (Phase::Equipment, _) => words!("overlay-duel-card-gear").text(),
        (Phase::Combat, round) => words!("overlay-duel-card-round", round).text(),
        (Phase::Over, _) => words!("overlay-duel-card-over").text(),
    };
    view! { <Plate class="duel-card">{corner(duel, 0)}<strong>{label}</strong>{corner(duel, 1)}</Plate> }.once()
}

fn corner(duel: Memo<DuelView>, side: usize) -> AnyView {
    let fighter = Memo::new(move |_| duel.read().fighters[side].clone());
    let icon = Memo::new(move |_| match &duel.read().verdict {
        Some(verdict) if verdict.winner == Some(side) => "crown".into(),
        _ if fighter.read().locked_in => "lock".into(),
        _ => fighter.read().class.icon(),
    });
    view! {
        <div data-corner=side data-icon=move || icon.get().to_string()>
            {move || view! { <Icon name=icon.get() /> }}
            <bdi class="name">{move || fighter.read().name.to_string()}</bdi>
            <Bar value=Signal::derive(move || fighter.read().health) max=Signal::derive(move || fighter.read().max_health) />
        </div>
    }
    .once()
}
