use crate::rooms::{CROWDS, Payment};
use crate::table::{answers_in_chat, bites, paying_evenings, replies, sum, well_priced, whole_evenings};
use crate::{Plan, ROOMS, Room, Share, Tally};

const USUAL: &Room = &ROOMS[0];

#[test]
fn the_rooms_pay_what_they_are_said_to() {
    assert_eq!(ROOMS.each_ref().map(Room::earnings), [32_300, 2000, 300_000, 3000]);
    assert_eq!(USUAL.payments().count(), 52);
}

#[test]
fn a_seed_gives_the_same_evening_again() {
    let transcript = |seed| Plan { keeps_transcript: true, ..Plan::new(&ROOMS[1], seed) }.play().transcript;
    assert_eq!(transcript(7), transcript(7));
    assert_ne!(transcript(7), transcript(8));
}

/// Bounds the first five rows of the table.
fn check_payments(room: &'static Room, count: u64) {
    let evenings = paying_evenings(room, count);
    for (seed, Tally { battle, .. }) in (1..).zip(&evenings) {
        let token_boosts = room.payments().filter(|payment| matches!(payment, Payment::Tokens(100))).count();
        let striking = room.payments().count() - token_boosts;
        assert_eq!(battle.damaging, Share { part: striking, whole: striking }, "seed {seed}");
        assert_eq!((battle.empty_minutes, battle.repeated_goals), (0, 0), "seed {seed}");
        assert!(battle.prizes <= 5, "seed {seed}: {} prizes", battle.prizes);
    }
    assert!(evenings.iter().any(|evening| evening.battle.prizes > 0));
    assert!(well_priced(&evenings).percent() >= 90.0, "{}", well_priced(&evenings));
}

#[test]
fn every_payment_lands_and_the_goals_last_in_the_usual_room() {
    check_payments(USUAL, 60);
}

#[test]
fn every_payment_lands_and_the_goals_last_in_the_small_room() {
    check_payments(&ROOMS[1], 200);
}

#[test]
fn every_payment_lands_and_the_goals_last_in_the_large_room() {
    check_payments(&ROOMS[2], 20);
}

#[test]
fn every_payment_lands_and_the_goals_last_in_the_cam_room() {
    check_payments(&ROOMS[3], 50);
}

#[test]
fn the_bot_says_at_most_one_reply_to_three_commands_and_nine_bites_in_ten_land_at_any_delay() {
    let evenings = whole_evenings(USUAL, 2, true);
    let replies = replies(&evenings);
    assert!((2 * 2300..2 * 2700).contains(&replies.whole) && replies.part * 3 <= replies.whole, "{replies}");
    assert!(
        bites(&evenings).iter().all(|landed| landed.whole >= 20 && landed.percent() > 90.0),
        "{:?}",
        bites(&evenings)
    );
}

#[test]
fn a_quiet_chat_gets_at_most_one_answer_to_three_commands() {
    for (room, count) in [(&ROOMS[1], 20), (&ROOMS[3], 3)] {
        let answers = answers_in_chat(&whole_evenings(room, count, true));
        assert!(answers.part > 0 && answers.part * 3 <= answers.whole, "{}: {answers}", room.name);
    }
}

#[test]
fn the_overlay_shows_every_answer_within_five_seconds_where_the_bot_cannot_chat() {
    for room in [USUAL, &ROOMS[3]] {
        let evenings = whole_evenings(room, 1, false);
        let (quiz, answers) = (sum(&evenings, |it| it.quiz.0), sum(&evenings, |it| it.answers));
        assert!(quiz.whole >= 190 && quiz.part == quiz.whole, "{}: {quiz}", room.name);
        assert!(answers.whole >= 50 && answers.part == answers.whole, "{}: {answers}", room.name);
    }
}

#[test]
fn crowds_of_3_to_3000_win_between_55_and_80_sieges_in_100() {
    for (crowd, sieges) in CROWDS.iter().zip([60, 60, 40, 24, 12]) {
        let won = Plan::new(crowd, 1).fight_sieges(sieges);
        println!("{} fighters win {won}", crowd.chatters);
        assert!(won.whole == sieges && (55.0..=80.0).contains(&won.percent()), "{}: {won}", crowd.chatters);
    }
}

#[test]
fn the_catapult_adds_at_most_an_eighth_and_the_goals_still_last() {
    for (room, count) in [(USUAL, 2), (&ROOMS[1], 20), (&ROOMS[2], 2), (&ROOMS[3], 3)] {
        let evenings = whole_evenings(room, count, true);
        let added: Vec<_> = evenings.iter().map(|evening| evening.battle.catapult_percent).collect();
        let falls: Vec<_> = evenings.iter().map(|evening| evening.battle.last_goal_percent).collect();
        println!(
            "{}: {added:.1?} added, last goals at {falls:.0?}, {} won",
            room.name,
            sum(&evenings, |it| it.sieges_won)
        );
        assert!(added.iter().all(|percent| *percent <= 100.0 / 8.0) && added.iter().any(|percent| *percent > 1.0));
        assert!(evenings.iter().all(|it| (it.battle.empty_minutes, it.battle.repeated_goals) == (0, 0)));
        assert!(well_priced(&evenings).percent() >= 90.0, "{}: {}", room.name, well_priced(&evenings));
    }
}
