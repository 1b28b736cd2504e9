use std::collections::BTreeSet;

use super::*;

fn started(mut table: Table) -> Table {
    table.ok("Fern", "!gather");
    table
}

/// The tiles that show the target, or those that show a look-alike.
fn showing(table: &mut Table, target: bool) -> Vec<usize> {
    let tiles = table.tiles();
    (0..TILES).filter(|at| matches!(&tiles[*at], Tile::Face(emoji) if (emoji == "🗿") == target)).collect()
}

fn pick_first(table: &mut Table, target: bool) -> String {
    let tile = showing(table, target)[0];
    table.pick(tile)
}

fn ms_left(table: &mut Table) -> i64 {
    table.run_card().countdown.unwrap().until.ms_since(table.engine.now().show)
}

/// The round's length and its kinds of look-alike.
fn difficulty(table: &mut Table) -> (i64, usize) {
    table.ok("Fern", "!gather");
    let faces =
        table.tiles().into_iter().filter_map(|tile| if let Tile::Face(emoji) = tile { Some(emoji) } else { None });
    let measured = (ms_left(table), faces.collect::<BTreeSet<_>>().len() - 1);
    table.ok("Fern", "!leave");
    measured
}

#[test]
fn each_of_three_spotted_rounds_is_a_find() {
    let mut table = started(plain("find_it"));
    for round in 1..=3 {
        assert_eq!(table.run_card().status.to_string(), "Find 🗿 Stone");
        assert_eq!(showing(&mut table, true).len(), 1);
        pick_first(&mut table, true);
        if round < 3 {
            assert_eq!(table.refused("Fern", "!pick a1"), "Fern: The next round has not begun.");
            table.await_timer();
        }
    }
    assert_eq!(table.bag("Fern").count("stone"), 3);
}

#[test]
fn a_wrong_pick_costs_two_seconds_once() {
    let mut table = started(plain("find_it"));
    let wrong = showing(&mut table, false)[0];
    assert_eq!(table.pick(wrong), "Fern: Not there! Find 🗿 · Type !pick B3\nRound 1 of 3 · 7 s");
    table.refused("Fern", &format!("!pick {}", tile_name(wrong)));
    assert_eq!(ms_left(&mut table), 6125);
    (0..3).for_each(|_| drop(pick_first(&mut table, false)));
    assert!(pick_first(&mut table, false).starts_with("Fern: Out of time!"));
}

#[test]
fn a_first_round_lasts_its_seconds_and_a_generous_stream_delay() {
    for (wait_ms, expected) in [(20_125, "Fern: Found"), (20_126, "Fern: Out of time!")] {
        let mut table = plain("find_it");
        table.origin.stream_delay_ms = 4000;
        let mut table = started(table);
        table.wait_ms(wait_ms);
        assert!(pick_first(&mut table, true).starts_with(expected));
    }
}

#[test]
fn skill_and_tools_add_time_and_skill_20_removes_a_look_alike() {
    let mut table = plain("find_it");
    for (skill, expected) in [(8, (9000, 3)), (19, (10_375, 3)), (20, (10_500, 2))] {
        table.train(skill);
        assert_eq!(difficulty(&mut table), expected);
    }
    table.grant_item("Fern", "drill", 1);
    assert_eq!(difficulty(&mut table).0, 13_500);
}

#[test]
fn a_step_harder_is_less_time_and_another_look_alike() {
    for (harder, expected) in [(1, (6625, 4)), (-1, (9625, 2)), (-3, (12_625, 1))] {
        assert_eq!(difficulty(&mut with_effects("find_it", json!({"harder": harder}))), expected);
    }
    let hurried = json!({"find_it": {"seconds": 3, "look_alike_kinds": 12}});
    assert_eq!(difficulty(&mut Table::with(content("find_it", hurried, json!({"harder": 3})))), (3000, 6));
}

#[test]
fn a_glimpse_is_covered_after_two_and_a_half_seconds() {
    let mut table = started(with_rule("find_it", "glimpse"));
    table.wait_ms(2499);
    let target = showing(&mut table, true)[0];
    table.wait_ms(1);
    assert_eq!(table.tiles(), vec![Tile::Hidden; TILES]);
    table.restart();
    assert!(table.pick(target).starts_with("Fern: Found"));
}

#[test]
fn only_reshuffle_lays_the_board_out_afresh() {
    for (mut table, moves) in [(started(with_rule("find_it", "reshuffle")), true), (started(plain("find_it")), false)] {
        let before = table.tiles();
        pick_first(&mut table, false);
        let changed = table.tiles().iter().zip(&before).filter(|(now, then)| now != then).count();
        assert_eq!(changed > 1, moves);
        assert_eq!(showing(&mut table, true).len(), 1);
    }
}

#[test]
fn a_twin_round_has_two_targets_and_each_is_a_find() {
    let mut table = started(with_rule("find_it", "twin"));
    assert_eq!(showing(&mut table, true).len(), 2);
    assert!(pick_first(&mut table, true).starts_with("Fern: One more!"));
    pick_first(&mut table, true);
    assert_eq!((table.run().haul.len(), table.run_card().progress.as_str()), (2, "Round 1 of 3"));
}
