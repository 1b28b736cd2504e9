//! What is on offer, as viewers read it in chat, on the overlay and on their page.

use rampart_core::bag::Bag;
use rampart_core::commands::Call;
use rampart_core::outcome::{self, Audience, Reply, Ruling};
use rampart_core::page::{Button, Card, Layout, Page, Section, Tab};
use rampart_core::words::Words;
use rampart_core::{State, Turn, words};
use rampart_shared::{PlayerId, UtcTime};

use crate::buy::{Obstacle, none_on_offer, obstacle};
use crate::prices;
use crate::settings::{self, Reward};
use crate::state::Counter;

const PER_PAGE: usize = 6;
/// The overlay shows one hint at a time, so a long menu would crowd out how to play.
const MOST_TIP_HINTS: usize = 4;

fn stock(state: &State, reward: &Reward) -> Option<Words> {
    Counter::left(state, reward).map(|left| words!("rewards-left", left))
}

pub fn in_chat(turn: &mut Turn, call: &Call) -> Ruling {
    let all = &settings::of(turn).items;
    if all.is_empty() {
        return Err(none_on_offer());
    }
    let pages = all.len().div_ceil(PER_PAGE);
    let number = (call.number("page").unwrap_or(1) as usize).min(pages);
    let shown = || all.iter().skip((number - 1) * PER_PAGE).take(PER_PAGE);
    let entry = |it: &Reward| {
        let (reward, price, stock) = (&it.name, prices::of(it), stock(turn, it));
        words!("rewards-entry", reward, price, stock, is_tip = it.tokens.is_some())
    };
    let (player, held) = (call.player, Bag::of(turn, call.player).coins);
    let heading = match shown().any(|reward| reward.coins.is_some()) {
        true => {
            let redeem = turn.command("redeem NAME");
            words!("rewards-heading", player = turn.name(player), held = prices::coins(held), redeem)
        }
        false => words!("rewards-tip-menu"),
    };
    let next = (number < pages).then(|| turn.command(&format!("rewards {}", number + 1)));
    let next = next.map(|command| words!("rewards-next-page", command));
    let line = Words::entries([heading].into_iter().chain(shown().map(entry)).chain(next));
    let button = |it: &Reward| {
        let label = words!("rewards-button", reward = &it.name, price = prices::of(it));
        let enabled = held >= u64::from(it.coins?) && obstacle(turn, it, player, turn.now.utc).is_none();
        Some(outcome::Button { enabled, ..outcome::Button::new(label, &format!("redeem {}", it.name), &[player]) })
    };
    let buttons = Some(shown().filter_map(button).collect::<Vec<_>>()).filter(|row| !row.is_empty());
    let audience = Audience::speaker_at(turn.origin);
    turn.say(Reply { buttons: buttons.into_iter().collect(), audience, ..line.into() });
    Ok(())
}

pub fn hints(state: &State) -> Vec<Words> {
    let on_sale = || settings::of(state).items.iter().filter(|reward| Counter::left(state, reward) != Some(0));
    let for_coins = on_sale().any(|reward| reward.coins.is_some());
    let for_tips = on_sale().filter(|reward| reward.tokens.is_some()).take(MOST_TIP_HINTS);
    let for_tips = for_tips.map(|it| words!("rewards-hint-tip", reward = &it.name, price = prices::of(it)));
    for_coins.then(|| words!("rewards-hint", command = state.command("rewards"))).into_iter().chain(for_tips).collect()
}

pub fn on_page(page: &mut Page, player: PlayerId) {
    if page.tab != Tab::Rewards {
        return;
    }
    let (state, now) = (page.state, page.now.utc);
    let all = || settings::of(state).items.iter();
    let for_coins = all().filter_map(|reward| Some(card_for_coins(state, reward, reward.coins?.into(), player, now)));
    page.add(Section::new("rewards", 20, Layout::Rows, for_coins).title(words!("rewards-page-title")));

    let for_tips = all().filter(|reward| reward.tokens.is_some()).map(|it| card(state, it).figure(prices::of(it)));
    let menu = Section::new("tip-menu", 30, Layout::Rows, for_tips);
    page.add(menu.title(words!("rewards-tip-menu")).note(words!("rewards-page-tip-note")));

    let own = Counter::waiting(state).filter(|order| order.buyer(state) == Some(player));
    let own = own.map(|order| Card::new(Words::own(&order.name)).art("glass"));
    page.add(Section::new("orders", 15, Layout::Lines, own).title(words!("rewards-page-waiting")));
}

fn card(state: &State, reward: &Reward) -> Card {
    Card::new(Words::own(&reward.name)).art(reward.icon()).detail(stock(state, reward).unwrap_or_default())
}

fn card_for_coins(state: &State, reward: &Reward, price: u64, player: PlayerId, now: UtcTime) -> Card {
    let lacking = price.saturating_sub(Bag::of(state, player).coins);
    let too_dear = (lacking > 0).then(|| words!("rewards-page-need", coins = Words::grouped(lacking)));
    let button = Button::type_in_chat(Words::default(), format!("redeem {}", reward.name)).coins(price);
    card(state, reward).button(match obstacle(state, reward, player, now) {
        None => button.off(too_dear),
        Some(Obstacle::CoolingUntil(at)) => button.off(too_dear).ready_at(at),
        Some(Obstacle::SoldOut) => button.off(Some(words!("rewards-page-sold-out"))),
        Some(Obstacle::LimitReached) => button.off(Some(words!("rewards-page-used"))),
        Some(Obstacle::ListFull) => button.off(Some(words!("rewards-page-list-full"))),
    })
}
