//! Coins equal their record, and none is made or lost, under any mix of the ways to move them.

use std::collections::BTreeMap;

use rampart_core::bag::{self, Goods};
use rampart_core::dice::Dice;
use rampart_core::fact::{Entry, Fact};
use rampart_core::players::Change;
use rampart_gathering::Gathering;
use rampart_rewards::Rewards;

use super::*;

const VIEWERS: [&str; 5] = ["Ada", "Bo", "Cy", "Di", "Ed"];
const MEMBERS: [&str; 3] = ["Pebble", "Quartz", "Reed"];
/// The reasons for which coins may appear or vanish. Any other must only move them.
const SOURCES_AND_SINKS: [&str; 9] = [
    "turned_up",
    "quest_done",
    "siege_won",
    "siege_lost",
    "duel_won",
    "sold",
    "bought",
    "added_by_hand",
    "removed_by_hand",
];

/// Adds up the journal without the engine.
#[derive(Default)]
struct Books {
    read: usize,
    wallets: BTreeMap<PlayerId, i128>,
    /// The coins that have come into being, less those that have gone.
    issued: i128,
    reasons: BTreeMap<String, usize>,
}

impl Books {
    fn read(&mut self, entry: &Entry) {
        self.read += 1;
        for fact in &entry.facts {
            match fact {
                Fact::Player(player, Change::Bag(transfer)) if transfer.coins() != 0 => {
                    *self.wallets.entry(*player).or_default() += transfer.coins();
                    self.issued += transfer.coins() * i128::from(SOURCES_AND_SINKS.contains(&transfer.why.as_str()));
                    *self.reasons.entry(transfer.why.to_string()).or_default() += 1;
                }
                Fact::Player(player, Change::MergedInto(heir)) => {
                    let coins = self.wallets.remove(player).unwrap_or(0);
                    *self.wallets.entry(*heir).or_default() += coins;
                }
                _ => {}
            }
        }
    }

    /// `performed` is the price of the rewards that have been ticked off.
    fn check(&mut self, table: &Table, performed: i128) {
        table.entries_after(self.read).for_each(|entry| self.read(&entry));
        for id in (0..table.players.next_id().0).map(PlayerId) {
            assert_eq!(i128::from(Bag::of(table, id).coins), self.wallets.get(&id).copied().unwrap_or(0), "{id:?}");
        }
        let waiting: i128 = orders(table).iter().map(|(_, coins)| coins).sum();
        assert_eq!(self.wallets.values().sum::<i128>() + waiting + performed, self.issued);
    }
}

/// Each with its id and its price.
fn orders(table: &Table) -> Vec<(u64, i128)> {
    let live = table.engine.report_live();
    let order = |order: &Value| (order["id"].as_u64().unwrap(), order["coins"].as_u64().unwrap_or(0).into());
    live["orders"]["waiting"].as_array().unwrap().iter().map(order).collect()
}

fn rewards(dice: &mut Dice) -> Value {
    let song = json!({"name": "Song", "coins": dice.between(1, 90), "per_player": dice.between(0, 2)});
    let hat = json!({"name": "Hat", "coins": dice.between(1, 40), "stock": 2, "cooldown_seconds": 20});
    json!({"rewards": {"items": if dice.chance(20) { json!([hat]) } else { json!([song, hat]) }}})
}

/// Leaves a siege that is not won still on, so that its fighters may link, merge or meet a restart before they are paid.
fn besiege(table: &mut Table, fighters: [&str; 2], waves: u32) {
    table.chat("Mod", "!siege");
    table.wait_seconds(16);
    for _ in 0..waves {
        let shown = format!("!{}", table.state()["siege"]["move"].as_str().unwrap_or("attack"));
        for who in fighters {
            table.chat(who, &shown);
        }
        table.wait_seconds(20);
    }
}

