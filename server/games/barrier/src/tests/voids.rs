//! Voids that take things back, and payments that wait.

use rampart_core::event::EventKind;
use rampart_core::show;
use rampart_core::tips::waiting::{self, Reason};
use rampart_core::tips::{self, StoredTip};
use rampart_core::words::english;
use rampart_shared::Seq;
use serde_json::json;

use super::*;

pub fn pay(table: &mut Table, who: &str, amount: &str) -> Seq {
    let event = table.tip_event(who, amount);
    table.send(&event).seq
}

fn stored(table: &Table, seq: Seq) -> StoredTip {
    let entry = |seq| table.entries().find(|entry| entry.seq == seq).unwrap();
    StoredTip { entry: entry(seq), played_late: table.world.played_late.get(&seq).copied().map(entry) }
}

pub fn void(table: &mut Table, seq: Seq, gives_back: bool) {
    let tip = stored(table, seq);
    table.act(|turn| tips::void(turn, &tip, gives_back, "")).unwrap();
}

pub fn restore(table: &mut Table, seq: Seq) {
    let tip = stored(table, seq);
    table.act(|turn| tips::restore(turn, &tip, "")).unwrap();
}

fn points(table: &mut Table, who: &str) -> i64 {
    player(table, who).scores["all"]
}

fn reasons(table: &Table) -> Vec<Reason> {
    waiting::all(table).map(|(_, reason, _)| reason).collect()
}

fn play_first(table: &mut Table) -> Result<bool, String> {
    let id = waiting::all(table).next().unwrap().0;
    let tip = stored(table, id.0);
    table.act(|turn| waiting::play_now(turn, id, Some(&tip))).map_err(|refusal| refusal.to_string())
}

#[test]
fn a_mistyped_fortune_is_given_back_whole_and_later_payments_stay_paid() {
    let mut table = table(json!({"crit_percent": 100}), json!({}));
    table.tip("Ada", "25");
    let before = json!(battle(&table));
    let mistake = pay(&mut table, "Mira", "2500 USD");
    assert!(battle(&table).citadel.unwrap().level > 10);
    void(&mut table, mistake, true);
    void(&mut table, mistake, true);
    assert_eq!((json!(battle(&table)), points(&mut table, "Mira")), (before, 0));
    assert_eq!(table.view_of::<Barrier>().crown, None);
    table.tip("Mira", "1 BITS");
    assert_eq!(health(&table), [80, 1000]);
}

#[test]
fn giving_back_moves_later_damage_to_the_earlier_goal_of_a_list() {
    let goal = json!({"name": "Song", "trigger": 25, "health": 100, "then": [{"name": "Duet", "health": 200}]});
    let mut table = table(json!({}), json!({"goals": [goal]}));
    let mistake = pay(&mut table, "Mira", "3 USD");
    table.tip("Ada", "25");
    void(&mut table, mistake, true);
    assert_eq!((battle(&table).barriers[0].name.as_str(), health(&table)), ("Song", vec![90]));
}

#[test]
fn a_goal_that_stands_again_is_no_longer_owed_whoever_felled_it() {
    let mut table = plain();
    let mistake = pay(&mut table, "Mira", "2.25 USD");
    table.tip("Ada", "25");
    void(&mut table, mistake, true);
    assert_eq!((health(&table)[0], battle(&table).to_perform), (90, vec![]));
}

#[test]
fn a_goal_that_stands_again_is_told_from_its_namesake() {
    let goals = [25, 50].map(|trigger| json!({"name": "Song", "trigger": trigger, "health": 10}));
    let mut table = table(json!({}), json!({"goals": goals}));
    let mistake = pay(&mut table, "Mira", "25");
    table.tip("Ada", "50");
    void(&mut table, mistake, true);
    let ada = table.join("Ada");
    let owed = &table.world.games.of::<Barrier>().to_perform.owed;
    assert_eq!(Vec::from_iter(owed.iter().map(|owed| owed.player)), [Some(ada)]);
}

#[test]
fn a_barrier_that_has_been_reset_since_is_given_nothing() {
    let mut table = plain();
    let old = pay(&mut table, "Mira", "50 BITS");
    table.act(show::end);
    table.act(|turn| show::start(turn, show::StartWith::Reset));
    table.tip("Ada", "50");
    void(&mut table, old, true);
    assert_eq!(health(&table), [100, 990]);
    restore(&mut table, old);
    assert_eq!(health(&table), [100, 990], "it does not strike again");
}

