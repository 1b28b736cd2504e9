//! Rooms whose computer has the wrong date.

use jiff::Timestamp;
use rampart_shared::{Period, UtcTime};
use serde_json::json;

use super::social_plays::{GOOD, SocialPlays, table};
use rampart_core::amount::Tokens;
use rampart_core::calendar::{DAY_MS, Day, MINUTE_MS};
use rampart_core::players::{Periods, merge};
use rampart_core::points::undo;
use rampart_core::testing::{START, Table};
use rampart_core::{ledger, tips};
use rampart_social::{SocialGame, Tally, shield_ms};

/// From [`START`] to 2031, 2019 and the first day of 1970.
const FAR: [i64; 3] = [1500, -2900, -20_831];

fn day(date: &str) -> Day {
    Day::of(UtcTime(format!("{date}T12:00:00Z").parse::<Timestamp>().unwrap().as_millisecond()))
}

trait WrongDates {
    /// Starts again, so many days from Wednesday 13 January 2027.
    fn boot(&mut self, days: i64);
    fn score(&mut self, who: &str, points: i64);
    fn shield_minutes(&mut self, who: &str) -> Option<i64>;
}

impl WrongDates for Table {
    fn boot(&mut self, days: i64) {
        self.restart_at(START.plus_ms(days * DAY_MS));
    }

    fn score(&mut self, who: &str, points: i64) {
        let player = self.join(who);
        self.act(|turn| ledger::award(turn, player, "doom", points, "test"));
    }

    fn shield_minutes(&mut self, who: &str) -> Option<i64> {
        let player = self.join(who);
        shield_ms(self, player, self.engine.now()).map(|ms| ms / MINUTE_MS)
    }
}

/// Sam has 900 points this month, of which 300 are from this week and 100 from today.
fn regular() -> Table {
    let mut table = table();
    for (days, points) in [(0, 600), (6, 200), (7, 100)] {
        table.boot(days);
        table.score("Sam", points);
    }
    table
}

#[test]
fn a_clock_that_steps_back_over_midnight_keeps_the_day() {
    let today = day("2027-01-01");
    assert_eq!(today.advanced_to(Day::of(today.start().plus_ms(-60_000))), today);
    assert_eq!(day("2031-05-05").advanced_to(Day::of(today.start())), today);
}

#[test]
fn totals_return_with_what_was_scored_under_the_wrong_date() {
    for wrong in [1500, 2_000_000, 365, 31, 6, 2, -3, -12, -31, -365, -2900, -20_838] {
        for while_running in [false, true] {
            let mut table = regular();
            let set = |table: &mut Table, days| match while_running {
                true => table.set_clock(START.plus_ms(days * DAY_MS)),
                false => table.boot(days),
            };
            // A step back of three days fits the room's rest of six, so that case begins a few weeks on.
            let today = if wrong == -3 { 42 } else { 7 };
            if wrong == -3 {
                for days in 8..=today {
                    table.boot(days);
                    table.score("Kim", 1);
                }
            }
            let before = table.points("Sam");
            set(&mut table, today + wrong);
            table.score("Sam", 50);
            table.score("Newt", 5);
            set(&mut table, today);
            let expected = (before.map(|points| points + 50), [5; 5]);
            assert_eq!((table.points("Sam"), table.points("Newt")), expected, "{wrong} days");
        }
    }
}

#[test]
fn someone_who_did_not_play_meanwhile_has_just_what_they_had() {
    for wrong in FAR {
        let mut table = regular();
        table.boot(wrong);
        table.score("Alex", 1);
        table.boot(7);
        assert_eq!(table.points("Sam"), [100, 300, 900, 900, 900], "{wrong} days");
    }
}

#[test]
fn several_days_under_a_wrong_date_each_count_where_they_belong() {
    for wrong in [1500, 1502, 1504, 1448, 20, -2900, -2903, -40] {
        let mut table = regular();
        for days in 8..=11 {
            table.boot(days + wrong);
            table.score("Sam", 10);
        }
        table.boot(11);
        assert_eq!(table.points("Sam"), [10, 340, 940, 940, 940], "{wrong} days");
        table.boot(12);
        assert_eq!(table.points("Sam"), [0, 0, 940, 940, 940], "{wrong} days");
    }
}

#[test]
fn a_date_that_is_wrong_again_and_again_costs_nothing() {
    for dates in
        [[1500, 7, 1500], [-2900, 7, -2900], [1500, -2900, 1500], [-2900, 1500, -2900], [-2900, -20_831, -2900]]
    {
        let mut table = regular();
        for days in dates {
            table.boot(days);
            table.score("Sam", 1);
        }
        table.boot(7);
        assert_eq!(table.points("Sam"), [103, 303, 903, 903, 903], "{dates:?}");
    }
}

#[test]
fn a_short_step_back_that_may_be_a_correction_can_still_be_undone() {
    let mut table = regular();
    table.boot(3);
    table.score("Sam", 50);
    table.boot(7);
    assert_eq!(table.points("Sam"), [100, 300, 950, 950, 950]);
}

#[test]
fn a_room_that_began_under_a_wrong_date_keeps_its_points() {
    for wrong in FAR {
        let mut table = Table::beginning(1, START.plus_ms(wrong * DAY_MS));
        table.score("Sam", 50);
        table.boot(0);
        assert_eq!(table.points("Sam"), [50; 5], "{wrong} days");
        table.boot(40);
        assert_eq!(table.points("Sam"), [0, 0, 0, 50, 50], "{wrong} days");
    }
}

