use serde_json::json;

use super::*;
use rampart_core::settings::to_json;

#[test]
fn bad_settings_are_refused_whole_with_the_place_and_the_reason() {
    let goal = |name, trigger, revive| json!({"name": name, "trigger": trigger, "health": 10, "revive": revive});
    let seven: Vec<_> = (1..=7).map(|trigger| goal("G", trigger, 0)).collect();
    for (barrier, error) in [
        (
            json!({"goals": [goal("A", 5, 0), goal("B", 5, 0)]}),
            r#"goals[1].trigger: 5 cannot be both the trigger of "A" and the trigger of "B""#,
        ),
        (
            json!({"boost": {"amounts": [25]}}),
            r#"boost.amounts[0]: 25 cannot be both the trigger of "Song" and a boost price"#,
        ),
        (
            json!({"goals": [goal("A", 5, 100)]}),
            r#"goals[0].revive: 100 cannot be both a boost price and the revive price of "A""#,
        ),
        (json!({"goals": [goal(" ", 5, 0)]}), "goals[0].name: cannot be blank"),
        (json!({"goals": [goal("A", 0, 0)]}), "goals[0].trigger: must be a whole number from 1 to 1,000,000"),
        (json!({"goals": seven}), "goals: can have at most 6 entries"),
        (
            json!({"classes": [{"name": "a", "min_damage": 9, "max_damage": 3}]}),
            "classes[0].min_damage: is above the most damage (3)",
        ),
        (json!({"classes": [{"name": "elf"}, {"name": "Elf"}]}), "classes[1].name: two classes are called Elf"),
        (
            json!({"classes": [{"name": "elf", "crit_percent": 101}]}),
            "classes[0].crit_percent: must be a number from 0 to 100",
        ),
        (json!({"boost": {"seconds": "soon"}}), "boost.seconds: must be a whole number from 1 to 86,400"),
        (json!({"colour": 1}), "colour: unknown field"),
    ] {
        let mut table = plain();
        let before = table.world.settings.clone();
        let refusal = table.set(json!({"chat": {"prefix": "?"}, "barrier": barrier})).unwrap_err().to_string();
        assert!(refusal.starts_with(&format!("barrier.{error}")), "{refusal}");
        assert_eq!(table.world.settings, before);
    }
}

#[test]
fn a_goal_sent_back_with_its_id_keeps_its_damage_and_one_without_is_new() {
    let mut table = plain();
    table.tip("Mira", "25");
    table.tip("Mira", "50");
    let mut goals = to_json(&table.world.settings)["barrier"]["goals"].clone();
    json_patch::merge(&mut goals[0], &json!({"name": "Ballad", "health": 500}));
    json_patch::merge(&mut goals[1], &json!({"id": null}));
    table.set(json!({"barrier": {"goals": [goals[1], goals[0]]}})).unwrap();
    assert_eq!(health(&table), [1000, 490]);
}

#[test]
fn an_edit_neither_fells_nor_raises_a_barrier() {
    let mut table = plain();
    set_health(&mut table, 0, 0);
    set_health(&mut table, 1, 500);
    let mut goals = to_json(&table.world.settings)["barrier"]["goals"].clone();
    (goals[0]["health"], goals[1]["health"]) = (5000.into(), 100.into());
    table.set(json!({"barrier": {"goals": goals}})).unwrap();
    assert_eq!(health(&table), [0, 1]);
}

#[test]
fn a_removed_class_frees_its_players_to_choose_again() {
    let mut table = table(json!({}), json!({"allow_class_change": false}));
    table.set(json!({"barrier": {"classes": [{"name": "clown", "attack_text": "looks confused"}]}})).unwrap();
    table.ok("Mira", "!class clown");
    assert!(table.tip("Mira", "25").starts_with("Clown Mira looks confused and deals"));
}

#[test]
fn an_edit_is_logged_with_old_and_new_values() {
    let mut table = Table::new();
    let patch = json!({"barrier": {"boost": {"seconds": 45}}});
    let (_, outcome) = table.engine.act("ada".into(), false, |turn| rampart_core::settings::patch(turn, &patch));
    table.keep(&outcome);
    let entry = &outcome.audit[0];
    assert_eq!((&entry.before, &entry.after), (&Some(json!({"barrier": {"boost": {"seconds": 30}}})), &Some(patch)));
}

#[test]
fn switching_the_game_on_welcomes_viewers() {
    let mut table = Table::with(json!({"barrier": {"enabled": false, "welcome": "Break them down!"}}));
    assert_eq!(table.ok("Mod", "!games toggle barrier on"), "Break them down!\nbarrier is now on.");
    assert_eq!(table.ok("Mod", "!games toggle barrier off"), "barrier is now off.");
}

#[test]
fn a_value_of_the_wrong_kind_is_refused_in_plain_words() {
    let refusal = |patch| Table::new().set(json!({"barrier": patch})).unwrap_err().to_string();
    assert_eq!(refusal(json!({"boost": {"amounts": "100, 500"}})), "barrier.boost.amounts: must be a list, in [ ]");
    assert_eq!(refusal(json!({"enabled": "yes"})), "barrier.enabled: must be true or false");
}
