use super::super::{GatheringSettings, ImportMode, Pack, classic_fantasy};
use super::*;

/// Test content with the value at a JSON pointer under `gathering` replaced or added.
fn edited(minigame: &str, pointer: &str, value: Value) -> Value {
    let mut settings = content(minigame, json!({}), json!({}));
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    settings["gathering"].pointer_mut(parent).unwrap()[key] = value;
    settings
}

fn import(table: &mut Table, json: &str, mode: ImportMode) -> Result<(), String> {
    Pack::read(json).and_then(|pack| table.act(|turn| pack.import(turn, mode))).map_err(|error| error.to_string())
}

#[test]
fn content_that_cannot_be_played_is_refused_naming_the_place() {
    let pit = |field: &str| format!("/activities/0/locations/0/{field}");
    let cases = [
        (pit("skill"), json!(2), "activities[0].locations: Dig needs a location at skill 1, or nobody can start"),
        (pit("loot"), json!([]), "activities[0].locations[0].loot: Pit has an empty loot table"),
        (pit("loot/0/weight"), json!(0), "activities[0].locations[0].loot: every weight in the loot of Pit is 0"),
        (pit("loot/0/min"), json!(2), "activities[0].locations[0].loot[0].min: is above the most amount (1)"),
        (pit("loot/0/item"), json!("tin"), "loot[0].item: the loot of Pit lists \"tin\", and no item has that id"),
        (pit("traits"), json!(["wet"]), "locations[0].traits[0]: Pit lists \"wet\", and no trait has that id"),
        (pit("conditions"), json!(["wet"]), "conditions[0]: Pit lists \"wet\", and no condition has that id"),
        (pit("tool_tier"), json!(3), "tool_tier: no item is a Dig tool of tier 3, so Pit could never open"),
        (pit("grid"), json!({"finds": 15}), "grid: the finds and hazards of Pit do not fit on 16 tiles"),
        ("/items/0/emoji".into(), json!(" "), "loot[0].item: Stone needs an emoji, as players look for it in Pit"),
        ("/items/0/emoji".into(), json!("🌿"), "item: 🌿 is both the emoji of Stone in Pit and a look-alike of Dig"),
        ("/activities/0/wording".into(), json!({"look_alikes": ["🌵, 🗿\u{FE0F}"]}), "a look-alike of Dig"),
        ("/items/1/name".into(), json!("STONE"), "items[1].name: two are called STONE"),
        ("/items/1/name".into(), json!("Coins"), "items[1].name: \"Coins\" has its own meaning in trading"),
        ("/items/0/shop_price".into(), json!(1), "Stone sells for 2, so buying it for 1 would make endless coins"),
        ("/items/5/tool/activity".into(), json!("x"), "Spade is a tool for \"x\", and no activity has that id"),
    ];
    let mut table = Table::new();
    for (pointer, value, expected) in cases {
        let error = table.set(edited("find_it", &pointer, value)).unwrap_err().to_string();
        assert!(error.starts_with("gathering.") && error.ends_with(expected), "{error}");
    }
    assert_eq!(table.world.settings.of::<Gathering>(), &GatheringSettings::default());
}

#[test]
fn a_blank_in_the_wording_uses_the_default_that_the_form_shows() {
    let mut table = Table::with(edited("grid", "/activities/0/wording", json!({"doing": "digging", "choose": "  "})));
    assert!(table.ok("Fern", "!gather").starts_with("Fern is digging at Pit. Pick a tile"));
    let schema = json!(schemars::schema_for!(GatheringSettings));
    let field = &schema["$defs"]["Wording"]["properties"]["choose"];
    assert_eq!((&field["x-placeholder"], &field["title"]), (&json!("Pick a tile"), &json!("Grid: the start")));
}

#[test]
fn a_deleted_item_stays_in_bags_and_hauls_and_can_be_sold_used_and_traded() {
    let mut table = plain("grid");
    table.grant_item("Fern", "drill", 1);
    table.ok("Fern", "!gather");
    table.pick(table.run().grid().finds[0]);
    let mut settings = edited("grid", "/items", json!([{"id": "pebble", "name": "Stone", "price": 1}]));
    settings["gathering"]["activities"][0]["locations"][0]["loot"] = json!([{"item": "pebble"}]);
    table.set(settings).unwrap();
    table.restart();
    assert!(table.ok("Fern", "!leave").contains("🗿 Stone"));
    assert_eq!(table.sample_run().grid().tries_left, 8);
    assert_eq!(table.ok("Fern", "!sell stone"), "Fern sells 🗿 Stone for 2 coins, and now has 2.");
    table.join("Bo");
    table.ok("Fern", "!trade bo drill");
    assert_eq!(table.ok("Bo", "!trade accept"), "Done! Fern gives Bo Drill as a gift.");
}

