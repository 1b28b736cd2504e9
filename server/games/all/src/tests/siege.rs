//! Sieges beside the other games: a duellist's moves, and the catapult between loot and goals.

use rampart_core::bag::{self, Bag, Goods};
use rampart_core::event::{EventKind, TipKind};
use rampart_core::outcome::Status;
use rampart_core::show::{self, StartWith};
use rampart_core::testing::Table;
use rampart_core::tips;
use rampart_gathering::Gathering;
use serde_json::{Value, json};

/// Every attack costs 10 tokens and deals 20, so the goal is worth 1,000 tokens and a full load deals 200.
fn room(expected_earnings: u32) -> Table {
    Table::with(json!({"quests": {"enabled": false}, "barrier": {
        "expected_earnings": expected_earnings,
        "goals": [{"name": "Song", "trigger": 10, "health": 2000}],
        "classes": [{"name": "knight", "min_damage": 20, "max_damage": 20}],
        "boost": {"amounts": []},
    }}))
}

fn report(table: &Table) -> Value {
    json!(table.engine.report())
}

/// The goal's health, and how full the catapult is.
fn standing(table: &Table) -> (u64, u64) {
    let report = report(table);
    (report["barriers"][0]["health"].as_u64().unwrap(), report["catapult"]["percent_full"].as_u64().unwrap())
}

/// Gives enough coal to fill the catapult ten times, and returns how much fills it once.
fn give_coal(table: &mut Table, who: &str) -> u64 {
    let (player, filling) = (table.join(who), 300u64.div_ceil(bag::item(table, "coal").unwrap().price.into()));
    table.act(|turn| bag::give::<Gathering>(turn, player, Goods::Item("coal".into(), 10 * filling), "found"));
    filling
}

fn coal(table: &mut Table, who: &str) -> u64 {
    let player = table.join(who);
    Bag::of(table, player).count("coal")
}

fn loaded_room() -> Table {
    let mut table = room(10_000);
    give_coal(&mut table, "Ada");
    table.ok("Ada", "!load coal all");
    table
}

#[test]
fn nobody_is_refused_a_move_and_a_duellists_move_does_both() {
    let mut table = Table::new();
    table.join("Bo");
    assert!(table.refused("Cy", "!attack").contains("!challenge"));
    table.ok("Ada", "!challenge bo");
    table.ok("Bo", "!duel accept");
    for who in ["Ada", "Bo"] {
        table.ok(who, "!equip knight dagger leather");
        table.ok(who, "!ready");
    }
    table.act(rampart_siege::start).unwrap();
    table.wait_seconds(15);
    let shown = format!("!{}", report(&table)["siege"]["move"].as_str().unwrap());
    assert_eq!(table.ok("Cy", &shown), "");
    let before = report(&table)["siege"]["damage"].as_u64().unwrap();
    table.ok("Ada", &shown);
    let after = report(&table);
    assert!(after["siege"]["damage"].as_u64().unwrap() >= before + 8 && before >= 8);
    assert_eq!(after["duels"][0]["fighters"][0]["locked_in"], true);

    table.set(json!({"duel": {"enabled": false}})).unwrap();
    table.ok("Di", &shown);
    assert_eq!(report(&table)["siege"]["fighters"], 3);
}

#[test]
fn a_win_loads_the_catapult_and_payments_deal_their_damage_again_until_it_is_empty() {
    let mut table = room(10_000);
    table.set(json!({"siege": {"health_percent": 100}})).unwrap();
    table.act(rampart_siege::start).unwrap();
    for _ in 0..5 {
        table.wait_seconds(18);
        for who in ["Ada", "Bo", "Cy"] {
            table.chat(who, "go");
        }
    }
    assert_eq!(standing(&table), (2000, 100), "free play alone does nothing to a goal");
    let said = table.tip("Mira", "10");
    assert!(said.ends_with("Mira fires the catapult, loaded by Cy, Bo and one other, for 20 more damage!"), "{said}");
    assert_eq!(standing(&table), (1960, 90));
    table.tip("Mira", "200");
    assert_eq!(standing(&table), (1960 - 400 - 180, 0));
    assert!(!table.tip("Mira", "10").contains("catapult"));
}

