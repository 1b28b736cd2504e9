//! What becomes of a streamer's kinds, and of the lines written for them, when the list is edited.

use serde_json::{Value, json};

use super::*;
use crate::Social;

fn set_kinds(table: &mut Table, kinds: Value) {
    table.set(json!({"social": {"kinds": kinds}})).unwrap();
}

fn ids(table: &Table) -> Vec<&str> {
    table.world.settings.of::<Social>().kinds.iter().map(|kind| &*kind.id).collect()
}

fn waffle() -> Value {
    let line = json!({"outcome": "miss", "kind": "waffle", "text": "{actor} grids {target}."});
    json!({"kinds": [{"game": "foodfight", "name": "waffle"}], "lines": [line]})
}

fn with_waffle() -> Table {
    let mut table = table();
    table.set(json!({"social": waffle()})).unwrap();
    table
}

/// Says whether the waffle's own line comes up for this food.
fn has_the_line(table: &mut Table, food: &str) -> bool {
    (0..20).any(|_| {
        table.force([BAD]);
        table.ok("Sam", &format!("!foodfight throw alex {food}")).contains("Sam grids Alex.")
    })
}

#[test]
fn a_renamed_kind_keeps_its_lines_and_a_new_one_of_its_old_name_does_not_take_them() {
    let mut table = with_waffle();
    let crumpet = json!({"id": "waffle", "game": "foodfight", "name": "crumpet"});
    set_kinds(&mut table, json!([{"game": "foodfight", "name": "waffle"}, crumpet]));
    assert_eq!(ids(&table), ["waffle-2", "waffle"]);
    assert!(has_the_line(&mut table, "crumpet") && !has_the_line(&mut table, "waffle"));
}

#[test]
fn a_kind_sent_without_an_id_keeps_that_of_its_name_in_its_own_game() {
    let mut table = with_waffle();
    set_kinds(&mut table, json!([{"game": "doom", "name": "Waffle"}, {"game": "foodfight", "name": "WAFFLE"}]));
    assert_eq!(ids(&table), ["Waffle", "waffle"]);
    assert!(has_the_line(&mut table, "waffle"));
}

#[test]
fn a_kind_that_is_added_again_is_known_by_its_name_and_the_lines_sent_with_it_follow() {
    let mut restored = waffle();
    restored["kinds"] = json!([{"id": "waffle", "game": "foodfight", "name": "crumpet"}]);
    for (again, name, id) in [(waffle(), "waffle", "waffle"), (restored, "crumpet", "crumpet")] {
        let mut table = with_waffle();
        table.set(json!({"social": {"kinds": [], "lines": []}})).unwrap();
        table.restart();
        table.set(json!({"social": again})).unwrap();
        assert_eq!(ids(&table), [id]);
        assert!(has_the_line(&mut table, name));
    }
}

#[test]
fn no_kind_can_have_the_id_of_another() {
    let mut table = with_waffle();
    let food = |id, name| json!({"id": id, "game": "foodfight", "name": name});
    let error = table.set(json!({"social": {"kinds": [food("waffle", "waffle"), food("waffle", "tart")]}}));
    assert_eq!(error.unwrap_err().to_string(), "social.kinds[1].id: is the id of another kind");
    set_kinds(&mut table, json!([food("waffle", "waffle"), food("pie", "tart")]));
    assert_eq!(ids(&table), ["waffle", "tart"]);
}

#[test]
fn a_phrase_that_was_made_from_the_name_follows_a_rename_and_a_written_one_stays() {
    for (phrase, after) in [("", "an eclair"), ("yesterday's breakfast", "yesterday's breakfast")] {
        let mut table = table();
        set_kinds(&mut table, json!([{"game": "foodfight", "name": "waffle", "phrase": phrase}]));
        let mut kinds = json!(table.world.settings.of::<Social>().kinds);
        kinds[0]["name"] = "eclair".into();
        set_kinds(&mut table, kinds);
        assert_eq!(table.world.settings.of::<Social>().kinds[0].phrase, after);
    }
}
