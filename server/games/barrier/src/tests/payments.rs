//! Every payment strikes in proportion to its value, and says what it was.

use rampart_core::event::{EventKind, PayForm, TipKind};
use rampart_core::{prices, show};
use serde_json::json;

use super::*;

fn gift(table: &mut Table, who: &str, count: u32) -> String {
    let mut event = table.tip_event(who, &(count * 500).to_string());
    let EventKind::Tip(tip) = &mut event.kind else { unreachable!() };
    (tip.kind, tip.count) = (TipKind::Gift, count);
    table.send(&event).text()
}

#[test]
fn what_is_left_after_whole_attacks_is_a_partial_one() {
    let mut table = plain();
    assert_eq!(
        table.tip("Mira", "60 BITS"),
        "Ranger Mira cheers 60 bits, shoots an arrow 2 times and deals 24 damage points on the barrier around \"Song\"!"
    );
    assert_eq!(health(&table), [76, 1000]);
}

#[test]
fn fractions_of_a_point_add_up_on_the_barrier_whoever_pays_them() {
    let mut table = table(json!({}), json!({"goals": [{"name": "Song", "trigger": 30, "health": 100}]}));
    assert_eq!(table.tip("Mira", "1 BITS"), "Ranger Mira cheers 1 bit and chips the barrier around \"Song\"!");
    table.tip("Ada", "1 BITS");
    assert_eq!(health(&table), [100]);
    table.tip("Pip", "1 BITS");
    assert_eq!(health(&table), [99]);
}

#[test]
fn a_partial_attack_wins_no_prize() {
    let mut table = table(json!({"crit_percent": 100}), json!({}));
    table.tip("Mira", "20 BITS");
    assert_eq!((health(&table)[0], battle(&table).to_perform.len()), (84, 0));
}

#[test]
fn unspent_value_carries_to_the_next_target_at_its_price() {
    let mut table = plain();
    assert_eq!(
        table.tip("Mira", "5.90 USD"),
        "Ranger Mira tips $5.90, shoots an arrow 16 times and deals 100 damage points on the barrier around \"Song\" \
         and 68 damage points on the barrier around \"Dance\"! Goal reached: \"Song\"!"
    );
    assert_eq!(health(&table), [0, 932]);
}

#[test]
fn a_partial_attack_that_fells_a_goal_spends_only_what_that_took() {
    let goals =
        json!([{"name": "Song", "trigger": 1000, "health": 1}, {"name": "Dance", "trigger": 10, "health": 1000}]);
    let mut table = table(json!({}), json!({"goals": goals}));
    table.tip("Mira", "9 USD");
    assert_eq!(health(&table), [0, 200]);
}

#[test]
fn a_cam_room_that_had_set_its_own_dollar_keeps_it_when_it_says_that_it_counts_tokens() {
    let mut table = plain();
    table.set(json!({"money": {"unit": "token", "rates": {"USD": 20, "EUR": 22}}})).unwrap();
    table.tip("Mira", "10 EUR");
    assert_eq!(player(&mut table, "Mira").tipped, 220.into());
}

#[test]
fn other_token_amounts_strike_unless_they_are_ignored() {
    let mut table = plain();
    table.tip("Mira", "60");
    table.set(json!({"barrier": {"other_amounts": "ignore"}})).unwrap();
    assert_eq!(table.tip("Mira", "60"), "Mira tips 60 tokens. Thank you!");
    assert_eq!((health(&table), player(&mut table, "Mira").tipped), (vec![76, 1000], 120.into()));
}

#[test]
fn money_at_a_triggers_value_aims_there_in_any_currency() {
    let mut table = plain();
    table.tip("Mira", "0.50 USD");
    // 50 tokens are 45.45 euro cents, and the price on screen is the nearest that can be paid.
    table.tip("Mira", "0.45 EUR");
    assert_eq!(health(&table), [100, 981]);
}

#[test]
fn a_dollar_does_the_same_damage_through_any_platform_in_a_token_room() {
    let big = json!({"goals": [{"name": "Song", "trigger": 10, "health": 1000}], "boost": {"amounts": []}});
    let mut table = table(json!({}), big);
    table.set(json!({"money": {"unit": "token"}})).unwrap();
    for (amount, left) in [("100", 900), ("5 USD", 800), ("500 BITS", 700)] {
        table.tip("Mira", amount);
        assert_eq!(health(&table), [left], "{amount}");
    }
    assert!(gift(&mut table, "Mira", 1).starts_with("Ranger Mira gifts a sub, "));
    assert_eq!(health(&table), [600]);
}

#[test]
fn unaimed_payments_go_to_the_cheapest_goal_and_to_a_looping_one_last() {
    let goal = |name, trigger, health| json!({"name": name, "trigger": trigger, "health": health});
    let mut looping = goal("Loop", 1, 10);
    looping["repeat"] = json!({});
    let mut table = table(json!({}), json!({"goals": [looping, goal("Dear", 2, 500), goal("Cheap", 10, 50)]}));
    table.tip("Mira", "70 BITS");
    assert_eq!(health(&table), [10, 400, 0]);
}

#[test]
fn an_aim_is_remembered_until_its_goal_falls() {
    let mut table = plain();
    assert_eq!(table.ok("Mira", "!aim dance"), "Mira aims at \"Dance\", which has about $50 to go.");
    table.restart();
    table.tip("Mira", "1.50 USD");
    table.tip("Ada", "0.75 USD");
    assert_eq!(health(&table), [70, 970]);
    set_health(&mut table, 1, 0);
    set_health(&mut table, 1, 1000);
    table.tip("Mira", "0.75 USD");
    table.ok("Mira", "!aim 2");
    table.tip("Mira", "0.25 USD");
    assert_eq!(health(&table), [30, 1000], "a trigger's value outranks an aim");
}

