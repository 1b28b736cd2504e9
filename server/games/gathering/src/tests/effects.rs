use rampart_shared::{ShowTime, UtcTime};

use super::super::minigames::Step;
use super::super::run::{Find, News};
use super::*;
use rampart_core::dice::Dice;
use rampart_core::testing::START;

const HOUR_MS: i64 = 3_600_000;

fn rolls(loot: Value, effects: Value, count: usize) -> Vec<Find> {
    let mut table = Table::with(content("grid", json!({"loot": loot}), effects));
    let run = table.sample_run();
    let mut step = Step {
        lag: &mut Default::default(),
        site: run.ticket.site(table.world.settings.of::<Gathering>()).unwrap(),
        ticket: &run.ticket,
        effects: &run.effects,
        haul: &mut Vec::new(),
        news: &mut News::None,
        dice: &mut Dice::seeded(7),
        now: ShowTime(0),
        made_at: ShowTime(0),
    };
    (0..count).map(|_| step.roll()).collect()
}

#[track_caller]
fn assert_shares(finds: &[Find], expected: &[(&str, f64)]) {
    for (item, share) in expected {
        assert_share(finds.iter().filter(|find| find.item == item).count(), finds.len(), *share);
    }
}

fn stormy(calm_weight: u32) -> Table {
    let mut settings = content(
        "grid",
        json!({"conditions": ["storm", "fog"], "calm_weight": calm_weight}),
        json!({"harder": 1, "xp_percent": 50}),
    );
    let effects = json!({"harder": 1, "xp_percent": 100});
    settings["gathering"]["conditions"] =
        json!([{"name": "Storm", "effects": effects}, {"name": "Fog", "effects": effects}]);
    Table::with(settings)
}

fn condition(table: &Table, at: UtcTime) -> Option<(String, UtcTime)> {
    let site = table.world.settings.of::<Gathering>().site("dig", "pit").unwrap();
    site.condition(at).map(|(condition, ends)| (condition.name.clone(), ends))
}

#[test]
fn loot_follows_its_weights_and_amounts() {
    let loot = json!([
        {"item": "stone", "weight": 3, "min": 2, "max": 5},
        {"item": "crown", "weight": 0},
        {"item": "shell", "weight": 0.9},
        {"item": "star", "weight": 0.1},
    ]);
    let finds = rolls(loot, json!({}), 100_000);
    assert_shares(&finds, &[("stone", 0.75), ("crown", 0.0), ("shell", 0.225), ("star", 0.025)]);
    for (amount, share) in [(1, 0.25), (2, 0.1875), (3, 0.1875), (4, 0.1875), (5, 0.1875)] {
        assert_share(finds.iter().filter(|find| find.amount == amount).count(), finds.len(), share);
    }
}

#[test]
fn more_rare_loot_raises_the_weights_from_rare_up() {
    let loot = json!([{"item": "stone"}, {"item": "shell"}, {"item": "blue-gem"}, {"item": "star"}]);
    let finds = rolls(loot, json!({"rare_loot_percent": 300}), 50_000);
    assert_shares(&finds, &[("stone", 0.1), ("shell", 0.1), ("blue-gem", 0.4), ("star", 0.4)]);
}

#[test]
fn extra_items_come_with_every_find() {
    assert!(rolls(json!([{"item": "stone"}]), json!({"extra_items": 2}), 20).iter().all(|find| find.amount == 3));
}

#[test]
fn extra_energy_is_paid_at_the_start_and_never_exceeds_the_bar() {
    for (extra, left) in [(2, 7), (10, 0)] {
        let mut table = with_effects("grid", json!({"extra_energy": extra}));
        table.ok("Fern", "!gather");
        assert_eq!(table.energy("Fern"), left);
    }
}

#[test]
fn effects_add_and_percentages_multiply() {
    let mut table = stormy(0);
    table.ok("Fern", "!gather");
    assert_eq!(table.run().grid().tries_left, 3);
    assert!(table.ok("Fern", "!leave").contains("+60 XP"));
}

#[test]
fn a_run_shows_its_traits_and_its_condition_with_the_end() {
    let mut table = stormy(0);
    let name = condition(&table, START).unwrap().0;
    let notes = ["Odd", &format!("{name} until 18:00 UTC"), "2 steps harder", "+200% XP"];
    assert!(table.ok("Fern", "!gather").ends_with(&notes.join(" · ")));
    assert_eq!(table.run_card().notes, notes);
}

#[test]
fn a_condition_holds_for_six_hours_in_every_room() {
    let (one, mut other) = (stormy(0), stormy(0));
    other.restart();
    for stretch in 0..40 {
        let begins = START.plus_ms(stretch * 6 * HOUR_MS);
        let ends = begins.plus_ms(6 * HOUR_MS);
        assert_eq!(condition(&one, begins).unwrap().1, ends);
        assert_eq!(condition(&one, begins), condition(&other, ends.plus_ms(-1)));
    }
}

#[test]
fn calm_weighs_two_and_a_condition_one() {
    let table = stormy(2);
    let names = (0..8000).map(|stretch| condition(&table, START.plus_ms(stretch * 6 * HOUR_MS)).map(|(name, _)| name));
    let names: Vec<_> = names.collect();
    for (name, share) in [(None, 0.5), (Some("Storm"), 0.25), (Some("Fog"), 0.25)] {
        assert_share(names.iter().filter(|had| had.as_deref() == name).count(), names.len(), share);
    }
}
