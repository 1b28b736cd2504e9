use std::sync::LazyLock;

use crate::DuelSettings;
use crate::balance::{Balance, Strategy, simulate};

static BALANCE: LazyLock<Balance> = LazyLock::new(|| simulate(&DuelSettings::default()));

#[test]
fn no_loadout_wins_under_40_or_over_60_percent_at_its_level() {
    for (name, wins) in BALANCE.levels.iter().flat_map(|level| &level.loadouts) {
        assert!((40.0..=60.0).contains(wins), "{name} wins {wins}%");
    }
}

#[test]
fn every_repeated_action_loses_to_some_strategy() {
    for (strategy, against) in BALANCE.strategies.iter().filter(|(it, _)| Strategy::REPEATED.contains(it)) {
        assert!(against.iter().any(|(_, wins)| *wins < 47.0), "{strategy:?}: {against:?}");
    }
}

#[test]
fn seeing_the_others_move_wins_at_most_60_percent() {
    BALANCE.levels.iter().for_each(|level| assert!(level.peeking <= 60.0, "level {}", level.level));
}

#[test]
fn a_typical_duel_takes_4_to_8_rounds() {
    for level in &BALANCE.levels {
        assert!((4..=8).contains(&level.median_rounds()) && level.typical() > 75.0, "level {}", level.level);
    }
}

#[test]
fn the_manual_has_todays_tables() {
    let manual = include_str!("../../../../../docs/balance.md").replace("\r\n", "\n");
    assert!(manual.contains(&BALANCE.to_string()), "docs/balance.md should hold:\n{}", *BALANCE);
}

#[test]
fn magic_hits_harder_and_less_often_than_any_weapon() {
    let rules = DuelSettings::default();
    for weapon in &rules.weapons {
        assert!(weapon.max_damage < rules.max_spell_damage && weapon.accuracy > rules.spell_accuracy);
    }
}
