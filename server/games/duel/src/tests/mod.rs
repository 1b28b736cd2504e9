mod balance;
mod challenges;
mod combat;
mod equipment;
mod happenings;
mod ids;
mod rewards;
mod room;

use serde_json::{Value, json};

use crate::Duel;
use rampart_core::dice::Dice;
use rampart_core::testing::Table;

/// Ada and Bo, with gear whose rolls are all fixed, changed by `patch`.
fn table(patch: Value) -> Table {
    let weapon = |name, level, damage, weight| json!({"name": name, "level": level, "min_damage": damage, "max_damage": damage, "accuracy": 100, "weight": weight});
    let mut duel = json!({
        "min_spell_damage": 40, "max_spell_damage": 40, "dodge_percent": 0, "focus_percent": 50,
        "weapons": [weapon("Knife", 1, 20, 0), weapon("Great maul", 1, 60, 4), weapon("Sunblade", 2, 99, 0)],
        "armours": [{"name": "Vest", "min_defence": 5, "max_defence": 5, "weight": 0}],
        "classes": [
            {"name": "Knight", "abilities": [
                {"name": "Bash", "guards": true},
                {"name": "Rally", "level": 2, "heal_percent": 100},
            ]},
            {"id": "rogue", "name": "Rogue", "health": 80, "abilities": [{"name": "Stab", "damage_percent": 150, "pierces": true}]},
        ],
    });
    json_patch::merge(&mut duel, &patch);
    let mut table = Table::with(json!({"duel": duel}));
    table.join("Ada");
    table.join("Bo");
    table
}

fn agree(table: &mut Table, challenger: &str, target: &str) {
    table.join(target);
    table.ok(challenger, &format!("!challenge {target}"));
    table.ok(target, "!duel accept");
}

/// The challenger takes the slow maul, which wins in two blows, and the target the quick knife.
fn begin(table: &mut Table, challenger: &str, target: &str) {
    agree(table, challenger, target);
    for (who, weapon) in [(challenger, "great maul"), (target, "knife")] {
        table.ok(who, &format!("!equip {weapon} vest"));
        table.ok(who, "!ready");
    }
}

fn fighting(patch: Value) -> Table {
    let mut table = table(patch);
    begin(&mut table, "Ada", "Bo");
    table
}

/// Plays a round in which every blow lands.
fn round(table: &mut Table, ada: &str, bo: &str) -> String {
    table.ok("Ada", ada);
    table.force([Dice::LOW; 7]);
    table.ok("Bo", bo)
}

/// Ada beats `loser` in a whole duel. Returns the last reply.
fn win(table: &mut Table, loser: &str) -> String {
    begin(table, "Ada", loser);
    let mut last = String::new();
    for who in ["Ada", loser, "Ada", loser] {
        last = table.ok(who, "!attack");
    }
    last
}

fn duels(table: &Table) -> Value {
    json!(table.engine.report())["duels"].take()
}

fn health(table: &Table) -> [u64; 2] {
    [0, 1].map(|side| duels(table)[0]["fighters"][side]["health"].as_u64().unwrap())
}

fn player(table: &mut Table, who: &str) -> Value {
    let id = table.join(who);
    json!(table.engine.report_player(id, 0))
}

/// What timers have said since this was last asked.
fn timers(table: &mut Table) -> String {
    table.fired.drain(..).map(|outcome| outcome.text()).collect()
}

#[test]
fn the_code_and_the_catalogue_agree() {
    rampart_core::words::check(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), <Duel as rampart_core::games::Game>::WORDS);
}
