use std::collections::BTreeMap;

use super::*;
use rampart_core::dice::Dice;
use rampart_core::outcome::Status;
use rampart_core::players::{Periods, merge};

fn market() -> Table {
    let mut table = plain("grid");
    table.grant_item("Fern", "stone", 10);
    table.grant_item("Bo", "blue-gem", 2);
    table.grant("Bo", Goods::Coins(2000));
    table
}

#[test]
fn a_trade_moves_nothing_until_it_is_accepted_and_then_all_of_it() {
    let mut table = market();
    assert_eq!(
        table.ok("Fern", "!trade @Bo 3 stones for 1,000 coins"),
        "Fern offers Bo 🗿 Stone ×3 for 1000 coins. Answer with !trade accept or !trade refuse."
    );
    table.refused("Fern", "!trade accept");
    table.refused("Cy", "!trade accept");
    assert_eq!(table.bag("Fern").count("stone"), 10);
    table.restart();
    assert_eq!(table.ok("Bo", "!trade accept"), "Done! Fern gives Bo 🗿 Stone ×3 for 1000 coins.");
    table.refused("Bo", "!trade accept");
    let (fern, bo) = (table.bag("Fern"), table.bag("Bo"));
    assert_eq!((fern.count("stone"), fern.coins, bo.count("stone"), bo.coins), (7, 1000, 3, 1000));
}

#[test]
fn terms_are_read_as_people_type_them() {
    for (typed, terms) in [
        ("stone", "🗿 Stone as a gift."),
        ("stone x4 FOR blue gem", "🗿 Stone ×4 for 💎 Blue Gem."),
        ("4x stone for 2 gem", "🗿 Stone ×4 for 💎 Blue Gem ×2."),
        ("stone 2 for 1 coin", "🗿 Stone ×2 for 1 coin."),
    ] {
        assert!(market().ok("Fern", &format!("!trade bo {typed}")).contains(terms), "{typed}");
    }
    for typed in
        ["0 stone", "-3 stone", "1.5 stone", "stone for", "for gem", "stone for 1 000 coins", "stone for rudeword"]
    {
        assert!(market().refused("Fern", &format!("!trade bo {typed}")).starts_with("Fern: Name one item"), "{typed}");
    }
}

#[test]
fn both_sides_must_hold_their_part_at_both_moments() {
    let mut table = market();
    assert_eq!(table.refused("Fern", "!trade fern stone"), "Fern: You cannot trade with yourself.");
    assert_eq!(table.refused("Fern", "!trade bo stone for 3 gem"), "Fern: Bo does not have enough for that trade.");
    table.ok("Fern", "!trade bo 10 stone for gem");
    table.ok("Fern", "!sell stone");
    assert_eq!(table.refused("Bo", "!trade accept"), "Bo: Fern does not have enough for that trade.");
    assert_eq!(table.bag("Bo").count("blue-gem"), 2);
}

#[test]
fn an_offer_can_be_refused_and_lapses() {
    let mut table = market();
    table.ok("Fern", "!trade bo stone");
    assert_eq!(table.ok("Bo", "!trade refuse"), "The trade between Fern and Bo is off.");
    table.ok("Fern", "!trade bo stone");
    table.wait_seconds(120);
    assert_eq!(table.refused("Bo", "!trade accept"), "Bo: You have no open trade offer.");
}

#[test]
fn an_offer_cannot_be_swapped_for_a_worse_one_under_an_acceptance() {
    let mut table = market();
    table.ok("Fern", "!trade bo 10 stone for 1 coin");
    table.refused("Fern", "!trade bo stone for 2000 coins");
    table.ok("Fern", "!trade cancel");
    table.refused("Fern", "!trade bo stone for 2000 coins");
    table.refused("Bo", "!trade accept");
    table.wait_seconds(15);
    table.ok("Fern", "!trade bo stone for 2000 coins");
}

