//! Shows that follow the stream, free play between them, and the streamer's own days.

use rampart_core::event::{EventKind, Origin, ReplyRoute};
use rampart_core::show::{self, StartWith};
use rampart_core::testing::{START, Table};
use rampart_shared::view::ShowPhase::{self, Ended, Paused, Running};
use rampart_shared::{Period, Seq};
use serde_json::json;

const MINUTE: i64 = 60;
const HOUR: i64 = 60 * MINUTE;

fn stream(table: &mut Table, connection: &str, live: bool) {
    let mut event = table.event("Mod", EventKind::Stream { live });
    event.origin.connection = connection.into();
    table.send(&event);
}

fn phase(table: &Table) -> ShowPhase {
    table.world.show.phase
}

fn id(table: &Table) -> Seq {
    table.world.show.first_seq
}

/// The show's tips, and how many payments wait.
fn counts(table: &Table) -> (u64, usize) {
    (table.world.show.tips, table.engine.report_show().waiting)
}

#[test]
fn the_last_stream_to_stop_ends_the_show_unless_it_is_back_within_ten_minutes() {
    let mut table = Table::new();
    let first = id(&table);
    ["twitch", "kick"].into_iter().for_each(|name| stream(&mut table, name, true));
    stream(&mut table, "twitch", false);
    table.wait_seconds(HOUR);
    stream(&mut table, "kick", false);
    table.wait_seconds(10 * MINUTE - 1);
    stream(&mut table, "kick", true);
    table.wait_seconds(5 * HOUR);
    assert_eq!((phase(&table), id(&table)), (Running, first));

    stream(&mut table, "kick", false);
    let stopped = table.engine.now().utc;
    table.wait_seconds(10 * MINUTE);
    assert_eq!((phase(&table), table.engine.report_show().ended), (Ended, Some(stopped.0)));
}

#[test]
fn a_payment_between_shows_belongs_to_the_next_and_plays_ten_minutes_into_one_that_started_by_itself() {
    let mut table = Table::new();
    stream(&mut table, "twitch", true);
    table.tip("Mira", "25");
    stream(&mut table, "twitch", false);
    table.wait_seconds(20 * HOUR);
    table.tip("Ada", "10 USD");
    assert_eq!((phase(&table), counts(&table)), (Ended, (1, 1)));

    stream(&mut table, "twitch", true);
    table.act(show::pause);
    table.tip("Pip", "25");
    table.act(show::resume);
    table.wait_seconds(10 * MINUTE - 1);
    assert_eq!((counts(&table), table.world.show.tokens.floor()), ((2, 1), 1025));
    table.wait_seconds(1);
    assert_eq!(counts(&table), (2, 0));
}

#[test]
fn a_show_that_is_started_by_hand_plays_what_waited_at_once_and_stays_blank() {
    let mut table = Table::new();
    table.act(|turn| show::set_blank(turn, true));
    table.act(show::end);
    table.tip("Ada", "10 USD");
    assert_eq!(counts(&table), (0, 1));
    table.act(|turn| show::start(turn, StartWith::Reset));
    assert_eq!((counts(&table), table.world.show.blank), ((1, 0), true));
}

#[test]
fn starting_a_show_that_is_on_changes_nothing() {
    let mut table = Table::new();
    table.tip("Mira", "25");
    table.act(show::pause);
    let before = table.world.clone();
    table.act(|turn| show::start(turn, StartWith::Reset));
    assert_eq!(table.world, before);
}

#[test]
fn neither_pause_nor_resume_nor_a_reconnect_reopens_an_ended_show() {
    let mut table = Table::new();
    stream(&mut table, "twitch", true);
    table.act(show::end);
    table.ok("Mod", "!games pause");
    assert_eq!((phase(&table), table.engine.report_show().paused), (Ended, true));
    table.ok("Mod", "!games resume");
    stream(&mut table, "twitch", true);
    assert_eq!((phase(&table), table.engine.report_show().paused), (Ended, false));
}

#[test]
fn where_nothing_reports_the_stream_quiet_hours_end_a_show_and_the_next_activity_starts_another() {
    let mut table = Table::new();
    table.join("Ada");
    let first = id(&table);
    table.wait_seconds(3 * HOUR);
    table.ok("Mira", "!doom ada");
    table.wait_seconds(4 * HOUR - 1);
    assert_eq!(phase(&table), Running);
    table.wait_seconds(1);
    assert_eq!(table.engine.report_show().ended, Some(START.plus_ms(3 * HOUR * 1000).0));
    table.ok("Mira", "!points");
    assert_eq!(phase(&table), Ended);
    assert!(table.tip("Mira", "25").contains("damage points"));
    assert!(id(&table) > first && counts(&table) == (1, 0));
}

#[test]
fn a_stream_whose_end_was_missed_while_rampart_was_off_is_not_tomorrows_show() {
    let mut table = Table::new();
    stream(&mut table, "twitch", true);
    table.tip("Mira", "25");
    table.restart_at(START.plus_ms(20 * HOUR * 1000));
    stream(&mut table, "twitch", true);
    assert_eq!((phase(&table), counts(&table)), (Running, (0, 0)));
}