#[test]
fn loading_takes_only_what_fits_and_nothing_when_refused() {
    let mut table = room(10_000);
    assert_eq!(table.refused("Ada", "!load coal"), "Ada: You have no Coal.");
    let filling = give_coal(&mut table, "Ada");
    table.set(json!({"siege": {"catapult": {"loot_coins": 1}}})).unwrap();
    assert!(table.refused("Ada", "!load coal").contains("more than a whole load"));
    table.set(json!({"siege": {"catapult": {"loot_coins": 300}}})).unwrap();
    assert!(table.ok("Ada", "!load coal").starts_with("Ada loads Coal ×1. The catapult is "));
    assert!(table.ok("Ada", "!load coal 100000").ends_with("The catapult is full: the next tip fires it."));
    assert_eq!(coal(&mut table, "Ada"), 9 * filling);
    assert!(table.refused("Ada", "!load coal").contains("is full"));
    table.set(json!({"barrier": {"enabled": false}})).unwrap();
    assert!(table.refused("Ada", "!load coal").contains("no catapult"));
    assert_eq!(coal(&mut table, "Ada"), 9 * filling);
}

#[test]
fn in_one_show_it_adds_at_most_an_eighth_of_the_expected_earnings() {
    let mut table = room(1000);
    give_coal(&mut table, "Ada");
    for _ in 0..2 {
        table.ok("Ada", "!load coal all");
        table.tip("Mira", "200");
    }
    assert_eq!(standing(&table), (2000 - 800 - 2 * 125, 0));
    let held = coal(&mut table, "Ada");
    assert!(table.refused("Ada", "!load coal").contains("all it can in this show"));
    assert_eq!(coal(&mut table, "Ada"), held);
    table.act(show::end);
    table.act(|turn| show::start(turn, StartWith::CarryOver));
    table.ok("Ada", "!load coal");
}

#[test]
fn its_shot_can_fell_the_goal_for_the_supporter_and_keeps_what_was_not_needed() {
    let mut table = room(10_000);
    table.tip("Bo", "950");
    give_coal(&mut table, "Ada");
    table.ok("Ada", "!load coal all");
    assert!(table.tip("Mira", "30").contains("loaded by Ada, for 40 more damage!"));
    let report = report(&table);
    assert_eq!((standing(&table).0, &report["to_perform"][0]["player"]), (0, &json!("Mira")));
    assert!(standing(&table).1 > 0);
}

#[test]
fn a_viewer_fights_as_the_class_that_they_chose() {
    let mut table = Table::new();
    table.act(rampart_siege::start).unwrap();
    for (who, class) in [("Ada", "wizard"), ("Bo", "wizard"), ("Cy", "knight"), ("Di", "ranger")] {
        table.ok(who, &format!("!class {class}"));
    }
    assert_eq!(table.view_of::<rampart_siege::Sieges>().siege_fight.figures, [2, 2, 0, 1]);
}

#[test]
fn a_void_after_the_goal_was_reset_leaves_the_shot_spent() {
    let mut table = loaded_room();
    let event = table.tip_event("Mira", "500");
    let tip = tips::StoredTip::from(table.send(&event).entry.unwrap());
    table.act(show::end);
    table.act(|turn| show::start(turn, StartWith::Reset));
    table.act(|turn| tips::void(turn, &tip, true, "")).unwrap();
    assert_eq!(standing(&table), (2000, 0));
}

