//! The rewards on the list to perform: how staff see them, tick them off and decline them.

use rampart_core::calendar::Now;
use rampart_core::games::{Control, Reported};
use rampart_core::outcome::{Refusal, Ruling};
use rampart_core::players::ANONYMOUS;
use rampart_core::reader::Reader;
use rampart_core::{State, Turn, bag};
use rampart_rewards_view::{Live, OrderReport, Orders};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::happening::Happening;
use crate::state::{Counter, FIRST_ORDER, Fact, Order};
use crate::{Rewards, buy, settings};

pub const CONTROLS: &[Control] = &[
    Control::new("DELETE /api/to-perform/{id}", "Ticks off a reward, once.", |turn, id, _| tick_off(turn, id, 0))
        .for_ids_from(FIRST_ORDER),
    Control::new("POST /api/to-perform/{id}", "Ticks off a reward, unless someone else just has.", |turn, id, body| {
        tick_off(turn, id, Control::read::<Seen>(body)?.times)
    })
    .body::<Seen>()
    .for_ids_from(FIRST_ORDER),
    Control::new("PUT /api/to-perform/{id}", "Puts back what was last ticked off.", put_back).for_ids_from(FIRST_ORDER),
    Control::new("POST /api/to-perform/{id}/decline", "Declines a reward, and refunds its coins.", decline),
];

#[derive(Deserialize, JsonSchema)]
struct Seen {
    /// How many the line was seen to have.
    times: u64,
}

fn listed(state: &State, id: u64) -> Ruling<Order> {
    Counter::waiting(state)
        .find(|order| order.id == id)
        .cloned()
        .ok_or_else(|| Refusal::for_staff("That reward is not on the list any more."))
}

fn log(turn: &mut Turn, action: &str, order: &Order) {
    let buyer = order.buyer(turn).filter(|player| *player != ANONYMOUS);
    let buyer = buyer.map(|player| turn.players[player].identity());
    let entry = turn.audit(action);
    (entry.target, entry.reason) = (buyer, Some(order.name.to_string()));
    entry.amount = order.coins.try_into().ok().filter(|coins| *coins > 0);
}

fn tick_off(turn: &mut Turn, id: u64, times_seen: u64) -> Ruling {
    let order = listed(turn, id)?;
    if order.times(turn) < times_seen {
        return Err(Refusal::for_staff("Someone has just ticked that off."));
    }
    turn.record(Fact::Done(id, order.next_tip(turn)));
    buy::fill_free_places(turn);
    log(turn, "reward done", &order);
    redraw(turn, &order);
    Ok(())
}

fn put_back(turn: &mut Turn, id: u64, _: Value) -> Ruling {
    let done = Counter::of(turn).last_done.clone().filter(|done| done.id == id);
    let done = done.ok_or_else(|| Refusal::for_staff("Only what was ticked off last can be put back."))?;
    turn.record(Fact::PutBack);
    log(turn, "reward done undo", &done);
    redraw(turn, &done);
    Ok(())
}

fn redraw(turn: &mut Turn, order: &Order) {
    if let Some(player) = order.buyer(turn) {
        turn.redraw_page(player);
    }
}

/// A tip is not Rampart's to refund, so its reward only leaves the list.
fn decline(turn: &mut Turn, id: u64, _: Value) -> Ruling {
    let order = listed(turn, id)?;
    log(turn, "reward decline", &order);
    let (buyer, tip) = (order.buyer(turn).filter(|player| *player != ANONYMOUS), order.next_tip(turn));
    let Order { reward, name, coins, .. } = order;
    if let Some(player) = buyer.filter(|_| coins > 0) {
        bag::pay::<Rewards>(turn, player, coins, "refunded");
        // Only the order knows where its buyer listens, so it is told before it goes.
        turn.happened(Happening::RewardDeclined { order: id, player, reward, name, coins });
    }
    turn.record(Fact::Cancelled(id, tip));
    buy::fill_free_places(turn);
    turn.redraw_pages();
    Ok(())
}

fn report(state: &State, reader: &Reader, order: &Order) -> OrderReport {
    OrderReport {
        id: order.id,
        kind: "reward".into(),
        what: order.name.to_string(),
        player: order.buyer(state).map(|player| reader.name(state, player)),
        by_moderator: false,
        times: order.times(state),
        coins: (order.coins > 0).then_some(order.coins),
    }
}

fn waiting(state: &State, reader: &Reader) -> Vec<OrderReport> {
    Counter::waiting(state).map(|order| report(state, reader, order)).collect()
}

pub fn live(state: &State) -> Live {
    let last_done = Counter::of(state).last_done.as_ref().map(|done| report(state, &Reader::Staff, done));
    Live { orders: Orders { waiting: waiting(state, &Reader::Staff), last_done } }
}

#[derive(Debug, Default, Serialize, JsonSchema)]
#[schemars(rename = "RewardsReport")]
pub struct Report {
    /// Goals reached, prizes won and rewards bought that have not been ticked off.
    pub to_perform: Vec<OrderReport>,
    /// What is on offer.
    pub rewards: Vec<RewardReport>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct RewardReport {
    pub id: String,
    pub name: String,
    /// It has one of these two prices.
    pub coins: Option<u32>,
    pub tokens: Option<u32>,
    /// What is left of this show's stock, if it has one.
    pub left: Option<u32>,
}

impl Reported<&Reader> for Report {
    fn read(state: &State, reader: &Reader, _: Now) -> Report {
        let settings = settings::of(state);
        let rewards = settings.items.iter().filter(|_| settings.enabled).map(|reward| RewardReport {
            id: reward.id.clone(),
            name: reward.name.clone(),
            coins: reward.coins,
            tokens: reward.tokens,
            left: Counter::left(state, reward),
        });
        Report { to_perform: waiting(state, reader), rewards: rewards.collect() }
    }
}
