use super::super::minigames::grid::share_an_edge;
use super::*;

fn started(mut table: Table) -> (Table, Grid) {
    table.ok("Fern", "!gather dig");
    let grid = table.run().grid();
    (table, grid)
}

fn counts(table: &mut Table) -> (u32, usize, usize) {
    let grid = table.sample_run().grid();
    (grid.tries_left, grid.finds.len(), grid.hazards.len())
}

#[test]
fn a_run_ends_when_the_tries_are_used() {
    let (mut table, grid) = started(plain("grid"));
    assert_eq!(table.pick(grid.finds[0]), "Fern: Found 🗿 Stone · !pick B3 or !leave\n4 tries left");
    grid.empties()[..3].iter().for_each(|tile| drop(table.pick(*tile)));
    assert_eq!(
        table.pick(grid.finds[1]),
        "Fern: Found 🗿 Stone · Pit: 🗿 Stone ×2 · +20 XP · +4 pts · Dig is now 2! · Energy 9/10"
    );
    assert_eq!(table.bag("Fern").count("stone"), 2);
    assert!(table.gatherers().is_empty());
}

#[test]
fn a_hazard_keeps_half_of_the_finds_rounded_up() {
    for (found, kept) in [(0, 0), (1, 1), (2, 1), (3, 2), (4, 2)] {
        let (mut table, grid) = started(plain("grid"));
        grid.finds[..found].iter().for_each(|tile| drop(table.pick(*tile)));
        assert!(table.pick(grid.hazards[0]).starts_with("Fern: Hazard!"));
        assert_eq!(table.bag("Fern").count("stone"), kept);
    }
}

#[test]
fn leaving_keeps_everything() {
    let (mut table, grid) = started(plain("grid"));
    grid.finds[..3].iter().for_each(|tile| drop(table.pick(*tile)));
    assert_eq!(
        table.ok("Fern", "!leave"),
        "Fern: Heads home · Pit: 🗿 Stone ×3 · +20 XP · +6 pts · Dig is now 2! · Energy 9/10"
    );
}

#[test]
fn the_last_find_ends_the_run() {
    let (mut table, grid) = started(Table::with(content("grid", json!({"grid": {"finds": 1}}), json!({}))));
    table.pick(grid.finds[0]);
    assert!(table.gatherers().is_empty());
}

#[test]
fn skill_adds_a_try_every_12_levels_and_removes_a_hazard_every_15() {
    let mut table = Table::with(content("grid", json!({"grid": {"hazards": 3}}), json!({})));
    for (skill, tries, hazards) in [(1, 5, 3), (11, 5, 3), (12, 6, 3), (14, 6, 3), (15, 6, 2), (30, 7, 1), (50, 9, 1)] {
        table.train(skill);
        assert_eq!(counts(&mut table), (tries, 5, hazards), "at skill {skill}");
    }
}

#[test]
fn the_best_tool_in_the_bag_adds_its_bonus_in_tries() {
    let mut table = plain("grid");
    assert_eq!(counts(&mut table), (5, 5, 2));
    table.grant_item("Fern", "spade", 2);
    assert_eq!(counts(&mut table).0, 6);
    table.grant_item("Fern", "drill", 1);
    assert_eq!(counts(&mut table).0, 8);
}

#[test]
fn a_step_harder_is_a_hazard_more_and_a_try_fewer() {
    for (harder, expected) in [(1, (4, 5, 3)), (-1, (6, 5, 1)), (-3, (8, 5, 1))] {
        assert_eq!(counts(&mut with_effects("grid", json!({"harder": harder}))), expected);
    }
    let crowded = json!({"grid": {"tries": 1, "finds": 14}});
    assert_eq!(counts(&mut Table::with(content("grid", crowded, json!({"harder": 3})))), (1, 14, 2));
}

#[test]
fn tiles_are_read_as_people_type_them() {
    for typed in ["B3", "b3", "3B", "b 3", "3 b", "B-3", "b3!", "Ｂ３", "b3 please", "b, 3", "tile:b3"] {
        let (mut table, _) = started(plain("grid"));
        table.ok("Fern", &format!("!pick {typed}"));
        let opened: Vec<_> = (0..TILES).filter(|tile| table.tiles()[*tile] != Tile::Hidden).collect();
        assert_eq!(opened, [9], "{typed}");
    }
}

#[test]
fn a_bad_pick_costs_nothing() {
    let (mut table, grid) = started(plain("grid"));
    for typed in ["e1", "b5", "b0", "b33", "bb", "3", "é", "3 bananas", "💎"] {
        let refusal = table.refused("Fern", &format!("!pick {typed}"));
        assert_eq!(refusal, "Fern: Name a tile from A1 to D4, such as !pick B3.");
    }
    assert_eq!(table.refused("Fern", "!now"), "Fern: This run is played with !pick B3.");
    table.pick(grid.empties()[0]);
    let again = format!("!pick {}", tile_name(grid.empties()[0]));
    assert_eq!(table.refused("Fern", &again), "Fern: That tile is already open.");
    assert_eq!(table.run().grid().tries_left, 4);
}

#[test]
fn only_next_to_opened_refuses_other_tiles_for_free() {
    let (mut table, grid) = started(with_rule("grid", "only_next_to_opened"));
    let first = grid.empties()[0];
    table.pick(first);
    for tile in (0..TILES).filter(|tile| *tile != first && !share_an_edge(first, *tile)) {
        assert_eq!(table.tiles()[tile], Tile::OutOfReach);
        table.refused("Fern", &format!("!pick {}", tile_name(tile)));
    }
    assert_eq!(table.run().grid().tries_left, 4);
    table.pick((0..TILES).find(|tile| share_an_edge(first, *tile)).unwrap());
    assert!(share_an_edge(0, 1) && share_an_edge(0, 4) && !share_an_edge(0, 5) && !share_an_edge(3, 4));
}

#[test]
fn clustered_finds_lie_edge_on_85_times_in_100() {
    // A find placed freely still touches the first one time in five.
    for (rules, expected) in [(json!(["clustered_finds"]), 0.85 + 0.15 * 0.2), (json!([]), 0.2)] {
        let mut table = Table::with(content("grid", json!({"grid": {"finds": 2}}), json!({"rules": rules})));
        let touching = (0..600).map(|_| table.sample_run().grid().finds).filter(|at| share_an_edge(at[0], at[1]));
        assert_share(touching.count(), 600, expected);
    }
}

#[test]
fn an_unstable_hazard_takes_the_whole_haul() {
    let (mut table, grid) = started(with_rule("grid", "unstable"));
    grid.finds[..3].iter().for_each(|tile| drop(table.pick(*tile)));
    let result = table.pick(grid.hazards[0]);
    assert_eq!(
        result,
        "Fern: Hazard! Keeps 0 of 3 finds · Pit: Nothing this time · +20 XP · Dig is now 2! · Energy 9/10"
    );
    assert!(table.bag("Fern").items.is_empty());
}

#[test]
fn a_run_survives_a_restart() {
    let (mut table, grid) = started(plain("grid"));
    table.pick(grid.finds[0]);
    table.restart();
    table.pick(grid.finds[1]);
    table.ok("Fern", "!leave");
    assert_eq!((table.bag("Fern").count("stone"), table.energy("Fern")), (2, 9));
}
