//! Telling of purchases, sales and trades.

use rampart_core::bag::{Bag, Goods};
use rampart_core::games::Teller;
use rampart_core::outcome::{Audience, Reply};
use rampart_core::words::Words;
use rampart_core::{State, words};
use rampart_shared::{PlayerId, Text, Tone};

use crate::catalog;
use crate::state::Camp;

pub fn bought(teller: &mut Teller, player: PlayerId, item: &str, amount: u64, coins: u64) {
    let (goods, cost) = (some_of(teller, item, amount), words!("gathering-coins", coins));
    let held = Bag::of(teller, player).coins;
    teller.say(words!("gathering-bought", player = teller.name(player), goods, cost, held));
}

pub fn sold(teller: &mut Teller, player: PlayerId, items: &[(Text, u64)], coins: u64) {
    let goods = match items {
        [(item, amount)] => some_of(teller, item, *amount),
        _ => words!("gathering-items", items = items.iter().map(|(_, amount)| amount).sum::<u64>()),
    };
    let (cost, held) = (words!("gathering-coins", coins), Bag::of(teller, player).coins);
    let line = words!("gathering-feed-sold", player = teller.name(player), goods = &goods);
    teller.feed("basket", line, words!("gathering-feed-coins", coins), Tone::Good);
    teller.say(words!("gathering-sold", player = teller.name(player), goods, cost, held));
}

pub fn offered(teller: &mut Teller, to: PlayerId, across_platforms: bool) {
    let offer = &Camp::of(teller).offers[&to];
    let line = words!(
        "gathering-trade-offered",
        from = teller.name(offer.from),
        to = teller.name(to),
        gives = describe(teller, &offer.gives),
        wants = offer.wants.as_ref().map(|wants| describe(teller, wants)),
        accept = teller.command("trade accept"),
        refuse = teller.command("trade refuse"),
    );
    teller.say(Reply::from(line).to(if across_platforms { Audience::Announcement } else { Audience::Public }));
}

pub fn traded(teller: &mut Teller, to: PlayerId) {
    let offer = &Camp::of(teller).offers[&to];
    let line = words!(
        "gathering-trade-accepted",
        from = teller.name(offer.from),
        to = teller.name(to),
        gives = describe(teller, &offer.gives),
        wants = offer.wants.as_ref().map(|wants| describe(teller, wants)),
    );
    teller.say(Reply { also_to: vec![offer.origin.clone()], ..line.into() });
}

pub fn trade_off(teller: &mut Teller, to: PlayerId) {
    let offer = &Camp::of(teller).offers[&to];
    let line = words!("gathering-trade-off", from = teller.name(offer.from), to = teller.name(to));
    teller.say(Reply { also_to: vec![offer.origin.clone()], ..line.into() });
}

fn describe(state: &State, goods: &Goods) -> Words {
    match goods {
        &Goods::Coins(coins) => words!("gathering-coins", coins),
        Goods::Item(item, amount) => some_of(state, item, *amount),
    }
}

fn some_of(state: &State, item: &str, amount: u64) -> Words {
    catalog::item(state, item).map(|item| catalog::mention(&item.loot(amount))).unwrap_or_default()
}
