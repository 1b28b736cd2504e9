//! Lists of goals, the Citadel and its crown, and what a show's start and end do to them.

use rampart_barrier_view::pricing::goal_prices;
use rampart_barrier_view::{BarrierCue, CITADEL};
use rampart_core::event::{EventKind, TipKind};
use rampart_core::settings::to_json;
use rampart_core::show;
use serde_json::json;

use super::*;
use crate::control;

fn listed(repeat: Value) -> Table {
    let then = json!([{"name": "Duet", "health": 200}, {"name": "Opera", "health": 300}]);
    table(json!({}), json!({"goals": [{"name": "Song", "trigger": 25, "health": 100, "then": then, "repeat": repeat}]}))
}

fn present(table: &Table) -> (String, u32, u32) {
    let barrier = battle(table).barriers.remove(0);
    (barrier.name, barrier.health, barrier.max_health)
}

fn edit(table: &mut Table, change: impl FnOnce(&mut Value)) {
    let mut goals = to_json(&table.world.settings)["barrier"]["goals"].take();
    change(&mut goals[0]);
    table.set(json!({"barrier": {"goals": goals}})).unwrap();
}

/// Its first level costs 500 tokens, and has 200 health.
fn citadel_only() -> Table {
    table(json!({}), json!({"goals": []}))
}

fn citadel(table: &Table) -> Value {
    let citadel = json!(battle(table).citadel);
    json!(["level", "health", "max_health", "holder"].map(|field| &citadel[field]))
}

#[test]
fn setup_prices_three_goals_at_rising_shares_of_four_fifths() {
    assert_eq!(goal_prices(10_000.0, 3).iter().map(|price| price.round()).collect::<Vec<_>>(), [960.0, 2640.0, 4400.0]);
    assert_eq!(goal_prices(10_000.0, 1), [8000.0]);
}

#[test]
fn no_default_commits_the_streamer_to_a_repeat() {
    let goals = crate::BarrierSettings::default().goals;
    assert!(goals.iter().all(|goal| goal.revive == 0 && goal.repeat.is_none()));
}

#[test]
fn the_next_goal_of_a_list_is_a_target_at_once_and_rises_after_the_fall() {
    let mut table = listed(Value::Null);
    let event = table.tip_event("Mira", "3 USD");
    let outcome = table.send(&event);
    assert!(outcome.text().ends_with("Goal reached: \"Song\"! Next up: \"Duet\"."), "{}", outcome.text());
    assert!(matches!(
        outcome.cues_of::<Barrier>()[..],
        [
            BarrierCue::Hit { .. },
            BarrierCue::Shattered { .. },
            BarrierCue::Rose { round: 1, .. },
            BarrierCue::Hit { .. }
        ]
    ));
    assert_eq!(present(&table), ("Duet".into(), 180, 200));
    table.tip("Mira", "12 USD");
    assert_eq!((present(&table), citadel(&table)[0].clone()), (("Opera".into(), 0, 300), json!(1)));
    let owed: Vec<_> = battle(&table).to_perform.into_iter().map(|owed| owed.what).collect();
    assert_eq!(owed, ["Song", "Duet", "Opera"]);
}

#[test]
fn a_list_loops_and_grows_only_when_asked() {
    let mut table = listed(json!({"growth_percent": 50}));
    table.tip("Mira", "15 USD");
    assert_eq!((present(&table), battle(&table).citadel), (("Song".into(), 150, 150), None));
}

#[test]
fn a_list_that_loops_without_growing_still_ends_a_huge_payment() {
    let mut table = listed(json!({"growth_percent": 0}));
    assert!(table.tip("Mira", "1,000,000 USD").contains("100 goals reached!"));
}

#[test]
fn an_edited_list_stays_with_its_present_goal() {
    let mut table = listed(Value::Null);
    table.tip("Mira", "3 USD");
    edit(&mut table, |goal| goal["then"].as_array_mut().unwrap().insert(0, json!({"name": "Hum", "health": 5})));
    edit(&mut table, |goal| goal["then"][1]["name"] = "Trio".into());
    assert_eq!(present(&table), ("Trio".into(), 180, 200));
    edit(&mut table, |goal| drop(goal["then"].as_array_mut().unwrap().drain(..2)));
    assert_eq!(present(&table), ("Opera".into(), 280, 300), "paid damage passes on");
    set_health(&mut table, 0, 0);
    edit(&mut table, |goal| goal["health"] = 7.into());
    assert_eq!(present(&table).1, 0);
    edit(&mut table, |goal| goal["then"].as_array_mut().unwrap().push(json!({"name": "Encore", "health": 40})));
    assert_eq!(present(&table), ("Encore".into(), 40, 40));
}

