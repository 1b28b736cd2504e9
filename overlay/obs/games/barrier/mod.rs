//! Barrier Battle on the overlay.

mod barriers;
mod boosts;
mod combo;
mod counter;
mod effects;

use crate::live::select;
use crate::registry::Registry;

const BARRIERS: &str = "barriers";
const BOOSTS: &str = "boosts";

/// These are places in `STAGES`, whose drawings the flying shards are cut from.
const INTACT: usize = 0;
const BREAKING: usize = 3;

pub fn register(registry: &mut Registry) {
    let (barriers, boosts) = (registry.section("barriers"), registry.section("boosts"));
    let cues = registry.cues("barrier");
    registry.widget(BOOSTS, move || boosts::draw(boosts, cues));
    registry.widget(BARRIERS, move || barriers::draw(barriers, cues)).size = Some(select(barriers, Vec::len));
}