#[test]
fn a_room_that_was_off_starts_its_periods_at_zero() {
    for wrong in [0, 3, 31, 1500, -3, -31, -2900] {
        let mut table = regular();
        table.boot(7 + wrong);
        table.score("Sam", 50);
        table.boot(7);
        table.score("Sam", 1);
        table.boot(100);
        assert_eq!(table.points("Sam"), [0, 0, 0, 951, 951], "{wrong} days");
        table.boot(1507);
        assert_eq!(table.points("Sam"), [0, 0, 0, 0, 951], "{wrong} days");
    }
}

#[test]
fn points_do_not_come_again_when_the_wrong_date_really_arrives() {
    for wrong in [6, 31] {
        let mut table = regular();
        table.boot(7 + wrong);
        table.score("Sam", 50);
        table.boot(7);
        (0..wrong).for_each(|_| table.wait_ms(DAY_MS));
        assert_eq!(table.points("Sam")[..2], [0, 0], "{wrong} days");
    }
}

#[test]
fn tips_records_caps_and_boards_return_too() {
    for wrong in FAR {
        let mut table = table();
        table.set(json!({"social": {"daily_scored_plays": 4}})).unwrap();
        let sam = table.join("Sam");
        for days in [0, wrong] {
            table.boot(days);
            table.tip("Sam", "40");
            (0..2).for_each(|_| drop(table.play("Sam", "!doom alex", GOOD)));
            table.engine.report_board("", "month", 5).unwrap();
        }
        table.set_clock(START);
        let (player, today) = (&table.players[sam], table.engine.now().day);
        assert_eq!(player.tipped.each(today).map(|tokens| Tokens(tokens).floor()), [80; 5]);
        let count = |tally| player.progress.of::<rampart_social::Social>().count(tally, Period::Week, today);
        assert_eq!(count(Tally::Plays(SocialGame::Doom)), 4);
        assert!((2..=4).contains(&count(Tally::BestStreak(SocialGame::Doom))));
        table.play("Sam", "!doom alex", GOOD);
        assert_eq!(table.engine.report_board("doom", "month", 5).unwrap().entries[0].points, 12.into(), "{wrong} days");
    }
}

#[test]
fn what_was_booked_before_a_correction_is_taken_back_from_the_right_periods() {
    for wrong in FAR {
        let mut table = table();
        let sam = table.join("Sam");
        let mut booked = Vec::new();
        for days in [0, wrong] {
            table.boot(days);
            let tip = table.tip_event("Sam", "40");
            let tip = table.send(&tip).entry.unwrap();
            table.score("Sam", 7);
            booked.push((tip, table.entries().last().unwrap()));
        }
        table.boot(0);
        for (tip, points) in booked {
            table.act(|turn| tips::void(turn, &tip.clone().into(), false, "")).unwrap();
            table.act(|turn| undo(turn, &points, sam, "")).unwrap();
        }
        let (player, today) = (&table.players[sam], table.engine.now().day);
        let doom = Period::EACH.map(|period| player.scores.sum(|game| game == "doom", period, today));
        assert_eq!((player.tipped.each(today), doom), ([0; 5], [Some(0); 5]), "{wrong} days");
    }
}

#[test]
fn players_who_are_linked_under_a_wrong_date_keep_both_totals() {
    for wrong in FAR {
        let mut table = regular();
        let [alex, sam] = ["Alex", "Sam"].map(|who| table.join(who));
        table.score("Alex", 4);
        table.boot(wrong);
        table.act(|turn| merge(turn, alex, sam, Periods::Every));
        table.boot(7);
        assert_eq!(table.points("Alex"), [104, 304, 904, 904, 904], "{wrong} days");
    }
}

#[test]
fn a_shield_and_a_cooldown_from_the_future_end_and_never_come_back() {
    for wrong in [1, 3, 1500] {
        let mut table = Table::new();
        table.join("Alex");
        table.boot(wrong);
        table.play("Kim", "!rescue alex", GOOD);
        assert_eq!(table.shield_minutes("Alex"), Some(60));
        table.boot(0);
        assert_eq!(table.shield_minutes("Alex"), None);
        table.boot(wrong);
        assert_eq!(table.shield_minutes("Alex"), None);
        table.play("Kim", "!rescue alex", GOOD);
    }
}

#[test]
fn a_short_step_back_neither_lengthens_a_shield_nor_revives_one() {
    let mut table = table();
    table.play("Kim", "!rescue sam", GOOD);
    table.wait_ms(50 * MINUTE_MS);
    table.play("Kim", "!rescue alex", GOOD);
    table.wait_ms(20 * MINUTE_MS);
    table.set_clock(START.plus_ms(40 * MINUTE_MS));
    assert_eq!((table.shield_minutes("Sam"), table.shield_minutes("Alex")), (None, Some(40)));
    table.wait_ms(40 * MINUTE_MS);
    assert_eq!(table.shield_minutes("Alex"), None);
}

#[test]
fn the_pulse_goes_on_after_a_busy_hour_in_the_future() {
    let mut table = table();
    for days in [1500, 0] {
        table.boot(days);
        for _ in 0..60 {
            table.wait_ms(MINUTE_MS);
            table.tip("Sam", "1");
        }
    }
    let minutes = table.world.show.pulse.half_hour(table.engine.now().utc);
    assert_eq!(minutes.map(|minute| minute.tokens.floor()).collect::<Vec<_>>(), [1; 30]);
}
