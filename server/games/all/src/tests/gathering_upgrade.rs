//! The English that version 1 stored for gathering.

use rampart_core::testing::Table;
use rampart_core::upgrade::Upgrade;
use serde_json::{Value, json};

use crate::STEPS;

/// A run in progress that has found some coal, and its notice as version 1 would have stored it.
fn run_and_notice(table: &mut Table) -> (Value, Value) {
    table.ok("Fern", "!gather mining");
    let mut run = json!(table.world)["games"]["gathering"]["runs"]["1"].take();
    run["haul"] = json!([{"item": "coal", "amount": 3}]);
    run["modifiers"] = json!(["Narrow shafts", "Tremors until 06:00 UTC"]);
    let line = json!([
        {"name": [1, "Fern"]}, {"text": ": "}, {"text": "Called off, energy returned"}, "break",
        {"text": "⛏️ Old Quarry"}, {"text": ": "}, {"text": "⚫ Coal ×3"}, "break",
        {"text": "+"}, {"text": "0"}, {"text": " XP"}, "break",
        {"text": "Energy "}, {"text": "7"}, {"text": "/"}, {"text": "10"},
    ]);
    let notice = json!([run["ticket"], line]);
    (run, notice)
}

#[track_caller]
fn assert_upgraded(run: &Value, notice: &Value) {
    assert_eq!(run["modifiers"], json!([{"name": "Narrow shafts"}, {"name": "Tremors", "until_hour": 6}]));
    assert_eq!(*notice, json!({"ticket": run["ticket"], "haul": run["haul"], "energy": 7, "max_energy": 10}));
}

#[test]
fn a_stored_notice_keeps_its_haul_and_energy_and_loses_the_name() {
    let (run, notice) = run_and_notice(&mut Table::new());
    let finished = json!({"run": run, "ending": "called_off", "skill": 1, "collapsed": false, "until": 0});
    let facts = [json!({"notice_owed": notice}), json!({"finished": finished})];
    let entry = json!({"seq": 2, "at": 0, "show": 0, "facts": facts.map(|it| json!({"game": {"gathering": it}}))});
    let facts = json!(Upgrade::new(STEPS, 1).entry(entry.to_string().as_bytes()).unwrap().facts);
    let [owed, finished] = [0, 1].map(|at| &facts[at]["game"]["gathering"]);
    assert_upgraded(&finished["finished"]["run"], &owed["notice_owed"]);
}

#[test]
fn a_notice_in_a_checkpoint_finds_its_items_by_their_names() {
    let mut table = Table::new();
    let (run, notice) = run_and_notice(&mut table);
    let mut stored = json!(table.world);
    stored["games"] = json!({"gathering": {"runs": {"1": run}, "notices": [notice]}});
    let camp = json!(Upgrade::new(STEPS, 1).world(stored).unwrap())["games"]["gathering"].take();
    assert_upgraded(&camp["runs"]["1"], &camp["notices"][0]);
}
