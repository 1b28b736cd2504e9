//! Version 1 held tips in the show, ignored token tips of other amounts, and had no Citadel and fewer rates.

use rampart_core::settings::MoneySettings;
use rampart_core::upgrade::Step;
use serde_json::{Value, json};

pub const STEP: Step = Step { settings, entry, world, ..Step::to(2) };

/// About what version 1's default classes dealt with an attack.
const USUAL_DAMAGE: f64 = 19.5;
const GOALS_SHARE: f64 = 0.8;

fn settings(settings: &mut Value) {
    if let Some(barrier) = settings.get_mut("barrier").filter(|barrier| barrier.is_object()) {
        let price = |goal: &Value| Some(goal["health"].as_f64()? * goal["trigger"].as_f64()? / USUAL_DAMAGE);
        let prices: f64 = barrier["goals"].as_array().into_iter().flatten().filter_map(price).sum();
        if prices > 0.0 {
            barrier["expected_earnings"] = json!((prices / GOALS_SHARE).clamp(100.0, 1e9) as u32);
        }
        barrier["other_amounts"] = "ignore".into();
    }
    if let Some(rates) = settings.pointer_mut("/money/rates").and_then(Value::as_object_mut) {
        // The new rates keep in step with a dollar that the streamer has changed.
        let scale = rates.get("USD").and_then(Value::as_f64).map_or(1.0, |dollar| dollar / 100.0);
        for (code, cents) in MoneySettings::default().rates {
            let rate = ((cents * scale * 1e6).round() / 1e6).clamp(0.0001, 5000.0);
            rates.entry(code).or_insert(json!(rate));
        }
    }
}

fn entry(entry: &mut Value) {
    for fact in entry["facts"].as_array_mut().into_iter().flatten() {
        if let Some(payment) = fact.pointer("/show/held") {
            *fact = json!({"waiting": {"added": ["show", payment]}});
        } else if fact["show"] == "landed" {
            *fact = json!({"waiting": "oldest_left"});
        }
    }
}

fn world(world: &mut Value) {
    let Some(show) = world.get_mut("show").filter(|show| show.is_object()) else { return };
    show["tips_after"] = show["first_seq"].as_u64().unwrap_or_default().saturating_sub(1).into();
    show["active"] = json!([show["started"].as_i64().unwrap_or_default(), 0]);
    let held = show.as_object_mut().and_then(|show| show.remove("held"));
    if let Some(held) = held.filter(|held| held.as_array().is_some_and(|held| !held.is_empty())) {
        world["waiting"] = json!({"show": held});
    }
}
