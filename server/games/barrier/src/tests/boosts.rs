use serde_json::json;

use super::*;
use rampart_core::show;
use rampart_core::testing::START;

fn boost_left(table: &mut Table, who: &str) -> i64 {
    fighter(table, who).boost_ms_left
}

#[test]
fn a_boost_multiplies_its_owners_damage_until_it_ends() {
    let mut table = plain();
    assert_eq!(table.tip("Mira", "100"), "Mira is boosted: ×2 damage for 30 s!");
    table.wait_ms(29_999);
    table.tip("Mira", "50");
    table.tip("Ada", "50");
    table.wait_ms(1);
    table.tip("Mira", "50");
    assert_eq!(health(&table)[1], 1000 - 20 - 10 - 10);
}

#[test]
fn each_listed_amount_buys_one_period_and_periods_add_up() {
    let mut table = table(json!({}), json!({"boost": {"amounts": [100, 500]}}));
    table.tip("Mira", "100");
    table.wait_seconds(10);
    assert_eq!(table.tip("Mira", "500"), "Mira is boosted: ×2 damage for 50 s!");
}

#[test]
fn a_shared_boost_goes_to_another_recent_participant() {
    let mut table = table(json!({"share_boost_percent": 100}), json!({}));
    assert_eq!(table.tip("Mira", "100"), "Mira is boosted: ×2 damage for 30 s!");
    table.tip("Ada", "25");
    assert!(table.tip("Mira", "100").ends_with("Ada gets a boost too!"));
    assert_eq!((boost_left(&mut table, "Mira"), boost_left(&mut table, "Ada")), (60_000, 30_000));
}

#[test]
fn an_anonymous_boost_goes_to_a_recent_participant() {
    assert_eq!(plain().tip("Anonymous", "100"), "Anonymous gives Mira a boost: ×2 damage for 30 s!");
}

#[test]
fn a_boost_survives_a_merge_between_shows() {
    let mut table = plain();
    let [mira, ada] = ["Mira", "Ada"].map(|name| table.join(name));
    table.tip("Ada", "100");
    table.act(show::end);
    table.act(|turn| rampart_core::points::combine(turn, mira, ada, "")).unwrap();
    table.act(|turn| show::start(turn, show::StartWith::CarryOver));
    assert_eq!(boost_left(&mut table, "Mira"), 30_000);
}

#[test]
fn a_boost_stands_still_while_the_show_is_paused_or_the_server_is_off() {
    let mut table = plain();
    table.tip("Mira", "100");
    table.wait_seconds(10);
    table.act(show::pause);
    table.wait_seconds(600);
    table.act(show::resume);
    table.restart();
    table.set_clock(START.plus_seconds(86_400));
    assert_eq!(boost_left(&mut table, "Mira"), 20_000);
}
