use serde_json::json;

use super::*;
use rampart_core::outcome::Status;
use rampart_core::testing::START;

#[test]
fn each_game_has_a_cooldown_of_20_seconds_for_each_person() {
    let mut table = Table::new();
    table.ok("Sam", "!doom chat");
    table.ok("Alex", "!doom chat");
    table.wait_ms(19_999);
    assert_eq!(table.refused("Sam", "!doom chat"), "Sam: !doom is on cooldown. Try again in 1 s.");
    table.wait_ms(1);
    table.ok("Sam", "!doom chat");
}

#[test]
fn switching_games_is_fine_but_throw_and_feed_share_a_cooldown() {
    let mut table = Table::new();
    table.ok("Sam", "!foodfight throw chat");
    table.ok("Sam", "!potion chat");
    table.refused("Sam", "!foodfight feed chat");
}

#[test]
fn six_plays_a_minute_across_all_the_games() {
    let mut table = Table::new();
    for game in ["doom", "potion", "rescue", "foodfight feed", "doom", "potion"] {
        table.ok("Sam", &format!("!{game} chat"));
        table.wait_seconds(8);
    }
    assert_eq!(table.refused("Sam", "!rescue chat"), "Sam: The limit is 6 plays a minute. Try again in 12 s.");
    table.wait_seconds(12);
    table.ok("Sam", "!rescue chat");
    table.refused("Sam", "!doom chat");
}

#[test]
fn a_refused_play_is_private_told_once_and_does_not_count() {
    let mut table = Table::new();
    table.play("Sam", "!doom chat", GOOD);
    let refusals: Vec<_> = (0..10).map(|_| table.chat("Sam", "!doom chat")).collect();
    assert!(refusals.iter().all(|outcome| outcome.status == Status::Refused && outcome.replies[0].is_private()));
    assert_eq!(refusals.iter().filter(|outcome| !outcome.replies[0].repeated).count(), 1);
    table.wait_seconds(20);
    table.play("Sam", "!doom chat", GOOD);
    assert!(table.ok("Sam", "!scoreboard").contains("6 pts, rank #1, 2 plays"));
}

#[test]
fn past_the_daily_cap_of_20_a_play_is_just_for_fun() {
    let mut table = table();
    for action in ["throw", "feed"].repeat(10) {
        table.play("Sam", &format!("!foodfight {action} alex"), GOOD);
    }
    let line = table.play("Sam", "!foodfight throw alex", GOOD);
    assert_eq!(line, "🎯 Hit! Just for fun: past the daily cap of 20 scored plays.");
    assert_eq!((table.points("Sam"), table.points("Alex")), ([40; 5], [10; 5]));
    assert!(table.ok("Sam", "!scoreboard").ends_with("21 plays, 🎯 10 hits, 🍽️ 10 tasty meals, 🔥 best streak 20"));
    assert!(table.play("Sam", "!doom alex", GOOD).contains("Sam +3"));
}

#[test]
fn the_daily_cap_lifts_at_midnight_utc() {
    let mut table = table();
    table.set(json!({"social": {"daily_scored_plays": 1}})).unwrap();
    table.play("Sam", "!doom alex", GOOD);
    table.wait_ms(12 * 3_600_000 - 1);
    assert!(table.play("Sam", "!doom alex", GOOD).contains("Just for fun"));
    table.wait_ms(1);
    assert!(table.play("Sam", "!doom alex", GOOD).contains("Sam +3"));
}

#[test]
fn limits_hold_across_a_restart() {
    let mut table = Table::with(json!({"social": {"per_minute": 2}}));
    table.ok("Sam", "!doom chat");
    table.restart();
    assert!(table.refused("Sam", "!doom chat").contains("cooldown"));
    table.ok("Sam", "!potion chat");
    assert!(table.refused("Sam", "!rescue chat").contains("2 plays a minute"));
}

#[test]
fn a_clock_that_steps_back_locks_nobody_out() {
    let mut table = Table::new();
    table.ok("Sam", "!doom chat");
    table.set_clock(START.plus_ms(-3_600_000));
    table.ok("Sam", "!doom chat");
    table.refused("Sam", "!doom chat");
}

#[test]
fn the_general_rate_limit_does_not_apply_to_games() {
    let mut table = table();
    table.set(json!({"chat": {"commands_per_minute": 1}})).unwrap();
    table.ok("Sam", "!doom alex");
    table.ok("Sam", "!points");
    table.refused("Sam", "!points");
    table.ok("Sam", "!doom alex");
}

#[test]
fn a_limit_set_for_one_games_command_still_applies() {
    let mut table = table();
    table.set(json!({"commands": {"doom": {"per_minute": 1}}})).unwrap();
    table.ok("Sam", "!doom alex");
    assert!(table.refused("Sam", "!doom fate alex").contains("Slow down"));
    table.ok("Sam", "!potion alex");
}
