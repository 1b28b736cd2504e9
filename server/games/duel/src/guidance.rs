//! What to tell someone who is in the wrong phase, or does not know what to type next.

use std::sync::Arc;

use rampart_core::outcome::Ruling;
use rampart_core::words::Words;
use rampart_core::{State, words};
use rampart_duel_view::Phase;
use rampart_shared::PlayerId;

use super::kit::Loadout;
use super::state::Bout;
use super::{arena, rules};

/// Gives the speaker's duel and their side in it, if it is in one of `phases`. Otherwise it says what they can do.
pub(super) fn in_phase(state: &State, player: PlayerId, phases: &[Phase]) -> Ruling<(Arc<Bout>, usize)> {
    let bout = arena(state).of(player).filter(|bout| phases.contains(&bout.phase));
    bout.map(|bout| (bout.clone(), bout.side_of(player))).ok_or_else(|| what_now(state, player).into())
}

pub(super) fn what_now(state: &State, player: PlayerId) -> Words {
    let command = |typed| state.command(typed);
    let own = arena(state).of(player);
    let invited = arena(state).challenges_to(player).next().is_some();
    // Refusals can reach the overlay, so none names an opponent, who may have been met off air.
    match own.map(|bout| (bout.phase, bout.awaits(bout.side_of(player)))) {
        Some((Phase::Equipment, true)) => Words::sentences([words!("duel-now-choosing"), next_step(state, player)]),
        Some((Phase::Equipment, false)) => words!("duel-now-ready"),
        Some((Phase::Combat, true)) => words!("duel-now-in-combat", moves = moves(state)),
        Some((Phase::Combat, false)) => words!("duel-now-locked-in"),
        _ if invited => words!("duel-now-challenged", accept = command("duel accept"), refuse = command("duel refuse")),
        Some(_) => words!("duel-now-challenging", withdraw = command("duel withdraw")),
        None => words!("duel-now-idle", challenge = challenge(state)),
    }
}

pub(super) fn about_leaving(state: &State, player: PlayerId) -> Option<Words> {
    let command = if arena(state).of(player)?.phase == Phase::Challenge { "duel withdraw" } else { "surrender" };
    Some(words!("duel-how-to-leave", command = state.command(command)))
}

/// Says what a fighter who is not ready yet should type.
pub(super) fn next_step(state: &State, player: PlayerId) -> Words {
    let first = |slot| rules(state).unlocked(slot, 1).first().map(|item| state.command(&item.command()));
    let equip = Words::commas(Loadout::of(state, player).missing().into_iter().map(first));
    let ready = state.command("ready");
    if equip.is_empty() {
        return words!("duel-next-ready", ready);
    }
    words!("duel-next-equip", equip, ready, equipment = state.command("equipment"))
}

/// Shows how the command for a challenge is typed.
pub(super) fn challenge(state: &State) -> Words {
    example(state, "challenge", &words!("duel-placeholder-name"))
}

/// Shows a command with a placeholder for what the viewer fills in.
pub(super) fn example(state: &State, command: &str, placeholder: &Words) -> Words {
    state.command(&[command, &state.text(placeholder)].join(" ")).into()
}

pub(super) fn moves(state: &State) -> Words {
    Words::or(["attack", "defend", "magic", "ability"].map(|typed| state.command(typed)))
}

/// Says the two things that a newcomer could not guess.
pub(super) fn advice(state: &State) -> [Words; 2] {
    [words!("duel-advice-magic"), words!("duel-advice-defence", percent = rules(state).focus_percent)]
}
