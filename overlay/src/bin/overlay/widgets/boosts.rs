//! Who is boosted, and for how much longer.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_overlay::Once;
use rampart_overlay::figures::{duration, short};
use rampart_overlay::{Icon, Throttle};
use rampart_shared::Cue;
use rampart_shared::view::barrier::{BarrierCue, BoostView};
use rampart_shared::view::look::Widget;

use crate::clock::countdown;
use crate::cues::on_cue;
use crate::kit::{Plate, Ring, animate, each, publish};
use crate::live::{live, select};
use crate::sound;

const RINGS: usize = 3;
/// In a raid the longest boosts change all the time, and a name needs this long to be read.
const RESHUFFLE_MS: f64 = 1000.0;
const LAST_SECONDS: u32 = 5;

pub fn draw() -> AnyView {
    let latest = select(live().boosts, |boosts| boosts.shown.iter().take(RINGS).cloned().collect::<Vec<_>>());
    let shown = RwSignal::new(latest.get_untracked());
    let reshuffle = Throttle::new(
        RESHUFFLE_MS,
        |older, newer| *older = newer,
        move |boosts| publish(shown, |shown| *shown = boosts),
    );
    Effect::new(move || reshuffle.offer(latest.get()));
    let more = select(live().boosts, |boosts| u64::from(boosts.more) + boosts.shown.len().saturating_sub(RINGS) as u64);
    on_cue(|cue| {
        if matches!(cue, Cue::Barrier(BarrierCue::Boosted { .. })) {
            sound::play(Widget::Boosts, "boost");
        }
    });
    let identity =
        |boost: &BoostView| (boost.player, boost.name.clone(), boost.emblem.clone(), boost.multiplier.clone());
    view! {
        <div class="boosts">
            {each(move || shown.get(), identity, move |first| boost(first, shown))}
            {move || (more.get() > 0).then(|| view! { <b class="boosts-more badge">"+"{short(more.get())}</b> })}
        </div>
    }
    .once()
}

fn boost(first: BoostView, shown: RwSignal<Vec<BoostView>>) -> impl IntoView {
    let BoostView { player, name, emblem, multiplier, period_ms, ends } = first;
    let ends = Memo::new(move |_| {
        shown.with(|shown| shown.iter().find(|boost| boost.player == player).map_or(ends, |boost| boost.ends))
    });
    let seconds = countdown(ends.into());
    let medallion = NodeRef::<Div>::new();
    on_cue(move |cue| {
        if *cue == Cue::Barrier(BarrierCue::Boosted { player }) {
            animate(medallion, "surge");
        }
    });
    view! {
        <div class="boost" class:ending=move || seconds.get() <= LAST_SECONDS>
            <div class="boost-medallion" node_ref=medallion>
                <Ring ends=ends period_ms=period_ms><Icon name=emblem /><b>{move || duration(seconds.get())}</b></Ring>
                <b class="badge">"×"{multiplier.to_string()}</b>
            </div>
            <Plate class="pointed"><bdi class="name">{name.to_string()}</bdi></Plate>
        </div>
    }
}
