use rampart_gathering_view::Side;

use super::super::minigames::timing::{Phase, Timing};
use super::*;
use rampart_core::dice::Dice;
use rampart_core::event::EventKind;

impl Run {
    fn timing(&self) -> Timing {
        let Play::Timing(timing) = &self.play else { panic!("not timing") };
        timing.clone()
    }
}

fn await_signal(table: &mut Table) {
    while table.beat() != Beat::Signal {
        table.await_timer();
    }
}

fn at_the_signal(mut table: Table) -> Table {
    table.ok("Fern", "!gather");
    await_signal(&mut table);
    table
}

/// Follows every pull, and counts them.
fn reel_in(table: &mut Table) -> u32 {
    table.ok("Fern", "!now");
    let mut pulls = 0;
    while let Beat::Pull { side, .. } = table.beat() {
        table.ok("Fern", &format!("!{}", side.name()));
        pulls += 1;
    }
    pulls
}

fn reaction_after(table: &mut Table, wait_ms: i64, sent_ms_ago: Option<i64>) -> String {
    table.wait_ms(wait_ms);
    let mut event = table.event("Fern", EventKind::Chat("!now".into()));
    event.sent_at = sent_ms_ago.map(|ago| table.engine.now().utc.plus_ms(-ago));
    table.send(&event);
    table.run_card().status.to_string()
}

#[test]
fn each_of_three_landed_attempts_is_a_find() {
    let mut table = plain("timing");
    table.ok("Fern", "!gather");
    for _ in 0..3 {
        await_signal(&mut table);
        table.ok("Fern", "!now");
    }
    assert_eq!(table.bag("Fern").count("stone"), 3);
    assert!(table.gatherers().is_empty());
}

#[test]
fn reacting_early_loses_the_attempt_and_a_stray_reaction_costs_nothing() {
    let mut table = plain("timing");
    table.ok("Fern", "!gather");
    assert_eq!(table.ok("Fern", "!now"), "Fern: Too early! · !now at the signal\nAttempt 1 of 3");
    assert_eq!(table.refused("Fern", "!now"), "Fern: The next attempt has not begun.");
    table.await_timer();
    assert_eq!(table.run_card().progress, "Attempt 2 of 3");
}

#[test]
fn the_window_ends_on_the_millisecond() {
    assert_eq!(reaction_after(&mut at_the_signal(plain("timing")), 3030, None), "Found 🗿 Stone");
    assert_eq!(reaction_after(&mut at_the_signal(plain("timing")), 3031, None), "Too late!");
}

#[test]
fn a_generous_stream_delay_lengthens_the_window_but_not_the_countdown() {
    for (wait_ms, expected) in [(15_030, "Found 🗿 Stone"), (15_031, "Too late!")] {
        let mut table = plain("timing");
        table.origin.stream_delay_ms = 4000;
        let mut table = at_the_signal(table);
        assert_eq!(table.run_card().countdown.unwrap().until, table.engine.now().show.plus_ms(3030));
        assert_eq!(reaction_after(&mut table, wait_ms, None), expected);
    }
}

fn on_a_stream(mut table: Table) -> Table {
    table.origin.stream_delay_ms = 4000;
    at_the_signal(table)
}

#[test]
fn a_viewers_delay_is_learnt_from_a_move_and_kept_for_their_next_run() {
    for (wait_ms, expected) in [(9530, "Found 🗿 Stone"), (9531, "Too late!")] {
        let mut table = on_a_stream(plain("timing"));
        reaction_after(&mut table, 7000, None);
        table.ok("Fern", "!leave");
        table.restart();
        table.ok("Fern", "!gather");
        await_signal(&mut table);
        let skill_ms = table.run().timing().window_ms - 3030;
        assert_eq!(reaction_after(&mut table, wait_ms + skill_ms, None), expected);
    }
}

#[test]
fn a_move_that_comes_after_its_window_costs_no_second_attempt_and_widens_the_next() {
    let mut table = on_a_stream(plain("timing"));
    reaction_after(&mut table, 1000, None);
    await_signal(&mut table);
    assert_eq!(reaction_after(&mut table, 11_500, None), "Wait for it…");
    await_signal(&mut table);
    reaction_after(&mut table, 11_500, None);
    assert_eq!(table.bag("Fern").count("stone"), 2);
}

#[test]
fn a_repeat_costs_nothing_and_is_not_answered_in_chat_until_the_viewer_has_seen_the_result() {
    let mut table = on_a_stream(plain("timing"));
    table.wait_ms(6500);
    table.force([Dice::HIGH; 8]);
    table.ok("Fern", "!now");
    table.wait_ms(7999);
    let repeat = table.chat("Fern", "!now");
    assert_eq!((repeat.text().as_str(), repeat.replies[0].repeated), ("Fern: That move has already counted.", true));
    assert_eq!(reaction_after(&mut table, 1, None), "Too early!");
}

#[test]
fn a_repeated_pull_does_not_answer_the_next_one() {
    let mut table = on_a_stream(yielding("timing", "blue-gem"));
    table.force([Dice::LOW, Dice::LOW, Dice::LOW, Dice::HIGH]);
    table.ok("Fern", "!now");
    table.ok("Fern", "!left");
    table.refused("Fern", "!left");
    table.ok("Fern", "!right");
    assert_eq!(table.run().haul.len(), 1);
}