#[test]
fn a_void_that_gives_back_only_another_goal_leaves_the_shot_spent() {
    let mut table = loaded_room();
    let goals = json!([
        {"id": 1, "name": "Song", "trigger": 10, "health": 2000, "revive": 77},
        {"name": "Wave", "trigger": 20, "health": 20},
    ]);
    table.set(json!({"barrier": {"goals": goals}})).unwrap();
    let event = table.tip_event("Mira", "520");
    let tip = tips::StoredTip::from(table.send(&event).entry.unwrap());
    assert_eq!(standing(&table), (800, 0));
    table.tip("Ada", "400");
    table.tip("Ada", "77");
    table.act(|turn| tips::void(turn, &tip, true, "")).unwrap();
    assert_eq!((standing(&table), &report(&table)["barriers"][1]["health"]), ((2000, 0), &json!(20)));
}

#[test]
fn channel_points_do_not_fire_it() {
    let mut table = loaded_room();
    let mut event = table.tip_event("Mira", "10");
    let EventKind::Tip(tip) = &mut event.kind else { unreachable!() };
    tip.kind = TipKind::Reward;
    table.send(&event).expect(Status::Applied);
    assert_eq!(standing(&table), (1980, 100));
}

#[test]
fn a_void_gives_the_shot_back_once_and_a_restored_tip_fires_it_again() {
    let mut table = loaded_room();
    let event = table.tip_event("Mira", "500");
    let tip = tips::StoredTip::from(table.send(&event).entry.unwrap());
    assert_eq!(standing(&table), (800, 0));
    for _ in 0..2 {
        table.act(|turn| tips::void(turn, &tip, true, "")).unwrap();
        assert_eq!(standing(&table), (2000, 100));
        assert_eq!(report(&table)["catapult"], json!({"percent_full": 100, "loaders": 1, "percent_spent": 0}));
    }
    table.act(|turn| tips::restore(turn, &tip, "")).unwrap();
    table.wait_seconds(60);
    assert_eq!(standing(&table), (800, 0));
}

#[test]
fn viewers_are_told_the_sieges_own_words_whatever_the_duellists_are_called() {
    let commands = json!({"attack": {"names": ["stab"]}, "siege magic": {"names": ["zap"]}});
    let mut table = Table::with(json!({"duel": {"enabled": false}, "commands": commands}));
    let said = table.ok("Mod", "!siege");
    assert!(said.ends_with("!attack, !defend or !zap."), "{said}");
}

#[test]
fn in_german_the_catapult_and_the_shop_have_words_of_their_own() {
    let mut table = room(10_000);
    let filling = give_coal(&mut table, "Ada");
    table.set(json!({"language": "de"})).unwrap();
    let name = bag::item(&table, "coal").unwrap().name;
    table.ok("Ada", "!laden");
    table.ok("Ada", &format!("!beladen {name} 2"));
    assert_eq!(coal(&mut table, "Ada"), 10 * filling - 2);
}

#[test]
fn a_load_outlasts_a_smaller_target() {
    let mut table = loaded_room();
    let song = |health: u32| json!({"barrier": {"goals": [{"name": "Song", "trigger": 10, "health": health}]}});
    table.set(song(200)).unwrap();
    assert!(table.refused("Ada", "!load coal").contains("is full"));
    assert!(table.tip("Mira", "10").contains("for 20 more damage!"));
    table.set(song(2000)).unwrap();
    assert_eq!(standing(&table).1, 90);
}

#[test]
fn a_shot_is_at_most_a_tenth_of_the_goal_that_it_is_aimed_at() {
    let mut table = room(10_000);
    let goals =
        json!([{"name": "Song", "trigger": 10, "health": 2000}, {"name": "Dance", "trigger": 20, "health": 100}]);
    table.set(json!({"barrier": {"goals": goals}})).unwrap();
    table.ok("Bo", "!aim 1");
    table.tip("Bo", "950");
    give_coal(&mut table, "Ada");
    table.ok("Ada", "!load coal all");
    table.ok("Mira", "!aim 2");
    table.tip("Mira", "20");
    assert_eq!((standing(&table), &report(&table)["barriers"][1]["health"]), ((100, 90), &json!(100 - 20 - 10)));
}
