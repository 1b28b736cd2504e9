//! The challenge phase.

use crate::Duel;
use rampart_core::games::Game;
use std::sync::Arc;

use rampart_duel_view::{DuelCue, Phase};
use rampart_shared::{Line, PlayerId, phrase};

use super::finish::close;
use super::kit::Loadout;
use super::state::{Bout, Fact, Step, Wait};
use super::voice::{self, in_phase, tell, what_now};
use super::{arena, rules};
use rampart_core::commands::{Call, Target};
use rampart_core::event::ReplyRoute;
use rampart_core::outcome::{Audience, Reply, Ruling};
use rampart_core::players::ANONYMOUS;
use rampart_core::text::duration;
use rampart_core::{State, Turn, games};

/// Bounds what one player can be made to answer, and the work of calling their duels off.
const MOST_CHALLENGES_TO_ONE: usize = 25;

pub(super) fn issue(turn: &mut Turn, call: &Call) -> Ruling {
    let target = call.player_in("target").ok_or("Say who you want to fight.")?;
    if let Some(theirs) = challenge_between(turn, target, call.player).filter(|bout| can_follow(turn, bout)) {
        return begin(turn, theirs);
    }
    check_opponents(turn, call.player, target)?;

    let (id, seconds) = (arena(turn).next_id(), rules(turn).challenge_seconds);
    let wait = Wait::of(seconds, turn.now.show);
    turn.record(Fact::Challenged { id, players: [call.player, target], origin: turn.origin.clone(), wait });
    let (bout, _) = in_phase(turn, call.player, &[Phase::Challenge])?;
    let mut line = phrase![turn.name(call.player), " challenges ", turn.name(target), " to a duel! Type "];
    line.append(phrase![turn.command("duel accept"), " or ", turn.command("duel refuse")]);
    line.append(phrase![" within ", duration(i64::from(seconds) * 1000), "."]);

    let is_elsewhere = !call.shares_platform(turn, target);
    let audience = if is_elsewhere && bout.is_on_air() { Audience::Announcement } else { Audience::Public };
    tell(turn, &bout, Reply::from(line).to(audience));
    if arena(turn).is_featured(id) {
        turn.cue(Duel::cue(DuelCue::Challenged));
    }
    Ok(())
}

fn check_opponents(state: &State, challenger: PlayerId, target: PlayerId) -> Ruling {
    let opponent = &state.players[target];
    let refusal = match arena(state).of(challenger).map(|bout| bout.phase) {
        Some(Phase::Challenge) => {
            phrase!["You have a challenge waiting already. ", state.command("duel withdraw"), " takes it back."]
        }
        Some(_) => phrase!["You are in a duel already. Finish it, or type ", state.command("surrender"), "."],
        None if target == challenger => phrase!["You cannot duel yourself. Name another viewer."],
        None if target == ANONYMOUS || opponent.flags.banned || opponent.accounts.iter().all(|it| it.unverified) => {
            phrase!["That player cannot be challenged."]
        }
        None if is_fighting(state, target) => phrase![state.name(target), " is in a duel. Try again when it is over."],
        None if arena(state).challenges_to(target).nth(MOST_CHALLENGES_TO_ONE - 1).is_some() => {
            phrase![state.name(target), " has too many challenges waiting. Try again later."]
        }
        None => return Ok(()),
    };
    Err(refusal.into())
}

pub(super) fn accept(turn: &mut Turn, call: &Call) -> Ruling {
    let bout = challenge_meant(turn, call, "accept")?;
    if !can_follow(turn, &bout) {
        return Err("That challenge was made off air, so you could not follow it from here.".into());
    }
    begin(turn, bout)
}

pub(super) fn refuse(turn: &mut Turn, call: &Call) -> Ruling {
    let bout = challenge_meant(turn, call, "refuse")?;
    let line = phrase![turn.name(call.player), " turns down ", turn.name(bout.players[0]), "'s challenge."];
    close(turn, &bout, line);
    Ok(())
}

pub(super) fn withdraw(turn: &mut Turn, call: &Call) -> Ruling {
    let (bout, _) = in_phase(turn, call.player, &[Phase::Challenge])?;
    take_back(turn, &bout);
    Ok(())
}

fn take_back(turn: &mut Turn, bout: &Bout) {
    let line = phrase![turn.name(bout.players[0]), " withdraws the challenge to ", turn.name(bout.players[1]), "."];
    close(turn, bout, line);
}

fn begin(turn: &mut Turn, bout: Arc<Bout>) -> Ruling {
    let [challenger, target] = bout.players;
    if is_fighting(turn, target) {
        return Err(what_now(turn, target).into());
    }
    if let Some(own) = arena(turn).of(target).cloned() {
        take_back(turn, &own);
    }
    let wait = Wait::of(rules(turn).move_seconds, turn.now.show);
    let bout = voice::step(turn, bout, Step::Accepted(turn.origin.clone(), wait));
    let mut line = phrase![turn.name(target), " accepts ", turn.name(challenger), "'s challenge! "];
    let newcomer = bout.players.into_iter().find(|player| !Loadout::of(turn, *player).missing().is_empty());
    line.append(match newcomer {
        Some(newcomer) => voice::next_step(turn, newcomer),
        None => rematch(turn),
    });
    tell(turn, &bout, line);
    Ok(())
}

fn rematch(state: &State) -> Line {
    let [ready, equipment] = ["ready", "equipment"].map(|typed| state.command(typed));
    phrase!["Type ", ready, " to fight with your last gear, or ", equipment, " to change it."]
}

/// The named player's challenge to the speaker, else the newest.
fn challenge_meant(turn: &Turn, call: &Call, answer: &str) -> Ruling<Arc<Bout>> {
    let mut waiting = arena(turn).challenges_to(call.player);
    let unchallenged = || match arena(turn).of(call.player) {
        Some(_) => what_now(turn, call.player),
        None => phrase!["Nobody has challenged you. Type ", turn.command("challenge NAME"), " to start a duel."],
    };
    let elsewhere = || games::other_meaning(turn, call.player, answer, None).map(|it| turn.line(&it));
    let newest = waiting.next().ok_or_else(|| elsewhere().unwrap_or_else(unchallenged))?;
    let meant = match call.target("challenger") {
        Some(Target::Player(from)) if *from != call.player => challenge_between(turn, *from, call.player),
        // A stray word is chatter, unless it might be a misspelt choice between several.
        Some(Target::Stranger) if waiting.next().is_some() => None,
        _ => Some(newest.clone()),
    };
    meant.ok_or_else(|| "You have no challenge from that player. Leave the name out to answer the newest.".into())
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
