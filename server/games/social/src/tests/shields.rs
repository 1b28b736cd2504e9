use serde_json::json;

use super::*;

const BLOCKED: &str = "🛡️ Blocked! The shield is used up, and nobody scores.";

/// Alex has a fresh shield.
fn shielded() -> Table {
    let mut table = table();
    table.play("Kim", "!rescue alex", GOOD);
    table
}

#[test]
fn a_stored_shield_that_ends_years_from_now_is_none_and_blocks_no_new_one() {
    let mut table = table();
    let (alex, until) = (table.join("Alex"), table.engine.now().utc.plus_seconds(1461 * 86_400));
    table.act(|turn| turn.change(alex, crate::Change::ShieldedUntil(until)));
    assert_ne!(table.play("Sam", "!doom alex", GOOD), BLOCKED);
    table.play("Kim", "!rescue alex", GOOD);
    assert_eq!(table.play("Sam", "!doom alex", GOOD), BLOCKED);
}

#[test]
fn doom_blocked() {
    let mut table = shielded();
    assert_eq!(table.play("Sam", "!doom alex", GOOD), BLOCKED);
    assert_eq!((table.points("Sam"), table.points("Alex")), ([0; 5], [2; 5]));
}

#[test]
fn a_shield_is_used_up_by_one_doom_and_shields_do_not_stack() {
    let mut table = shielded();
    table.play("Kim", "!rescue alex", GOOD);
    assert_eq!(table.play("Sam", "!doom alex", GOOD), BLOCKED);
    assert!(table.play("Sam", "!doom alex", GOOD).contains("Doomed"));
}

#[test]
fn a_sacrifice_shields_and_being_caught_does_not() {
    let mut table = table();
    table.play("Kim", "!rescue alex", BAD);
    assert_ne!(table.play("Sam", "!doom alex", GOOD), BLOCKED);
    table.play("Kim", "!rescue alex", WORST);
    assert_eq!(table.play("Sam", "!doom alex", GOOD), BLOCKED);
}

#[test]
fn a_shield_lasts_an_hour_across_a_restart() {
    for (ms, blocks) in [(3_599_999, true), (3_600_000, false)] {
        let mut table = shielded();
        table.wait_ms(ms);
        table.restart();
        assert_eq!(table.play("Sam", "!doom alex", GOOD) == BLOCKED, blocks);
    }
}

#[test]
fn the_later_expiry_stands() {
    let mut table = shielded();
    table.ok("Mod", "!games limits shield-minutes:5");
    assert!(table.play("Kim", "!rescue alex", GOOD).ends_with("Shielded for 1 h"));
    table.wait_seconds(58 * 60);
    assert!(table.play("Kim", "!rescue alex", GOOD).ends_with("Shielded for 5 min"));
}

#[test]
fn a_shield_stops_only_dooms() {
    let mut table = shielded();
    assert!(table.play("Sam", "!foodfight throw alex", GOOD).contains("Hit"));
    assert_eq!(table.play("Sam", "!doom alex", GOOD), BLOCKED);
}

#[test]
fn a_blocked_doom_leaves_a_streak_alone() {
    let mut table = shielded();
    table.play("Sam", "!doom kim", GOOD);
    table.play("Sam", "!doom alex", GOOD);
    assert!(table.play("Sam", "!doom kim", GOOD).contains("🔥 2 in a row"));
}

#[test]
fn you_cannot_rescue_yourself_and_trying_costs_no_cooldown() {
    let mut table = Table::new();
    assert_eq!(table.refused("Sam", "!rescue me"), "Sam: You can't rescue yourself. Ask a friend!");
    table.ok("Sam", "!rescue everyone");
}

#[test]
fn rescuing_a_role_or_everyone_shields_nobody() {
    let mut table = table();
    for target in ["@everyone", "mods"] {
        assert!(!table.play("Sam", &format!("!rescue {target}"), GOOD).contains("Shield"));
    }
    assert_ne!(table.play("Sam", "!doom alex", GOOD), BLOCKED);
    assert_ne!(table.play("Alex", "!doom sam", GOOD), BLOCKED);
}

#[test]
fn you_can_doom_yourself_through_your_own_shield_and_keep_it() {
    let mut table = shielded();
    assert_eq!(table.play("Alex", "!doom alex", GOOD), "💀 Doomed! Alex +3 (5 pts)");
    assert_eq!(table.play("Sam", "!doom alex", GOOD), BLOCKED);
}

#[test]
fn zero_shield_minutes_turns_shields_off() {
    let mut table = shielded();
    table.set(json!({"social": {"shield_minutes": 0}})).unwrap();
    assert_eq!(table.play("Sam", "!rescue kim", GOOD), "🛟 Rescued! Sam +1 (1 pt) · Kim +2");
    assert_ne!(table.play("Sam", "!doom alex", GOOD), BLOCKED);
}
