//! How pretend viewers play.

use crate::Barrier;
use rampart_shared::PlayerId;

use super::class;
use super::state::fronts;
use rampart_core::State;
use rampart_core::dice::Dice;
use rampart_core::games::{Act, CrowdMove};

pub(super) fn pretend(state: &State, crowd: &[PlayerId], dice: &mut Dice) -> Option<CrowdMove> {
    let settings = state.world.settings.of::<Barrier>();
    let player = *dice.pick(crowd).filter(|_| dice.chance(55))?;
    if class::of(state, settings, player).is_none() && dice.chance(50) {
        return Some((player, Act::Type(format!("class {}", dice.pick(&settings.classes)?.name))));
    }
    let (goal, barrier) = fronts(&state.world, &settings.goals).nth(dice.below(settings.goals.len()))?;
    let act = match (barrier.health, dice.below(100)) {
        (0, 0..15) if goal.revive > 0 => Act::TipTokens(goal.revive),
        (0, _) => return None,
        (_, 0..7) => Act::TipTokens(*dice.pick(&settings.boost.amounts)?),
        (_, 7..15) => Act::Cheer(goal.trigger * dice.between(2, 8) + 10),
        _ => Act::TipTokens(goal.trigger),
    };
    Some((player, act))
}
