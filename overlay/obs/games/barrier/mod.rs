//! Barrier Battle on the overlay.

mod barriers;
mod boosts;
mod combo;
mod counter;
mod director;
mod effects;
mod last_call;
mod terms;

use self::director::Director;
use crate::live::select;
use crate::registry::Registry;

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
    registry.widget(BOOSTS, move || boosts::draw(boosts, cues));
    registry.widget(BARRIERS, move || barriers::draw(director)).size = Some(size);
    registry.widget(LAST_CALL, move || last_call::draw(director.shown));
}
