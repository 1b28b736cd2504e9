//! What the overlay makes of the real cues and views.

use rampart_barrier_view::CITADEL;
use rampart_barrier_view::moments::{Battle, Moments};
use rampart_shared::Cue;

use super::*;

fn on_screen(table: &mut Table) -> Battle {
    let view = table.view_of::<Barrier>();
    Battle::new(view.barriers, view.citadel, view.crown, view.left)
}

/// The moments of one tip from Mira, and the battle as it ends.
fn moments_of(table: &mut Table, amount: &str) -> (Moments, Battle) {
    let mut moments = Moments::default();
    moments.shown = on_screen(table);
    let event = table.tip_event("Mira", amount);
    table.send(&event).cues_of::<Barrier>().into_iter().for_each(|cue| moments.push(cue));
    (moments, on_screen(table))
}

/// A line for each moment: its length, each barrier's name and health, who broke one, and who has the crown.
fn film((mut moments, latest): (Moments, Battle)) -> Vec<String> {
    let mut lines = Vec::new();
    while let (_, Some(ms)) = moments.advance(&latest) {
        let Battle { targets, crown, fall, .. } = &moments.shown;
        let mut words = Vec::from_iter(targets.iter().map(|target| match target.id {
            CITADEL => format!("level {} {}", target.round + 1, if target.health > 0 { "up" } else { "down" }),
            _ => format!("{} {}", target.name, target.health),
        }));
        words.extend(fall.iter().map(|fall| format!("by {} for {}", fall.by, fall.paid)));
        words.extend(crown.iter().map(|name| format!("{name} reigns")));
        lines.push(format!("{ms}: {}", words.join(", ")));
    }
    assert_eq!(moments.shown, latest);
    lines
}

#[test]
fn each_goal_of_a_list_falls_and_rises_in_turn() {
    let then = json!([{"name": "Duet", "health": 200}, {"name": "Opera", "health": 300}]);
    let mut table = table(json!({}), json!({"goals": [{"name": "Song", "trigger": 25, "health": 100, "then": then}]}));
    let expected = [
        "3000: Song 0, by Mira for 800 tokens",
        "1500: Duet 200",
        "3000: Duet 0, by Mira for 800 tokens",
        "1500: Opera 300",
    ];
    assert_eq!(film(moments_of(&mut table, "800")), expected);
    assert_eq!(health(&table), [280]);
}

#[test]
fn the_citadel_waits_for_the_last_goal_and_the_crown_for_its_fall() {
    let citadel = json!({"first_percent": 10, "attack_price": 25});
    let goals = json!([{"name": "Song", "trigger": 25, "health": 10}, {"name": "Dance", "trigger": 50, "health": 10}]);
    let mut table = table(json!({}), json!({"goals": goals, "expected_earnings": 10_000, "citadel": citadel}));
    let expected = [
        "3000: Song 0, Dance 10, by Mira for 1,200 tokens",
        "3000: Song 0, Dance 0, by Mira for 1,200 tokens",
        "1500: Song 0, Dance 0, level 1 up",
        "3000: Song 0, Dance 0, level 1 down, by Mira for 1,200 tokens",
        "1000: Song 0, Dance 0, level 1 down, by Mira for 1,200 tokens, Mira reigns",
        "1500: Song 0, Dance 0, level 2 up, Mira reigns",
    ];
    assert_eq!(film(moments_of(&mut table, "1200")), expected);
}

#[test]
fn a_huge_payment_is_played_out_within_a_minute() {
    let mut table = table(json!({}), json!({"expected_earnings": 1000}));
    let lines = film(moments_of(&mut table, "900000"));
    let ms: u32 = lines.iter().map(|line| line.split_once(':').unwrap().0.parse::<u32>().unwrap()).sum();
    assert!((30_000..=60_000).contains(&ms), "{ms}");
    assert!(lines[0].contains("Song 0") && lines[1].contains("Dance 0"), "{lines:?}");
}

#[test]
fn a_name_that_is_hidden_leaves_the_moments_to_come() {
    let (mut moments, latest) = moments_of(&mut plain(), "5300");
    moments.advance(&latest);
    moments.forget_names(&latest);
    assert!(!film((moments, latest)).concat().contains("Mira"));
}

#[test]
fn a_broken_goal_is_a_feed_line_that_no_flood_folds_away() {
    let mut table = plain();
    let event = table.tip_event("Mira", "260");
    let vital = table.send(&event).shown().into_iter().filter_map(|cue| match cue {
        Cue::Feed(feed) if feed.vital => Some(feed.line.to_string()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(vital), ["Mira breaks Song"]);
}

#[test]
fn goals_say_how_to_aim_at_them_while_there_is_a_choice() {
    let mut table = plain();
    let aims = |table: &mut Table| json!(Vec::from_iter(on_screen(table).targets.into_iter().map(|goal| goal.aim)));
    assert_eq!(aims(&mut table), json!(["!aim 1", "!aim 2"]));
    set_health(&mut table, 0, 0);
    assert_eq!(aims(&mut table), json!([null, null]));
}

#[test]
fn a_banned_players_boost_is_neither_shown_nor_counted() {
    let mut table = plain();
    table.tip("Mira", "100");
    table.ok("Mod", "!games ban mira");
    let boosts = table.view_of::<Barrier>().boosts;
    assert_eq!((boosts.shown.len(), boosts.more), (0, 0));
}
