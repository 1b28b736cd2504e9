//! What an amount buys.

use rampart_core::Turn;
use rampart_core::amount::Tokens;
use rampart_core::tips::Payment;
use rampart_shared::PlayerId;

use crate::happening::Happening;
use crate::state::fronts;
use crate::{Barrier, BarrierSettings, Change, Class, Fact, Goal, boost, class, strike};

/// More held tips than this strike at once, which bounds the work of choosing a class.
const MOST_WAITING: usize = 100;

enum Purchase {
    /// The attack is on the goal at this place in the list.
    Attack(usize),
    Boost,
    Volley,
}

pub(super) fn spend(turn: &mut Turn, payment: &Payment) -> bool {
    let settings = turn.settings();
    let settings = settings.of::<Barrier>();
    let Payment { player, tokens, .. } = *payment;
    if !settings.hold_tips_without_class || class::of(turn, settings, player).is_some() {
        // Tips left waiting from before a merge or a change of setting go first, since they may fell a barrier.
        class::release_waiting(turn, player);
    }
    let pays = |price: u32| price > 0 && Tokens::whole(price) == tokens;
    let revived: Vec<_> = fronts(&turn.world, &settings.goals)
        .filter(|(goal, barrier)| barrier.health == 0 && pays(goal.revive))
        .map(|(goal, barrier)| (goal, barrier.goal))
        .collect();
    if !revived.is_empty() {
        revive(turn, player, &revived);
        return true;
    }
    let aimed = fronts(&turn.world, &settings.goals).enumerate().find(|(_, (goal, _))| pays(goal.trigger));
    let purchase = match aimed {
        Some((place, (_, barrier))) if barrier.health > 0 => Purchase::Attack(place),
        _ if settings.boost.amounts.iter().copied().any(pays) => Purchase::Boost,
        _ if !payment.exact_only => Purchase::Volley,
        Some((_, (_, barrier))) => {
            turn.happened(Happening::TipTooLate { player, tokens, goal: barrier.goal });
            return true;
        }
        None => return false,
    };
    let Some(class) = class_for(turn, settings, payment) else {
        turn.change(player, Change::Waits(payment.clone()));
        turn.happened(Happening::TipHeld { player, tokens });
        return true;
    };
    match purchase {
        Purchase::Attack(place) => strike::attack(turn, settings, payment, class, place),
        Purchase::Boost => boost::buy(turn, settings, payment, class),
        Purchase::Volley => strike::volley(turn, settings, payment, class),
    }
    true
}

/// Returns the class that a payment plays as, or `None` when it has to wait for one.
fn class_for<'s>(turn: &mut Turn, settings: &'s BarrierSettings, payment: &Payment) -> Option<&'s Class> {
    if let Some(class) = class::of(turn, settings, payment.player) {
        return Some(class);
    }
    let waiting = turn.players[payment.player].progress.of::<Barrier>().waiting.len();
    if settings.hold_tips_without_class && !payment.unmatched && waiting < MOST_WAITING {
        return None;
    }
    turn.dice.pick(&settings.classes)
}

fn revive(turn: &mut Turn, player: PlayerId, goals: &[(&Goal, u32)]) {
    turn.record(Fact::TookPart(player));
    for &(goal, id) in goals {
        turn.record(Fact::HealthSet { goal: id, health: goal.health });
    }
    turn.happened(Happening::Revived { player, goals: goals.iter().map(|(_, id)| *id).collect() });
}
