use rampart_core::view::Cue;
use rampart_shared::PlayerId;
use serde_json::json;

use super::*;
use crate::Social;
use rampart_core::dice::Dice;
use rampart_core::event::{EventKind, Given};
use rampart_core::games::{Act, Game};
use rampart_core::outcome::Status;

macro_rules! rows {
    ($($name:ident: $typed:literal, $roll:ident => $you:literal, $them:literal, $line:literal;)*) => {$(
        #[test]
        fn $name() {
            let mut table = table();
            assert_eq!(table.play("Sam", $typed, $roll), $line);
            assert_eq!((table.points("Sam"), table.points("Alex")), ([$you; 5], [$them; 5]));
        }
    )*};
}

rows! {
    throw_hit: "!foodfight throw alex", GOOD => 3, -1, "🎯 Hit! Sam +3 (3 pts) · Alex −1";
    throw_miss: "!foodfight throw alex", BAD => -1, 1, "💨 Miss! Sam −1 (−1 pt) · Alex +1";
    throw_backfire: "!foodfight throw alex", WORST => -2, 2, "🔄 Backfire! Sam −2 (−2 pts) · Alex +2";
    feed_tasty: "!foodfight feed alex", GOOD => 1, 2, "😋 Tasty! Sam +1 (1 pt) · Alex +2";
    feed_gross: "!foodfight feed alex", BAD => -1, -1, "🤢 Gross! Sam −1 (−1 pt) · Alex −1";
    feed_spill: "!foodfight feed alex", WORST => -2, 1, "💦 Spill! Sam −2 (−2 pts) · Alex +1";
    doom_doomed: "!doom alex", GOOD => 3, -1, "💀 Doomed! Sam +3 (3 pts) · Alex −1";
    doom_escaped: "/doom fate @Alex", BAD => -1, 2, "🏃 Escaped! Sam −1 (−1 pt) · Alex +2";
    doom_backfired: "!doom alex geese", WORST => -2, 1, "🔄 Backfired! Sam −2 (−2 pts) · Alex +1";
    rescue_rescued: "!rescue alex", GOOD => 1, 2, "🛟 Rescued! Sam +1 (1 pt) · Alex +2 · 🛡️ Shielded for 1 h";
    rescue_caught: "/rescue attempt @Alex,", BAD => -1, -1, "🪤 Caught! Sam −1 (−1 pt) · Alex −1";
    rescue_sacrificed: "!rescue alex", WORST => -2, 3, "🕯️ Sacrificed! Sam −2 (−2 pts) · Alex +3 · 🛡️ Shielded for 1 h";
    potion_helpful_worked: "!potion alex luck", GOOD => 1, 2, "💚 Healed! Sam +1 (1 pt) · Alex +2";
    potion_harmful_worked: "/potion give alex frog", GOOD => 2, -2, "☠️ Poisoned! Sam +2 (2 pts) · Alex −2";
    potion_backfired: "!potion alex helpful", WORST => -2, 1, "🔄 Backfired! Sam −2 (−2 pts) · Alex +1";
    everyone_is_not_scored: "!doom @everyone", GOOD => 3, 0, "💀 Doomed! Sam +3 (3 pts)";
    a_role_is_not_scored: "!doom mods", BAD => -1, 0, "🏃 Escaped! Sam −1 (−1 pt)";
    aiming_at_yourself_moves_only_your_own_points: "!foodfight feed sam", GOOD => 1, 0, "😋 Tasty! Sam +1 (1 pt)";
}

#[test]
fn an_unknown_name_is_a_passer_by_and_is_never_echoed() {
    let mut table = table();
    table.force([GOOD]);
    let outcome = table.chat("Sam", "!doom rudeword");
    let seen = format!("{} {}", outcome.text(), outcome.on_air()).to_lowercase();
    assert!(seen.contains("a passer-by") && !seen.contains("rudeword"), "{seen}");
    assert_eq!(table.points("Sam"), [3; 5]);
}

#[test]
fn a_platforms_role_is_named_and_not_scored() {
    let mut table = table();
    let options = vec![("target".into(), Given::Group("Night Owls".into()))];
    let event = table.event("Sam", EventKind::Command { name: "doom fate".into(), options });
    table.force([GOOD]);
    let text = table.send(&event).expect(Status::Applied);
    assert!(text.contains("Night Owls") && text.ends_with("Sam +3 (3 pts)"), "{text}");
}

