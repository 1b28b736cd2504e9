use rampart_core::tips::{self, StoredTip};
use rampart_rewards::Rewards;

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
fn only_the_stock_holds_a_tip_back_and_it_strikes_where_other_amounts_do_not() {
    let mut table = menu(json!({"barrier": {"other_amounts": "ignore"}}));
    for _ in 0..3 {
        assert!(table.tip("Mira", "15").ends_with("Mira tips for Blow a kiss!"));
    }
    assert!(table.tip("Ada", "15").ends_with("Thank you, Ada! Sadly, Blow a kiss is sold out for this show."));
    assert_eq!(kisses(&table), 3);
    assert!(table.state()["barriers"][0]["health"].as_u64().unwrap() < 1000);
}

#[test]
fn a_tip_that_waits_buys_at_once_and_only_once_whatever_is_edited_meanwhile() {
    let mut table = menu(json!({"barrier": {"hold_tips_without_class": true}}));
    table.act(show::pause);
    table.tip("Mira", "15");
    table.set(json!({"rewards": {"items": [{"name": "Wave", "tokens": 15}]}})).unwrap();
    table.act(show::resume);
    table.ok("Mira", "!class knight");
    let state = table.state();
    let bought = state["to_perform"].as_array().unwrap().iter().filter(|line| line["kind"] == "reward");
    assert_eq!(bought.map(|line| &line["what"]).collect::<Vec<_>>(), ["Blow a kiss"]);
}

#[test]
fn a_reward_follows_its_tip_through_a_void_a_restore_and_a_reassignment() {
    let mut table = menu(json!({"barrier": {"crit_prize": ""}}));
    let (event, ada) = (table.tip_event("Mira", "15"), table.join("Ada"));
    let tip: StoredTip = table.send(&event).entry.unwrap().into();
    table.act(|turn| tips::void(turn, &tip, false, "")).unwrap();
    assert_eq!((kisses(&table), &table.state()["rewards"][0]["left"]), (0, &json!(3)));
    table.act(|turn| tips::restore(turn, &tip, "")).unwrap();
    table.act(|turn| tips::reassign(turn, &tip, ada, "")).unwrap();
    let line = table.state()["to_perform"][0].take();
    assert_eq!((kisses(&table), &line["player"]), (1, &json!("Ada")));

    // What has been performed is not owed again, though the restored tip strikes again.
    table.control::<Rewards>("DELETE /api/to-perform/{id}", line["id"].as_u64().unwrap(), Value::Null).0.unwrap();
    table.act(|turn| tips::void(turn, &tip, true, "")).unwrap();
    table.act(|turn| tips::restore(turn, &tip, "")).unwrap();
    assert_eq!((kisses(&table), &table.state()["rewards"][0]["left"]), (0, &json!(2)));
}

#[test]
fn a_flood_of_tips_shares_one_line_and_none_is_lost() {
    let mut table = menu(json!({"rewards": {"items": [{"name": "Kiss", "tokens": 1}]}, "barrier": {"crit_prize": ""}}));
    (0..230).for_each(|_| drop(table.tip("Mira", "1")));
    let shared = table.state()["to_perform"][200].take();
    assert_eq!((kisses(&table), &shared["times"], &shared["player"]), (230, &json!(30), &Value::Null));
    for (route, left) in [("DELETE /api/to-perform/{id}", 229), ("PUT /api/to-perform/{id}", 230)] {
        table.control::<Rewards>(route, shared["id"].as_u64().unwrap(), Value::Null).0.unwrap();
        assert_eq!(kisses(&table), left);
    }
}

#[test]
fn an_amount_has_one_meaning_across_the_games() {
    let mut table = menu(json!({}));
    let error = table.set(json!({"barrier": {"boost": {"amounts": [15]}}})).unwrap_err().to_string();
    assert_eq!(error, "rewards.items[0].tokens: 15 cannot be both a boost price and the price of \"Blow a kiss\"");
    assert!(table.set(json!({"rewards": {"items": [{"name": "Kiss", "tokens": 25}]}})).is_err());
}

#[test]
fn a_void_tip_takes_no_place_on_the_list() {
    let mut table = menu(json!({"rewards": {"items": [{"name": "Kiss", "tokens": 1}]}, "barrier": {"crit_prize": ""}}));
    for _ in 0..200 {
        let event = table.tip_event("Mira", "1");
        let tip: StoredTip = table.send(&event).entry.unwrap().into();
        table.act(|turn| tips::void(turn, &tip, false, "")).unwrap();
    }
    table.tip("Ada", "1");
    assert_eq!((kisses(&table), &table.state()["to_perform"][0]["player"]), (1, &json!("Ada")));
}

#[test]
fn a_tip_on_a_shared_line_gets_its_name_when_there_is_room() {
    let kiss = json!({"name": "Kiss", "tokens": 1, "stock": 300});
    let mut table = menu(json!({"rewards": {"items": [kiss]}, "barrier": {"crit_prize": ""}}));
    for who in ["Mira"; 200].into_iter().chain(["Ada", "Pip"]) {
        table.tip(who, "1");
    }
    for (who, left) in [("Ada", 201), ("Pip", 200)] {
        let first = table.state()["to_perform"][0]["id"].as_u64().unwrap();
        table.control::<Rewards>("DELETE /api/to-perform/{id}", first, Value::Null).0.unwrap();
        assert_eq!((kisses(&table), &table.state()["to_perform"][199]["player"]), (left, &json!(who)));
    }
    assert_eq!(table.state()["rewards"][0]["left"], 98);
}
