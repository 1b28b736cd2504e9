use rampart_shared::Period;

use super::*;
use rampart_core::erase::erase;
use rampart_core::imports::{Balance, ImportTo, Plan, abandon_staged, settle, stage, take};

fn planned(table: &Table, rows: &[(&str, u32)]) -> Plan {
    let rows: Vec<_> = rows.iter().map(|&(name, points)| Balance { name: name.into(), id: None, points }).collect();
    let mut plan = Plan::new("twitch", rows.iter());
    rows.iter().for_each(|row| plan.add("twitch", row, row.standing(table, "twitch", ImportTo::Points)));
    plan
}

/// Stages all but one of the rows, and returns the last part.
fn staged(table: &mut Table, rows: &[(&str, u32)]) -> Plan {
    let (earlier, last) = planned(table, rows).split(1);
    for part in earlier {
        table.act(|turn| stage(turn, part, ImportTo::Points));
    }
    last
}

fn take_in(table: &mut Table, rows: &[(&str, u32)]) -> bool {
    let plan = planned(table, rows);
    let is_new = !plan.is_repeat(table, ImportTo::Points);
    table.act(|turn| take(turn, plan, ImportTo::Points));
    is_new
}

fn import(table: &mut Table, rows: &[(&str, u32)]) -> bool {
    let is_new = take_in(table, rows);
    while table.act(|turn| settle(turn, 1)) {}
    is_new
}

#[test]
fn a_later_file_replaces_the_imported_balance_and_keeps_what_was_earned() {
    let mut table = table();
    table.ok("Manager", "!points add alex 7");
    import(&mut table, &[("@ALEX", 100)]);
    assert_eq!(table.points("Alex"), [7, 7, 7, 7, 107]);
    import(&mut table, &[("alex", 60)]);
    assert_eq!(table.points("Alex"), [7, 7, 7, 7, 67]);
    assert!(import(&mut table, &[("alex", 100)]));
    assert!(!import(&mut table, &[("alex", 100)]));
    assert_eq!(table.points("Alex"), [7, 7, 7, 7, 107]);
}

#[test]
fn a_wrong_file_and_then_the_right_one_make_no_points_out_of_a_removal() {
    let mut table = table();
    table.join("Alex");
    import(&mut table, &[("alex", 1000)]);
    table.ok("Manager", "!points remove alex 500");
    import(&mut table, &[("alex", 10)]);
    import(&mut table, &[("alex", 1000)]);
    assert_eq!(table.points("Alex")[4], 500);
}

#[test]
fn an_import_that_a_restart_cuts_short_is_finished_and_counts_once() {
    let mut table = table();
    let _ = ["Alex", "Mira"].map(|name| table.join(name));
    take_in(&mut table, &[("alex", 5), ("mira", 6)]);
    assert!(table.act(|turn| settle(turn, 1)));
    table.restart();
    assert!(!table.act(|turn| settle(turn, 10)));
    assert_eq!([table.points("Alex")[4], table.points("Mira")[4]], [5, 6]);
}

#[test]
fn a_file_in_parts_counts_for_nothing_until_its_last_and_then_in_full() {
    let mut table = table();
    let names = ["Alex", "Mira", "Ada"];
    let _ = names.map(|name| table.join(name));
    let last = staged(&mut table, &[("alex", 5), ("mira", 6), ("ada", 7), ("newt", 8), ("otto", 9)]);
    table.restart();
    assert!(!table.act(|turn| settle(turn, 10)));
    assert_eq!(names.map(|name| table.points(name)[4]), [0, 0, 0]);

    assert!(last.is_complete(&table, ImportTo::Points));
    table.act(|turn| take(turn, last, ImportTo::Points));
    table.restart();
    while table.act(|turn| settle(turn, 1)) {}
    for newcomer in ["Newt", "Otto"] {
        table.chat(newcomer, "hello");
    }
    assert_eq!(["Alex", "Mira", "Ada", "Newt", "Otto"].map(|name| table.points(name)[4]), [5, 6, 7, 8, 9]);
}

#[test]
fn the_parts_of_a_file_that_was_cut_short_never_count() {
    let mut table = table();
    let names = ["Alex", "Mira", "Ada"];
    let _ = names.map(|name| table.join(name));
    let last = staged(&mut table, &[("alex", 5), ("mira", 6)]);
    table.act(abandon_staged);
    assert!(!last.is_complete(&table, ImportTo::Points));

    staged(&mut table, &[("alex", 5), ("mira", 6)]);
    import(&mut table, &[("ada", 7)]);
    assert_eq!(names.map(|name| table.points(name)[4]), [0, 0, 7]);
}

#[test]
fn held_points_go_to_the_first_sight_of_that_login_on_that_platform_unless_it_is_protected() {
    let mut table = table();
    import(&mut table, &[("newt", 40), ("admin", 50)]);
    for who in ["irc:Newt", "Newt", "Newt", "Admin"] {
        table.chat(who, "hello");
    }
    let (players, today) = (["irc:Newt", "Newt", "Admin"].map(|who| table.join(who)), table.engine.now().day);
    assert_eq!(players.map(|player| table.players[player].scores.total(Period::All, today)), [0, 40, 0]);
}

#[test]
fn after_a_full_reset_nothing_is_held_and_the_file_imports_again() {
    let mut table = table();
    table.join("Alex");
    let rows = [("alex", 100), ("newt", 40)];
    import(&mut table, &rows);
    table.act(|turn| rampart_core::points::reset(turn, &Default::default())).unwrap();
    table.join("Newt");
    assert_eq!(table.points("Newt"), [0; 5]);
    assert!(import(&mut table, &rows));
    assert_eq!([table.points("Alex")[4], table.points("Newt")[4]], [100, 40]);
}

#[test]
fn a_tip_that_waits_out_a_pause_still_lands_when_its_tipper_is_erased() {
    let mut table = table();
    table.act(rampart_core::show::pause);
    table.tip("Mira", "25");
    let (mira, before) = (table.join("Mira"), table.engine.report().games);
    table.act(|turn| erase(turn, mira)).unwrap();
    table.act(rampart_core::show::resume);
    table.wait_ms(1);
    assert!(table.engine.report_show().waiting == 0 && table.world.show.tips == 1);
    assert_ne!(format!("{before:?}"), format!("{:?}", table.engine.report().games));
    assert_ne!(table.join("Mira"), mira);
}
