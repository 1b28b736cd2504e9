use rampart_core::tips::{self, StoredTip};

use super::*;

fn menu(more: Value) -> Table {
    let mut table = Table::with(json!({"rewards": {"items": [{"name": "Blow a kiss", "tokens": 15, "stock": 3}]}}));
    table.set(more).unwrap();
    table
}

fn kisses(table: &Table) -> u64 {
    let state = table.state();
    let lines = state["to_perform"].as_array().unwrap().iter().filter(|line| line["kind"] == "reward");
    lines.map(|line| line["times"].as_u64().unwrap()).sum()
}

#[test]
fn an_exact_tip_in_tokens_buys_its_reward_and_still_strikes() {
    let mut table = menu(json!({}));
    let told = table.tip("Mira", "15");
    assert!(told.contains("damage") && told.ends_with("Mira tips for Blow a kiss!"), "{told}");
    assert!(table.state()["barriers"][0]["health"].as_u64().unwrap() < 1000);
    for other in ["16", "0.15 USD", "15 BITS"] {
        table.tip("Mira", other);
    }
    assert_eq!((kisses(&table), table.coins("Mira")), (1, 0));
}

#[test]
fn only_the_stock_holds_a_tip_back() {
    let mut table = menu(json!({"barrier": {"other_amounts": "ignore"}}));
    for _ in 0..3 {
        assert_eq!(table.tip("Mira", "15"), "Mira tips for Blow a kiss!");
    }
    assert_eq!(table.tip("Ada", "15"), "Thank you, Ada! Sadly, Blow a kiss is sold out for this show.");
    assert_eq!((kisses(&table), table.state()["to_perform"].as_array().unwrap().len()), (3, 1));
}

#[test]
fn a_tip_that_waits_buys_once_when_it_plays() {
    let mut table = menu(json!({"barrier": {"hold_tips_without_class": true}}));
    table.act(show::pause);
    table.tip("Mira", "15");
    table.act(show::resume);
    assert_eq!(kisses(&table), 0);
    table.ok("Mira", "!class knight");
    assert_eq!(kisses(&table), 1);
}

#[test]
fn a_void_tip_gives_its_reward_back_and_a_restored_one_buys_it_again() {
    let mut table = menu(json!({}));
    let event = table.tip_event("Mira", "15");
    let tip: StoredTip = table.send(&event).entry.unwrap().into();
    table.act(|turn| tips::void(turn, &tip, true, "")).unwrap();
    assert_eq!((kisses(&table), &table.state()["rewards"][0]["left"]), (0, &json!(3)));
    table.act(|turn| tips::restore(turn, &tip, "")).unwrap();
    assert_eq!(kisses(&table), 1);
}

#[test]
fn an_amount_has_one_meaning_across_the_games() {
    let mut table = menu(json!({}));
    let error = table.set(json!({"barrier": {"boost": {"amounts": [15]}}})).unwrap_err().to_string();
    assert_eq!(error, "rewards.items[0].tokens: 15 cannot be both a boost price and the price of \"Blow a kiss\"");
    assert!(table.set(json!({"rewards": {"items": [{"name": "Kiss", "tokens": 25}]}})).is_err());
}
