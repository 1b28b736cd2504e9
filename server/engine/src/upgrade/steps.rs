//! What each data version changed. A change to any stored shape, a new game or a new command adds a step here.

use serde_json::{Value, json};

/// How the JSON of the version before becomes that of `version`. A field that is new and has a default needs no code.
///
/// A step is written against JSON and never against today's types, so that it stays right as they change.
pub struct Step {
    pub version: u32,
    /// The whole settings, wherever they are stored.
    pub settings: fn(&mut Value),
    pub entry: fn(&mut Value),
    pub world: fn(&mut Value),
    pub player: fn(&mut Value),
}

impl Step {
    pub const fn to(version: u32) -> Step {
        Step { version, settings: |_| {}, entry: |_| {}, world: |_| {}, player: |_| {} }
    }
}

pub const STEPS: &[Step] = &[Step { entry: name_the_first_games, world: list_the_first_games, ..Step::to(2) }];

/// The version of the data that this release writes.
pub const DATA_VERSION: u32 = STEPS[STEPS.len() - 1].version;

const FIRST_GAMES: [&str; 6] = ["barrier", "social", "points", "duel", "gathering", "link"];

fn name_the_first_games(entry: &mut Value) {
    if entry["seq"] == 1
        && let Some(facts) = entry["facts"].as_array_mut()
    {
        facts.push(json!({"set_up": FIRST_GAMES}));
    }
}

fn list_the_first_games(world: &mut Value) {
    world["set_up"] = json!(FIRST_GAMES);
}
