//! What players own: coins and items. Any game can pay, charge, give and take.
//!
//! Points are scores and are never spent, so they are the ledger's and not here.

use std::collections::BTreeMap;

use rampart_shared::{PlayerId, Text};
use serde::{Deserialize, Serialize};

use crate::games::{Game, list};
use crate::players::Change;
use crate::{State, Turn};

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

/// What an item is, in the words of the game that defines it.
#[derive(Clone, Debug, PartialEq)]
pub struct ItemInfo {
    pub name: Text,
    /// Its picture in chat, which may be empty.
    pub emoji: Text,
    /// Its picture on the overlay: the name of a drawing in `assets/icons`, or an emoji.
    pub icon: Text,
    /// The coins that one sells for, or 0 if it cannot be sold.
    pub price: u32,
}

/// The player has less than was asked for, so nothing was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotEnough {
    pub held: u64,
}

/// Describes an item, even if it has been deleted or its game is off.
pub fn item(state: &State, id: &str) -> Option<ItemInfo> {
    list::all().find_map(|game| game.item(state, id))
}

pub fn pay<G: Game>(turn: &mut Turn, player: PlayerId, coins: u64, why: &'static str) {
    give::<G>(turn, player, Goods::Coins(coins), why);
}

/// Takes all of the coins, or none.
pub fn charge<G: Game>(turn: &mut Turn, player: PlayerId, coins: u64, why: &'static str) -> Result<(), NotEnough> {
    take::<G>(turn, player, Goods::Coins(coins), why)
}

pub fn give<G: Game>(turn: &mut Turn, player: PlayerId, goods: Goods, why: &'static str) {
    record::<G>(turn, player, Direction::Gained, goods, why);
}

/// Takes all of the goods, or none.
pub fn take<G: Game>(turn: &mut Turn, player: PlayerId, goods: Goods, why: &'static str) -> Result<(), NotEnough> {
    let held = Bag::of(turn, player).amount_of(&goods);
    if held < goods.amount() {
        return Err(NotEnough { held });
    }
    record::<G>(turn, player, Direction::Lost, goods, why);
    Ok(())
}

/// Moves all of the goods from one player to another, or none.
pub fn hand_over<G: Game>(
    turn: &mut Turn,
    from: PlayerId,
    to: PlayerId,
    goods: Goods,
    why: &'static str,
) -> Result<(), NotEnough> {
    take::<G>(turn, from, goods.clone(), why)?;
    give::<G>(turn, to, goods, why);
    Ok(())
}

fn record<G: Game>(turn: &mut Turn, player: PlayerId, direction: Direction, goods: Goods, why: &'static str) {
    if goods.amount() > 0 {
        let transfer = Transfer { game: Text::const_new(G::NAME), why: Text::const_new(why), direction, goods };
        turn.change(player, Change::Bag(Box::new(transfer)));
    }
}

impl Goods {
    pub fn amount(&self) -> u64 {
        let (Goods::Coins(amount) | Goods::Item(_, amount)) = self;
        *amount
    }
}

impl Bag {
    pub fn of(state: &State, player: PlayerId) -> &Bag {
        static EMPTY: Bag = Bag { coins: 0, items: BTreeMap::new() };
        state.players[player].progress.bag.as_deref().unwrap_or(&EMPTY)
    }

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

    fn contents(&self) -> impl Iterator<Item = Goods> {
        self.items.iter().map(|(item, amount)| Goods::Item(item.clone(), *amount)).chain([Goods::Coins(self.coins)])
    }

    /// How much the bag has of the kind of thing that `goods` are.
    fn amount_of(&self, goods: &Goods) -> u64 {
        match goods {
            Goods::Coins(_) => self.coins,
            Goods::Item(item, _) => self.count(item),
        }
    }

    fn adjust(&mut self, goods: &Goods, by: fn(u64, u64) -> u64) {
        match (goods, by(self.amount_of(goods), goods.amount())) {
            (Goods::Coins(_), coins) => self.coins = coins,
            (Goods::Item(item, _), 0) => drop(self.items.remove(item)),
            (Goods::Item(item, _), count) => drop(self.items.insert(item.clone(), count)),
        }
    }
}
