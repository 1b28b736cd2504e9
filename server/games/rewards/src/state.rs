//! What has been bought: the orders that wait to be performed, and the counts behind stock and limits.

use std::collections::BTreeMap;

use rampart_core::State;
use rampart_core::event::Origin;
use rampart_shared::{PlayerId, Seq, Text, UtcTime};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Rewards;
use crate::settings::Reward;

/// The list to perform is shared with other games, whose ids stay below this.
pub const FIRST_ORDER: u64 = 1_000_000_000;
/// Past this many lines nothing more is redeemed, and tips are counted on lines without a name.
pub const MOST_ORDERS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Counter {
    /// In order of id.
    pub orders: Vec<Order>,
    pub last_id: u64,
    /// What was last ticked off, once.
    pub last_done: Option<Order>,
    /// The id of the show that `sales` are of.
    pub show: Seq,
    /// These two are by the reward's id.
    #[schemars(with = "BTreeMap<String, Sales>")]
    pub sales: BTreeMap<Text, Sales>,
    #[schemars(with = "BTreeMap<String, UtcTime>")]
    pub last_redeemed: BTreeMap<Text, UtcTime>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Sales {
    pub sold: u32,
    /// How often each has redeemed it. Tips are left out, since they have no limit.
    pub buyers: BTreeMap<PlayerId, u32>,
}

/// It holds the name and the price as they were, so that editing or deleting its reward takes nothing from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Order {
    pub id: u64,
    pub reward: Text,
    pub name: Text,
    /// `None` on a line that counts many players' tips.
    pub player: Option<PlayerId>,
    /// 0 for a tip.
    pub coins: u64,
    /// Only tips share a line.
    pub times: u64,
    pub show: Seq,
    /// Where a refund is told.
    pub origin: Option<Origin>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "RewardsFact")]
pub enum Fact {
    Ordered(Box<Order>, UtcTime),
    /// These two take one off the line with this id. Only the second puts it back in stock.
    Done(u64),
    Cancelled(u64),
    PutBack,
    NewShow(Seq),
    CooldownsEnded,
}

impl Counter {
    pub fn of(state: &State) -> &Counter {
        state.world.games.of::<Rewards>()
    }

    pub fn order(&self, id: u64) -> Option<&Order> {
        self.orders.iter().find(|order| order.id == id)
    }

    pub fn next_id(&self) -> u64 {
        self.last_id.max(FIRST_ORDER) + 1
    }

    /// `None` for a reward that never sells out.
    pub fn left(&self, reward: &Reward) -> Option<u32> {
        Some(reward.stock?.saturating_sub(self.sales.get(reward.id.as_str()).map_or(0, |sales| sales.sold)))
    }

    /// It includes what was redeemed by those who have since been linked or combined with the player.
    pub fn redeemed_by(&self, state: &State, reward: &Reward, player: PlayerId) -> u32 {
        let buyers = self.sales.get(reward.id.as_str()).into_iter().flat_map(|sales| &sales.buyers);
        buyers.filter(|(buyer, _)| state.players.current(**buyer) == player).map(|(_, count)| count).sum()
    }

    /// When its cooldown ends, if that is still to come.
    pub fn ready_at(&self, reward: &Reward, now: UtcTime) -> Option<UtcTime> {
        let at = self.last_redeemed.get(reward.id.as_str())?.plus_seconds(reward.cooldown_seconds);
        (reward.cooldown_seconds > 0 && at > now).then_some(at)
    }

    pub fn apply(&mut self, fact: &Fact) {
        match fact {
            Fact::Ordered(order, at) => {
                self.last_id = self.last_id.max(order.id);
                self.count(order, 1);
                if order.coins > 0 {
                    self.last_redeemed.insert(order.reward.clone(), *at);
                }
                self.add(Order::clone(order));
            }
            Fact::Done(id) => self.last_done = self.take_one(*id),
            Fact::Cancelled(id) => self.take_one(*id).into_iter().for_each(|order| self.count(&order, -1)),
            Fact::PutBack => self.last_done.take().into_iter().for_each(|order| self.add(order)),
            Fact::NewShow(show) => (self.show, self.sales) = (*show, BTreeMap::new()),
            Fact::CooldownsEnded => self.last_redeemed.clear(),
        }
    }

    fn add(&mut self, order: Order) {
        match self.orders.binary_search_by_key(&order.id, |line| line.id) {
            Ok(place) => self.orders[place].times += order.times,
            Err(place) => self.orders.insert(place, order),
        }
    }

    fn take_one(&mut self, id: u64) -> Option<Order> {
        let line = self.orders.iter_mut().find(|order| order.id == id)?;
        line.times -= 1;
        let one = Order { times: 1, ..line.clone() };
        self.orders.retain(|order| order.times > 0);
        Some(one)
    }

    /// An order from an earlier show came out of that show's stock.
    fn count(&mut self, order: &Order, change: i32) {
        if order.show != self.show {
            return;
        }
        let sales = self.sales.entry(order.reward.clone()).or_default();
        sales.sold = sales.sold.saturating_add_signed(change);
        if let Some(player) = order.player.filter(|_| order.coins > 0) {
            let count = sales.buyers.entry(player).or_default();
            *count = count.saturating_add_signed(change);
        }
    }
}
