//! What has been bought: the orders that wait to be performed, and the counts behind stock and limits.

use std::collections::{BTreeMap, BTreeSet};

use rampart_core::State;
use rampart_core::event::Origin;
use rampart_shared::{PlayerId, Seq, Text, UtcTime};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Rewards;
use crate::settings::Reward;

/// The list to perform is shared with other games, whose ids stay below this.
pub const FIRST_ORDER: u64 = 1_000_000_000;
/// Past this many lines nothing more is redeemed, and tips wait on shared lines for one of their own.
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
    /// This and the next are by the reward's id.
    #[schemars(with = "BTreeMap<String, Sales>")]
    pub sales: BTreeMap<Text, Sales>,
    /// The order that started each cooldown, and when.
    #[schemars(with = "BTreeMap<String, (u64, UtcTime)>")]
    pub last_redeemed: BTreeMap<Text, (u64, UtcTime)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Sales {
    /// How often each has redeemed it.
    pub buyers: BTreeMap<PlayerId, u32>,
    pub tips: BTreeSet<Seq>,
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
    /// The entries of the tips that bought it, if coins did not. Whether each is void, and whose it is, is read
    /// from the core, so that correcting a tip corrects this too.
    pub tips: BTreeSet<Seq>,
    /// Who sent each tip of a shared line.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tippers: Vec<(Seq, PlayerId)>,
    pub show: Seq,
    /// Where a refund is told.
    pub origin: Option<Origin>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "RewardsFact")]
pub enum Fact {
    Ordered(Box<Order>, UtcTime),
    /// These two take off the line with this id, or one of its tips. Only the second puts it back in stock.
    Done(u64, Option<Seq>),
    Cancelled(u64, Option<Seq>),
    PutBack,
    NewShow(Seq),
    CooldownsEnded,
}

/// How many of these tips are not void. It does not depend on how many there are.
fn count_standing(state: &State, tips: &BTreeSet<Seq>) -> usize {
    let amended = tips.first().into_iter().flat_map(|first| state.world.amendments.since(*first));
    tips.len() - amended.filter(|(tip, credit)| credit.void && tips.contains(tip)).count()
}

impl Order {
    /// How often it is to be performed, which is never once its tips are void.
    pub fn times(&self, state: &State) -> u64 {
        if self.tips.is_empty() { 1 } else { count_standing(state, &self.tips) as u64 }
    }

    /// The tip that is next to be ticked off.
    pub fn next_tip(&self, state: &State) -> Option<Seq> {
        self.tips.iter().copied().find(|tip| state.world.amendments.get(*tip).is_none_or(|credit| !credit.void))
    }

    /// Whose it is today, after any merges, or a reassignment of its tip.
    pub fn buyer(&self, state: &State) -> Option<PlayerId> {
        let credit = self.tips.first().and_then(|tip| state.world.amendments.get(*tip));
        self.player.map(|player| state.players.current(credit.map_or(player, |credit| credit.player)))
    }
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

    /// Those that are to be performed, oldest first, and then the shared lines.
    pub fn waiting(state: &State) -> impl Iterator<Item = &Order> {
        let lines = move |is_shared: bool| {
            let of_kind = Counter::of(state).orders.iter().filter(move |order| order.player.is_none() == is_shared);
            of_kind.filter(move |order| order.tips.is_empty() || order.next_tip(state).is_some())
        };
        lines(false).chain(lines(true))
    }

    /// A line whose tip is void is kept for a restore, and takes no place meanwhile.
    pub fn is_full(state: &State) -> bool {
        Counter::of(state).orders.len() >= MOST_ORDERS
            && Counter::waiting(state).nth(MOST_ORDERS - 1).is_some_and(|order| order.player.is_some())
    }

    /// `None` for a reward that never sells out.
    pub fn left(state: &State, reward: &Reward) -> Option<u32> {
        let (stock, sales) = (reward.stock?, Counter::of(state).sales.get(reward.id.as_str()));
        let sold = |sales: &Sales| sales.buyers.values().sum::<u32>() + count_standing(state, &sales.tips) as u32;
        Some(stock.saturating_sub(sales.map_or(0, sold)))
    }

    /// It includes what was redeemed by those who have since been linked or combined with the player.
    pub fn redeemed_by(&self, state: &State, reward: &Reward, player: PlayerId) -> u32 {
        let buyers = self.sales.get(reward.id.as_str()).into_iter().flat_map(|sales| &sales.buyers);
        buyers.filter(|(buyer, _)| state.players.current(**buyer) == player).map(|(_, count)| count).sum()
    }

    /// When its cooldown ends, if that is still to come.
    pub fn ready_at(&self, reward: &Reward, now: UtcTime) -> Option<UtcTime> {
        let at = self.last_redeemed.get(reward.id.as_str())?.1.plus_seconds(reward.cooldown_seconds);
        (reward.cooldown_seconds > 0 && at > now).then_some(at)
    }

    pub fn apply(&mut self, fact: &Fact) {
        match fact {
            Fact::Ordered(order, at) => {
                self.last_id = self.last_id.max(order.id);
                let sales = self.sales.entry(order.reward.clone()).or_default();
                // A tip that leaves a shared line may be from an earlier show.
                sales.tips.extend(order.tips.iter().filter(|_| order.show == self.show));
                if let Some(player) = order.player.filter(|_| order.tips.is_empty()) {
                    *sales.buyers.entry(player).or_default() += 1;
                    self.last_redeemed.insert(order.reward.clone(), (order.id, *at));
                }
                self.add(Order::clone(order));
            }
            Fact::Done(id, tip) => self.last_done = self.take(*id, *tip),
            Fact::Cancelled(id, tip) => self.take(*id, *tip).into_iter().for_each(|order| self.unsell(&order)),
            Fact::PutBack => self.last_done.take().into_iter().for_each(|order| self.add(order)),
            Fact::NewShow(show) => (self.show, self.sales) = (*show, BTreeMap::new()),
            Fact::CooldownsEnded => self.last_redeemed.clear(),
        }
    }

    fn add(&mut self, order: Order) {
        match self.orders.binary_search_by_key(&order.id, |line| line.id) {
            Ok(place) => {
                self.orders[place].tips.extend(order.tips);
                self.orders[place].tippers.extend(order.tippers);
            }
            Err(place) => self.orders.insert(place, order),
        }
    }

    fn take(&mut self, id: u64, tip: Option<Seq>) -> Option<Order> {
        let place = self.orders.iter().position(|order| order.id == id)?;
        let mut line = self.orders.remove(place);
        let mut rest = std::mem::replace(&mut line.tips, tip.into_iter().collect());
        rest.retain(|other| Some(*other) != tip);
        let mut tippers = std::mem::take(&mut line.tippers);
        line.tippers.extend(tippers.iter().position(|(of, _)| Some(*of) == tip).map(|at| tippers.remove(at)));
        if !rest.is_empty() {
            self.orders.insert(place, Order { tips: rest, tippers, ..line.clone() });
        }
        Some(line)
    }

    fn unsell(&mut self, order: &Order) {
        self.last_redeemed.retain(|_, (id, _)| *id != order.id);
        // An order from an earlier show came out of that show's stock.
        let Some(sales) = self.sales.get_mut(&order.reward).filter(|_| order.show == self.show) else { return };
        sales.tips.retain(|tip| !order.tips.contains(tip));
        if let Some(count) = order.player.filter(|_| order.tips.is_empty()).and_then(|id| sales.buyers.get_mut(&id)) {
            *count = count.saturating_sub(1);
        }
    }
}