/// With few rounds it is left on, so that its fighters may link, merge or meet a restart before it runs out of time.
fn duel(table: &mut Table, [one, other]: [&str; 2], rounds: u32) {
    table.chat(one, &format!("!challenge {other}"));
    table.chat(other, "!duel accept");
    let moves = (0..rounds).map(|_| "!attack");
    for typed in ["!equip longsword robe", "!ready"].into_iter().chain(moves) {
        for who in [one, other] {
            table.chat(who, typed);
        }
    }
}

fn play(seed: u64, books: &mut Books) {
    let (mut table, dice) = (Table::seeded(seed), &mut Dice::seeded(seed));
    table.set(json!({"chat": {"commands_per_minute": 0}, "social": {"cooldown_seconds": 0}})).unwrap();
    table.set(rewards(dice)).unwrap();
    let everyone: Vec<_> =
        VIEWERS.map(String::from).into_iter().chain(MEMBERS.map(|it| format!("discord:{it}"))).collect();
    everyone.iter().for_each(|who| _ = table.join(who));
    let (mut performed, mut last_done) = (0, (0, 0));
    for _ in 0..400 {
        let [one, other] = [(); 2].map(|()| dice.pick(&everyone).unwrap().as_str());
        let (amount, order) = (dice.between(1, 80), dice.pick(&orders(&table)).copied().unwrap_or(last_done));
        let control = |table: &mut Table, route, id| table.control::<Rewards>(route, id, Value::Null).0.is_ok();
        match dice.below(100) {
            0..18 => drop(table.chat(one, &format!("!redeem {}", dice.pick(&["song", "hat"]).unwrap()))),
            18..26 => drop(control(&mut table, "POST /api/to-perform/{id}/decline", order.0)),
            26..31 if control(&mut table, "DELETE /api/to-perform/{id}", order.0) => {
                (performed, last_done) = (performed + order.1, order);
            }
            31..34 if control(&mut table, "PUT /api/to-perform/{id}", last_done.0) => performed -= last_done.1,
            34..48 => {
                let terms = ["", " for 1 coal", " for 3 coins"][dice.below(3)];
                table.chat(one, &format!("!trade {other} {amount} coins{terms}"));
                // An offer may wait while its coins are spent elsewhere.
                table.chat(if dice.chance(70) { other } else { one }, "!trade accept");
            }
            48..52 => drop(table.chat(one, "!trade accept")),
            52..60 => table.link(dice.pick(&MEMBERS).unwrap(), dice.pick(&VIEWERS).unwrap()),
            60..67 => drop(table.chat(one, "!unlink")),
            67 if dice.chance(40) => drop(table.chat("Admin", &format!("!points combine {one} {other}"))),
            68..74 => drop(table.chat("Manager", &format!("!coins add {one} {amount}"))),
            74..76 => drop(table.chat("Manager", &format!("!coins remove {one} {amount}"))),
            76..80 => {
                let player = table.id(one);
                table.act(|turn| bag::give::<Gathering>(turn, player, Goods::Item("coal".into(), 20), "found"));
                table.chat(one, &format!("!sell coal {}", dice.between(1, 20)));
            }
            80..82 => drop(table.chat(one, "!buy bronze pick")),
            82..86 => (0..3).for_each(|_| drop(table.chat(one, &format!("!foodfight throw {other}")))),
            86..89 => table.set(rewards(dice)).unwrap(),
            89..92 => table.next_show(),
            92..94 => table.next_day(),
            94 => table.restart(),
            95..97 => besiege(&mut table, [one, other], dice.between(2, 4)),
            97..99 => duel(&mut table, [one, other], amount / 4),
            _ => table.wait_seconds(amount.into()),
        }
        books.check(&table, performed);
    }
}

#[test]
fn coins_equal_their_record_and_none_is_made_or_lost() {
    let mut reasons = BTreeMap::new();
    for seed in 0..8 {
        println!("seed {seed}");
        let mut books = Books { reasons, ..Books::default() };
        play(seed, &mut books);
        reasons = books.reasons;
    }
    for why in SOURCES_AND_SINKS.into_iter().chain(["redeemed", "refunded", "traded", "unlinked"]) {
        assert!(reasons.contains_key(why), "no coins were {why}: {reasons:?}");
    }
}
