use rampart_rewards::Rewards;

use super::*;

const DECLINE: &str = "POST /api/to-perform/{id}/decline";

fn offering(items: Value) -> Table {
    let mut table = Table::with(json!({"rewards": {"items": items}, "coins": {"turning_up": 0}}));
    ["Mira", "Ada", "Bo"].into_iter().for_each(|who| table.give(who, 1000));
    table
}

fn song(more: Value) -> Table {
    let mut song = json!({"name": "Pick the next song", "coins": 300});
    song.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    offering(json!([song]))
}

fn first_order(table: &Table) -> u64 {
    table.state()["to_perform"][0]["id"].as_u64().unwrap()
}

#[test]
fn a_reward_is_listed_bought_and_put_on_the_list_to_perform() {
    let items =
        json!([{"name": "Pick the next song", "coins": 500, "stock": 3}, {"name": "Blow a kiss", "tokens": 15}]);
    let mut table = offering(items);
    assert_eq!(
        table.ok("Mira", "!rewards"),
        "Mira has 1,000 coins for !redeem NAME · Pick the next song 500 coins (3 left) · Blow a kiss for a tip of 15 tokens"
    );
    let bought = table.chat("Mira", "!redeem song");
    assert_eq!(bought.text(), "Mira redeems Pick the next song for 500 coins, and has 500 left.");
    assert_eq!((bought.milestones[0].kind, bought.milestones[0].amount), ("reward_redeemed", 500));
    table.restart();
    let (state, id) = (table.state(), first_order(&table));
    let line = json!({
        "id": id, "kind": "reward", "what": "Pick the next song", "player": "Mira", "by_moderator": false, "times": 1,
        "coins": 500,
    });
    assert_eq!((&state["to_perform"], &state["rewards"][0]["left"]), (&json!([line]), &json!(2)));
    assert!(table.refused("Ada", "!redeem kiss").contains("tip exactly 15 tokens"));
}

#[test]
fn a_refused_redeem_says_why_and_changes_nothing() {
    let mut table = song(json!({"stock": 2, "cooldown_seconds": 60}));
    table.join("Cy");
    let refused = |table: &mut Table, who| {
        let outcome = table.chat(who, "!redeem Pick the next song");
        assert_eq!(outcome.entry.as_ref().unwrap().facts, []);
        outcome.text()
    };
    assert_eq!(refused(&mut table, "Cy"), "Cy: Pick the next song costs 300 coins, and you have 0.");
    table.ok("Mira", "!redeem song");
    assert_eq!(refused(&mut table, "Ada"), "Ada: Pick the next song can be redeemed again in 60 s.");
    table.wait_seconds(60);
    assert_eq!(refused(&mut table, "Mira"), "Mira: You can redeem Pick the next song only once in a show.");
    table.ok("Ada", "!redeem song");
    table.wait_seconds(60);
    assert_eq!(refused(&mut table, "Bo"), "Bo: Pick the next song is sold out for this show.");

    table.next_show();
    table.ok("Mira", "!redeem song");
}

#[test]
fn a_room_with_nothing_on_leaves_these_words_to_other_bots() {
    let mut table = Table::new();
    for typed in ["!rewards", "!redeem song", "!raffle"] {
        let outcome = table.chat("Mira", typed);
        assert!(outcome.replies[0].repeated && outcome.cues.is_empty(), "{typed}");
    }
}

#[test]
fn a_name_is_never_guessed_from_one_word_of_several() {
    let names = ["Pick the next song", "Song", "Song request", "You choose what I play next time"];
    for (typed, bought) in [
        ("pick a game", None),
        ("song reqest", None),
        ("SONG", Some("Song")),
        ("song request", Some("Song request")),
        ("pick the next song please", Some("Pick the next song")),
        ("you choose what I play next time", Some("You choose what I play next time")),
    ] {
        let mut table = offering(names.iter().map(|name| json!({"name": name, "coins": 1})).collect());
        table.chat("Mira", &format!("!redeem {typed}"));
        assert_eq!(table.state()["to_perform"][0]["what"].as_str(), bought, "{typed}");
    }
}

