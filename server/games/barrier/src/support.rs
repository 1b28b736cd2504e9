//! What other games may add to a payment. They count in tokens, since a point costs more on one barrier than another.

use rampart_barrier_view::pricing::price_of;
use rampart_core::State;
use rampart_core::amount::Tokens;
use rampart_core::games::{Blow, Stake};
use rampart_core::tips::Payment;

use crate::front::Front;
use crate::happening::Blows;
use crate::{Barrier, BarrierSettings};

fn worth(settings: &BarrierSettings, front: &Front, damage: u32) -> Tokens {
    Tokens((price_of(damage, front.trigger, settings.usual_damage()) * Tokens::whole(1).0 as f64) as i64)
}

pub(super) fn stake(state: &State) -> Option<Stake> {
    let settings = state.world.settings.of::<Barrier>();
    let front = settings.target(state.world.games.of::<Barrier>(), None)?;
    Some(Stake { target: worth(settings, &front, front.full), earnings: Tokens::whole(settings.expected_earnings) })
}

/// The barrier that a payment would strike after its `own` blows, and as much damage again, or as much as that was
/// worth if the barrier is a dearer one. Channel points are free, so nothing is added to them.
pub(super) fn wanted<'s>(
    state: &State,
    settings: &'s BarrierSettings,
    payment: &Payment,
    own: &[Blows],
    is_minor: bool,
) -> Option<(Front<'s>, Blow)> {
    let last = own.last().filter(|_| !payment.is_free())?;
    let front = settings.target(state.world.games.of::<Barrier>(), (!last.felled).then_some(last.goal))?;
    let trigger = |goal| settings.goal(goal).map_or(settings.citadel.attack_price, |goal| goal.trigger);
    let again = |blows: &Blows| {
        blows.damage.saturating_mul(trigger(blows.goal).min(front.trigger).into()) / u64::from(front.trigger.max(1))
    };
    let damage = own.iter().map(again).fold(0, u64::saturating_add).min(front.barrier.health.into());
    let [worth, target] = [damage as u32, front.full].map(|points| worth(settings, &front, points));
    (damage > 0).then_some((front, Blow { damage, worth, target, is_minor }))
}
