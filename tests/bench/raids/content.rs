//! A room's settings with every list as long as it may be, and every name too.

use serde_json::{Value, json};

pub const ITEMS: usize = 300;
/// The first items are loot once the bags have been filled. The others stay in the shop.
const LOOT: usize = 200;

/// One word, since a long one is the dearest to compare. Digits would be read as an amount, so `number` is in letters.
fn name(kind: &str, number: usize, length: usize) -> String {
    let letters = [number / 26, number % 26].map(|letter| char::from(b'a' + letter as u8));
    format!("{:o<length$}", format!("{kind}{}", String::from_iter(letters)))
}

pub fn item(number: usize) -> String {
    name("item", number, 30)
}

pub fn activity(number: usize) -> String {
    name("work", number, 24)
}

pub fn location(number: usize) -> String {
    name("place", number, 30)
}

pub fn kind(number: usize) -> String {
    name("kind", number, 30)
}

pub fn reward(number: usize) -> String {
    name("reward", number, 60)
}

pub fn own_command(number: usize) -> String {
    name("own", number, 25)
}

fn list(count: usize, entry: impl Fn(usize) -> Value) -> Value {
    (0..count).map(entry).collect()
}

pub fn items(all_on_sale: bool) -> Value {
    list(ITEMS, |number| {
        let shop_price = u32::from(all_on_sale || number >= LOOT);
        json!({"id": item(number), "name": item(number), "price": 1, "shop_price": shop_price})
    })
}

fn gathering() -> Value {
    let modifier = |kind: &str, number: usize| json!({"id": name(kind, number, 30), "name": name(kind, number, 30)});
    let place = |number: usize| {
        json!({
            "name": location(number),
            "loot": list(40, |entry| json!({"item": item((number + entry) % LOOT)})),
            "traits": list(4, |entry| name("trait", (number + entry) % 100, 30).into()),
            "conditions": list(12, |entry| name("sky", (number + entry) % 100, 30).into()),
        })
    };
    let activities = list(12, |number| {
        json!({
            "name": activity(number),
            "aliases": list(8, |alias| name("alias", 8 * number + alias, 24).into()),
            "energy": 1000,
            "locations": list(12, |entry| place(12 * number + entry)),
        })
    });
    json!({
        "activities": activities,
        "items": items(true),
        "traits": list(100, |number| modifier("trait", number)),
        "conditions": list(100, |number| modifier("sky", number)),
        "cards": 6,
        "queue_places": 200,
    })
}

fn social() -> Value {
    let kinds = list(100, |number| {
        let also = list(5, |alias| name("also", 5 * number + alias, 30).into());
        json!({"game": (["potion", "foodfight", "doom", "rescue"][number % 4]), "name": kind(number), "also": also})
    });
    let line = |number: usize| format!("{{actor}} hits {{target}} with {}", name("line", number, 200));
    json!({"kinds": kinds, "lines": list(500, |number| json!({"outcome": "hit", "text": line(number)}))})
}

/// Half are commands. The others look at every tip, and wait for a larger one than the benchmark sends.
fn rules() -> Value {
    let steps = list(20, |step| json!({"say": name("say", step, 300)}));
    list(100, |number| match number {
        0..50 => json!({"when": "command", "command": own_command(number), "cooldown_seconds": 0, "do": steps}),
        _ => json!({"when": "payment", "at_least": 1000 + number, "do": steps}),
    })
}

/// The entries that a list has, and then new ones up to `count`.
fn filled(entries: &Value, count: usize, kind: &str) -> Value {
    list(count, |number| entries.get(number).cloned().unwrap_or_else(|| json!({"name": name(kind, number, 20)})))
}

/// A patch for the `current` settings, with every item on sale. Nobody waits for anything, and anyone can pay.
pub fn at_the_limits(current: &Value) -> Value {
    let goal = |number: usize| json!({"name": name("goal", number, 60), "health": 2_000_000_000});
    let goals = list(6, |number| {
        let mut first = goal(21 * number);
        first["trigger"] = [25, 50, 75, 125, 150, 175][number].into();
        first["then"] = list(20, |later| goal(21 * number + later + 1));
        first
    });
    let duel = &current["duel"];
    json!({
        "barrier": {"goals": goals, "classes": filled(&current["barrier"]["classes"], 6, "class")},
        "duel": {
            "weapons": filled(&duel["weapons"], 20, "weapon"),
            "armours": filled(&duel["armours"], 20, "armour"),
            "classes": filled(&duel["classes"], 6, "class"),
        },
        "gathering": gathering(),
        "social": social(),
        "siege": {"warning_seconds": 1, "wave_seconds": 300},
        "coins": {"turning_up": 1_000_000},
        "rewards": {"items": list(40, |number| json!({"name": reward(number), "coins": 1, "per_player": 0}))},
        "quests": {"per_day": 6},
        "titles": {"list": list(30, |number| json!({"name": name("title", number, 30), "points": 10 * number}))},
        "reactions": {"rules": rules()},
        "chat": {"regular_days": 1, "blocked_words": list(500, |number| name("blocked", number, 40).into())},
    })
}
