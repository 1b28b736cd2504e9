//! A player's coins and items, and the record of each change to them.

use std::collections::BTreeMap;

use rampart_shared::Text;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Bag {
    pub coins: u64,
    /// How many there are of each item, by its id. No count is 0.
    #[schemars(with = "BTreeMap<String, u64>")]
    pub items: BTreeMap<Text, u64>,
}

/// Some coins, or some of one item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Goods {
    Coins(u64),
    Item(Text, u64),
}

/// The record of goods that went into a bag or out of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Transfer {
    pub game: Text,
    /// The game's own key for the reason, such as `sold`.
    pub why: Text,
    pub direction: Direction,
    pub goods: Goods,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Gained,
    Lost,
}

impl Transfer {
    /// What it does to the player's coins, which is nothing for an item.
    pub fn coins(&self) -> i128 {
        match (self.direction, &self.goods) {
            (Direction::Gained, Goods::Coins(coins)) => i128::from(*coins),
            (Direction::Lost, Goods::Coins(coins)) => -i128::from(*coins),
            (_, Goods::Item(..)) => 0,
        }
    }
}

impl Goods {
    pub fn amount(&self) -> u64 {
        let (Goods::Coins(amount) | Goods::Item(_, amount)) = self;
        *amount
    }
}

impl Bag {
    pub fn is_empty(&self) -> bool {
        self.coins == 0 && self.items.is_empty()
    }

    pub fn count(&self, item: &str) -> u64 {
        self.items.get(item).copied().unwrap_or(0)
    }

    pub fn holds(&self, goods: &Goods) -> bool {
        self.amount_of(goods) >= goods.amount()
    }

    pub(crate) fn apply(&mut self, transfer: &Transfer) {
        match transfer.direction {
            Direction::Gained => self.adjust(&transfer.goods, u64::saturating_add),
            Direction::Lost => self.adjust(&transfer.goods, u64::saturating_sub),
        }
    }

    pub(crate) fn combine(&mut self, other: &Bag) {
        other.contents().for_each(|goods| self.adjust(&goods, u64::saturating_add));
    }

    /// Takes out as much as is left of what a linked player `brought`, and returns it.
    pub(crate) fn separate(&mut self, brought: &Bag) -> Bag {
        let mut theirs = Bag::default();
        for mut goods in brought.contents() {
            let left = self.amount_of(&goods);
            let (Goods::Coins(amount) | Goods::Item(_, amount)) = &mut goods;
            *amount = left.min(*amount);
            self.adjust(&goods, u64::saturating_sub);
            theirs.adjust(&goods, u64::saturating_add);
        }
        theirs
    }

    pub(crate) fn contents(&self) -> impl Iterator<Item = Goods> {
        self.items.iter().map(|(item, amount)| Goods::Item(item.clone(), *amount)).chain([Goods::Coins(self.coins)])
    }

    /// How much the bag has of the kind of thing that `goods` are.
    pub(crate) fn amount_of(&self, goods: &Goods) -> u64 {
        match goods {
            Goods::Coins(_) => self.coins,
            Goods::Item(item, _) => self.count(item),
        }
    }

    pub(crate) fn adjust(&mut self, goods: &Goods, by: fn(u64, u64) -> u64) {
        match (goods, by(self.amount_of(goods), goods.amount())) {
            (Goods::Coins(_), coins) => self.coins = coins,
            (Goods::Item(item, _), 0) => drop(self.items.remove(item)),
            (Goods::Item(item, _), count) => drop(self.items.insert(item.clone(), count)),
        }
    }
}
