//! Version 1 stored some of gathering's English: whole notices, with a player's name, and a condition's end.

use rampart_core::upgrade::{Step, each_named};
use serde_json::{Value, json};

pub const STEP: Step = Step { entry, world, ..Step::to(2) };

fn entry(entry: &mut Value) {
    let Some(facts) = entry["facts"].as_array_mut() else { return };
    let ended: Vec<_> = facts.iter().filter_map(|fact| fact.pointer("/game/gathering/finished/run")).cloned().collect();
    for fact in facts.iter_mut().filter_map(|fact| fact.pointer_mut("/game/gathering")) {
        each_named(fact, "modifiers", &modifiers);
        if let Some(owed) = fact.get_mut("notice_owed") {
            let haul = ended.iter().find(|run| run["ticket"] == owed[0]).map(|run| run["haul"].clone());
            *owed = notice(owed, haul);
        }
    }
}

fn world(world: &mut Value) {
    let lists = ["/settings/gathering/items", "/games/gathering/retired"];
    let items: Vec<_> = lists.iter().filter_map(|list| world.pointer(list)?.as_array()).flatten().cloned().collect();
    let Some(camp) = world.pointer_mut("/games/gathering") else { return };
    each_named(camp, "modifiers", &modifiers);
    for owed in camp.get_mut("notices").and_then(Value::as_array_mut).into_iter().flatten() {
        *owed = notice(owed, haul_in(&owed[1], &items));
    }
}

/// `Tremors until 18:00 UTC` becomes a name and an hour.
fn modifiers(modifiers: &mut Value) {
    for modifier in modifiers.as_array_mut().into_iter().flatten() {
        let Some(text) = modifier.as_str() else { continue };
        let condition = text.strip_suffix(":00 UTC").and_then(|text| text.rsplit_once(" until "));
        *modifier = match condition.and_then(|(name, hour)| Some((name, hour.parse::<u8>().ok()?))) {
            Some((name, hour)) => json!({"name": name, "until_hour": hour}),
            None => json!({"name": text}),
        };
    }
}

/// `owed` is a ticket and a line, whose last three parts are the energy, a slash and the full bar.
fn notice(owed: &Value, haul: Option<Value>) -> Value {
    let number = |from_end| {
        let part = owed[1].as_array().and_then(|parts| parts.iter().nth_back(from_end));
        part.and_then(|part| text_of(part).parse::<u32>().ok()).unwrap_or(0)
    };
    json!({"ticket": owed[0], "haul": haul, "energy": number(2), "max_energy": number(0)})
}

/// The line's second entry is the place and a colon, and then the loot with commas between.
fn haul_in(line: &Value, items: &[Value]) -> Option<Value> {
    let entry = line.as_array()?.split(|part| part == "break").nth(1)?;
    let find = |mention: &str| {
        let counted = mention.rsplit_once(" ×").and_then(|(shown, amount)| Some((shown, amount.parse().ok()?)));
        let (shown, amount): (&str, u32) = counted.unwrap_or((mention, 1));
        let is_it = |item: &&Value| {
            let [emoji, name] = ["emoji", "name"].map(|field| item[field].as_str().unwrap_or_default());
            format!("{emoji} {name}").trim_start() == shown
        };
        Some(json!({"item": items.iter().find(is_it)?["id"], "amount": amount}))
    };
    Some(entry.iter().skip(2).step_by(2).filter_map(|part| find(text_of(part))).collect())
}

fn text_of(part: &Value) -> &str {
    part["text"].as_str().or(part["strong"].as_str()).unwrap_or_default()
}
