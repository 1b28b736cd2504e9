//! What becomes of gear and classes, and of those who hold them, when the streamer edits the lists.

use super::*;

fn ids(table: &Table, list: &str) -> Vec<String> {
    let rules = json!(table.world.settings.of::<Duel>());
    rules[list].as_array().unwrap().iter().map(|item| item["id"].as_str().unwrap().into()).collect()
}

fn set(table: &mut Table, list: &str, items: Value) {
    table.set(json!({"duel": {list: items}})).unwrap();
}

/// Ada has picked the dagger from the default gear.
fn with_dagger() -> Table {
    let mut table = Table::new();
    agree(&mut table, "Ada", "Bo");
    table.ok("Ada", "!equip dagger");
    table
}

#[test]
fn a_renamed_weapon_is_kept_by_its_holder_and_offered_under_its_new_name() {
    let mut table = with_dagger();
    set(&mut table, "weapons", json!([{"id": "dagger", "name": "Stiletto"}, {"id": "staff", "name": "Oak staff"}]));
    assert!(table.ok("Ada", "!status").contains("Stiletto"));
    assert_eq!(player(&mut table, "Ada")["duel"]["weapon"], "dagger");

    let list = table.chat("Bo", "!equipment");
    assert!(list.text().contains("your weapons: stiletto (22–28 at 90%, weight 2), staff ("), "{}", list.text());
    assert_eq!(list.replies[0].buttons[0][0].command, "equip weapon stiletto");
    assert!(table.refused("Bo", "!ready").contains("!equip weapon stiletto,"));
    assert_eq!(table.refused("Bo", "!equip weapon spoon"), "Bo: Choose your weapon from stiletto, staff.");
    assert_eq!(table.view_of::<Duel>().duels.prompts[0].0[1].as_str(), "stiletto");
    assert!(table.ok("Bo", "!equip stiletto").contains("Stiletto"));
}

#[test]
fn a_new_weapon_may_take_a_name_that_another_has_given_up() {
    let mut table = with_dagger();
    set(&mut table, "weapons", json!([{"id": "dagger", "name": "Old dagger"}, {"name": "Dagger"}]));
    assert_eq!(ids(&table, "weapons"), ["dagger", "dagger-2"]);
    assert_eq!(table.refused("Bo", "!equip weapon spoon"), "Bo: Choose your weapon from olddagger, dagger.");
    table.ok("Bo", "!equip dagger");
    assert_eq!(["Ada", "Bo"].map(|who| player(&mut table, who)["duel"]["weapon"].take()), ["dagger", "dagger-2"]);
}

#[test]
fn a_removed_weapon_can_come_back_and_no_other_gets_its_id() {
    for again in [json!({"name": "Dagger"}), json!({"id": "dagger", "name": "Dagger"})] {
        let mut table = with_dagger();
        set(&mut table, "weapons", json!([{"name": "Spoon"}]));
        table.restart();
        set(&mut table, "weapons", json!([{"id": "dagger", "name": "Ladle"}]));
        assert_eq!(ids(&table, "weapons"), ["ladle"]);
        assert_eq!(player(&mut table, "Ada")["duel"]["weapon"], Value::Null);
        for _ in 0..2 {
            set(&mut table, "weapons", json!([again]));
            assert_eq!(ids(&table, "weapons"), ["dagger"]);
        }
        assert_eq!(player(&mut table, "Ada")["duel"]["weapon"], "dagger");
    }
}

#[test]
fn gear_sent_without_an_id_keeps_that_of_its_name() {
    let mut table = Table::new();
    set(&mut table, "armours", json!([{"name": "Apron"}, {"name": "ELVEN CLOAK"}, {"id": "Tin Hat", "name": "Pot"}]));
    assert_eq!(ids(&table, "armours"), ["apron", "cloak", "tinhat"]);
    let twice = json!({"duel": {"armours": [{"id": "apron", "name": "Bib"}, {"id": "apron", "name": "Smock"}]}});
    assert_eq!(table.set(twice).unwrap_err().to_string(), "duel.armours[1]: two entries are called apron");
}

#[test]
fn experience_follows_a_renamed_class_and_does_not_pass_to_its_successor() {
    let mut table = table(json!({}));
    win(&mut table, "Bo");
    set(&mut table, "classes", json!([{"id": "knight", "name": "Paladin"}]));
    assert!(table.refused("Ada", "!status").contains("Level 1 Paladin, 10/20 XP"));
    set(&mut table, "classes", json!([{"name": "Cook"}]));
    set(&mut table, "classes", json!([{"name": "Knight"}]));
    assert!(table.refused("Ada", "!status").contains("Level 1 Knight, 0/20 XP"));
    set(&mut table, "classes", json!([{"name": "Paladin"}]));
    assert!(table.refused("Ada", "!status").contains("Level 1 Paladin, 10/20 XP"));
}
