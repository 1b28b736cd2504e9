//! What players own: coins and items. Any game can pay, charge, give and take.
//!
//! Points are scores and are never spent, so they are the ledger's and not here.

pub use crate::games::game::ItemInfo;
pub use crate::stored::players::bag::{Bag, Direction, Goods, Transfer};
use std::collections::BTreeMap;

use rampart_shared::{PlayerId, Text};

use crate::games::choice::Choice;
use crate::games::{Game, list};
use crate::players::Change;
use crate::{State, Turn};

/// Stands for the game in the record of what no game did.
pub(crate) const CORE: &str = "core";

/// The player has less than was asked for, so nothing was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotEnough {
    pub held: u64,
}

impl Bag {
    pub fn of(state: &State, player: PlayerId) -> &Bag {
        static EMPTY: Bag = Bag { coins: 0, items: BTreeMap::new() };
        state.players[player].progress.bag.as_deref().unwrap_or(&EMPTY)
    }
}

/// Describes an item, even if it has been deleted or its game is off.
pub fn item(state: &State, id: &str) -> Option<ItemInfo> {
    list::all().find_map(|game| game.item(state, id))
}

/// Every game's items, for an option that names one. The value of each is the item's name.
pub fn choices(state: &State) -> Vec<Choice> {
    list::all().flat_map(|game| game.items(state)).collect()
}

pub fn pay<G: Game>(turn: &mut Turn, player: PlayerId, coins: u64, why: &'static str) {
    give::<G>(turn, player, Goods::Coins(coins), why);
}

/// Takes all of the coins, or none.
pub fn charge<G: Game>(turn: &mut Turn, player: PlayerId, coins: u64, why: &'static str) -> Result<(), NotEnough> {
    take::<G>(turn, player, Goods::Coins(coins), why)
}

pub fn give<G: Game>(turn: &mut Turn, player: PlayerId, goods: Goods, why: &'static str) {
    record(turn, G::NAME, player, Direction::Gained, goods, why);
}

/// Takes all of the goods, or none.
pub fn take<G: Game>(turn: &mut Turn, player: PlayerId, goods: Goods, why: &'static str) -> Result<(), NotEnough> {
    let held = Bag::of(turn, player).amount_of(&goods);
    if held < goods.amount() {
        return Err(NotEnough { held });
    }
    record(turn, G::NAME, player, Direction::Lost, goods, why);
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

pub(crate) fn record(
    turn: &mut Turn,
    game: &'static str,
    player: PlayerId,
    direction: Direction,
    goods: Goods,
    why: &'static str,
) {
    if goods.amount() > 0 {
        let transfer = Transfer { game: Text::const_new(game), why: Text::const_new(why), direction, goods };
        turn.change(player, Change::Bag(Box::new(transfer)));
    }
}
