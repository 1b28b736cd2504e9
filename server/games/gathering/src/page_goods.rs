//! The Bag tab: what a viewer holds, and the shop.

use std::cmp::Reverse;

use rampart_core::bag::Bag;
use rampart_core::page::{Button, Card, Colour, Layout, Page, Section};
use rampart_core::words::Words;
use rampart_core::{State, words};
use rampart_shared::PlayerId;

use crate::page_looks::slot;
use crate::settings::Item;
use crate::{Gathering, catalog, shop};

const SLOTS_IN_A_ROW: usize = 4;

pub fn draw(page: &mut Page, player: PlayerId) {
    let state = page.state;
    let mut held: Vec<_> = catalog::held(state, player).collect();
    held.sort_by_key(|(item, _)| Reverse((item.rarity, item.price)));
    let note = if held.is_empty() { words!("gathering-page-bag-empty") } else { words!("gathering-page-bag-note") };
    let mut slots: Vec<_> = held.iter().map(|(item, count)| holding(item, *count)).collect();
    slots.resize_with(held.len().max(1).next_multiple_of(SLOTS_IN_A_ROW), Card::default);
    page.add(Section::new("bag", 10, Layout::Slots, slots).title(words!("gathering-page-bag")).note(note));

    let trade = (!held.is_empty()).then(|| {
        let how = Button::type_in_chat(words!("gathering-page-how"), "trade offer PLAYER TERMS").colour(Colour::Quiet);
        Card::new(words!("gathering-page-trade")).art("bag").detail(words!("gathering-page-trade-detail")).button(how)
    });
    page.add(Section::new("bag-actions", 11, Layout::Rows, sell_all(state, player).into_iter().chain(trade)));

    let goods = state.world.settings.of::<Gathering>().on_sale().map(|item| on_sale(state, player, item));
    page.add(Section::new("shop", 20, Layout::Rows, goods).title(words!("gathering-page-shop")));
}

fn holding(item: &Item, count: u64) -> Card {
    let loot = item.loot(count);
    if !shop::is_loot(item) {
        let sell = (item.price > 0).then(|| Button::type_in_chat(Words::default(), format!("sell {}", item.name)));
        return slot(&loot).button(sell);
    }
    let sale = |title: Words, amount: u64, command: String| {
        let price = amount.saturating_mul(item.price.into());
        Card::new(title).art(loot.icon.clone()).button(Button::press(Words::default(), command).coins(price))
    };
    let one = sale(words!("gathering-page-sell-one"), 1, format!("sell {} 1", item.name));
    let all = (count > 1)
        .then(|| sale(words!("gathering-page-sell-these", amount = count), count, format!("sell {} all", item.name)));
    slot(&loot).button(Button::menu(Words::default(), [one].into_iter().chain(all)))
}

fn sell_all(state: &State, player: PlayerId) -> Option<Card> {
    let worth =
        shop::all_loot(state, player).ok()?.into_iter().map(|(it, count)| count.saturating_mul(it.price.into()));
    let coins = worth.fold(0, u64::saturating_add);
    let question = words!("gathering-page-sell-all-question", price = words!("gathering-coins", coins));
    let sell = Button::press(Words::default(), "sell all").coins(coins).question(question);
    let card = Card::new(words!("gathering-page-sell-all")).art("coin");
    Some(card.detail(words!("gathering-page-sell-all-detail")).button(sell))
}

fn on_sale(state: &State, player: PlayerId, item: &Item) -> Card {
    let (bag, price) = (Bag::of(state, player), u64::from(item.shop_price));
    let detail = item.tool.as_ref().and_then(|tool| {
        let activity = &state.world.settings.of::<Gathering>().activity(&tool.activity)?.name;
        Some(words!("gathering-page-tool", activity, tier = tool.tier, bonus = tool.bonus))
    });
    let lacking = (bag.coins < price).then(|| words!("gathering-page-need", coins = Words::grouped(price - bag.coins)));
    let question =
        words!("gathering-page-buy-question", item = &item.name, price = words!("gathering-coins", coins = price));
    let command = format!("buy {}", item.name);
    let buy = match item.tool {
        Some(_) => Button::press(Words::default(), command).question(question),
        None => Button::type_in_chat(Words::default(), command),
    };
    let buy = buy.coins(price).off(lacking);
    let card = Card::new(Words::own(&item.name)).art(item.loot(1).icon).detail(detail.unwrap_or_default());
    // A second of the same tool does nothing.
    card.marked(item.tool.is_some() && bag.count(&item.id) > 0).button(buy.when_marked(words!("gathering-page-owned")))
}