#[test]
fn no_edit_of_a_goals_health_loses_paid_damage() {
    let mut table = table(json!({}), json!({"goals": [{"name": "Song", "trigger": 25, "health": 1000}]}));
    table.tip("Mira", "15 USD");
    edit(&mut table, |goal| goal["health"] = 200.into());
    assert_eq!(health(&table), [1]);
    edit(&mut table, |goal| goal["health"] = 2000.into());
    assert_eq!(health(&table), [1400]);
}

#[test]
fn the_citadel_rises_a_fifth_stronger_and_crowns_whoever_did_it_the_most_damage() {
    let mut table = citadel_only();
    assert_eq!(citadel(&table), json!([1, 200, 200, null]));
    table.tip("Ada", "3 USD");
    assert!(table.tip("Mira", "2.50 USD").ends_with("The Citadel falls, and rises stronger! Ada wears the crown!"));
    assert_eq!((citadel(&table), battle(&table).to_perform), (json!([2, 220, 240, "Ada"]), vec![]));
    table.act(show::end);
    table.act(|turn| show::start(turn, show::StartWith::CarryOver));
    assert_eq!(citadel(&table), json!([1, 200, 200, "Ada"]));
    assert_eq!(table.view_of::<Barrier>().crown.unwrap(), "Ada");
}

#[test]
fn channel_points_and_anonymous_tips_win_no_crown_and_channel_points_no_points() {
    let mut table = citadel_only();
    let mut event = table.tip_event("Ada", "250");
    let EventKind::Tip(tip) = &mut event.kind else { unreachable!() };
    tip.kind = TipKind::Reward;
    table.send(&event);
    table.tip("Mira", "0.30 USD");
    table.tip("Anonymous", "2.25 USD");
    assert_eq!((citadel(&table)[3].clone(), player(&mut table, "Ada").scores["all"]), (json!("Mira"), 0));
}

#[test]
fn a_room_that_ignores_other_amounts_still_hits_the_citadel_with_a_trigger() {
    let mut table = table(json!({}), json!({"other_amounts": "ignore"}));
    set_health(&mut table, 0, 0);
    assert_eq!(
        table.tip("Mira", "25"),
        "Mira tips 25 tokens. Thank you! The barrier around \"Song\" is already down. Tip $2 to raise it again."
    );
    set_health(&mut table, 1, 0);
    table.tip("Mira", "50");
    assert_eq!(citadel(&table)[1], 180);
    table.act(|turn| control::set_health(turn, CITADEL, |_, _| 0)).unwrap();
    assert_eq!(citadel(&table), json!([2, 240, 240, "Mira"]));
}

#[test]
fn a_show_that_starts_by_itself_asks_about_fallen_goals_unless_a_setting_raises_them() {
    for (raises, expected) in [(false, [0, 990]), (true, [100, 990])] {
        let mut table = table(json!({}), json!({"raise_fallen_goals": raises}));
        set_health(&mut table, 0, 0);
        table.tip("Mira", "50");
        table.act(show::end);
        let event = table.event("Mod", EventKind::Stream { live: true });
        table.send(&event);
        assert_eq!((health(&table), report::desk(&table).asks_to_raise), (expected.into(), !raises));
        table.act(|turn| (control::ALL[1].run)(turn, 0, json!({"action": "raise_fallen"}))).unwrap();
        assert_eq!((health(&table), report::desk(&table).asks_to_raise), (vec![100, 990], false));
    }
}

#[test]
fn between_shows_no_boost_runs_out_and_no_barrier_heals() {
    let mut table = table(json!({}), json!({"auto_heal": {"every_seconds": 10, "points": 1}}));
    table.tip("Mira", "25");
    table.tip("Mira", "100");
    table.act(show::end);
    table.wait_seconds(3600);
    table.act(|turn| show::start(turn, show::StartWith::CarryOver));
    assert_eq!((health(&table)[0], fighter(&mut table, "Mira").boost_ms_left), (90, 30_000));
    table.wait_seconds(10);
    assert_eq!(health(&table)[0], 91);
}

#[test]
fn done_ticks_off_one_of_several_and_can_be_undone() {
    let mut table = plain();
    for _ in 0..3 {
        set_health(&mut table, 0, 0);
        set_health(&mut table, 0, 1);
    }
    let owed = battle(&table).to_perform.remove(0);
    assert_eq!((owed.times, owed.player, owed.by_moderator), (3, None, true));
    let times = |table: &Table| battle(table).to_perform.iter().map(|owed| owed.times).sum::<u64>();
    let pressed =
        [(); 2].map(|()| table.act(|turn| control::tick_off_seen(turn, owed.id, json!({"times": 3}))).is_ok());
    assert_eq!(pressed, [true, false], "a second device saw the same line");
    assert_eq!(times(&table), 2);
    table.act(|turn| control::put_back(turn, owed.id)).unwrap();
    assert!(table.act(|turn| control::put_back(turn, owed.id)).is_err());
    assert_eq!(times(&table), 3);
}
