use std::collections::BTreeMap;

use rampart_core::outcome::{Audience, ReplyKind};
use rampart_raffle::Raffles;

use super::*;

fn with_entrants(seed: u64, entrants: &[&str]) -> Table {
    let mut table = Table::seeded(seed);
    table.set(json!({"chat": {"regular_days": 1}})).unwrap();
    table.ok("Mod", "!raffle open A signed poster");
    entrants.iter().for_each(|who| drop(table.ok(who, "!raffle")));
    table
}

fn draw(table: &mut Table) -> String {
    table.ok("Mod", "!raffle draw");
    table.wait_seconds(10);
    table.state()["raffle"]["drawn"].as_array().unwrap().last().unwrap().as_str().unwrap().into()
}

fn card(table: &mut Table) -> Value {
    json!(table.view_of::<Raffles>())["raffle"]["card"].take()
}

#[test]
fn each_viewer_has_one_free_entry_which_the_card_tells_of() {
    let mut table = with_entrants(1, &[]);
    assert_eq!(table.refused("Mod", "!raffle draw"), "Mod: Nobody has entered yet.");
    assert_eq!(table.chat("Mira", "!raffle").replies[0].kind, ReplyKind::Step);
    assert!(table.refused("Mira", "!raffle").contains("You are in already"));
    table.refused("Nightbot", "!raffle");
    table.refused("Mira", "!raffle draw");
    table.refused("Mod", "!raffle open Another");
    let card = card(&mut table);
    assert_eq!((&card["entrants"], &card["names"], table.coins("Mira")), (&json!(1), &json!(["Mira"]), 25));
}

#[test]
fn the_overlay_has_the_winner_before_chat_and_a_restart_loses_neither() {
    let mut table = with_entrants(1, &["Mira"]);
    table.ok("Mod", "!raffle draw");
    table.refused("Mod", "!raffle draw");
    table.refused("Ada", "!raffle");
    table.restart();
    table.wait_seconds(6);
    let card = card(&mut table);
    assert_eq!((&card["stage"], &card["names"]), (&json!("drawn"), &json!(["Mira"])));
    assert_eq!(table.fired.pop().unwrap().text(), "");
    table.restart();
    table.wait_seconds(4);
    let told = table.fired.pop().unwrap();
    assert_eq!(
        (told.text().as_str(), told.replies[0].audience),
        ("Mira wins A signed poster!", Audience::Announcement)
    );
    table.wait_seconds(12);
    assert_eq!(self::card(&mut table), Value::Null);
}

#[test]
fn a_redraw_never_picks_an_earlier_winner_or_someone_banned() {
    let mut table = with_entrants(1, &["Mira", "Ada", "Troll"]);
    table.ok("Mod", "!games ban Troll");
    let mut winners = [draw(&mut table), draw(&mut table)];
    winners.sort();
    assert_eq!(winners, ["Ada", "Mira"]);
    assert_eq!(table.refused("Mod", "!raffle draw"), "Mod: Nobody is left to draw.");
}

#[test]
fn every_entrant_is_as_likely_to_win_however_they_link_or_tip() {
    let mut wins = BTreeMap::<String, u32>::new();
    let mut table = with_entrants(7, &["Mira", "discord:Pebble", "Ada", "Bo"]);
    table.link("Pebble", "Mira");
    table.tip("Bo", "5000");
    assert_eq!(table.state()["raffle"]["entrants"], 3);
    for _ in 0..240 {
        *wins.entry(draw(&mut table)).or_default() += 1;
        table.ok("Mod", "!raffle open");
        ["Mira", "Ada", "Bo"].into_iter().for_each(|who| drop(table.ok(who, "!raffle")));
    }
    assert!(wins.len() == 3 && wins.values().all(|count| (55..=105).contains(count)), "{wins:?}");
}

#[test]
fn newcomers_are_turned_away_until_a_moderator_lets_them_in() {
    let mut table = Table::new();
    table.join("Mira");
    table.next_day();
    table.control::<Raffles>("POST /api/raffle", 0, json!({"action": "open"})).0.unwrap();
    table.ok("Mira", "!raffle");
    assert!(table.refused("Alt", "!raffle").contains("on 2 different days"));
    let counts = |table: &Table| ["entrants", "turned_away"].map(|count| table.state()["raffle"][count].clone());
    assert_eq!(counts(&table), [1, 1]);
    table.ok("Mod", "!raffle admit");
    table.ok("Late", "!raffle");
    assert_eq!(counts(&table), [3, 0]);
}

#[test]
fn an_entry_from_off_air_counts_and_is_not_named_on_the_card() {
    let mut table = with_entrants(1, &["Mira"]);
    table.origin.on_air = false;
    table.ok("Ada", "!raffle");
    let card = card(&mut table);
    assert_eq!((&card["entrants"], &card["names"]), (&json!(2), &json!(["Mira"])));
}

#[test]
fn a_hidden_winner_is_someone_to_all_but_staff() {
    let mut table = with_entrants(1, &["Mira"]);
    table.ok("Mod", "!games hide Mira");
    assert_eq!(draw(&mut table), "Mira");
    assert_eq!(card(&mut table)["names"], json!(["Someone"]));
    assert_eq!(table.fired.pop().unwrap().text(), "Someone wins A signed poster!");
}

#[test]
fn a_regular_cannot_lend_throwaway_accounts_a_chance_each_by_linking() {
    let mut table = Table::new();
    table.join("discord:Pebble");
    table.next_day();
    table.ok("Mod", "!raffle open");
    for alt in ["Alt", "Other"] {
        table.link("Pebble", alt);
        table.ok(alt, "!raffle");
        table.ok(alt, "!unlink");
    }
    table.ok("discord:Pebble", "!raffle");
    assert_eq!(draw(&mut table), "Pebble");
    assert_eq!(table.refused("Mod", "!raffle draw"), "Mod: Nobody is left to draw.");
}
