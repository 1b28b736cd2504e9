//! One class, titles, and gathering's points.

use rampart_core::classes;
use rampart_core::games::Act;
use rampart_shared::Period;

use super::*;

#[test]
fn one_command_chooses_the_class_for_every_game() {
    let mut table = Table::new();
    assert!(table.ok("Mira", "!class WIZARD").starts_with("Mira now plays wizard."));
    assert!(table.refused("Mira", "!status").contains("Level 1 Wizard"));
    assert_eq!(classes::chosen(&table, table.id("Mira")).unwrap(), "wizard");
    let settings = rampart_core::settings::to_json(&table.world.settings);
    let duel_ids: Vec<_> = settings["duel"]["classes"].as_array().unwrap().iter().map(|class| &class["id"]).collect();
    assert_eq!(duel_ids, ["knight", "rogue", "mage"]);
}

#[test]
fn the_command_works_for_a_class_that_only_duels_have_and_while_barriers_are_off() {
    let mut table = Table::with(json!({"duel": {"classes": [{"name": "Knight"}, {"name": "Bard"}]}}));
    table.ok("Mira", "!class ranger");
    assert_eq!(table.ok("Mira", "!class bard"), "Mira now plays Bard in every game that has that class.");
    assert!(table.refused("Mira", "!status").contains("Bard") && table.report("Mira")["class"] == "ranger");

    table.set(json!({"barrier": {"enabled": false}})).unwrap();
    assert_eq!(table.ok("Mira", "!class"), "Choose a class: !class Knight or Bard");
    table.ok("Mira", "!class knight");
    assert!(table.refused("Mira", "!status").contains("Knight") && table.report("Mira")["class"] == "knight");
}

#[test]
fn a_locked_class_is_locked_in_every_game() {
    let mut table = Table::with(json!({"barrier": {"allow_class_change": false}}));
    table.ok("Mira", "!class ranger");
    table.refused("Mira", "!class wizard");
    assert!(table.refused("Mira", "!status").contains("Ranger"));
}

#[test]
fn all_time_points_give_the_highest_title_that_they_reach() {
    let list = json!([{"name": "Baron", "points": 500}, {"name": "Page", "points": 100}]);
    let mut table = Table::with(json!({"titles": {"list": list}}));
    table.join("Mira");
    let on_air = [99, 1, 1, 399].map(|points| table.chat("Manager", &format!("!points add Mira {points}")).on_air());
    assert_eq!(on_air.each_ref().map(|told| told.contains("Mira is now")), [false, true, false, true]);
    assert!(table.ok("Mira", "!points").ends_with("Title: Baron"));
    assert_eq!(table.report("Mira")["title"], "Baron");
    assert!(table.set(json!({"titles": {"list": [{"name": "A", "points": 5}, {"name": "B", "points": 5}]}})).is_err());
    table.set(json!({"titles": {"enabled": false}})).unwrap();
    assert_eq!(table.report("Mira")["title"], Value::Null);
}

#[test]
fn gathering_earns_points_up_to_its_daily_cap_and_has_a_board() {
    let mut table = Table::with(json!({"gathering": {"daily_points": 9}, "social": {"enabled": false}}));
    let mira = table.join("Mira");
    let mut scores = Vec::new();
    for _ in 0..2 {
        for _ in 0..1200 {
            for (_, act) in table.engine.pretend(&[mira]) {
                if let Act::Type(typed) = act {
                    table.chat("Mira", &format!("/{typed}"));
                }
            }
            table.wait_ms(500);
        }
        scores.push(table.players[mira].scores.sum(|game| game == "gathering", Period::All, table.engine.now().day));
        table.ok("Mod", "!games cancel");
        table.next_day();
    }
    assert_eq!(scores, [Some(9), Some(18)]);
    let board = table.ok("Mira", "!leaderboard gathering");
    assert!(board.contains("Gathering") && board.contains("Mira 18 pts"), "{board}");
}

#[test]
fn the_overlays_first_board_is_the_weeks() {
    assert_eq!(Table::new().world.settings.leaderboard.boards[0].period, Period::Week);
}