#[test]
fn a_void_undoes_a_revive_unless_the_goal_has_been_struck_since() {
    let mut table = plain();
    set_health(&mut table, 0, 0);
    let (owed, revive) = (battle(&table).to_perform, pay(&mut table, "Mira", "200"));
    void(&mut table, revive, true);
    assert_eq!((health(&table)[0], battle(&table).to_perform), (0, owed));
    restore(&mut table, revive);
    assert_eq!(health(&table)[0], 100);
    table.tip("Ada", "25");
    void(&mut table, revive, true);
    assert_eq!(health(&table)[0], 90);
}

#[test]
fn a_void_takes_back_what_its_tip_healed() {
    for (amount, during) in [("60 BITS", [76, 920]), ("2.5 USD", [0, 1000]), ("5 USD", [0, 950])] {
        let mut table = table(json!({"heal_percent": 100, "heal_points": 10}), json!({}));
        set_health(&mut table, 1, 900);
        let mistake = pay(&mut table, "Mira", amount);
        assert_eq!(health(&table), during);
        void(&mut table, mistake, true);
        assert_eq!(health(&table), [100, 900], "{amount}");
    }
}

#[test]
fn a_heal_is_not_taken_from_a_goal_that_has_since_fallen_or_been_revived() {
    for is_revived in [false, true] {
        let mut table = table(json!({"heal_percent": 100, "heal_points": 10}), json!({}));
        set_health(&mut table, 1, 900);
        let mistake = pay(&mut table, "Mira", "25");
        set_health(&mut table, 1, 0);
        if is_revived {
            table.tip("Ada", "300");
        }
        void(&mut table, mistake, true);
        assert_eq!(health(&table), [100, if is_revived { 1000 } else { 0 }]);
    }
}

#[test]
fn voiding_a_strike_and_its_heal_leaves_no_damage_in_either_order() {
    for order in [[0, 1], [1, 0]] {
        let mut table = table(json!({"heal_percent": 100, "heal_points": 10}), json!({}));
        let tips = [pay(&mut table, "Ada", "50"), pay(&mut table, "Mira", "25")];
        order.into_iter().for_each(|place| void(&mut table, tips[place], true));
        assert_eq!(health(&table), [100, 1000]);
    }
}

#[test]
fn a_restore_plays_only_the_part_that_was_given_back() {
    let mut table = table(json!({}), json!({"final_blow_points": 7}));
    let tip = pay(&mut table, "Mira", "5 USD");
    assert_eq!(health(&table), [0, 950]);
    table.tip("Ada", "200");
    let owed = battle(&table).to_perform;
    for _ in 0..2 {
        void(&mut table, tip, true);
        assert_eq!(health(&table), [100, 1000]);
        table.ok("Mira", "!aim Dance");
        restore(&mut table, tip);
        assert_eq!((health(&table), &battle(&table).to_perform), (vec![100, 950], &owed));
        assert_eq!(points(&mut table, "Mira"), 57);
    }
}

#[test]
fn points_follow_a_tip_through_every_correction() {
    let mut table = plain();
    let (ada, tip) = (table.join("Ada"), pay(&mut table, "Mira", "2 USD"));
    let both = |table: &mut Table| (points(table, "Mira"), points(table, "Ada"), health(table)[0]);
    void(&mut table, tip, false);
    assert_eq!(both(&mut table), (0, 0, 20));
    restore(&mut table, tip);
    let whole = stored(&table, tip);
    table.act(|turn| tips::reassign(turn, &whole, ada, "")).unwrap();
    assert_eq!(both(&mut table), (0, 20, 20));
    for _ in 0..2 {
        void(&mut table, tip, true);
        assert_eq!(both(&mut table), (0, 0, 100));
        restore(&mut table, tip);
        assert_eq!(both(&mut table), (0, 20, 20), "it strikes again");
    }
}

#[test]
fn of_several_tips_that_played_together_only_the_void_one_is_taken_back() {
    let mut table = table(json!({}), json!({"hold_tips_without_class": true}));
    let [first, _] = ["2 USD", "50"].map(|amount| pay(&mut table, "Ada", amount));
    assert_eq!(reasons(&table), [Reason::Class; 2]);
    table.ok("Ada", "!class ranger");
    void(&mut table, first, true);
    assert_eq!((health(&table), points(&mut table, "Ada")), (vec![100, 990], 5));
}

