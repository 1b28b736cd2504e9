//! Version 1 stored what a duel's winner earned as English sentences.

use rampart_core::upgrade::Step;
use serde_json::{Value, json};

pub const STEP: Step = Step { entry, world, ..Step::to(2) };

fn entry(entry: &mut Value) {
    let facts = entry["facts"].as_array_mut().into_iter().flatten();
    facts.filter_map(|fact| fact.pointer_mut("/game/duel/step/1/decided/0")).for_each(verdict);
}

fn world(world: &mut Value) {
    let bouts = world.pointer_mut("/games/duel/bouts").and_then(Value::as_array_mut).into_iter().flatten();
    bouts.filter_map(|bout| bout.get_mut("verdict")).for_each(verdict);
}

fn verdict(verdict: &mut Value) {
    if let Some(rewards) = verdict.get_mut("rewards").and_then(Value::as_array_mut) {
        *rewards = rewards.iter().filter_map(|sentence| reward(sentence.as_str()?)).collect();
    }
}

/// Reads any sentence that version 1 wrote.
fn reward(sentence: &str) -> Option<Value> {
    let number = |digits: &str| digits.parse::<u32>().ok();
    Some(match (sentence, sentence.split_once(' ')?) {
        ("No blow landed, so no reward", _) => json!("no_blow_landed"),
        ("Daily XP cap reached", _) => json!("experience_capped"),
        ("Daily points cap reached", _) => json!("points_capped"),
        (_, (gain, "XP")) => json!({"experience": number(gain)?}),
        (_, (gain, "point" | "points")) => json!({"points": number(gain)?}),
        (_, ("Level", rest)) => {
            let (level, rest) = rest.split_once(' ')?;
            let (class, unlocked) = match rest.split_once("! Unlocked: ") {
                Some((class, names)) => (class, names.split(", ").collect()),
                None => (rest.strip_suffix('!')?, Vec::new()),
            };
            json!({"level": {"level": number(level)?, "class": class, "unlocked": unlocked}})
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sentence_of_version_1_becomes_a_reward() {
        let level = |unlocked: &[&str]| json!({"level": {"level": 2, "class": "Dark knight", "unlocked": unlocked}});
        for (sentence, wanted) in [
            ("No blow landed, so no reward", json!("no_blow_landed")),
            ("Daily XP cap reached", json!("experience_capped")),
            ("Daily points cap reached", json!("points_capped")),
            ("+10 XP", json!({"experience": 10})),
            ("+1 point", json!({"points": 1})),
            ("+15 points", json!({"points": 15})),
            ("Level 2 Dark knight!", level(&[])),
            ("Level 2 Dark knight! Unlocked: Rally, Elven cloak", level(&["Rally", "Elven cloak"])),
        ] {
            assert_eq!(reward(sentence), Some(wanted), "{sentence}");
        }
    }
}
