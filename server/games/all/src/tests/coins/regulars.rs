//! The rule against throwaway accounts.

use rampart_core::bag::{self, Goods};
use rampart_gathering::Gathering;

use super::*;

#[test]
fn a_newcomer_can_swap_fairly_but_gives_nothing_away_until_their_second_day() {
    let mut table = Table::new();
    let main = table.join("Main");
    table.act(|turn| bag::give::<Gathering>(turn, main, Goods::Item("coal".into(), 5), "found"));
    table.next_day();
    table.join("Main");
    assert!(table.refused("Alt", "!trade Main 25 coins").contains("after chatting on 2 different days"));
    table.refused("Alt", "!trade Main 3 coins for 1 coal");
    table.refused("Main", "!trade Alt 1 coal for 25 coins");
    table.ok("Main", "!trade Alt 2 coal for 4 coins");
    table.ok("Alt", "!trade accept");

    table.next_day();
    table.ok("Alt", "!trade Main 25 coins");
    table.ok("Main", "!trade accept");
}

#[test]
fn a_link_lends_a_regulars_standing_and_an_unlink_takes_it_back() {
    let mut table = Table::new();
    table.join("discord:Pebble");
    table.next_day();
    table.link("Pebble", "Alt");
    assert_eq!(table.report("Alt")["regular"], true);
    table.ok("Alt", "!unlink");
    assert_eq!([&table.report("Alt")["regular"], &table.report("discord:Pebble")["regular"]], [false, true]);

    table.ok("Admin", "!points combine Alt discord:Pebble");
    assert_eq!(table.report("Alt")["regular"], true);
}

#[test]
fn a_link_to_a_regular_does_not_let_a_newcomers_coins_be_given_away() {
    for regular in ["discord:Pebble", "Mira"] {
        let mut table = Table::new();
        table.join(regular);
        table.next_day();
        table.join("Main");
        table.link("Pebble", "Mira");
        assert!(table.refused("Mira", "!trade Main 25 coins").contains("2 different days"), "{regular}");
        table.refused("discord:Pebble", "!trade Main 25 coins");
        assert_eq!(table.coins("Main"), 25);

        table.next_day();
        table.ok("Mira", "!trade Main 25 coins");
        table.ok("Main", "!trade accept");
    }
}

#[test]
fn a_link_whose_newcomers_coins_are_spent_holds_until_their_second_day() {
    for regular in ["discord:Pebble", "Mira"] {
        let mut table = Table::with(json!({"rewards": {"items": [{"name": "Song", "coins": 25}]}}));
        table.join(regular);
        table.next_day();
        table.link("Pebble", "Mira");
        table.ok("Mira", "!redeem Song");
        assert!(table.refused("Mira", "!unlink").contains("2 different days"), "{regular}");

        table.next_day();
        table.ok("Mira", "!unlink");
    }
}

#[test]
fn two_regulars_who_link_can_give_at_once() {
    let mut table = Table::new();
    ["discord:Pebble", "Mira", "Main"].into_iter().for_each(|who| _ = table.join(who));
    table.next_day();
    table.link("Pebble", "Mira");
    table.ok("Mira", "!trade Main 25 coins");
}

#[test]
fn a_tip_on_an_earlier_day_counts_as_being_seen() {
    let mut table = Table::new();
    table.tip("Early", "5");
    table.next_day();
    table.tip("Late", "5");
    ["Early", "Late"].into_iter().for_each(|who| _ = table.join(who));
    assert_eq!([&table.report("Early")["regular"], &table.report("Late")["regular"]], [true, false]);
}

#[test]
fn the_rule_can_be_switched_off() {
    let mut table = Table::with(json!({"chat": {"regular_days": 1}}));
    table.join("Main");
    table.ok("Alt", "!trade Main 25 coins");
}
