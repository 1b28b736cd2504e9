mod fighting;
mod starting;

use rampart_core::games::Game;
use rampart_core::testing::Table;
use serde_json::{Value, json};

use crate::Sieges;

/// The troll is here, and calls for attack, defend, magic and defend.
fn besieged() -> Table {
    let mut table = Table::new();
    start(&mut table);
    table
}

fn start(table: &mut Table) {
    table.force([0.0]);
    table.act(|turn| crate::begin::by_hand(turn, Some(crate::monster::Monster::Troll))).unwrap();
}

/// Says a line whose blows each deal 10, whatever the speaker's class.
fn say(table: &mut Table, who: &str, line: &str) {
    table.force([0.5; 2]);
    table.chat(who, line);
}

fn siege(table: &Table) -> Value {
    json!(table.engine.report())["siege"].take()
}

/// What timers have said since this was last asked.
fn timers(table: &mut Table) -> String {
    table.fired.drain(..).map(|outcome| outcome.text()).collect()
}

#[test]
fn the_code_and_the_catalogue_agree() {
    rampart_core::words::check(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), Sieges::WORDS);
}
