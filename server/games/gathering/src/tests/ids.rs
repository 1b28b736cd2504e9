//! Renaming, deleting and adding again.

use super::*;
use crate::{GatheringSettings, ImportMode, classic_fantasy};
use rampart_core::settings;

fn edit(table: &mut Table, change: impl FnOnce(&mut GatheringSettings)) {
    table.act(|turn| settings::edit(turn, |settings| change(settings.games.of_mut::<Gathering>()))).unwrap();
}

fn id_of(table: &Table, name: &str) -> String {
    table.world.settings.of::<Gathering>().items.iter().find(|item| item.name == name).unwrap().id.clone()
}

fn quarry_yields(table: &Table, item: &str) -> bool {
    table.world.settings.of::<Gathering>().activities[0].locations[0].loot.iter().any(|entry| entry.item == item)
}

/// Fern holds three of what was Coal, was renamed, and has been deleted.
fn with_deleted_dragon_glass() -> Table {
    let mut table = Table::new();
    table.grant_item("Fern", "coal", 3);
    edit(&mut table, |ours| ours.items.iter_mut().find(|it| it.id == "coal").unwrap().name = "Dragon Glass".into());
    assert!(table.ok("Fern", "!bag").ends_with("Dragon Glass ×3"));
    edit(&mut table, |ours| {
        ours.items.retain(|item| item.id != "coal");
        let locations = ours.activities.iter_mut().flat_map(|activity| &mut activity.locations);
        locations.for_each(|location| location.loot.retain(|entry| entry.item != "coal"));
    });
    table.restart();
    table
}

#[test]
fn a_new_item_never_takes_the_place_of_one_that_was_renamed_and_deleted() {
    for coal in [json!({"name": "Coal"}), json!({"id": "coal", "name": "Coal"})] {
        let mut table = with_deleted_dragon_glass();
        edit(&mut table, |ours| {
            ours.items.push(serde_json::from_value(coal).unwrap());
            ours.activities[0].locations[0].loot[0].item = "coal".into();
        });
        assert_eq!(id_of(&table, "Coal"), "coal-2");
        assert!(quarry_yields(&table, "coal-2") && !quarry_yields(&table, "coal"));
        assert!(table.ok("Fern", "!bag").ends_with("Dragon Glass ×3"));
        assert_eq!(table.refused("Fern", "!sell coal"), "Fern: You have no Coal.");
    }
}

#[test]
fn a_pack_brings_its_coal_back_beside_the_dragon_glass_and_twice_is_once() {
    for mode in [ImportMode::Add, ImportMode::Replace] {
        let mut table = with_deleted_dragon_glass();
        for _ in 0..2 {
            table.act(|turn| classic_fantasy().clone().import(turn, mode)).unwrap();
            assert_eq!(table.world.settings.of::<Gathering>().items.len(), classic_fantasy().items.len());
            assert!(id_of(&table, "Coal") == "coal-2" && quarry_yields(&table, "coal-2"));
            assert!(table.ok("Fern", "!bag").ends_with("Dragon Glass ×3"));
        }
    }
}

#[test]
fn an_item_without_an_id_is_the_one_that_has_its_name() {
    let mut table = with_deleted_dragon_glass();
    edit(&mut table, |ours| ours.items.push(serde_json::from_value(json!({"name": "Dragon Glass"})).unwrap()));
    assert_eq!(id_of(&table, "Dragon Glass"), "coal");
    let before = table.world.settings.clone();
    edit(&mut table, |ours| ours.items.iter_mut().for_each(|item| item.id.clear()));
    assert_eq!(table.world.settings, before);
}

#[test]
fn a_new_activity_does_not_inherit_the_skill_of_one_that_was_renamed_and_deleted() {
    let mut table = plain("grid");
    table.train(20);
    edit(&mut table, |ours| ours.activities[0].name = "Delve".into());
    assert!(table.ok("Fern", "!me").contains("Delve 20"));
    table.set(json!({"gathering": {"activities": [], "items": []}})).unwrap();
    table.set(content("grid", json!({}), json!({}))).unwrap();
    assert!(table.ok("Fern", "!me").contains("Dig 1 "));
    assert!(table.ok("Fern", "!shop").contains("Spade 20 (Dig tier 1, +1)"));
}

#[test]
fn places_traits_and_conditions_that_are_added_again_are_the_same_and_nothing_else_gets_their_ids() {
    let mut foggy = content("grid", json!({"conditions": ["fog"]}), json!({}));
    foggy["gathering"]["conditions"] = json!([{"name": "Fog"}]);
    let mut bare = content("grid", json!({"name": "Cave", "traits": []}), json!({}));
    bare["gathering"]["traits"] = json!([]);
    let mut table = Table::with(foggy.clone());
    table.set(bare.clone()).unwrap();
    for _ in 0..2 {
        table.set(foggy.clone()).unwrap();
        let pit = &table.world.settings.of::<Gathering>().activities[0].locations[0];
        assert_eq!([&pit.id, &pit.traits[0], &pit.conditions[0]], ["pit", "odd", "fog"]);
    }
    table.set(bare).unwrap();
    table.set(content("grid", json!({"id": "pit", "name": "Beach"}), json!({}))).unwrap();
    assert_eq!(table.world.settings.of::<Gathering>().activities[0].locations[0].id, "beach");
}

#[test]
fn two_things_cannot_state_one_id() {
    let twice = json!({"gathering": {"traits": [{"id": "odd", "name": "Odd"}, {"id": "odd", "name": "Even"}]}});
    let error = plain("grid").set(twice).unwrap_err();
    assert_eq!(error.to_string(), "gathering.traits[1].id: two have the id \"odd\"");
}

#[test]
fn the_tools_of_a_removed_activity_stay_tools_and_leave_the_shop_until_it_is_back() {
    let mut table = plain("grid");
    table.grant_item("Fern", "drill", 1);
    table.grant_item("Fern", "stone", 1);
    table.grant("Fern", Goods::Coins(100));
    table.set(json!({"gathering": {"activities": []}})).unwrap();
    table.restart();
    table.set(json!({"gathering": {"cards": 2}})).unwrap();
    table.refused("Fern", "!shop");
    table.refused("Fern", "!buy spade");
    table.ok("Fern", "!sell all");
    let bag = table.bag("Fern");
    assert_eq!((bag.count("drill"), bag.coins), (1, 102));
    let exported = crate::Pack::of_settings(&table.world.settings);
    Table::new().act(|turn| exported.import(turn, ImportMode::Replace)).unwrap();

    let activities = content("grid", json!({}), json!({}))["gathering"]["activities"].take();
    table.set(json!({"gathering": {"activities": activities}})).unwrap();
    assert!(table.ok("Fern", "!shop").contains("Drill 20 (Dig tier 2, +3)"));
}
