use rampart_core::settings::to_json;
use serde_json::json;

use super::*;

/// Returns the ids that the classes are given.
fn set_classes(table: &mut Table, classes: Value) -> Vec<String> {
    table.set(json!({"barrier": {"classes": classes}})).unwrap();
    table.world.settings.of::<Barrier>().classes.iter().map(|class| class.id.to_string()).collect()
}

fn class_of(table: &mut Table, who: &str) -> Option<String> {
    fighter(table, who).class
}

#[test]
fn a_renamed_class_keeps_its_players() {
    let mut table = table(json!({}), json!({"allow_class_change": false}));
    let mut classes = to_json(&table.world.settings)["barrier"]["classes"].clone();
    classes[0]["name"] = "archer".into();
    assert_eq!(set_classes(&mut table, classes), ["ranger"]);
    assert_eq!(class_of(&mut table, "Mira").unwrap(), "archer");
    assert!(table.tip("Mira", "25").starts_with("Archer Mira shoots"));
    table.ok("Mira", "!class archer");
    table.refused("Ada", "!class ranger");
}

#[test]
fn a_class_sent_without_an_id_is_the_one_of_that_name() {
    let mut table = plain();
    set_classes(&mut table, json!([{"id": "ranger", "name": "archer"}]));
    assert_eq!(set_classes(&mut table, json!([{"name": "Elf"}, {"name": "ARCHER"}])), ["elf", "ranger"]);
    assert_eq!(class_of(&mut table, "Mira").unwrap(), "ARCHER");
}

#[test]
fn a_new_class_may_take_the_old_name_of_a_renamed_one() {
    let mut table = plain();
    let classes = json!([{"name": "ranger"}, {"id": "ranger", "name": "archer"}]);
    assert_eq!(set_classes(&mut table, classes), ["ranger-2", "ranger"]);
    assert_eq!(class_of(&mut table, "Mira").unwrap(), "archer");
}

#[test]
fn a_copied_class_is_new() {
    let classes = json!([{"id": "ranger", "name": "ranger"}, {"id": "ranger", "name": "scout"}]);
    assert_eq!(set_classes(&mut plain(), classes), ["ranger", "scout"]);
}

#[test]
fn a_removed_class_can_come_back_and_no_other_gets_its_id() {
    let mut table = plain();
    set_classes(&mut table, json!([{"name": "elf"}]));
    table.restart();
    assert_eq!(set_classes(&mut table, json!([{"id": "ranger", "name": "troll"}])), ["troll"]);
    assert_eq!(class_of(&mut table, "Mira"), None);
    assert_eq!(set_classes(&mut table, json!([{"name": "Ranger"}])), ["ranger"]);
    assert_eq!(class_of(&mut table, "Mira").unwrap(), "Ranger");
}

#[test]
fn a_removed_goals_id_is_never_given_again() {
    let mut table = plain();
    let (goals, mut seen) = (to_json(&table.world.settings)["barrier"]["goals"].clone(), goal_ids(&table));
    for enabled in [true, false] {
        table.set(json!({"barrier": {"enabled": enabled, "goals": []}})).unwrap();
        table.restart();
        table.set(json!({"barrier": {"goals": goals}})).unwrap();
        let ids = goal_ids(&table);
        assert!(ids.len() == 2 && ids.iter().all(|id| !seen.contains(id)), "{ids:?} after {seen:?}");
        seen.extend(ids);
    }
}
