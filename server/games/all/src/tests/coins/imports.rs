use rampart_core::imports::{Balance, ImportTo, Plan, settle, take};
use rampart_shared::Period;

use super::*;

fn import(table: &mut Table, to: ImportTo, rows: &[(&str, u32)]) {
    let rows: Vec<_> = rows.iter().map(|&(name, points)| Balance { name: name.into(), id: None, points }).collect();
    let mut plan = Plan::new("twitch", rows.iter());
    rows.iter().for_each(|row| plan.add("twitch", row, row.standing(table, "twitch", to)));
    table.act(|turn| take(turn, plan, to));
    while table.act(|turn| settle(turn, 1)) {}
}

#[test]
fn coins_are_imported_once_apart_from_points_and_wait_for_those_not_seen_yet() {
    let mut table = Table::new();
    let mira = table.join("Mira");
    import(&mut table, ImportTo::Points, &[("mira", 7)]);
    for _ in 0..2 {
        import(&mut table, ImportTo::Coins, &[("mira", 100), ("ada", 300)]);
    }
    table.restart();
    table.join("Ada");
    assert_eq!([table.coins("Mira"), table.coins("Ada")], [125, 325]);
    assert_eq!(table.players[mira].scores.total(Period::All, table.engine.now().day), 7);
    assert_eq!(table.report("Ada")["regular"], true);
}

#[test]
fn imported_coins_that_were_spent_are_never_given_again() {
    let mut table = Table::with(json!({"coins": {"turning_up": 0}}));
    table.join("Mira");
    import(&mut table, ImportTo::Coins, &[("mira", 100)]);
    table.ok("Manager", "!coins remove Mira 70");
    import(&mut table, ImportTo::Coins, &[("mira", 10)]);
    assert_eq!(table.coins("Mira"), 0);
    import(&mut table, ImportTo::Coins, &[("mira", 100)]);
    assert_eq!(table.coins("Mira"), 30);
}
