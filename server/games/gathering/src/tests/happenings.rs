use rampart_gathering_view::RunCue;

use super::*;

fn happenings(table: &mut Table, who: &str, typed: &str) -> Value {
    json!(table.chat(who, typed).happenings_of::<Gathering>())
}

#[test]
fn a_run_says_where_it_starts_what_it_finds_and_how_it_ends() {
    let mut table = plain("grid");
    let (fern, stone) = (table.join("Fern"), json!({"item": "stone", "amount": 1}));
    let started = json!({"player": fern, "activity": "dig", "location": "pit"});
    assert_eq!(happenings(&mut table, "Fern", "!gather"), json!([{"run_started": started}]));
    let pick = format!("!pick {}", tile_name(table.run().grid().finds[0]));
    assert_eq!(happenings(&mut table, "Fern", &pick), json!([{"run_advanced": {"player": fern, "find": stone}}]));
    assert_eq!(happenings(&mut table, "Fern", &pick), json!([]));
    let mut finished = json!({"ending": "left", "haul": [stone], "xp": 20, "points": 2});
    json_patch::merge(&mut finished, &started);
    let raised = json!({"player": fern, "activity": "dig", "from": 1, "to": 2});
    assert_eq!(happenings(&mut table, "Fern", "!leave"), json!([{"run_finished": finished}, {"skill_raised": raised}]));
}

#[test]
fn each_move_on_a_card_has_one_cue() {
    for ends_well in [true, false] {
        let mut table = Table::with(content("grid", json!({"grid": {"finds": 2}}), json!({})));
        assert_eq!(table.chat("Fern", "!gather").cues_of::<Gathering>(), [RunCue::Moved]);
        let (run, grid) = (table.run().ticket.id, table.run().grid());
        let last = if ends_well { (grid.finds[1], RunCue::Found) } else { (grid.hazards[0], RunCue::Hazard { run }) };
        for (tile, cue) in [(grid.finds[0], RunCue::Found), (grid.empties()[0], RunCue::Moved), last] {
            assert_eq!(table.chat("Fern", &format!("!pick {}", tile_name(tile))).cues_of::<Gathering>(), [cue]);
        }
    }
}

#[test]
fn sales_purchases_and_trades_name_their_goods_by_id() {
    let mut table = plain("grid");
    let [fern, bo] = ["Fern", "Bo"].map(|who| table.join(who));
    table.grant_item("Fern", "blue-gem", 1);
    let sold = json!({"player": fern, "items": [["blue-gem", 1]], "coins": 50});
    assert_eq!(happenings(&mut table, "Fern", "!sell all"), json!([{"items_sold": sold}]));
    let bought = json!({"player": fern, "item": "spade", "amount": 2, "coins": 40});
    assert_eq!(happenings(&mut table, "Fern", "!buy 2 spades"), json!([{"item_bought": bought}]));
    table.ok("Fern", "!trade bo spade");
    assert_eq!(happenings(&mut table, "Bo", "!trade refuse"), json!([{"trade_refused": {"from": fern, "to": bo}}]));
    table.ok("Fern", "!trade bo spade");
    let gift = json!({"from": fern, "to": bo, "gives": {"item": ["spade", 1]}, "wants": null});
    assert_eq!(happenings(&mut table, "Bo", "!trade accept"), json!([{"trade_accepted": gift}]));
}
