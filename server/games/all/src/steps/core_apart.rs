//! Version 1 stored points and linking as games, did not say which games a room had, and did not mark
//! the logins in requests to link as personal.

use rampart_core::upgrade::{Step, each_named};
use serde_json::{Value, json};

pub const STEP: Step = Step { entry, world, player, ..Step::to(2) };

const FIRST_GAMES: [&str; 4] = ["barrier", "social", "duel", "gathering"];

fn entry(entry: &mut Value) {
    let is_first = entry["seq"] == 1;
    let Some(facts) = entry["facts"].as_array_mut() else { return };
    for fact in facts.iter_mut() {
        lift(fact);
        fact.pointer_mut("/player/1").into_iter().for_each(lift);
        player(fact);
        fact.get_mut("link").into_iter().for_each(mark_logins);
    }
    facts.extend(is_first.then(|| json!({"set_up": FIRST_GAMES})));
}

/// `{"game":{"link":X}}` becomes `{"link":X}`.
fn lift(fact: &mut Value) {
    if fact.pointer("/game/link").or(fact.pointer("/game/points")).is_some() {
        *fact = fact["game"].take();
    }
}

fn world(world: &mut Value) {
    world["set_up"] = json!(FIRST_GAMES);
    for (game, field) in [("points", "corrections"), ("link", "link_requests")] {
        if let Some(state) = world["games"].as_object_mut().and_then(|games| games.remove(game)) {
            world[field] = state;
        }
    }
    world.get_mut("link_requests").into_iter().for_each(mark_logins);
}

fn mark_logins(requests: &mut Value) {
    for party in ["issuer", "claimed"] {
        each_named(requests, party, &|party| {
            if let (Some(player), Some(login)) = (party.get("player"), party.get("login")) {
                party["login"] = json!({"personal": [player, login]});
            }
        });
    }
}

/// Progress is also kept inside merges and links.
fn player(player: &mut Value) {
    each_named(player, "progress", &|progress| {
        let Some(games) = progress.as_object_mut() else { return };
        let link = games.remove("link");
        games.remove("points");
        *progress = json!({"games": games});
        link.into_iter().for_each(|link| progress["link"] = link);
    });
}
