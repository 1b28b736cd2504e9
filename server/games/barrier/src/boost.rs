//! Buying, extending and sharing boosts.

use rampart_core::Turn;
use rampart_core::amount::Tokens;
use rampart_core::players::ANONYMOUS;
use rampart_core::tips::Payment;
use rampart_shared::{PlayerId, Seq};

use crate::happening::{BoostBought, Happening};
use crate::periods::BoostPeriod;
use crate::{Barrier, BarrierSettings, Class, Fact};

/// The period that a payment buys at this price.
pub(super) fn period(settings: &BarrierSettings, payment: &Payment, price: u32) -> BoostPeriod {
    BoostPeriod { tip: payment.tip, ms: i64::from(settings.boost.seconds) * 1000, cover: cover_of(settings, price) }
}

pub(super) fn buy(turn: &mut Turn, payment: &Payment, class: &Class, period: BoostPeriod) -> BoostBought {
    let Payment { player, unmatched, .. } = *payment;
    // With nobody to give it to, the boost serves the anonymous tips that follow.
    let given_to = if player == ANONYMOUS { other_participant(turn, player) } else { None };
    let receiver = given_to.unwrap_or(player);
    add_period(turn, receiver, period);
    turn.record(Fact::TookPart(player));
    let shared_with =
        if turn.dice.chance(class.share_boost_percent) { other_participant(turn, receiver) } else { None };
    if let Some(friend) = shared_with {
        add_period(turn, friend, period);
    }
    BoostBought { player, given_to, shared_with, unmatched }
}

/// How much of its owner's payments a period at this price multiplies.
pub(super) fn cover_of(settings: &BarrierSettings, price: u32) -> Tokens {
    Tokens::whole(price.saturating_mul(settings.boost.covers))
}

pub(super) fn add_cover(turn: &mut Turn, player: PlayerId, more: Tokens) {
    turn.record(Fact::Covers(player, turn.world.games.of::<Barrier>().cover_left(player).plus(more)));
}

/// Returns how much of a payment is multiplied, which its player's boost then no longer covers.
pub(super) fn use_cover(turn: &mut Turn, player: PlayerId, tokens: Tokens) -> Tokens {
    let battle = turn.world.games.of::<Barrier>();
    let left = battle.cover_left(player);
    if left.is_zero() || battle.boosts.get(player).is_none() {
        return Tokens::default();
    }
    turn.record(Fact::Covers(player, left.minus(tokens)));
    left.min(tokens)
}

pub(super) fn end(turn: &mut Turn, player: PlayerId) {
    turn.record(Fact::BoostEnded(player));
    turn.happened(Happening::BoostEnded { player });
}

/// Takes back what is left of the periods that a tip bought. Their owners' other periods stay.
pub(super) fn take_back(turn: &mut Turn, tip: Seq) {
    for (player, unused) in turn.world.games.of::<Barrier>().unused_of_tip(tip, turn.now.show) {
        let battle = turn.world.games.of::<Barrier>();
        let (resting_ms, cover) = (unused.ms.min(battle.resting_ms(player)), battle.cover_left(player));
        let (is_all, ends) = (unused.ms >= battle.boost_ms_left(player, turn.now.show), battle.boosts.get(player));
        turn.record(Fact::PeriodsVoided { player, tip, resting_ms });
        if is_all {
            end(turn, player);
            continue;
        }
        turn.record(Fact::Covers(player, cover.minus(unused.cover)));
        if let Some(ends) = ends {
            turn.record(Fact::Boosted { player, until: ends.plus_ms(resting_ms - unused.ms) });
        }
    }
}

fn add_period(turn: &mut Turn, player: PlayerId, period: BoostPeriod) {
    extend(turn, player, period.ms, period.cover);
    turn.record(Fact::Period(player, period));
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
    let battle = turn.world.games.of::<Barrier>();
    if let Some(until) = battle.boosts.get(source) {
        let (cover, periods) = (battle.cover_left(source), battle.unused_periods(source, turn.now.show));
        turn.record(Fact::BoostEnded(source));
        extend(turn, target, until.ms_since(turn.now.show), cover);
        let unused = periods.into_iter().filter(|period| period.ms > 0 || !period.cover.is_zero());
        unused.for_each(|period| turn.record(Fact::Period(target, period)));
    }
}
