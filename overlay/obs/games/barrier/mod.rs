//! Barrier Battle on the overlay.

mod art;
mod barriers;
mod boosts;
mod combo;
mod counter;
mod director;
mod effects;
mod last_call;
mod strip;
mod terms;

use leptos::prelude::*;
use rampart_barrier_view::BarrierCue;

use self::director::Director;
use crate::cover::Rank;
use crate::live::{live, select};
use crate::registry::Registry;
use crate::sound;

const BARRIERS: &str = "barriers";
const BOOSTS: &str = "boosts";
const LAST_CALL: &str = "last_call";

/// These are places in `STAGES`, whose drawings the flying shards are cut from.
const INTACT: usize = 0;
const BREAKING: usize = 3;
const FALLEN: usize = 4;

pub fn register(registry: &mut Registry) {
    let (boosts, cues) = (registry.section("boosts"), registry.cues("barrier"));
    let director = Director::new(registry, cues);
    let size = select(director.shown, |battle| 2 * battle.targets.len() + usize::from(battle.crown.is_some()));
    registry.widget(BOOSTS, Rank::Spare(1), move || boosts::draw(boosts, cues));
    registry.widget(BARRIERS, Rank::Goals, move || draw(director)).size = Some(size);
    registry.widget(LAST_CALL, Rank::Other, move || last_call::draw(director.shown));
}

fn draw(director: Director) -> AnyView {
    director.on_batches(|batches| {
        if batches.iter().flatten().any(|cue| matches!(cue, BarrierCue::Crowned { .. })) {
            sound::play(BARRIERS, "crown");
        }
    });
    if live().is_compact.get() { strip::draw(director) } else { barriers::draw(director) }
}