#[test]
fn money_revives_only_at_the_exact_price_after_aiming_at_the_fallen_goal_in_this_show() {
    let mut table = plain();
    table.ok("Mira", "!aim song");
    set_health(&mut table, 0, 0);
    table.tip("Mira", "2 USD");
    assert_eq!(table.ok("Mira", "!aim song"), "Mira aims at \"Song\", which is down. Exactly $2 raises it again.");
    table.tip("Mira", "3 USD");
    table.act(show::end);
    table.act(|turn| show::start(turn, show::StartWith::CarryOver));
    table.tip("Mira", "2 USD");
    assert_eq!(health(&table), [0, 860]);
    table.ok("Mira", "!aim 1");
    assert_eq!(table.tip("Mira", "200 BITS"), "Mira revives the barrier around \"Song\"!");
    assert_eq!(health(&table), [100, 860]);
}

#[test]
fn money_at_a_boost_price_strikes_and_then_boosts_twice_its_price() {
    let mut table = table(json!({}), json!({"goals": [{"name": "Song", "trigger": 25, "health": 10_000}]}));
    assert!(table.tip("Mira", "1 USD").ends_with("Mira is boosted too: ×2 damage on their next $2, for 30 s!"));
    assert_eq!(health(&table), [9960]);
    table.tip("Mira", "1 USD");
    assert_eq!(health(&table), [9920], "a boost is never boosted");
    table.tip("Mira", "100 USD");
    assert_eq!(health(&table), [9920 - 4000 - 160], "two periods cover $4");
    table.tip("Mira", "25");
    table.tip("Mira", "25 BITS");
    assert_eq!(health(&table), [5760 - 20 - 10], "an exact token attack is boosted in full");
}

#[test]
fn points_are_in_proportion_and_tiny_payments_add_up_to_them() {
    let mut table = table(json!({}), json!({"final_blow_points": 0}));
    table.tip("Mira", "5 USD");
    (0..25).for_each(|_| drop(table.tip("Mira", "1 BITS")));
    assert_eq!(player(&mut table, "Mira").scores["all"], 52);
}

#[test]
fn tiny_payments_strike_at_once_and_share_a_line() {
    let mut table = plain();
    let said: Vec<_> = ["Mira", "Mira", "Ada", "Pip", "Bo"].map(|who| table.tip(who, "5 BITS").is_empty()).into();
    assert_eq!((said, health(&table)[0]), (vec![false, true, true, true, true], 90));
    table.wait_seconds(60);
    let lines: Vec<_> = table.fired.iter().map(|fired| fired.text()).filter(|text| !text.is_empty()).collect();
    assert_eq!(lines, ["Mira, Ada, Pip and others chip in $0.20 more, for 8 damage!"]);
    assert_eq!(table.engine.ms_to_next_deadline(), None);
}

#[test]
fn the_prize_goes_to_each_viewer_once_in_a_show_and_to_five_at_most() {
    let mut table = table(json!({"crit_percent": 100}), json!({}));
    let winners = |table: &Table| battle(table).to_perform.iter().map(|owed| owed.times).sum::<u64>();
    for who in ["Mira", "Mira", "Anonymous", "A", "B", "C"] {
        table.tip(who, "50");
    }
    assert_eq!(winners(&table), 4);
    ["D", "E", "F"].into_iter().for_each(|who| drop(table.tip(who, "50")));
    assert_eq!(winners(&table), 5);
    table.act(show::end);
    table.act(|turn| show::start(turn, show::StartWith::CarryOver));
    assert!(table.tip("Mira", "50").ends_with("earned a shout-out!"));
}

#[test]
fn prices_are_in_what_the_connected_platforms_viewers_pay_in() {
    use PayForm::*;
    for (forms, money, expected) in [
        (vec![], json!({}), ["$0.25", "$2.50", "$1"]),
        (vec![Money], json!({"currency": "eur"}), ["€0.23", "€2.30", "€0.91"]),
        (vec![Bits], json!({}), ["25 bits", "250 bits", "100 bits"]),
        (vec![Money, Bits], json!({"currency": "JPY"}), ["25 bits", "¥380", "100 bits or ¥154"]),
        (vec![Tokens], json!({}), ["25 tokens", "250 tokens", "100 tokens"]),
        (vec![Money], json!({"unit": "token"}), ["25 tokens", "250 tokens", "100 tokens or $5"]),
    ] {
        let mut table = plain();
        table.set(json!({"money": money})).unwrap();
        table.act(|turn| prices::set_forms(turn, forms));
        let song = table.view_of::<Barrier>().barriers.remove(0);
        assert_eq!([song.price, song.left, table.text(&prices::full(&table, 100))], expected);
    }
}

#[test]
fn a_gift_that_fells_three_goals_gives_each_its_moment() {
    let mut table = Table::new();
    let before = table.entries().count();
    let line = gift(&mut table, "Mira", 20);
    assert!(line.contains("Mira gifts 20 subs, "), "{line}");
    assert!(
        line.contains("Goals reached: \"Karaoke song\", \"Spicy noodle challenge\" and \"Silly hat hour\"!"),
        "{line}"
    );
    assert_eq!((table.entries().count() - before, battle(&table).citadel.is_some()), (1, true));
}