#[test]
fn declining_refunds_once_and_gives_back_the_stock_the_turn_and_the_cooldown() {
    let mut table = song(json!({"stock": 1, "cooldown_seconds": 600}));
    table.ok("Mira", "!redeem song");
    let id = first_order(&table);
    let (_, declined) = table.control::<Rewards>(DECLINE, id, Value::Null);
    assert_eq!(declined.text(), "Mira, Pick the next song was declined, and you get 300 coins back.");
    assert_eq!(declined.replies[0].also_to, [table.origin.clone()]);
    assert!(table.control::<Rewards>(DECLINE, id, Value::Null).0.is_err());
    assert_eq!(table.coins("Mira"), 1000);
    table.ok("Mira", "!redeem song");
}

#[test]
fn what_was_performed_is_not_refunded_unless_it_is_put_back() {
    let mut table = song(json!({}));
    table.ok("Mira", "!redeem song");
    let id = first_order(&table);
    let [done, back] = ["DELETE /api/to-perform/{id}", "PUT /api/to-perform/{id}"];
    let results = [done, DECLINE, back, back, DECLINE, back]
        .map(|route| table.control::<Rewards>(route, id, Value::Null).0.is_ok());
    assert_eq!((results, table.coins("Mira")), ([true, false, true, false, true, false], 1000));
}

#[test]
fn editing_or_deleting_a_reward_takes_nothing_from_its_buyers() {
    let mut table = song(json!({"stock": 2}));
    table.ok("Mira", "!redeem song");
    let id = table.state()["rewards"][0]["id"].clone();
    table.set(json!({"rewards": {"items": [{"id": id, "name": "Tune", "coins": 5, "stock": 2}]}})).unwrap();
    assert_eq!(table.state()["rewards"][0]["left"], 1);
    table.refused("Mira", "!redeem tune");
    table.set(json!({"rewards": {"items": [], "enabled": false}})).unwrap();
    assert_eq!(table.state()["to_perform"][0]["what"], "Pick the next song");
    table.control::<Rewards>(DECLINE, first_order(&table), Value::Null).0.unwrap();
    assert_eq!(table.coins("Mira"), 1000);
}

#[test]
fn a_linked_player_has_one_limit_and_gets_the_refund() {
    let mut table = song(json!({}));
    table.give("discord:Pebble", 300);
    table.on_discord("Pebble", "/redeem song");
    table.link("Pebble", "Mira");
    assert!(table.refused("Mira", "!redeem song").contains("only once"));
    table.control::<Rewards>(DECLINE, first_order(&table), Value::Null).0.unwrap();
    assert_eq!(table.coins("Mira"), 1300);
    table.ok("Mira", "!redeem song");
}

#[test]
fn contradictory_rewards_are_refused_by_their_path() {
    let mut table = Table::new();
    for (items, path) in [
        (json!([{"name": "Song"}]), "rewards.items[0].coins"),
        (json!([{"name": "Song", "coins": 0}]), "rewards.items[0].coins"),
        (json!([{"name": "Song", "coins": 5, "tokens": 5}]), "rewards.items[0].tokens"),
        (json!([{"name": "!?", "coins": 5}]), "rewards.items[0].name"),
        (json!([{"name": "Song", "coins": 5}, {"name": "song!", "coins": 6}]), "rewards.items[1].name"),
        (json!([{"name": "Song", "tokens": 5}, {"name": "Kiss", "tokens": 5}]), "rewards.items[1].tokens"),
    ] {
        assert_eq!(table.set(json!({"rewards": {"items": items}})).unwrap_err().path, path);
    }
}

#[test]
fn discord_gets_a_private_list_with_a_button_for_each_reward() {
    let mut table = offering(json!([{"name": "Song", "coins": 5}, {"name": "Moon", "coins": 5000}]));
    table.give("discord:Pebble", 5);
    let reply = table.on_discord("Pebble", "/rewards").replies.remove(0);
    let buttons: Vec<_> = reply.buttons[0].iter().map(|button| (button.command.as_str(), button.enabled)).collect();
    assert_eq!((reply.is_private(), buttons), (true, vec![("redeem Song", true), ("redeem Moon", false)]));
}