#[test]
fn a_reaction_is_timed_by_the_platforms_timestamp() {
    let outcome = |wait_ms, ago| reaction_after(&mut at_the_signal(plain("timing")), wait_ms, Some(ago));
    assert_eq!(outcome(4500, 1500), "Found 🗿 Stone");
    assert_eq!(outcome(4500, 1400), "Too late!");
    for wrong_clock in [3_600_000, -3_600_000] {
        assert_eq!(outcome(500, wrong_clock), "Found 🗿 Stone");
    }
}

#[test]
fn an_unanswered_run_plays_itself_out() {
    let mut table = plain("timing");
    table.ok("Fern", "!gather");
    table.wait_seconds(60);
    assert_eq!(
        table.heard_from_timers(),
        "Fern: Too late! · Pit: Nothing this time · +20 XP · Dig is now 2! · Energy 9/10"
    );
}

#[test]
fn skill_tools_and_steps_move_the_window_down_to_its_floor() {
    for (harder, expected) in [(0, 3030), (1, 2630), (2, 2500), (-1, 3430)] {
        assert_eq!(with_effects("timing", json!({"harder": harder})).sample_run().timing().window_ms, expected);
    }
    let mut table = plain("timing");
    table.train(20);
    table.grant_item("Fern", "drill", 1);
    assert_eq!(table.sample_run().timing().window_ms, 3000 + 20 * 30 + 3 * 300);
}

#[test]
fn rarer_finds_pull_more_often() {
    for (item, pulls) in [("stone", 0), ("shell", 1), ("blue-gem", 2), ("crown", 3), ("star", 3)] {
        let mut table = at_the_signal(yielding("timing", item));
        assert_eq!(reel_in(&mut table), pulls, "{item}");
        assert_eq!(table.run().haul.len(), 1);
    }
}

#[test]
fn the_location_caps_the_pulls_and_skill_25_removes_one() {
    for (most_pulls, skill, pulls) in [(1, 1, 1), (3, 24, 3), (3, 25, 2), (0, 25, 0)] {
        let location = json!({"loot": [{"item": "star"}], "timing": {"most_pulls": most_pulls}});
        let mut table = Table::with(content("timing", location, json!({})));
        table.train(skill);
        assert_eq!(reel_in(&mut at_the_signal(table)), pulls);
    }
}

#[test]
fn a_wrong_or_unanswered_pull_loses_the_find() {
    for answers in [true, false] {
        let mut table = at_the_signal(yielding("timing", "shell"));
        table.ok("Fern", "!now");
        let Beat::Pull { side, .. } = table.beat() else { panic!("no pull") };
        if answers {
            table.ok("Fern", if side == Side::Left { "!right" } else { "!left" });
        } else {
            table.await_timer();
        }
        assert_eq!((table.run_card().status.to_string(), table.run().haul.len()), ("It got away!".into(), 0));
    }
}

#[test]
fn false_alarms_precede_45_waits_in_100() {
    let decoy_first = Phase::Waiting { decoy_first: true };
    for (mut table, expected) in [(with_rule("timing", "false_alarms"), 0.45), (plain("timing"), 0.0)] {
        assert_share((0..600).filter(|_| table.sample_run().timing().phase == decoy_first).count(), 600, expected);
    }
}

#[test]
fn reacting_to_a_decoy_is_early_even_through_the_stream_delay() {
    let mut table = with_rule("timing", "false_alarms");
    table.set(json!({"gathering": {"tuning": {"false_alarm_percent": 100}}})).unwrap();
    table.origin.stream_delay_ms = 4000;
    table.ok("Fern", "!gather");
    table.await_timer();
    assert_eq!(table.beat(), Beat::Decoy);
    assert_eq!(reaction_after(&mut table, 4000 + 2400, None), "Too early!");
}

#[test]
fn twice_takes_two_good_reactions_in_a_row() {
    let mut table = at_the_signal(with_rule("timing", "twice"));
    assert_eq!(reaction_after(&mut table, 0, None), "Good! Once more…");
    assert_eq!(reaction_after(&mut table, 0, None), "Too early!");
    for expected in ["Good! Once more…", "Found 🗿 Stone"] {
        await_signal(&mut table);
        assert_eq!(reaction_after(&mut table, 0, None), expected);
    }
    assert_eq!(table.run_card().progress, "Attempt 2 of 3");
}

#[test]
fn a_fragile_run_ends_at_the_first_mistake_and_keeps_its_finds() {
    let mut table = at_the_signal(with_rule("timing", "fragile"));
    table.ok("Fern", "!now");
    table.await_timer();
    assert_eq!(
        table.ok("Fern", "!now"),
        "Fern: Too early! · Pit: 🗿 Stone · +20 XP · +2 pts · Dig is now 2! · Energy 9/10"
    );
}

#[test]
fn the_window_stands_still_through_a_pause_and_a_restart() {
    let mut table = at_the_signal(plain("timing"));
    table.act(rampart_core::show::pause);
    table.wait_seconds(600);
    table.restart();
    table.act(rampart_core::show::resume);
    assert_eq!(reaction_after(&mut table, 3000, Some(0)), "Found 🗿 Stone");
}
