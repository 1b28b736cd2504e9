//! Each test pretends that today's shapes are the next release's, and makes up the older data.

use rampart_shared::{Role, ShowTime};
use serde_json::{Value, json};

use rampart_core::dice::Dice;
use rampart_core::testing::{START, Table};
use rampart_core::upgrade::{Step, Upgrade};
use rampart_core::{Engine, State, settings};

fn rename(object: &mut Value, from: &str, to: &str) {
    let fields = object.as_object_mut().unwrap();
    let value = fields.remove(from).unwrap();
    fields.insert(to.into(), value);
}

/// A room started on a checkpoint of `table` that `edit` has changed, with whatever was due fired.
fn started(table: &Table, steps: &[Step], edit: impl FnOnce(&mut Value)) -> Engine {
    let mut stored = json!(table.world);
    edit(&mut stored);
    let mut state = State { world: Upgrade::new(steps, 1).world(stored).unwrap(), ..State::default() };
    state.players.load_page(0, table.world.seq, table.players.page(0).to_vec());
    let mut engine = Engine::new(state, ShowTime(0), Dice::seeded(1));
    engine.advance(START, 0);
    while let Some(timer) = engine.due() {
        assert!(engine.fire(timer).entry.is_some());
    }
    engine
}

fn save_as_moderator(engine: &mut Engine) {
    let patch = json!({"barrier": {"auto_heal": {"points": 7}}});
    engine.act("mod".into(), true, |turn| settings::patch_as(turn, Role::Moderator, &patch, None)).0.unwrap();
}

#[test]
fn a_moderator_can_save_after_a_release_adds_or_drops_a_command() {
    let table = Table::new();
    let mut engine = started(&table, &[], |world| rename(&mut world["settings"]["commands"], "points add", "dropped"));
    assert_eq!(engine.state().world.settings, table.world.settings);
    save_as_moderator(&mut engine);
}

#[test]
fn a_renamed_command_keeps_its_settings() {
    let table = Table::with(json!({"commands": {"points add": {"role": "admin"}}}));
    let step = Step { settings: |settings| rename(&mut settings["commands"], "old", "points add"), ..Step::to(2) };
    let mut engine = started(&table, &[step], |world| rename(&mut world["settings"]["commands"], "points add", "old"));
    assert_eq!(engine.state().world.settings.commands["points add"].role, Some(Role::Admin));
    save_as_moderator(&mut engine);
}

#[test]
fn a_game_that_a_release_adds_is_set_up_once_and_the_others_are_left_alone() {
    let mut table = Table::new();
    table.ok("Mira", "!gather mining");
    let engine = started(&table, &[], |world| {
        world["set_up"].as_array_mut().unwrap().retain(|game| game != "barrier");
        for part in ["games", "settings"] {
            world[part].as_object_mut().unwrap().remove("barrier");
        }
    });
    let world = &engine.state().world;
    assert_eq!((&world.games, &world.settings), (&table.world.games, &table.world.settings));
    assert_eq!(world.seq, table.world.seq + 1);
    assert_eq!(started(&table, &[], |_| {}).state().world, table.world);
}

#[test]
fn a_step_gives_a_checkpoint_a_field_that_is_now_required() {
    let mut table = Table::new();
    table.join("Bo");
    table.ok("Mira", "!challenge bo");
    fn duels(world: &mut Value) -> impl Iterator<Item = &mut Value> {
        world["games"]["duel"]["bouts"].as_array_mut().unwrap().iter_mut()
    }
    let mut stored = json!(table.world);
    duels(&mut stored).for_each(|duel| rename(duel, "players", "old"));
    assert!(Upgrade::new(&[], 1).world(stored.clone()).is_err());
    let step = Step { world: |world| duels(world).for_each(|duel| rename(duel, "old", "players")), ..Step::to(2) };
    assert_eq!(Upgrade::new(&[step], 1).world(stored).unwrap(), table.world);
}

#[test]
fn a_removed_setting_leaves_the_whole_settings_and_the_changes_to_them() {
    let table = Table::new();
    let mut first = json!(table.entries().next().unwrap());
    let whole = first["facts"].as_array_mut().unwrap().iter_mut().find_map(|fact| fact.get_mut("settings")).unwrap();
    whole["chat"]["removed"] = 1.into();
    let change = json!([
        {"op": "replace", "path": "/chat/removed", "value": 2},
        {"op": "replace", "path": "/chat/prefix", "value": "?"},
    ]);
    let second = json!({"seq": 2, "at": 0, "show": 0, "facts": [{"settings_changed": change}]});
    let remove = |settings: &mut Value| drop(settings["chat"].as_object_mut().unwrap().remove("removed"));
    let steps = [Step { settings: remove, ..Step::to(2) }];

    let (mut upgrade, mut state) = (Upgrade::new(&steps, 1), State::default());
    let [first, second] = [first, second].map(|entry| upgrade.entry(entry.to_string().as_bytes()).unwrap());
    assert_eq!(json!(second.facts), json!([{"settings_changed": [change[1]]}]));
    state.replay(&first);
    state.replay(&second);
    assert_eq!(state.world.settings.chat.prefix, "?");
}