#[test]
fn a_waiting_tip_plays_once_it_is_reassigned_or_restored() {
    let mut table = table(json!({}), json!({"hold_tips_without_class": true}));
    let (mira, held) = (table.join("Mira"), pay(&mut table, "Ada", "25"));
    let held = stored(&table, held);
    table.act(|turn| tips::reassign(turn, &held, mira, "")).unwrap();
    assert_eq!(health(&table)[0], 90);

    table.act(show::pause);
    let [early, late] = ["25", "50"].map(|amount| pay(&mut table, "Mira", amount));
    [early, late].into_iter().for_each(|tip| void(&mut table, tip, true));
    restore(&mut table, early);
    table.act(show::resume);
    assert_eq!((health(&table), reasons(&table)), (vec![80, 1000], vec![]));
    restore(&mut table, late);
    assert_eq!(health(&table), [80, 990]);
}

#[test]
fn a_tip_that_lacked_a_rate_plays_only_by_hand_and_then_counts() {
    let mut table = plain();
    pay(&mut table, "Mira", "3 XTS");
    assert_eq!(play_first(&mut table).unwrap_err(), "Add a rate for XTS on the Chat and money page first.");
    table.set(json!({"money": {"rates": {"XTS": 20}}})).unwrap();
    table.act(show::end);
    table.act(|turn| show::start(turn, show::StartWith::CarryOver));
    assert_eq!((health(&table)[0], table.engine.report_show().waiting), (100, 1));
    assert_eq!(play_first(&mut table), Ok(true));
    assert_eq!((health(&table)[0], player(&mut table, "Mira").tipped, reasons(&table)), (76, 60.into(), vec![]));
}

#[test]
fn an_unconfirmed_payment_is_silent_and_in_no_total_until_it_is_played() {
    let mut table = plain();
    for _ in 0..2 {
        let mut event = table.tip_event("Mira", "60");
        let EventKind::Tip(tip) = &mut event.kind else { unreachable!() };
        tip.unconfirmed = true;
        assert_eq!(table.send(&event).text(), "");
    }
    assert_eq!((table.world.show.tips, player(&mut table, "Mira").tipped), (0, 0.into()));
    play_first(&mut table).unwrap();
    let id = waiting::all(&table).next().unwrap().0;
    assert_eq!([(); 2].map(|()| table.act(|turn| waiting::dismiss(turn, id))), [true, false]);
    assert_eq!((table.world.show.tips, table.world.show.tokens.floor(), health(&table)[0]), (1, 60, 76));
}

#[test]
fn play_now_does_not_wait_for_a_class_or_a_show() {
    let mut table = table(json!({}), json!({"hold_tips_without_class": true}));
    table.act(show::end);
    assert_eq!(table.tip("Ada", "25"), "Ada tips 25 tokens. Thank you! It lands in the next show.");
    play_first(&mut table).unwrap();
    assert_eq!((health(&table)[0], reasons(&table)), (90, vec![]));
}

#[test]
fn staff_are_told_what_a_tip_would_do_and_nothing_changes() {
    let mut table = plain();
    let mira = table.join("Mira");
    for (amount, expected) in [
        ("25", "It is one attack on \"Song\"."),
        ("1 USD", "It should deal about 40 damage to Song. It buys a boost."),
        (
            "60 USD",
            "It should break \"Song\" and \"Dance\". It should topple the Citadel. It should deal about 100 damage to the Citadel.",
        ),
    ] {
        let EventKind::Tip(tip) = table.tip_event("Mira", amount).kind else { unreachable!() };
        let payment = tips::assess(&table, mira, &tip).payment(0, false);
        assert_eq!(tips::foresee(&table, payment).unwrap().to_text(english()), expected);
    }
}

#[test]
fn a_boost_that_has_run_out_and_a_revive_that_stays_are_not_bought_again_by_a_restore() {
    let mut table = plain();
    set_health(&mut table, 0, 0);
    let paid = ["100", "200"].map(|amount| pay(&mut table, "Mira", amount));
    table.wait_seconds(60);
    table.tip("Ada", "25");
    let before = health(&table);
    for tip in paid {
        void(&mut table, tip, true);
        restore(&mut table, tip);
    }
    assert_eq!((health(&table), table.world.games.of::<Barrier>().boosts.first()), (before, None));
}

#[test]
fn payments_that_waited_earn_the_points_that_they_would_have_at_once() {
    for (times, amount, earned) in [(10, "1 BITS", 1), (21, "5 BITS", 10)] {
        let mut table = plain();
        table.act(show::pause);
        for _ in 0..times {
            table.tip("Mira", amount);
        }
        table.restart();
        table.act(show::resume);
        assert_eq!((reasons(&table), points(&mut table, "Mira")), (vec![], earned));
    }
}
