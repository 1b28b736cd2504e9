//! Adding and removing coins by hand. The caller's role is for the caller to check.

use rampart_shared::PlayerId;

use crate::Turn;
use crate::bag::{self, Bag, Direction, Goods};
use crate::moderation::{checked_reason, existing};
use crate::outcome::{Refusal, Ruling};

pub const MOST_COINS: u32 = 1_000_000;

/// Returns how many coins moved, since removing stops at zero.
pub fn adjust(turn: &mut Turn, player: PlayerId, direction: Direction, amount: u32, reason: &str) -> Ruling<u64> {
    let (target, reason) = (existing(turn, player)?.identity(), checked_reason(reason)?);
    if !(1..=MOST_COINS).contains(&amount) {
        return Err(Refusal::for_staff(format!("The amount must be from 1 to {MOST_COINS}.")));
    }
    let before = Bag::of(turn, player).coins;
    let (moved, action, why) = match direction {
        Direction::Gained => (amount.into(), "coins add", "added_by_hand"),
        Direction::Lost => (before.min(amount.into()), "coins remove", "removed_by_hand"),
    };
    bag::record(turn, bag::CORE, player, direction, Goods::Coins(moved), why);
    let after = Bag::of(turn, player).coins;
    let entry = turn.audit(action);
    (entry.target, entry.amount, entry.reason) = (Some(target), moved.try_into().ok(), reason);
    (entry.before, entry.after) = (Some(before.into()), Some(after.into()));
    Ok(moved)
}
