use rampart_core::games::Game;
use serde_json::json;

use super::*;

#[test]
fn the_code_and_the_catalogue_agree() {
    rampart_core::words::check(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), Barrier::WORDS);
}

#[test]
fn barriers_lists_each_goal_and_the_boosts_on_offer() {
    let goal = |name, trigger, revive| json!({"name": name, "trigger": trigger, "health": 50, "revive": revive});
    let boost = json!({"amounts": [10, 20, 30, 40], "multiplier": 1.5});
    let mut table =
        table(json!({}), json!({"goals": [goal("A", 1, 9), goal("B", 2, 9), goal("C", 3, 0)], "boost": boost}));
    [(0, 20), (1, 0), (2, 0)].into_iter().for_each(|(place, health)| set_health(&mut table, place, health));
    assert_eq!(
        table.ok("Mira", "!barriers"),
        "1. A: 20/50, about $0.02 to go, $0.01 an attack · 2. B: goal reached, $0.09 to revive · 3. C: goal reached · \
         $0.10, $0.20 or $0.30 buys ×1.5 damage for 30 s, on up to $0.20, $0.40 or $0.60 of tips"
    );
    table.set(json!({"barrier": {"goals": []}})).unwrap();
    assert!(table.ok("Ada", "!barriers").starts_with("The Citadel, level 1: about $5 to go · "));
}

#[test]
fn class_answers_a_choice_a_question_and_a_mistake() {
    let mut table = plain();
    assert_eq!(table.ok("Ada", "!class ranger"), "Ada now plays ranger. Tip to attack a barrier!");
    assert_eq!(table.ok("Mira", "!class"), "Mira plays ranger. Classes: !class ranger 10–10 damage");
    assert_eq!(table.refused("Bo", "!class elf"), "Bo: There is no such class. Choose from ranger.");
}