#[test]
fn a_banned_player_is_no_target() {
    let mut table = table();
    table.ok("Mod", "!games ban alex");
    assert_eq!(table.play("Sam", "!doom alex", GOOD), "💀 Doomed! Sam +3 (3 pts)");
}

#[test]
fn good_outcomes_build_a_streak_for_each_game_and_a_bad_one_ends_it() {
    let mut table = table();
    table.play("Sam", "!foodfight throw alex", GOOD);
    table.play("Sam", "!foodfight feed alex", GOOD);
    table.play("Sam", "!doom alex", BAD);
    assert_eq!(table.play("Sam", "!foodfight throw alex", GOOD), "🎯 Hit! Sam +3 (6 pts · 🔥 3 in a row) · Alex −1");
    table.play("Sam", "!foodfight feed alex", BAD);
    assert!(!table.play("Sam", "!foodfight throw alex", GOOD).contains('🔥'));
    assert!(table.ok("Sam", "!scoreboard").contains("🔥 best streak 3"));
}

#[test]
fn a_sacrifice_ends_a_streak() {
    let mut table = table();
    table.play("Sam", "!rescue alex", GOOD);
    table.play("Sam", "!rescue alex", WORST);
    assert!(!table.play("Sam", "!rescue alex", GOOD).contains('🔥'));
}

#[test]
fn a_new_month_is_a_fresh_start_that_keeps_the_year_and_all_time() {
    let mut table = table();
    table.play("Sam", "!doom alex", GOOD);
    table.wait_seconds(20 * 86_400);
    assert_eq!(table.points("Sam"), [0, 0, 0, 3, 3]);
}

#[test]
fn a_play_goes_in_the_feed() {
    let mut table = table();
    table.force([GOOD]);
    let outcome = table.chat("Sam", "!foodfight throw alex");
    let Some(Cue::Feed(feed)) = outcome.shown().pop() else { panic!("{:?}", outcome.cues) };
    assert_eq!(format!("{} {} {}", feed.icon, feed.line, feed.value), "pie Sam splats Alex +3");
}

#[test]
fn the_default_odds_are_exact() {
    for (typed, expected) in [
        ("!foodfight throw chat", [("Hit", 60), ("Miss", 24), ("Backfire", 16)]),
        ("!foodfight feed chat", [("Tasty", 60), ("Gross", 20), ("Spill", 20)]),
        ("!doom chat", [("Doomed", 60), ("Escaped", 20), ("Backfired", 20)]),
        ("!rescue chat", [("Rescued", 60), ("Caught", 20), ("Sacrificed", 20)]),
        ("!potion chat harmful", [("Poisoned", 70), ("Healed", 0), ("Backfired", 30)]),
    ] {
        let mut table = table();
        let lines: Vec<_> = (0..100).map(|roll| table.play("Sam", typed, (f64::from(roll) + 0.5) / 100.0)).collect();
        assert_eq!(expected.map(|(word, _)| (word, lines.iter().filter(|line| line.contains(word)).count())), expected);
    }
}

#[test]
fn odds_are_settings() {
    let mut table = table();
    table.set(json!({"social": {"odds": {"doom": {"success": 0, "failure": 0}}}})).unwrap();
    assert!(table.play("Sam", "!doom alex", GOOD).contains("Backfired"));
    let error = table.set(json!({"social": {"odds": {"doom": {"backfire": 0}}}})).unwrap_err();
    assert_eq!(error.to_string(), "social.odds.doom: needs one weight above zero");
}

#[test]
fn the_pretend_crowd_plays_every_game_and_is_never_refused() {
    let mut table = Table::new();
    let crowd: Vec<PlayerId> = (0..8).map(|n| table.join(&format!("p{n}"))).collect();
    let mut dice = Dice::seeded(3);
    for _ in 0..600 {
        for (player, act) in Social::pretend(&table, table.engine.now(), &crowd, &mut dice) {
            let Act::Type(typed) = act else { panic!("{act:?}") };
            let name = table.players[player].name().to_owned();
            table.ok(&name, &format!("!{typed}"));
        }
        table.wait_ms(500);
    }
    for game in ["potion", "foodfight", "doom", "rescue"] {
        assert!(table.ok("Mod", &format!("!leaderboard {game}")).contains("#1 p"), "{game}");
    }
}