#[test]
fn a_short_test_of_the_stream_plays_no_waiting_payment() {
    let mut table = Table::new();
    table.act(show::end);
    table.tip("Mira", "50 USD");
    stream(&mut table, "twitch", true);
    table.wait_seconds(MINUTE);
    stream(&mut table, "twitch", false);
    (0..15).for_each(|_| table.wait_seconds(MINUTE));
    assert_eq!((phase(&table), counts(&table).1), (Ended, 1));
}

#[test]
fn a_blip_after_the_last_call_starts_no_show_and_a_later_stream_does() {
    let mut table = Table::new();
    stream(&mut table, "twitch", true);
    table.act(show::end);
    for (off_seconds, expected) in [(20, Ended), (HOUR, Running)] {
        stream(&mut table, "twitch", false);
        table.wait_seconds(off_seconds);
        stream(&mut table, "twitch", true);
        assert_eq!(phase(&table), expected);
    }
}

#[test]
fn a_connection_that_is_removed_while_live_holds_no_show_open() {
    let mut table = Table::new();
    ["old", "new"].into_iter().for_each(|name| stream(&mut table, name, true));
    table.act(|turn| show::forget_reporters(turn, |name| name == "old"));
    stream(&mut table, "new", false);
    table.wait_seconds(HOUR);
    assert_eq!(phase(&table), Ended);
}

#[test]
fn with_its_only_reporter_gone_a_room_follows_its_viewers_again() {
    let mut table = Table::new();
    [true, false].into_iter().for_each(|live| stream(&mut table, "relay", live));
    table.wait_seconds(20 * HOUR);
    table.act(|turn| show::forget_reporters(turn, |_| true));
    table.tip("Mira", "25");
    assert_eq!((phase(&table), counts(&table)), (Running, (1, 0)));
}

#[test]
fn a_pause_outlasts_the_streams_end_and_its_next_start() {
    let mut table = Table::new();
    stream(&mut table, "twitch", true);
    table.act(show::pause);
    stream(&mut table, "twitch", false);
    table.wait_seconds(HOUR);
    assert_eq!(phase(&table), Ended);
    stream(&mut table, "twitch", true);
    assert_eq!(phase(&table), Paused);
}

#[test]
fn free_games_go_on_between_shows_where_a_connection_says_so() {
    let mut table = Table::new();
    table.join("Ada");
    table.act(show::end);
    assert_eq!(table.refused("Mira", "!doom ada"), "Mira: The games rest until the next show.");
    table.origin = Origin { free_play: true, ..Origin::new("discord", ReplyRoute::Buttons) };
    table.wait_seconds(9 * HOUR);
    table.ok("Mira", "!duel ada");
    table.wait_seconds(HOUR);
    assert!(table.fired.iter().any(|fired| !fired.replies.is_empty()), "the challenge runs out");
    table.act(show::pause);
    assert_eq!(table.refused("Mira", "!doom ada"), "Mira: The games are paused right now.");
    assert_eq!((phase(&table), table.world.show.plays), (Ended, 0));
}

#[test]
fn the_last_call_says_what_is_left_and_ends_the_show_after_five_minutes() {
    let mut table = Table::with(json!({"barrier": {"goals": [{"name": "Song", "trigger": 25, "health": 1000}]}}));
    let (_, outcome) = table.engine.act("mod".into(), false, |turn| show::call_last(turn).unwrap());
    table.keep(&outcome);
    assert_eq!(outcome.text(), "Last call! The show ends in 5 min. Still to pay: about $13 for Song.");
    table.wait_seconds(4 * MINUTE);
    table.act(show::call_last).unwrap();
    table.tip("Mira", "3 USD");
    table.wait_seconds(MINUTE);
    assert_eq!(table.fired.last().unwrap().text(), "That's the show! 1 tip came to $3. Thank you!");
    assert_eq!((phase(&table), table.view().show.last_call), (Ended, None));
}

#[test]
fn periods_follow_the_time_zone_and_the_hour_at_which_a_day_starts() {
    let mut table = Table::with(json!({"time": {"zone": "america/new york", "day_starts_at": 5}}));
    assert_eq!(json!(table.world.settings.time)["zone"], "America/New_York");
    let mira = table.join("Mira");
    table.tip("Mira", "25");
    let today = |table: &Table| table.players[mira].tipped.get(Period::Day, table.engine.now().day);
    // The table starts at noon UTC, which is 7 in the morning there.
    table.wait_seconds(22 * HOUR - 1);
    assert_eq!(today(&table), 25_000_000);
    table.wait_seconds(1);
    assert_eq!(today(&table), 0);
    let refusal = table.set(json!({"time": {"zone": "Mars/Olympus"}})).unwrap_err().to_string();
    assert_eq!(refusal, "time.zone: is not the name of a time zone, such as America/New_York or UTC");
}

#[test]
fn the_currencies_that_the_platforms_send_have_rates() {
    let rates = &rampart_core::settings::MoneySettings::default().rates;
    for code in "ARS BAM CLP COP PEN RUB ILS MYR TRY UAH IDR VND AED SAR RON BGN ISK NGN EGP UGX".split(' ') {
        assert!(rates.contains_key(code), "{code}");
    }
}