#[test]
fn a_run_whose_place_or_game_goes_keeps_its_finds_and_energy() {
    let edits = [
        edited("grid", "/activities/0/locations/0/name", json!("Cave")),
        content("timing", json!({}), json!({})),
        json!({"gathering": {"enabled": false}}),
        json!({"gathering": null}),
    ];
    for edit in edits {
        let mut table = plain("grid");
        table.train(5);
        table.ok("Fern", "!gather");
        table.pick(table.run().grid().finds[0]);
        table.set(edit).unwrap();
        table.view();
        table.wait_seconds(20);
        table.set(content("grid", json!({}), json!({}))).unwrap();
        assert!(table.gatherers().is_empty());
        assert_eq!((table.bag("Fern").count("stone"), table.energy("Fern")), (1, 10));
        let fern = table.join("Fern");
        assert_eq!(table.player_report(fern).skills["dig"].level, 5);
    }
}

#[test]
fn other_edits_leave_a_run_as_it_was_and_take_no_level_away() {
    let mut table = plain("grid");
    table.train(20);
    table.ok("Fern", "!gather");
    let before = table.run();
    let mut settings =
        content("grid", json!({"id": "pit", "name": "Cave", "grid": {"tries": 1}}), json!({"harder": 3}));
    settings["gathering"]["activities"][0]["curve"] = json!({"xp_for_ten": 100_000});
    table.set(settings).unwrap();
    assert_eq!(table.run(), before);
    assert!(table.ok("Fern", "!me").contains("Dig 20"));
}

#[test]
fn an_exported_pack_imports_to_the_same_content() {
    let exported = serde_json::to_string(&Pack::of(Table::new().world.settings.of::<Gathering>())).unwrap();
    let mut table = plain("grid");
    import(&mut table, &exported, ImportMode::Replace).unwrap();
    assert_eq!(&Pack::of(table.world.settings.of::<Gathering>()), classic_fantasy());
}

#[test]
fn adding_a_pack_keeps_other_content_and_twice_is_once() {
    let mut table = Table::new();
    let pack = content("grid", json!({}), json!({}))["gathering"].to_string();
    for _ in 0..2 {
        import(&mut table, &pack, ImportMode::Add).unwrap();
        let ids: Vec<_> = table.world.settings.of::<Gathering>().activities.iter().map(|it| it.id.as_str()).collect();
        assert_eq!(ids, ["mining", "fishing", "foraging", "dig"]);
    }
}

#[test]
fn a_new_item_may_take_the_old_name_of_a_renamed_one() {
    let mut table = plain("grid");
    let mut items = json!(table.world.settings.of::<Gathering>().items);
    items[0]["name"] = json!("Pebble");
    items.as_array_mut().unwrap().push(json!({"name": "Stone"}));
    table.set(json!({"gathering": {"items": items}})).unwrap();
    let name = |id| table.world.settings.of::<Gathering>().item(id).unwrap().name.as_str();
    assert_eq!(["stone", "stone-2"].map(name), ["Pebble", "Stone"]);
}

#[test]
fn a_bad_pack_is_refused_whole_with_the_cause() {
    let mut table = Table::new();
    for (json, expected) in [
        ("name,points", "pack: this is not a pack's JSON file"),
        ("{}", "pack: it has no activities"),
        (r#"{"items": [{"name": "Tin", "rarity": "odd"}]}"#, "items[0].rarity: unknown variant `odd`"),
        (r#"{"items": [{"name": "Coal"}, {"name": "Coal"}]}"#, "items[1].name: two are called Coal"),
        (r#"{"items": [{"name": "Tin", "price": 2000000}]}"#, "items[0].price: must be a whole number from 0"),
    ] {
        let error = import(&mut table, json, ImportMode::Add).unwrap_err();
        assert!(error.starts_with(expected), "{error}");
    }
    assert_eq!(table.world.settings.of::<Gathering>(), &GatheringSettings::default());
}
