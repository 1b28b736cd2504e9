//! How pretend viewers play.

use rampart_core::State;
use rampart_core::dice::Dice;
use rampart_core::games::{Act, CrowdMove};
use rampart_shared::PlayerId;

use crate::{Barrier, class};

pub(super) fn pretend(state: &State, crowd: &[PlayerId], dice: &mut Dice) -> Option<CrowdMove> {
    let (settings, battle) = (state.world.settings.of::<Barrier>(), state.world.games.of::<Barrier>());
    let player = *dice.pick(crowd).filter(|_| dice.chance(45) && state.world.show.is_running())?;
    if class::of(state, settings, player).is_none() && dice.chance(50) {
        return Some((player, Act::Type(format!("class {}", dice.pick(&settings.classes)?.name))));
    }
    let place = dice.below(settings.goals.len());
    let front = settings.citadel(battle).or_else(|| settings.fronts(battle).nth(place))?;
    let act = match (front.stands(), dice.below(100)) {
        (false, 0..15) if front.revive() > 0 => Act::TipTokens(front.revive()),
        (false, _) => return None,
        (_, 0..5) => Act::TipTokens(*dice.pick(&settings.boost.amounts)?),
        (_, 5..13) => Act::Cheer(*dice.pick(&[5, 10, 100, 150])?),
        (_, 13..16) => Act::TipDollars(dice.between(1, 3)),
        (_, 16) => Act::GiftSubs(dice.between(1, 2)),
        (_, 17..20) if front.goal.is_some() => Act::Type(format!("aim {}", place + 1)),
        _ => Act::TipTokens(front.trigger),
    };
    Some((player, act))
}
