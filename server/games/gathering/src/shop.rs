//! Selling loot for coins, and spending them.

use rampart_core::bag::{self, Bag, Goods, NotEnough};
use rampart_core::commands::Call;
use rampart_core::outcome::Ruling;
use rampart_core::words::Words;
use rampart_core::{State, Turn, words};
use rampart_shared::{PlayerId, Text};

use crate::happening::Happening;
use crate::settings::Item;
use crate::{Gathering, catalog, profile};

pub fn list(turn: &mut Turn, call: &Call) -> Ruling {
    let settings = turn.world.settings.of::<Gathering>();
    let entry = |Item { name: item, shop_price, tool, .. }: &Item| {
        let price = *shop_price;
        match tool.as_ref().and_then(|tool| Some((tool, &settings.activity(&tool.activity)?.name))) {
            Some((tool, activity)) => {
                words!("gathering-shop-tool", item, price, activity, tier = tool.tier, bonus = tool.bonus)
            }
            None => words!("gathering-shop-item", item, price),
        }
    };
    let goods: Vec<_> = settings.on_sale().collect();
    if goods.is_empty() {
        return Err(words!("gathering-shop-empty").into());
    }
    let (player, coins) = (turn.name(call.player), Bag::of(turn, call.player).coins);
    let heading = words!("gathering-shop", player, coins, buy = turn.command("buy"));
    let page = profile::page(turn, goods.into_iter().map(entry), call, "shop");
    turn.say(Words::entries([heading, page]));
    Ok(())
}

pub fn buy(turn: &mut Turn, call: &Call) -> Ruling {
    let (player, settings) = (call.player, turn.settings());
    let item = settings.of::<Gathering>().on_sale().find(|item| Some(item.name.as_str()) == call.text("item"));
    let item = item.ok_or_else(|| {
        let example = catalog::example(turn, "buy", words!("gathering-example-buy"));
        words!("gathering-buy-what", example, shop = turn.command("shop"))
    })?;
    let amount = u64::from(call.number("amount").unwrap_or(1));
    let is_first_tool = item.tool.is_some() && amount == 1 && Bag::of(turn, player).count(&item.id) == 0;
    check_harmless(turn, is_first_tool, "buy", item)?;
    let (coins, item) = (amount * u64::from(item.shop_price), Text::from(&item.id));
    if let Err(NotEnough { held }) = bag::charge::<Gathering>(turn, player, coins, "bought") {
        let cost = words!("gathering-coins", coins);
        return Err(words!("gathering-too-dear", cost, held, sell = turn.command("sell all")).into());
    }
    bag::give::<Gathering>(turn, player, Goods::Item(item.clone(), amount), "bought");
    turn.happened(Happening::ItemBought { player, item, amount, coins });
    Ok(())
}

pub fn sell(turn: &mut Turn, call: &Call) -> Ruling {
    let (player, all) = (call.player, call.flag("all") == Some(true));
    let sold = match (call.text("item"), call.number("amount")) {
        (Some(name), amount) => vec![one_kind(turn, player, name, amount.or((!all).then_some(1)))?],
        (None, None) if all => all_loot(turn, player)?,
        (None, _) => {
            let one = catalog::example(turn, "sell", words!("gathering-example-sell"));
            return Err(words!("gathering-sell-what", one, all = turn.command("sell all")).into());
        }
    };
    sold.iter().try_for_each(|(item, _)| check_harmless(turn, is_loot(item), "sell", item))?;
    let coins = sold.iter().map(|(item, amount)| amount.saturating_mul(item.price.into())).fold(0, u64::saturating_add);
    let items: Vec<_> = sold.iter().map(|(item, amount)| (Text::from(&item.id), *amount)).collect();
    for (item, amount) in &items {
        let goods = Goods::Item(item.clone(), *amount);
        bag::take::<Gathering>(turn, player, goods, "sold").expect("only what is held is sold");
    }
    bag::pay::<Gathering>(turn, player, coins, "sold");
    turn.happened(Happening::ItemsSold { player, items, coins });
    Ok(())
}

/// A page may be a trickster's, who could empty a wallet by buying dear and selling cheap.
fn check_harmless(turn: &Turn, is_harmless: bool, command: &str, item: &Item) -> Ruling {
    if is_harmless || !turn.origin.is_page() {
        return Ok(());
    }
    Err(words!("phone-type-in-chat", command = turn.command(&format!("{command} {}", item.name))).into())
}

pub fn is_loot(item: &Item) -> bool {
    item.price > 0 && item.tool.is_none() && item.shop_price == 0
}

/// `amount` of one item, or all of it.
fn one_kind<'a>(state: &'a State, player: PlayerId, name: &str, amount: Option<u32>) -> Ruling<(&'a Item, u64)> {
    let item = catalog::item_named(state, name, player).ok_or_else(|| words!("gathering-no-such-item"))?;
    let held = Bag::of(state, player).count(&item.id);
    let amount = amount.map_or(held, u64::from);
    match held {
        0 => Err(words!("gathering-holds-none", item = &item.name).into()),
        _ if held < amount => Err(words!("gathering-holds-too-few", held, item = &item.name).into()),
        _ if item.price == 0 => Err(words!("gathering-unsellable", item = &item.name).into()),
        _ => Ok((item, amount)),
    }
}

/// Tools and shop goods are sold only by name, so that nobody loses one by accident.
pub fn all_loot(state: &State, player: PlayerId) -> Ruling<Vec<(&Item, u64)>> {
    let loot: Vec<_> = catalog::held(state, player).filter(|(item, _)| is_loot(item)).collect();
    if loot.is_empty() { Err(words!("gathering-no-loot").into()) } else { Ok(loot) }
}
