//! Buying a reward, with coins or with an exact tip.

use rampart_core::amount::Tokens;
use rampart_core::bag::{self, NotEnough};
use rampart_core::commands::{Call, Choice};
use rampart_core::outcome::{Refusal, Ruling};
use rampart_core::tips::Payment;
use rampart_core::words::Words;
use rampart_core::{State, Turn, attendance, words};
use rampart_shared::{PlayerId, Seq, Text, UtcTime};

use crate::happening::Happening;
use crate::settings::{self, Reward};
use crate::state::{Counter, Fact, Order};
use crate::{Rewards, prices};

/// Why a player cannot redeem a reward, whatever their coins.
pub enum Obstacle {
    SoldOut,
    LimitReached,
    CoolingUntil(UtcTime),
    ListFull,
}

pub fn obstacle(state: &State, reward: &Reward, player: PlayerId, now: UtcTime) -> Option<Obstacle> {
    let counter = Counter::of(state);
    if Counter::left(state, reward) == Some(0) {
        Some(Obstacle::SoldOut)
    } else if reward.per_player > 0 && counter.redeemed_by(state, reward, player) >= reward.per_player {
        Some(Obstacle::LimitReached)
    } else if Counter::is_full(state) {
        Some(Obstacle::ListFull)
    } else {
        counter.ready_at(reward, now).map(Obstacle::CoolingUntil)
    }
}

pub fn choices(state: &State) -> Vec<Choice> {
    settings::of(state).items.iter().map(|reward| Choice::new(&reward.name)).collect()
}

/// It is not said in chat, since a room with no rewards may have another bot that owns these words.
pub fn none_on_offer() -> Refusal {
    Refusal::quiet(words!("rewards-none"))
}

pub fn redeem(turn: &mut Turn, call: &Call) -> Ruling {
    let (settings, player, now) = (turn.settings(), call.player, turn.now.utc);
    let found = settings.of::<Rewards>().items.iter().find(|reward| Some(reward.name.as_str()) == call.text("name"));
    let found = found.ok_or_else(|| match settings.of::<Rewards>().items.is_empty() {
        true => none_on_offer(),
        false => words!("rewards-unknown", list = turn.command("rewards")).into(),
    })?;
    if !attendance::counts(turn, player) {
        return Err(words!("rewards-excluded").into());
    }
    let reward = &found.name;
    let Some(coins) = found.coins.map(u64::from) else {
        return Err(words!("rewards-is-for-a-tip", reward, price = prices::of(found)).into());
    };
    if let Some(obstacle) = obstacle(turn, found, player, now) {
        return Err(match obstacle {
            Obstacle::SoldOut => words!("rewards-sold-out", reward).into(),
            Obstacle::LimitReached => words!("rewards-limit-reached", reward, limit = found.per_player).into(),
            Obstacle::ListFull => words!("rewards-list-full").into(),
            Obstacle::CoolingUntil(at) => {
                Refusal::limit(words!("rewards-cooling", reward, wait = Words::duration(at.ms_since(now))), at)
            }
        });
    }
    bag::charge::<Rewards>(turn, player, coins, "redeemed").map_err(|NotEnough { held }| {
        words!("rewards-too-dear", reward, price = prices::coins(coins), held = Words::grouped(held))
    })?;
    let order = Order { coins, origin: Some(turn.origin.clone()), ..new_order(turn, found, Some(player)) };
    place(turn, found, order);
    turn.happened(Happening::RewardRedeemed { player, reward: Text::from(&found.id), name: reward.into(), coins });
    Ok(())
}

fn new_order(state: &State, reward: &Reward, player: Option<PlayerId>) -> Order {
    let (id, show) = (Counter::of(state).next_id(), Counter::of(state).show);
    let (reward, name) = (Text::from(&reward.id), Text::from(&reward.name));
    Order { id, reward, name, player, coins: 0, tips: Default::default(), tippers: Vec::new(), show, origin: None }
}

fn place(turn: &mut Turn, reward: &Reward, order: Order) {
    turn.record(Fact::Ordered(Box::new(order), turn.now.utc));
    if reward.stock.is_some() || reward.cooldown_seconds > 0 {
        turn.redraw_pages();
    }
}

/// The reward whose exact price a payment is.
pub fn on_menu<'s>(state: &'s State, payment: &Payment) -> Option<&'s Reward> {
    let settings = settings::of(state);
    let is_its_price = |reward: &&Reward| reward.tokens.is_some_and(|price| Tokens::whole(price) == payment.tokens);
    settings.items.iter().find(is_its_price).filter(|_| settings.enabled && payment.is_token_tip)
}

/// The stock that a tip between shows would find is that of a show which is over.
pub fn is_sold_out_for_tips(state: &State, reward: &Reward) -> bool {
    Counter::left(state, reward) == Some(0) && !state.world.show.has_ended()
}

/// Money cannot be refused, so only the stock holds a tip back.
pub fn with_tip(turn: &mut Turn, payment: &Payment) {
    let Some(reward) = on_menu(turn, payment).cloned() else { return };
    let (player, counter) = (payment.player, Counter::of(turn));
    let (id, name) = (Text::from(&reward.id), Text::from(&reward.name));
    if is_sold_out_for_tips(turn, &reward) {
        return turn.happened(Happening::RewardMissed { player, reward: id, name });
    }
    let named = Some(player).filter(|_| !Counter::is_full(turn));
    let mut order = Order { tips: [payment.tip].into(), ..new_order(turn, &reward, named) };
    order.tippers.extend(named.is_none().then_some((payment.tip, player)));
    let is_shared =
        |line: &&Order| line.player.is_none() && (&line.reward, &line.name, line.show) == (&id, &name, order.show);
    order.id = counter.orders.iter().filter(|_| named.is_none()).find(is_shared).map_or(order.id, |line| line.id);
    place(turn, &reward, order);
    turn.happened(Happening::RewardTipped { player, reward: id, name });
}

/// Gives the oldest tips on shared lines a line of their own, with their buyer's name, as far as there is room.
pub fn fill_free_places(turn: &mut Turn) {
    while let Some((shared, tip, order)) = next_to_name(turn) {
        turn.record(Fact::Cancelled(shared, Some(tip)));
        let buyer = order.buyer(turn);
        turn.record(Fact::Ordered(Box::new(order), turn.now.utc));
        if let Some(buyer) = buyer {
            turn.redraw_page(buyer);
        }
    }
}

/// The id of a shared line, its tip that has waited longest, and the line that this is to have.
fn next_to_name(state: &State) -> Option<(u64, Seq, Order)> {
    let shared = Counter::waiting(state).filter(|line| line.player.is_none());
    let oldest = shared.filter_map(|line| Some((line.next_tip(state)?, line))).min_by_key(|(tip, _)| *tip);
    let (tip, line) = oldest.filter(|_| !Counter::is_full(state))?;
    let order = Order {
        id: Counter::of(state).next_id(),
        reward: line.reward.clone(),
        name: line.name.clone(),
        player: Some(line.tippers.iter().find(|(of, _)| *of == tip)?.1),
        tips: [tip].into(),
        tippers: Vec::new(),
        origin: None,
        ..*line
    };
    Some((line.id, tip, order))
}
