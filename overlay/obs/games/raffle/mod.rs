//! A raffle on the overlay: its card while viewers enter, the reel of names, and the winner.

use leptos::prelude::*;
use rampart_kit::{Once, each, line_view};
use rampart_raffle_view::{RaffleCard, RaffleView, Stage};
use rampart_shared::Text;

use crate::cover::Rank;
use crate::live::select;
use crate::parts::{Plate, Ribbon};
use crate::registry::Registry;
use crate::sound;
use crate::words::short;

const RAFFLE: &str = "raffle";
/// The reel always has this many rows, so that its style sheet can turn it. The first comes again after the last.
const REEL: usize = 12;

pub fn register(registry: &mut Registry) {
    let view = registry.section(RAFFLE);
    registry.widget(RAFFLE, Rank::Other, move || draw(view)).foremost_with = Some(".raffle:not([data-stage=open])");
}

fn draw(view: RwSignal<RaffleView>) -> AnyView {
    let shown = select(view, |view| view.card.as_ref().map(|card| (card.id, card.stage)));
    let ring = |(_, stage): (u64, Stage)| match stage {
        Stage::Open => sound::play_or(RAFFLE, "raffle_open", "challenge"),
        Stage::Drawing => sound::play_or(RAFFLE, "raffle_draw", "rise"),
        Stage::Drawn => sound::play_or(RAFFLE, "raffle_won", "victory"),
    };
    // A page that loads partway through stays quiet.
    Effect::watch(move || shown.get(), move |shown, _, _| shown.map(ring), false);
    each(move || shown.get(), |(id, _)| *id, move |_| card(select(view, |view| view.card.clone().unwrap_or_default())))
}

fn card(raffle: Memo<RaffleCard>) -> AnyView {
    let stage = move || match raffle.read().stage {
        Stage::Open => "open",
        Stage::Drawing => "drawing",
        Stage::Drawn => "drawn",
    };
    let name = |name: &Text| view! { <li><bdi class="name">{name.to_string()}</bdi></li> };
    // An open raffle shows whoever entered last, and a drawn one its winner.
    let names = move || {
        let RaffleCard { stage, names, .. } = &*raffle.read();
        let rows = if *stage == Stage::Drawing { REEL + 1 } else { 1 };
        let names = (0..rows).filter_map(|row| names.get((row % REEL).checked_rem(names.len())?));
        [(*stage, names.cloned().collect::<Vec<_>>())]
    };
    let reel = move |(_, names): (Stage, Vec<Text>)| view! { <ol>{names.iter().map(name).collect_view()}</ol> };
    view! {
        <div class="raffle" data-stage=stage style=move || format!("--entrants:{}", raffle.read().entrants)>
            <Plate class="framed">
                <h2><bdi class="name">{move || raffle.read().prize.to_string()}</bdi></h2>
                <p>{move || line_view(&raffle.read().line)}</p>
            </Plate>
            <div class="raffle-names">{each(names, Clone::clone, reel)}</div>
            <div class="raffle-drum"><i class="rays"></i><i class="stand"></i><i class="wheel"></i><i class="front"></i></div>
            <b class="raffle-ticket">{move || short(raffle.read().entrants.into())}</b>
            <Ribbon>{move || raffle.read().title.to_string()}</Ribbon>
            <i class="raffle-confetti"></i>
            <i class="raffle-confetti"></i>
        </div>
    }
    .once()
}
