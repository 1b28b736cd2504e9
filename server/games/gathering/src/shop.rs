//! Selling loot for coins, and spending them.

use crate::Gathering;
use rampart_shared::{Line, Part, PlayerId, phrase};

use super::catalog::{self, mention};
use super::profile::add_page;
use super::settings::Item;
use rampart_core::bag::{self, Bag, Goods, NotEnough};
use rampart_core::commands::Call;
use rampart_core::outcome::Ruling;
use rampart_core::text::counted;
use rampart_core::{State, Turn};

pub fn list(turn: &mut Turn, call: &Call) -> Ruling {
    let settings = turn.world.settings.of::<Gathering>();
    let entry = |item: &Item| {
        let mut line = phrase![Part::strong(&item.name), " ", item.shop_price];
        if let Some((tool, activity)) = item.tool.as_ref().and_then(|it| Some((it, settings.activity(&it.activity)?))) {
            line.push(format!(" ({} tier {}, +{})", activity.name, tool.tier, tool.bonus));
        }
        line
    };
    let entries: Vec<_> = settings.items.iter().filter(|item| item.shop_price > 0).map(entry).collect();
    if entries.is_empty() {
        return Err("The shop has nothing for sale.".into());
    }
    let coins = counted(Bag::of(turn, call.player).coins, "coin");
    let mut line = phrase![turn.name(call.player), " has ", coins, " to ", turn.command("buy"), " with"];
    add_page(turn, &mut line, entries, call, "shop");
    turn.say(line);
    Ok(())
}

pub fn buy(turn: &mut Turn, call: &Call) -> Ruling {
    let settings = turn.settings();
    let item = settings.of::<Gathering>().items.iter().find(|item| Some(item.name.as_str()) == call.text("item"));
    let item = item.ok_or_else(|| {
        phrase!["Name an item, as in ", turn.command("buy ITEM"), ". ", turn.command("shop"), " lists them."]
    })?;
    let amount = u64::from(call.number("amount").unwrap_or(1));
    let cost = amount * u64::from(item.shop_price);
    if let Err(NotEnough { held: coins }) = bag::charge::<Gathering>(turn, call.player, cost, "bought") {
        let advice = turn.command("sell all");
        return Err(phrase![
            "That costs ",
            counted(cost, "coin"),
            ", and you have ",
            coins,
            ". ",
            advice,
            " sells your loot."
        ]
        .into());
    }
    bag::give::<Gathering>(turn, call.player, Goods::Item(item.id.as_str().into(), amount), "bought");
    tell(turn, call.player, " buys ", mention(&item.loot(amount)), cost);
    Ok(())
}

pub fn sell(turn: &mut Turn, call: &Call) -> Ruling {
    let all = call.flag("all") == Some(true);
    let sold = match (call.text("item"), call.number("amount")) {
        (Some(name), amount) => vec![one_kind(turn, call.player, name, amount.or((!all).then_some(1)))?],
        (None, None) if all => all_loot(turn, call.player)?,
        (None, _) => {
            return Err(
                phrase!["Type ", turn.command("sell ITEM [amount]"), " or ", turn.command("sell all"), "."].into()
            );
        }
    };
    let coins = sold.iter().map(|(item, amount)| amount.saturating_mul(item.price.into())).fold(0, u64::saturating_add);
    let what = match &sold[..] {
        [(item, amount)] => mention(&item.loot(*amount)),
        _ => counted(sold.iter().map(|(_, amount)| amount).sum::<u64>(), "item").into(),
    };
    let lost: Vec<_> = sold.iter().map(|(item, amount)| Goods::Item(item.id.as_str().into(), *amount)).collect();
    for goods in lost {
        bag::take::<Gathering>(turn, call.player, goods, "sold").expect("only what is held is sold");
    }
    bag::pay::<Gathering>(turn, call.player, coins, "sold");
    tell(turn, call.player, " sells ", what, coins);
    Ok(())
}

/// `amount` of one item, or all of it.
fn one_kind<'a>(state: &'a State, player: PlayerId, name: &str, amount: Option<u32>) -> Ruling<(&'a Item, u64)> {
    let item = catalog::item_named(state, name, player).ok_or("There is no such item.")?;
    let held = Bag::of(state, player).count(&item.id);
    let amount = amount.map_or(held, u64::from);
    match held {
        0 => Err(phrase!["You have no ", &item.name, "."].into()),
        _ if held < amount => Err(phrase!["You have only ", held, " ", &item.name, "."].into()),
        _ if item.price == 0 => Err(phrase![&item.name, " cannot be sold."].into()),
        _ => Ok((item, amount)),
    }
}

/// Tools and shop goods are sold only by name, so that nobody loses one by accident.
fn all_loot(state: &State, player: PlayerId) -> Ruling<Vec<(&Item, u64)>> {
    let is_loot = |item: &Item| item.price > 0 && item.tool.is_none() && item.shop_price == 0;
    let loot: Vec<_> = catalog::held(state, player).filter(|(item, _)| is_loot(item)).collect();
    if loot.is_empty() {
        Err("You have no loot to sell. Tools and shop goods are sold by name.".into())
    } else {
        Ok(loot)
    }
}

fn tell(turn: &mut Turn, player: PlayerId, verb: &str, what: Line, coins: u64) {
    let mut line = phrase![turn.name(player), verb];
    line.append(what);
    line.append(phrase![" for ", counted(coins, "coin"), ", and now has ", Bag::of(turn, player).coins, "."]);
    turn.say(line);
}
