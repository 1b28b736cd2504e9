//! What a void takes from a boost.

use rampart_core::show;

use super::voids::{pay, restore, void};
use super::*;

/// Mira's whole seconds of boost, and the tokens that it still covers.
fn left(table: &mut Table) -> (i64, i64) {
    let (ms, mira) = (fighter(table, "Mira").boost_ms_left, table.join("Mira"));
    ((ms + 500) / 1000, table.world.games.of::<Barrier>().cover_left(mira).floor())
}

#[test]
fn a_void_takes_back_its_own_boost_period_and_leaves_the_others() {
    let mut table = plain();
    let spent = pay(&mut table, "Mira", "100");
    table.wait_seconds(60);
    let [first, second] = [(); 2].map(|()| pay(&mut table, "Mira", "100"));
    void(&mut table, spent, true);
    assert_eq!(left(&mut table), (60, 400));
    void(&mut table, second, true);
    assert_eq!(left(&mut table), (30, 200));
    void(&mut table, first, true);
    assert_eq!(left(&mut table), (0, 0));
    assert!(json!(table.entries().last().unwrap().happenings).to_string().contains("barrier_boost_ended"));
    restore(&mut table, first);
    table.tip("Mira", "25");
    assert_eq!(health(&table)[0], 80);
}

#[test]
fn a_period_that_moved_up_and_ran_out_takes_nothing_from_a_later_one() {
    let mut table = plain();
    let [first, second] = [(); 2].map(|()| pay(&mut table, "Mira", "100"));
    void(&mut table, first, true);
    table.wait_seconds(35);
    table.tip("Mira", "100");
    table.wait_seconds(5);
    void(&mut table, second, true);
    assert_eq!(left(&mut table), (25, 200));
}

#[test]
fn a_period_whose_cover_is_used_takes_none_from_the_next() {
    let mut table = plain();
    let first = pay(&mut table, "Mira", "100");
    table.tip("Mira", "5 USD");
    table.tip("Mira", "100");
    void(&mut table, first, true);
    assert_eq!(left(&mut table), (30, 200));
}

#[test]
fn a_boost_is_taken_back_between_shows_and_in_the_next() {
    let mut table = plain();
    let [first, second, _] = [(); 3].map(|()| pay(&mut table, "Mira", "100"));
    table.wait_seconds(10);
    table.act(show::end);
    table.wait_seconds(600);
    void(&mut table, first, true);
    assert_eq!(left(&mut table), (60, 400));
    table.act(|turn| show::start(turn, show::StartWith::CarryOver));
    void(&mut table, second, true);
    assert_eq!(left(&mut table), (30, 200));
}

#[test]
fn a_period_is_taken_back_from_the_player_that_its_owner_was_merged_into() {
    let mut table = plain();
    let mistake = pay(&mut table, "Ada", "100");
    table.wait_seconds(10);
    table.tip("Mira", "100");
    let [mira, ada] = ["Mira", "Ada"].map(|name| table.join(name));
    table.act(|turn| crate::boost::hand_over(turn, mira, ada));
    assert_eq!(left(&mut table), (50, 400));
    void(&mut table, mistake, true);
    assert_eq!(left(&mut table), (30, 200));
}

#[test]
fn a_restored_payment_strikes_again_without_the_boost_that_it_has_had() {
    let mut table = plain();
    let tip = pay(&mut table, "Mira", "1 USD");
    table.wait_seconds(60);
    void(&mut table, tip, true);
    restore(&mut table, tip);
    assert_eq!((health(&table)[0], left(&mut table)), (60, (0, 0)));
}

#[test]
fn a_restore_gives_as_much_of_a_boost_as_the_void_took() {
    let mut table = plain();
    let tip = pay(&mut table, "Mira", "100");
    table.tip("Mira", "1.5 USD");
    table.wait_seconds(20);
    let before = health(&table);
    for _ in 0..2 {
        void(&mut table, tip, true);
        restore(&mut table, tip);
        assert_eq!((left(&mut table), &health(&table)), ((10, 50), &before));
    }
}

#[test]
fn a_restored_tip_is_boosted_as_it_was_when_it_came() {
    for (amount, dance) in [("50", 980), ("2 USD", 920), ("3 USD", 900)] {
        let mut table = plain();
        table.tip("Mira", "100");
        table.ok("Mira", "!aim Dance");
        let tip = pay(&mut table, "Mira", amount);
        table.wait_seconds(60);
        for _ in 0..2 {
            void(&mut table, tip, true);
            restore(&mut table, tip);
            assert_eq!(health(&table), [100, dance], "{amount}");
        }
    }
}

#[test]
fn a_restored_purchase_of_a_boost_is_not_boosted_by_a_later_one() {
    let mut table = plain();
    let tip = pay(&mut table, "Mira", "1 USD");
    table.wait_seconds(60);
    table.tip("Mira", "100");
    for _ in 0..2 {
        void(&mut table, tip, true);
        restore(&mut table, tip);
        assert_eq!((health(&table)[0], left(&mut table)), (60, (30, 200)));
    }
}
