//! Version 1 kept coins and items in gathering's progress, and did not say why they changed.

use rampart_core::upgrade::{Step, each_named};
use serde_json::{Value, json};

pub const STEP: Step = Step { entry, player, ..Step::to(2) };

fn entry(entry: &mut Value) {
    let Some(facts) = entry["facts"].as_array_mut() else { return };
    let why = reason(facts);
    for fact in facts {
        player(fact);
        let Some(change) = fact.pointer_mut("/player/1") else { continue };
        for direction in ["gained", "lost"] {
            if let Some(goods) = change.pointer_mut(&format!("/game/gathering/{direction}")).map(Value::take) {
                *change = json!({"bag": {"game": "gathering", "why": why, "direction": direction, "goods": goods}});
            }
        }
    }
}

/// One entry moved goods for only one reason, which its other facts give away.
fn reason(facts: &[Value]) -> &'static str {
    let has = |pointer| facts.iter().any(|fact| fact.pointer(pointer).is_some());
    if has("/game/gathering/offer_closed") {
        "traded"
    } else if has("/player/1/game/gathering/lost/coins") {
        "bought"
    } else if has("/player/1/game/gathering/lost/item") {
        "sold"
    } else {
        "found"
    }
}

/// Progress is also kept inside merges and links.
fn player(player: &mut Value) {
    each_named(player, "progress", &|progress| {
        let Some(gathering) = progress.pointer_mut("/games/gathering").and_then(Value::as_object_mut) else { return };
        let coins = gathering.remove("coins").unwrap_or(json!(0));
        let items = gathering.remove("items").unwrap_or(json!({}));
        // Someone who only traded gets no record of skills from a replay of the journal, so they keep none here.
        if gathering.values().all(|rest| rest.is_null() || *rest == json!({})) {
            progress["games"]["gathering"] = Value::Null;
        }
        if coins != 0 || items != json!({}) {
            progress["bag"] = json!({"coins": coins, "items": items});
        }
    });
}
