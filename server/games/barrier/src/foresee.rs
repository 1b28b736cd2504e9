//! What a payment would do with average dice, for staff who are about to enter one.

use rampart_barrier_view::CITADEL;
use rampart_core::tips::Payment;
use rampart_core::words::Words;
use rampart_core::{State, words};

use crate::spend::{Purchase, purchase, waits_for_class};
use crate::state::Standing;
use crate::strike::MOST_TARGETS;
use crate::{Barrier, Fact};

pub(super) fn foresee(state: &State, payment: &Payment) -> Option<Words> {
    let settings = state.world.settings.of::<Barrier>();
    let purchase = purchase(state, settings, payment)?;
    Some(match purchase {
        _ if waits_for_class(state, settings, payment, &purchase) => words!("barrier-foresee-class"),
        Purchase::Revive(fronts) => {
            let goals = fronts.iter().map(|front| words!("barrier-revived-goal", goal = front.name));
            words!("barrier-foresee-revive", goals = Words::and_each(goals))
        }
        Purchase::TooLate(front) => words!("barrier-foresee-too-late", goal = front.name),
        Purchase::Boost(_) => words!("barrier-foresee-boost"),
        Purchase::Attack(front) => words!("barrier-foresee-attack", goal = front.name),
        Purchase::Volley { aimed, boost } => {
            Words::sentences([Some(volley(state, payment, aimed)), boost.map(|_| words!("barrier-foresee-boost"))])
        }
    })
}

fn volley(state: &State, payment: &Payment, mut aimed: Option<u32>) -> Words {
    let (settings, mut battle) = (state.world.settings.of::<Barrier>(), state.world.games.of::<Barrier>().clone());
    let (mut purse, mut goals, mut levels, mut rest) = (payment.tokens.to_f64(), Vec::new(), 0, None);
    while let Some(front) = settings.target(&battle, aimed.take()).filter(|_| goals.len() + levels < MOST_TARGETS) {
        let price = settings.left_to_pay(&front);
        if purse < price {
            let damage = (purse / price * f64::from(front.barrier.health)).round() as u64;
            rest =
                Some(words!("barrier-foresee-damage", damage, goal = settings.title(front.id(), front.barrier.round)));
            break;
        }
        purse -= price;
        if front.id() == CITADEL {
            levels += 1
        } else {
            goals.push(words!("barrier-revived-goal", goal = front.name))
        }
        battle.apply(&Fact::Placed(settings.risen(front.barrier).unwrap_or(Standing { health: 0, ..front.barrier })));
    }
    let felled = (!goals.is_empty()).then(|| words!("barrier-foresee-goals", goals = Words::and_each(goals)));
    Words::sentences([felled, (levels > 0).then(|| words!("barrier-foresee-citadel", levels)), rest])
}
