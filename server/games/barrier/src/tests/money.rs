use serde_json::json;

use super::*;
use rampart_core::event::{Event, EventKind, Tip, TipKind};
use rampart_core::fact::Fact;
use rampart_core::tips::{Flag, TipRecord};

fn last_tip(table: &Table) -> TipRecord {
    let tips = table
        .entries()
        .flat_map(|entry| entry.facts)
        .filter_map(|fact| if let Fact::Tip(tip) = fact { Some(tip) } else { None });
    tips.last().unwrap()
}

fn tip_with(table: &mut Table, who: &str, amount: &str, change: impl FnOnce(&mut Tip)) -> Event {
    let mut event = table.tip_event(who, amount);
    let EventKind::Tip(tip) = &mut event.kind else { unreachable!() };
    change(tip);
    event
}

#[test]
fn a_revive_price_that_cannot_be_used_now_strikes() {
    let mut table = plain();
    table.tip("Mira", "200");
    assert_eq!(health(&table), [20, 1000]);
}

#[test]
fn three_dimes_are_exactly_thirty_tokens() {
    let mut table = plain();
    (0..3).for_each(|_| drop(table.tip("Mira", "0.10 USD")));
    assert_eq!((health(&table)[0], player(&mut table, "Mira").tipped), (88, 30.into()));
}

#[test]
fn a_rate_is_used_as_it_was_typed() {
    let mut table = plain();
    table.tip("Mira", "1001 KRW");
    assert_eq!(last_tip(&table).tokens.to_string(), "70.07");
}

#[test]
fn a_currency_with_no_rate_is_recorded_and_flagged() {
    let mut table = plain();
    assert_eq!(table.tip("Mira", "12.50 XTS"), "Mira tips 12.50 XTS. Thank you!");
    let tip = last_tip(&table);
    assert_eq!(
        (tip.amount_in_words().to_text(table.language()), tip.flag, health(&table)),
        ("12.50 XTS".into(), Some(Flag::NoRate), vec![100, 1000])
    );
}

#[test]
fn a_huge_volley_is_paid_in_full_with_bounded_rolls() {
    let goals = json!([{"name": "Moon", "trigger": 1, "health": 2_000_000_000}]);
    let mut table = table(json!({"min_damage": 1, "max_damage": 1}), json!({"goals": goals}));
    table.tip("Mira", "1,000,000,000 BITS");
    assert_eq!(health(&table), [1_000_000_000]);
    table.set(json!({"barrier": {"classes": [{"name": "ranger", "min_damage": 0, "max_damage": 0}]}})).unwrap();
    assert!(table.tip("Mira", "1,000,000,000 USD").contains("100000000000 times"));
}

#[test]
fn an_anonymous_tip_keeps_the_senders_name_out_of_everything() {
    let mut table = plain();
    let event = tip_with(&mut table, "Secretive", "25", |tip| tip.anonymous = true);
    assert!(table.send(&event).text().starts_with("Ranger Anonymous shoots"));
    assert!(!format!("{:?}", table.entries().collect::<Vec<_>>()).to_lowercase().contains("secretive"));
    assert_eq!(health(&table)[0], 90);
}

#[test]
fn channel_points_play_and_never_count_as_tipped() {
    let mut table = plain();
    let event = tip_with(&mut table, "Mira", "60", |tip| tip.kind = TipKind::Reward);
    table.send(&event);
    assert_eq!((health(&table)[0], player(&mut table, "Mira").tipped, table.world.show.tips), (76, 0.into(), 0));
}

#[test]
fn a_tip_from_before_the_connection_is_recorded_and_not_played() {
    let mut table = plain();
    let event = tip_with(&mut table, "Mira", "25", |tip| tip.before_connection = true);
    assert_eq!(table.send(&event).on_air(), "");
    assert_eq!((health(&table)[0], last_tip(&table).flag), (100, Some(Flag::BeforeConnection)));
}

#[test]
fn a_typed_name_credits_the_one_chat_player_with_that_login() {
    let mut table = table(json!({}), json!({"hold_tips_without_class": true}));
    for who in ["kofi:MIRA", "kofi:Stranger"] {
        let mut event = table.tip_event(who, "0.25 USD");
        event.user.unverified = true;
        table.send(&event);
        assert!(last_tip(&table).unverified);
    }
    assert_eq!((health(&table)[0], player(&mut table, "Mira").tipped), (80, 25.into()));
    assert!(table.players.by_account("kofi", "stranger").is_some());
}

#[test]
fn a_tips_note_stays_off_the_screen_by_default() {
    let mut table = plain();
    let event = tip_with(&mut table, "Mira", "25", |tip| tip.note = "my own words".into());
    let outcome = table.send(&event);
    assert!(!(outcome.text() + &outcome.on_air()).contains("own words"));
    assert_eq!(last_tip(&table).note, "my own words");
}
