//! Buying, extending and sharing boosts.

use rampart_core::amount::Tokens;
use rampart_core::players::ANONYMOUS;
use rampart_core::tips::Payment;
use rampart_core::{State, Turn};
use rampart_shared::{PlayerId, ShowTime};

use crate::happening::{BoostBought, Happening};
use crate::{Barrier, BarrierSettings, Class, Fact};

pub(super) fn buy(
    turn: &mut Turn,
    settings: &BarrierSettings,
    payment: &Payment,
    class: &Class,
    price: u32,
) -> BoostBought {
    let Payment { player, unmatched, .. } = *payment;
    let (period_ms, cover) = (i64::from(settings.boost.seconds) * 1000, cover_of(settings, price));
    // With nobody to give it to, the boost serves the anonymous tips that follow.
    let given_to = if player == ANONYMOUS { other_participant(turn, player) } else { None };
    let receiver = given_to.unwrap_or(player);
    extend(turn, receiver, period_ms, cover);
    turn.record(Fact::TookPart(player));
    let shared_with =
        if turn.dice.chance(class.share_boost_percent) { other_participant(turn, receiver) } else { None };
    if let Some(friend) = shared_with {
        extend(turn, friend, period_ms, cover);
    }
    BoostBought { player, given_to, shared_with, unmatched }
}

/// How much of its owner's payments a period at this price multiplies.
pub(super) fn cover_of(settings: &BarrierSettings, price: u32) -> Tokens {
    Tokens::whole(price.saturating_mul(settings.boost.covers))
}

pub(super) fn cover_left(state: &State, player: PlayerId) -> Tokens {
    state.world.games.of::<Barrier>().covers.get(&player).copied().unwrap_or_default()
}

pub(super) fn add_cover(turn: &mut Turn, player: PlayerId, more: Tokens) {
    turn.record(Fact::Covers(player, cover_left(turn, player).plus(more)));
}

/// Returns how much of a payment is multiplied, which its player's boost then no longer covers.
pub(super) fn use_cover(turn: &mut Turn, player: PlayerId, tokens: Tokens) -> Tokens {
    let left = cover_left(turn, player);
    if left.is_zero() || turn.world.games.of::<Barrier>().boosts.get(player).is_none() {
        return Tokens::default();
    }
    turn.record(Fact::Covers(player, left.minus(tokens)));
    left.min(tokens)
}

pub(super) fn end(turn: &mut Turn, player: PlayerId) {
    turn.record(Fact::BoostEnded(player));
    turn.happened(Happening::BoostEnded { player });
}

/// Takes back what is left of the period that was to end at `until`. The player's other periods stay.
pub(super) fn take_back(turn: &mut Turn, settings: &BarrierSettings, player: PlayerId, until: ShowTime) {
    let (player, now) = (turn.players.current(player), turn.now.show);
    let unused_ms = until.ms_since(now).min(i64::from(settings.boost.seconds) * 1000);
    let Some(ends) = turn.world.games.of::<Barrier>().boosts.get(player).filter(|_| unused_ms > 0) else { return };
    if ends.ms_since(now) <= unused_ms {
        // It raises no happening, since the catapult takes one in a void to mean that damage came back.
        return turn.record(Fact::BoostEnded(player));
    }
    // The period's price is not stored, and the lowest takes nothing from the periods that stay.
    let cover = cover_of(settings, settings.boost.amounts.iter().copied().min().unwrap_or(0));
    let left = cover_left(turn, player);
    turn.record(Fact::Boosted { player, until: ends.plus_ms(-unused_ms) });
    turn.record(Fact::Covers(player, left.minus(cover)));
}

fn extend(turn: &mut Turn, player: PlayerId, ms: i64, cover: Tokens) {
    let until = turn.world.games.of::<Barrier>().boosts.get(player).unwrap_or(turn.now.show).plus_ms(ms);
    turn.record(Fact::Boosted { player, until });
    add_cover(turn, player, cover);
}

fn other_participant(turn: &mut Turn, not: PlayerId) -> Option<PlayerId> {
    let recent = turn.world.games.of::<Barrier>().recent.iter().map(|player| turn.players.current(*player));
    let others: Vec<_> = recent.filter(|player| *player != not && !turn.players[*player].flags.banned).collect();
    turn.dice.pick(&others).copied()
}

/// Boost time was paid for, so it survives a merge.
pub(super) fn hand_over(turn: &mut Turn, target: PlayerId, source: PlayerId) {
    if let Some(until) = turn.world.games.of::<Barrier>().boosts.get(source) {
        let cover = cover_left(turn, source);
        turn.record(Fact::BoostEnded(source));
        extend(turn, target, until.ms_since(turn.now.show), cover);
    }
}
