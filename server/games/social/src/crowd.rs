//! How pretend viewers play.

use rampart_shared::PlayerId;

use super::rules::Action;
use super::{flavour, limits};
use rampart_core::State;
use rampart_core::calendar::Now;
use rampart_core::dice::Dice;
use rampart_core::games::{Act, CrowdMove};

pub(super) fn pretend(state: &State, now: Now, crowd: &[PlayerId], dice: &mut Dice) -> Option<CrowdMove> {
    let player = *dice.pick(crowd).filter(|_| dice.chance(22))?;
    let action = *dice.pick(&Action::EACH).filter(|action| action.is_on(&state.world.settings))?;
    limits::check(state, player, action.game(), now).ok()?;
    let target = *dice.pick(crowd).filter(|target| **target != player)?;
    let target = if dice.chance(8) { "everyone" } else { &state.players[target].accounts.first()?.login };
    let choices = flavour::choices(state, action.game());
    let kind = dice.pick(&choices).filter(|_| dice.chance(25)).map_or("", |choice| &choice.value);
    Some((player, Act::Type(format!("{} {target} {kind}", action.command()))))
}
