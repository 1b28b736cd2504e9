//! Prints the balance tables for duels: of the default gear, or of the settings in a file from `GET /api/settings`.

use std::error::Error;

use garde::Validate;
use rampart_duel::{DuelSettings, balance};

fn main() -> Result<(), Box<dyn Error>> {
    let mut rules = match std::env::args().nth(1) {
        Some(path) => read(&path).map_err(|error| format!("{path}: {error}"))?,
        None => DuelSettings::default(),
    };
    rules.check().map_err(|error| error.to_string())?;
    let balance = balance::simulate(&rules);
    println!("{balance}\n| Level | Loadout | Wins |\n|---|---|---|");
    for level in &balance.levels {
        level.loadouts.iter().for_each(|(name, wins)| println!("| {} | {name} | {wins:.1}% |", level.level));
    }
    Ok(())
}

fn read(path: &str) -> Result<DuelSettings, Box<dyn Error>> {
    let settings: serde_json::Value = serde_json::from_slice(&std::fs::read(path)?)?;
    let rules: DuelSettings = serde_path_to_error::deserialize(settings.get("duel").ok_or("no \"duel\" section")?)?;
    rules.validate()?;
    Ok(rules)
}
