//! Coins and items, as a game that knows nothing of gathering uses them.

use rampart_core::bag::{self, Bag, Goods, NotEnough};
use rampart_core::players::{Periods, merge};
use rampart_core::testing::Table;
use rampart_core::upgrade::Upgrade;
use rampart_duel::Duel;
use serde_json::{Value, json};

use crate::STEPS;

fn coal(amount: u64) -> Goods {
    Goods::Item("coal".into(), amount)
}

#[test]
fn any_game_pays_and_charges_and_each_change_says_who_and_why() {
    let mut table = Table::with(json!({"coins": {"enabled": false}}));
    let mira = table.join("Mira");
    table.act(|turn| bag::pay::<Duel>(turn, mira, 30, "won"));
    let transfer = json!({"game": "duel", "why": "won", "direction": "gained", "goods": {"coins": 30}});
    assert_eq!(json!(table.entries().last().unwrap().facts), json!([{"player": [mira, {"bag": transfer}]}]));
    assert!(table.ok("Mira", "!bag").starts_with("Mira: 30 coins"));

    assert_eq!(table.act(|turn| bag::charge::<Duel>(turn, mira, 31, "stake")), Err(NotEnough { held: 30 }));
    assert_eq!(table.act(|turn| bag::charge::<Duel>(turn, mira, 30, "stake")), Ok(()));
    assert_eq!(table.players[mira].progress.bag, None);
}

#[test]
fn goods_change_hands_whole_or_not_at_all_and_a_merge_adds_them_up() {
    let mut table = Table::with(json!({"gathering": {"enabled": false}}));
    let [mira, bo] = ["Mira", "Bo"].map(|who| table.join(who));
    table.act(|turn| bag::give::<Duel>(turn, mira, coal(5), "won"));
    assert!(table.act(|turn| bag::hand_over::<Duel>(turn, mira, bo, coal(6), "lost")).is_err());
    assert!(table.act(|turn| bag::hand_over::<Duel>(turn, mira, bo, coal(2), "lost")).is_ok());
    assert_eq!([mira, bo].map(|player| Bag::of(&table, player).count("coal")), [3, 2]);
    table.act(|turn| merge(turn, bo, mira, Periods::Every));
    assert_eq!([mira, bo].map(|player| Bag::of(&table, player).count("coal")), [0, 5]);
}

#[test]
fn the_core_describes_an_item_even_once_it_is_deleted() {
    let mut table = Table::with(json!({"gathering": {"activities": [], "items": []}}));
    table.restart();
    let coal = bag::item(&table, "coal").unwrap();
    assert_eq!(([coal.name, coal.emoji, coal.icon], coal.price), (["Coal", "⚫", "coal"].map(Into::into), 2));
    assert_eq!(bag::item(&table, "nothing"), None);
}

fn upgraded(facts: Value) -> Value {
    let entry = json!({"seq": 2, "at": 0, "show": 0, "facts": facts});
    json!(Upgrade::new(STEPS, 1).entry(entry.to_string().as_bytes()).unwrap().facts)
}

#[test]
fn the_first_versions_changes_are_given_their_reasons() {
    let change = |direction: &str, goods: &Value| json!({"player": [1, {"game": {"gathering": {direction: goods}}}]});
    let (coins, item) = (json!({"coins": 4}), json!({"item": ["coal", 2]}));
    let closed = json!({"game": {"gathering": {"offer_closed": 2}}});
    for (facts, why) in [
        (json!([change("gained", &item)]), "found"),
        (json!([change("lost", &item), change("gained", &coins)]), "sold"),
        (json!([change("lost", &coins), change("gained", &item)]), "bought"),
        (json!([change("lost", &coins), change("gained", &coins), closed]), "traded"),
    ] {
        assert_eq!(upgraded(facts)[0]["player"][1]["bag"]["why"], why);
    }
}

#[test]
fn the_first_versions_bags_move_out_of_gathering_even_inside_a_link() {
    let guest = json!({"progress": {"gathering": {"coins": 0, "items": {"coal": 2}}}});
    let ties = json!({"ties": [{"guest": 2, "brought": guest, "host_scores": []}]});
    let stored = json!([{"progress": {"gathering": {"coins": 7, "items": {"coal": 3}}, "link": ties}}]);
    let progress = json!(Upgrade::new(STEPS, 1).players(stored.to_string().as_bytes()).unwrap()[0].progress);
    assert_eq!(progress["bag"], json!({"coins": 7, "items": {"coal": 3}}));
    assert_eq!(progress["link"]["ties"][0]["brought"]["progress"]["bag"], json!({"coins": 0, "items": {"coal": 2}}));
}
