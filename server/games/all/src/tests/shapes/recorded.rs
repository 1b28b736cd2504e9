//! Today's shapes, games and commands, against those recorded for the data version.

use std::collections::BTreeSet;
use std::{env, fs};

use super::{NEWEST_RELEASED, describe, fixture};
use crate::DATA_VERSION;
use rampart_core::commands;
use rampart_core::games::GameStates;

const WRITE: &str = "RAMPART_WRITE_SHAPES";

fn description() -> String {
    let games = serde_json::json!(GameStates::default());
    let games = games.as_object().unwrap().keys().map(|game| format!("game {game}\n"));
    let commands = commands::all().map(|known| format!("command {}\n", known.command.name));
    let places = describe::places().into_iter().map(|place| format!("{}: {}\n", place.path, place.shape));
    games.chain(commands).collect::<BTreeSet<_>>().into_iter().chain(places).collect()
}

/// The lines that went and the lines that came.
fn changes(recorded: &str, today: &str) -> String {
    let [recorded, today] = [recorded, today].map(|text| text.lines().collect::<BTreeSet<_>>());
    let gone = recorded.difference(&today).map(|line| format!("- {line}\n"));
    gone.chain(today.difference(&recorded).map(|line| format!("+ {line}\n"))).collect()
}

#[test]
fn no_stored_shape_changes_without_a_step() {
    let name = format!("version-{DATA_VERSION}/shapes.txt");
    let (file, today) = (fixture(&name), description());
    let changes = changes(&fs::read_to_string(&file).unwrap_or_default(), &today);
    if changes.is_empty() {
        return;
    }
    let is_released = DATA_VERSION <= NEWEST_RELEASED;
    if !is_released && env::var_os(WRITE).is_some() {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        return fs::write(file, today).unwrap();
    }
    let advice = if is_released {
        format!("is released, so its file is never written again. Add a step to version {}", DATA_VERSION + 1)
    } else {
        "is not released yet. Make its step cover this change".into()
    };
    panic!(
        "What is stored differs from tests/fixtures/{name}:\n{changes}\n\
         Version {DATA_VERSION} {advice} in upgrade/steps.rs, then write that version's file:\n\
         {WRITE}=1 cargo test -p {} no_stored_shape",
        env!("CARGO_PKG_NAME"),
    );
}
