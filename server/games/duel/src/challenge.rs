//! The challenge phase.

use std::sync::Arc;

use rampart_core::commands::{Call, Target};
use rampart_core::event::ReplyRoute;
use rampart_core::outcome::Ruling;
use rampart_core::players::ANONYMOUS;
use rampart_core::{State, Turn, games, words};
use rampart_duel_view::Phase;
use rampart_shared::PlayerId;

use super::finish::close;
use super::guidance::{self, in_phase, what_now};
use super::state::{Bout, Fact, Step, Wait};
use super::{Happening, arena, rules, take_step};

/// Bounds what one player can be made to answer, and the work of calling their duels off.
const MOST_CHALLENGES_TO_ONE: usize = 25;

pub(super) fn issue(turn: &mut Turn, call: &Call) -> Ruling {
    let (challenger, target) = (call.player, call.player_in("target").ok_or_else(|| words!("duel-no-target"))?);
    if let Some(theirs) = challenge_between(turn, target, challenger).filter(|bout| can_follow(turn, bout)) {
        return begin(turn, theirs);
    }
    check_opponents(turn, challenger, target)?;

    let (duel, wait) = (arena(turn).next_id(), Wait::of(rules(turn).challenge_seconds, turn.now.show));
    turn.record(Fact::Challenged { id: duel, players: [challenger, target], origin: turn.origin.clone(), wait });
    // No chat hears what is said on a page, so a target who is not at theirs must be told in all of them.
    let is_elsewhere =
        if turn.origin.is_page() { !turn.is_at_page(target) } else { !call.shares_platform(turn, target) };
    turn.happened(Happening::Challenged { duel, challenger, target, is_elsewhere });
    Ok(())
}

fn check_opponents(state: &State, challenger: PlayerId, target: PlayerId) -> Ruling {
    let opponent = &state.players[target];
    let refusal = match arena(state).of(challenger).map(|bout| bout.phase) {
        Some(Phase::Challenge) => words!("duel-already-challenging", withdraw = state.command("duel withdraw")),
        Some(_) => words!("duel-already-fighting", surrender = state.command("surrender")),
        None if target == challenger => words!("duel-target-is-self"),
        None if target == ANONYMOUS || opponent.flags.banned || opponent.accounts.iter().all(|it| it.unverified) => {
            words!("duel-target-is-barred")
        }
        None if is_fighting(state, target) => words!("duel-target-is-fighting", target = state.name(target)),
        None if arena(state).challenges_to(target).nth(MOST_CHALLENGES_TO_ONE - 1).is_some() => {
            words!("duel-target-is-swamped", target = state.name(target))
        }
        None => return Ok(()),
    };
    Err(refusal.into())
}

pub(super) fn accept(turn: &mut Turn, call: &Call) -> Ruling {
    let bout = challenge_meant(turn, call, "accept")?;
    if !can_follow(turn, &bout) {
        return Err(words!("duel-challenge-is-off-air").into());
    }
    begin(turn, bout)
}

pub(super) fn refuse(turn: &mut Turn, call: &Call) -> Ruling {
    let Bout { id: duel, players: [challenger, target], .. } = *challenge_meant(turn, call, "refuse")?;
    close(turn, Happening::Refused { duel, challenger, target });
    Ok(())
}

pub(super) fn withdraw(turn: &mut Turn, call: &Call) -> Ruling {
    let (bout, _) = in_phase(turn, call.player, &[Phase::Challenge])?;
    take_back(turn, &bout);
    Ok(())
}

fn take_back(turn: &mut Turn, &Bout { id: duel, players: [challenger, target], .. }: &Bout) {
    close(turn, Happening::Withdrawn { duel, challenger, target });
}

fn begin(turn: &mut Turn, bout: Arc<Bout>) -> Ruling {
    let (duel, [challenger, target]) = (bout.id, bout.players);
    if is_fighting(turn, target) {
        return Err(what_now(turn, target).into());
    }
    if let Some(own) = arena(turn).of(target).cloned() {
        take_back(turn, &own);
    }
    let wait = Wait::of(rules(turn).move_seconds, turn.now.show);
    take_step(turn, bout, Step::Accepted(turn.origin.clone(), wait));
    turn.happened(Happening::Accepted { duel, challenger, target });
    Ok(())
}

/// Finds the named player's challenge to the speaker, or else the newest.
fn challenge_meant(turn: &Turn, call: &Call, answer: &str) -> Ruling<Arc<Bout>> {
    let mut waiting = arena(turn).challenges_to(call.player);
    let unchallenged = || match arena(turn).of(call.player) {
        Some(_) => what_now(turn, call.player),
        None => words!("duel-not-challenged", challenge = guidance::challenge(turn)),
    };
    let elsewhere = || games::other_meaning(turn, call.player, answer);
    let newest = waiting.next().ok_or_else(|| elsewhere().unwrap_or_else(unchallenged))?;
    let meant = match call.target("challenger") {
        Some(Target::Player(from)) if *from != call.player => challenge_between(turn, *from, call.player),
        // A stray word is chatter, unless it might be a misspelt choice between several.
        Some(Target::Stranger) if waiting.next().is_some() => None,
        _ => Some(newest.clone()),
    };
    meant.ok_or_else(|| words!("duel-not-challenged-by-them").into())
}

fn challenge_between(state: &State, from: PlayerId, to: PlayerId) -> Option<Arc<Bout>> {
    arena(state).of(from).filter(|bout| bout.phase == Phase::Challenge && bout.players[1] == to).cloned()
}

/// Someone who sees nothing but the overlay cannot play a duel that stays off it.
fn can_follow(turn: &Turn, bout: &Bout) -> bool {
    bout.is_on_air() || !turn.origin.on_air || turn.origin.replies != ReplyRoute::Overlay
}

fn is_fighting(state: &State, player: PlayerId) -> bool {
    arena(state).of(player).is_some_and(|bout| bout.phase != Phase::Challenge)
}
