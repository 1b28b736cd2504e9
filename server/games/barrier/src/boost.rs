//! Buying, extending and sharing boosts.

use rampart_core::Turn;
use rampart_core::players::ANONYMOUS;
use rampart_core::tips::Payment;
use rampart_shared::PlayerId;

use crate::happening::{BoostBought, Happening};
use crate::{Barrier, BarrierSettings, Class, Fact};

pub(super) fn buy(turn: &mut Turn, settings: &BarrierSettings, payment: &Payment, class: &Class) {
    let Payment { player, unmatched, .. } = *payment;
    let period_ms = i64::from(settings.boost.seconds) * 1000;
    // With nobody to give it to, the boost serves the anonymous tips that follow.
    let given_to = if player == ANONYMOUS { other_participant(turn, player) } else { None };
    let receiver = given_to.unwrap_or(player);
    extend(turn, receiver, period_ms);
    turn.record(Fact::TookPart(player));
    let shared_with =
        if turn.dice.chance(class.share_boost_percent) { other_participant(turn, receiver) } else { None };
    if let Some(friend) = shared_with {
        extend(turn, friend, period_ms);
    }
    turn.happened(Happening::BoostBought(BoostBought { player, given_to, shared_with, unmatched }));
}

pub(super) fn end(turn: &mut Turn, player: PlayerId) {
    turn.record(Fact::BoostEnded(player));
    turn.happened(Happening::BoostEnded { player });
}

fn extend(turn: &mut Turn, player: PlayerId, ms: i64) {
    let until = turn.world.games.of::<Barrier>().boosts.get(player).unwrap_or(turn.now.show).plus_ms(ms);
    turn.record(Fact::Boosted { player, until });
}

fn other_participant(turn: &mut Turn, not: PlayerId) -> Option<PlayerId> {
    let recent = turn.world.games.of::<Barrier>().recent.iter().map(|player| turn.players.current(*player));
    let others: Vec<_> = recent.filter(|player| *player != not && !turn.players[*player].flags.banned).collect();
    turn.dice.pick(&others).copied()
}

/// Boost time was paid for, so it survives a merge.
pub(super) fn hand_over(turn: &mut Turn, target: PlayerId, source: PlayerId) {
    if let Some(until) = turn.world.games.of::<Barrier>().boosts.get(source) {
        turn.record(Fact::BoostEnded(source));
        extend(turn, target, until.ms_since(turn.now.show));
    }
}
