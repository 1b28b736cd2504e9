//! Who is boosted, and for how much longer.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_barrier_view::{BarrierCue, BoostView, BoostsView};
use rampart_kit::{Alarm, Icon, Once, each, now_ms, publish};

use super::BOOSTS;
use crate::live::clock::countdown;
use crate::live::cues::{GameCues, on_wipe};
use crate::live::{live, select};
use crate::parts::{Plate, Ring, animate};
use crate::sound;
use crate::words::{duration, short};

/// The server lists no more boosts than this.
const RINGS: usize = 3;
/// In a raid the longest boosts change all the time, and a name needs this long to be read.
const STAY_MS: f64 = 3900.0;
const LAST_SECONDS: u32 = 5;

#[derive(Clone, PartialEq)]
struct Seat {
    boost: BoostView,
    kept_until: f64,
}

/// Gives the rings to the longest boosts, but takes none from a running boost that has only just got it.
fn reseat(seats: &[Seat], view: &BoostsView, is_over: impl Fn(&BoostView) -> bool, now: f64) -> Vec<Seat> {
    let is_seated = |boost: &&BoostView| seats.iter().any(|seat| seat.boost.player == boost.player);
    let mut newcomers = view
        .shown
        .iter()
        .filter(|boost| !is_seated(boost))
        .map(|boost| Seat { boost: boost.clone(), kept_until: now + STAY_MS });
    let stays = |seat: &Seat| {
        let listed = view.shown.iter().find(|boost| boost.player == seat.boost.player);
        let is_kept = view.more > 0 && !is_over(&seat.boost) && now < seat.kept_until;
        listed
            .or(is_kept.then_some(&seat.boost))
            .map(|boost| Seat { boost: boost.clone(), kept_until: seat.kept_until })
    };
    // Each keeps its place, since moving an element would start its ring again.
    let mut seats: Vec<Seat> = seats.iter().filter_map(|seat| stays(seat).or_else(|| newcomers.next())).collect();
    seats.extend(newcomers.take(RINGS - seats.len()));
    seats
}

pub fn draw(latest: RwSignal<BoostsView>, cues: GameCues<BarrierCue>) -> AnyView {
    let clock = live().clock;
    let (shown, alarm, due) = (RwSignal::new(Vec::<Seat>::new()), Alarm::default(), Trigger::new());
    let follow = move |seats: &[Seat]| {
        let now = now_ms();
        let seats = reseat(seats, &latest.read(), |boost| clock.ms_until(boost.ends) == 0, now);
        if let Some(next) = seats.iter().map(|seat| seat.kept_until).filter(|until| *until > now).reduce(f64::min) {
            alarm.set_on_beat(next - now, move || due.notify());
        }
        if *shown.read_untracked() != seats {
            publish(shown, |shown| *shown = seats);
        }
    };
    Effect::new(move || {
        due.track();
        follow(&shown.get_untracked());
    });
    let more = select(latest, |boosts| u64::from(boosts.more));
    cues.on(|cue| {
        if let BarrierCue::Boosted { .. } = cue {
            sound::play(BOOSTS, "boost");
        }
    });
    on_wipe(move || {
        untrack(|| follow(&shown.get().into_iter().map(|seat| Seat { kept_until: 0.0, ..seat }).collect::<Vec<_>>()))
    });
    let identity =
        |Seat { boost, .. }: &Seat| (boost.player, boost.name.clone(), boost.emblem.clone(), boost.multiplier.clone());
    view! {
        <div class="boosts">
            {each(move || shown.get(), identity, move |first| boost(first.boost, shown, cues))}
            {move || (more.get() > 0).then(|| view! { <b class="boosts-more badge">"+"{short(more.get())}</b> })}
        </div>
    }
    .once()
}

fn boost(first: BoostView, shown: RwSignal<Vec<Seat>>, cues: GameCues<BarrierCue>) -> impl IntoView {
    let BoostView { player, name, emblem, multiplier, period_ms, ends } = first;
    let ends = Memo::new(move |_| {
        shown.with(|shown| shown.iter().find(|seat| seat.boost.player == player).map_or(ends, |seat| seat.boost.ends))
    });
    let seconds = countdown(ends.into());
    let medallion = NodeRef::<Div>::new();
    cues.on(move |cue| {
        if *cue == (BarrierCue::Boosted { player }) {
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