#[test]
fn a_merge_adds_bags_and_skills_and_keeps_the_emptier_bar() {
    let mut table = market();
    for who in ["Bo", "Fern", "Fern"] {
        table.ok(who, "!gather");
        table.ok(who, "!leave");
    }
    table.ok("Fern", "!gather");
    table.pick(table.run().grid().finds[0]);
    let [bo, fern] = ["Bo", "Fern"].map(|who| table.join(who));
    table.act(|turn| merge(turn, bo, fern, Periods::Every));
    assert_eq!(table.ok("Fern", "!bag"), "Bo: 2000 coins · 💎 Blue Gem ×2 · 🗿 Stone ×11");
    assert!(table.ok("Bo", "!me").contains("Dig 3 (60/83 XP), energy 8/10"));
}

/// Everything that anyone holds, with coins under their own name.
fn wealth(table: &Table) -> BTreeMap<&'static str, i64> {
    let total =
        |count: &dyn Fn(&Bag) -> u64| table.players.iter().map(|(id, _)| count(Bag::of(table, id)) as i64).sum();
    let items = ["stone", "shell", "spade"].map(|item| (item, total(&|bag| bag.count(item))));
    items.into_iter().chain([("coins", total(&|bag| bag.coins))]).collect()
}

#[test]
fn no_item_or_coin_is_made_or_lost_by_trading_selling_buying_or_merging() {
    const NAMES: [&str; 5] = ["Ann", "Bo", "Cy", "Dee", "Eli"];
    const PRICES: [(&str, i64); 3] = [("stone", 2), ("shell", 5), ("spade", 5)];
    let mut trades = 0;
    for seed in 0..40 {
        let (mut table, mut dice) = (plain("grid"), Dice::seeded(seed));
        for who in NAMES {
            PRICES.iter().for_each(|(item, _)| table.grant_item(who, item, dice.between(1, 30).into()));
            table.grant(who, Goods::Coins(dice.between(1, 100).into()));
        }
        let mut expected = wealth(&table);
        for _ in 0..200 {
            let [who, other] = [(); 2].map(|()| NAMES[dice.below(NAMES.len())]);
            let ((item, price), amount) = (PRICES[dice.below(3)], i64::from(dice.between(0, 8)));
            let mut applied = |command: String| table.chat(who, &command).status == Status::Applied;
            let mut book = |item, amount: i64, coins: i64| {
                expected.entry(item).and_modify(|count| *count += amount);
                expected.entry("coins").and_modify(|count| *count += coins);
            };
            match dice.below(100) {
                0..12 if applied(format!("!sell {amount} {item}")) => book(item, -amount, amount * price),
                12..18 if applied(format!("!buy {amount} spade")) => book("spade", amount, -amount * 20),
                18..50 => {
                    let wanted = ["coins", "stone", "shell"][dice.below(3)];
                    applied(format!("!trade {other} {amount} {item} for {} {wanted}", dice.between(1, 12)));
                }
                50..85 => trades += usize::from(applied("!trade accept".into())),
                85..90 => drop(applied("!trade cancel".into())),
                90..98 => table.wait_seconds(20),
                98 => table.restart(),
                99 if table.join(who) != table.join(other) => {
                    let [target, source] = [who, other].map(|name| table.join(name));
                    table.act(|turn| merge(turn, target, source, Periods::AllTimeOnly));
                }
                _ => {}
            }
            assert_eq!(wealth(&table), expected, "seed {seed}");
        }
    }
    assert!(trades > 300, "only {trades} trades happened");
}

#[test]
fn accepting_by_name_never_takes_someone_elses_offer() {
    let mut table = market();
    table.join("Cy");
    table.ok("Fern", "!trade bo 1 stone for 2000 coins");
    assert_eq!(table.refused("Bo", "!trade accept cy"), "Bo: The offer that is open to you is from Fern.");
    assert_eq!(table.bag("Bo").coins, 2000);
    table.ok("Bo", "!trade accept @Fern");
}
