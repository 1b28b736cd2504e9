use rampart_core::event::{EventKind, Given};
use serde_json::json;

use super::*;
use crate::{Social, flavour};

#[test]
fn each_action_is_stored_with_its_outcome_and_its_kind() {
    for (typed, key, outcome, kind) in [
        ("!potion alex frog", "potion_given", "poisoned", "frog"),
        ("!foodfight throw alex pie", "food_thrown", "hit", "pie"),
        ("!foodfight feed alex soup", "food_served", "tasty", "soup"),
        ("!doom alex black hole", "doom_called", "doomed", "black hole"),
        ("!rescue alex rope", "rescue_attempted", "rescued", "rope"),
    ] {
        let mut table = table();
        let [sam, alex] = ["Sam", "Alex"].map(|who| table.join(who));
        table.play("Sam", typed, GOOD);
        let (stored, play) = table.entries().last().unwrap().happenings[0].describe();
        let line = play["line"].as_u64().unwrap();
        let wanted = json!({"player": sam, "target": {"player": alex}, "outcome": outcome, "scored": true, "kind": kind, "line": line});
        assert_eq!((&*stored, play), (key, wanted));
    }
}

#[test]
fn the_stored_play_gives_the_line_that_was_said() {
    let mut table = table();
    for _ in 0..30 {
        let said = table.ok("Sam", "!doom alex");
        let entry = table.entries().last().unwrap();
        let play = entry.happenings[0].get::<Social>().unwrap().play();
        let story = flavour::story(&table.world.settings, play, &"Sam".into(), &"Alex".into());
        assert_eq!(said.lines().next().unwrap(), table.text(&story));
    }
}

#[test]
fn no_name_of_a_stranger_or_a_role_is_stored() {
    let mut table = table();
    let target = |table: &Table| table.entries().last().unwrap().happenings[0].describe().1["target"].take();
    table.ok("Sam", "!doom rudeword");
    assert_eq!(target(&table), "stranger");
    let options = vec![("target".into(), Given::Group("Night Owls".into()))];
    let event = table.event("Sam", EventKind::Command { name: "doom".into(), options });
    assert!(table.send(&event).text().contains("Night Owls"));
    assert_eq!(target(&table), json!({"group": {}}));
}
