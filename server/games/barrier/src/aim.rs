//! Choosing the goal that one's payments go to.

use rampart_core::commands::{Call, Choice};
use rampart_core::outcome::Ruling;
use rampart_core::text::fold_word;
use rampart_core::{State, Turn, words};
use rampart_shared::PlayerId;

use crate::fighter::Aim;
use crate::happening::Happening;
use crate::{Barrier, Change};

/// A choice for each barrier, which its number and any goal of its list also name.
pub(super) fn choices(state: &State) -> Vec<Choice> {
    let goals = &state.world.settings.of::<Barrier>().goals;
    let choice = |(place, goal): (usize, &crate::Goal)| {
        let (number, typed) = ((place + 1).to_string(), fold_word(&goal.name));
        let is_unclear = typed.is_empty() || goals[..place].iter().any(|other| fold_word(&other.name) == typed);
        let first = if is_unclear { Choice::new(&number) } else { Choice::new(&goal.name).or(&number) };
        goal.then.iter().fold(first, |choice, later| choice.or(&later.name))
    };
    goals.iter().enumerate().map(choice).collect()
}

pub(super) fn take(turn: &mut Turn, call: &Call) -> Ruling {
    let settings = turn.settings();
    let (settings, battle) = (settings.of::<Barrier>(), turn.world.games.of::<Barrier>());
    let place = turn.choices(choices).iter().position(|choice| Some(choice.value.as_str()) == call.text("goal"));
    let front = place.and_then(|place| settings.fronts(battle).nth(place)).ok_or_else(|| words!("barrier-no-goals"))?;
    if !front.stands() && front.revive() == 0 {
        return Err(words!("barrier-aim-down", goal = front.name).into());
    }
    let to_revive_in = (!front.stands()).then_some(turn.world.show.first_seq);
    turn.change(call.player, Change::Aimed(Aim { goal: front.id(), falls: front.barrier.falls, to_revive_in }));
    turn.happened(Happening::Aimed { player: call.player, goal: front.id() });
    Ok(())
}

/// A player's aim, unless its goal has fallen since.
fn current(state: &State, player: PlayerId) -> Option<&Aim> {
    let aim = state.players[player].progress.of::<Barrier>().aim.as_deref()?;
    (state.world.games.of::<Barrier>().barrier(aim.goal)?.falls == aim.falls).then_some(aim)
}

pub(super) fn of(state: &State, player: PlayerId) -> Option<u32> {
    current(state, player).map(|aim| aim.goal)
}

/// The goal that a player has aimed at in this show while it was down.
pub(super) fn to_revive(state: &State, player: PlayerId) -> Option<u32> {
    current(state, player).filter(|aim| aim.to_revive_in == Some(state.world.show.first_seq)).map(|aim| aim.goal)
}
