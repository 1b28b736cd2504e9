//! How a siege starts: by hand, on a raid, or when one is due and people are chatting.

use rampart_core::calendar::MINUTE_MS;
use rampart_core::commands::Call;
use rampart_core::outcome::Ruling;
use rampart_core::{State, Turn, attendance, words};
use rampart_shared::{PlayerId, ShowTime};

use crate::monster::Monster;
use crate::siege::Plan;
use crate::state::{CHATTING_MS, Fact};
use crate::{Happening, fought, keep, rules};

/// Starts a siege as the panel does, or says why it cannot and changes nothing.
pub fn start(turn: &mut Turn) -> Ruling {
    by_hand(turn, None)
}

pub(super) fn check(state: &State) -> Ruling {
    let show = &state.world.show;
    Err(match () {
        () if !rules(state).enabled => words!("siege-switched-off"),
        () if show.has_ended() => words!("siege-needs-show"),
        () if show.is_paused() => words!("command-paused"),
        () if keep(state).siege.is_some() => words!("siege-already-on"),
        () => return Ok(()),
    }
    .into())
}

pub(super) fn command(turn: &mut Turn, call: &Call) -> Ruling {
    by_hand(turn, Monster::ALL.into_iter().find(|monster| Some(monster.id()) == call.text("monster")))
}

pub(super) fn by_hand(turn: &mut Turn, monster: Option<Monster>) -> Ruling {
    check(turn)?;
    if monster.is_some_and(|monster| !monster.settings(turn).enabled) {
        return Err(words!("siege-monster-off").into());
    }
    begin(turn, monster, None);
    turn.audit("siege start");
    Ok(())
}

pub(super) fn raided(turn: &mut Turn, raider: PlayerId, viewers: u32) {
    if !attendance::counts(turn, raider) {
        return;
    }
    let least = rules(turn).least_raiders;
    if fought(turn).is_some() {
        turn.record(Fact::Allies(raider, viewers));
    } else if least > 0 && viewers >= least && rested_at(turn) <= turn.now.show && is_good_moment(turn) {
        begin(turn, None, Some((raider, viewers)));
    }
}

/// Chatters are counted only once a siege is due, so that the talk before then costs nothing.
pub(super) fn hear(turn: &mut Turn, player: PlayerId) {
    let now = turn.now.show;
    if due_at(turn).is_none_or(|due| now < due) || !turn.origin.on_air || !is_good_moment(turn) {
        return;
    }
    let mut chatting = keep(turn).chatters.iter().filter(|(_, spoke)| now.ms_since(*spoke) < CHATTING_MS);
    let others = chatting.clone().filter(|(other, _)| *other != player).count();
    if others + 1 >= rules(turn).least_chatters as usize {
        // A timer starts it, since nothing can be said in answer to a mere line of talk.
        turn.record(Fact::Summoned(now));
    } else if chatting.all(|(other, _)| *other != player) {
        turn.record(Fact::Chatted(player, now));
    }
}

pub(super) fn due_at(state: &State) -> Option<ShowTime> {
    let minutes = Some(i64::from(rules(state).every_minutes)).filter(|minutes| *minutes > 0)?;
    Some(keep(state).calm_since.plus_ms(minutes * MINUTE_MS).max(rested_at(state)))
}

fn rested_at(state: &State) -> ShowTime {
    let rest_ms = i64::from(rules(state).rest_minutes) * MINUTE_MS;
    keep(state).last.map_or(ShowTime(0), |(_, began)| began.plus_ms(rest_ms))
}

/// None starts by itself where nobody would see it, or where it would cut across the end of the show.
fn is_good_moment(state: &State) -> bool {
    let show = &state.world.show;
    let is_watched = !show.blank && show.stream.stopped.is_none();
    show.is_running() && is_watched && show.last_call_ends.is_none() && keep(state).siege.is_none()
}

pub(super) fn begin(turn: &mut Turn, monster: Option<Monster>, raid: Option<(PlayerId, u32)>) {
    let monster = monster.unwrap_or_else(|| pick(turn));
    let (moves, settings) = (monster.moves(turn.dice), rules(turn));
    let [warning_ms, wave_ms, late_ms] =
        [settings.warning_seconds, settings.wave_seconds, settings.late_seconds].map(|seconds| seconds * 1000);
    turn.record(Fact::Began(Plan { monster, moves, began: turn.now.show, warning_ms, wave_ms, late_ms }));
    if let Some((raider, viewers)) = raid {
        turn.record(Fact::Allies(raider, viewers));
    }
    turn.happened(Happening::Began { monster, raid: raid.map(|(raider, _)| raider) });
}

/// The same one comes twice running only if it is the only one.
fn pick(turn: &mut Turn) -> Monster {
    let last = keep(turn).last.map(|(monster, _)| monster);
    let is_fresh = |monster: &Monster| monster.settings(turn).enabled && Some(*monster) != last;
    let fresh: Vec<_> = Monster::ALL.into_iter().filter(is_fresh).collect();
    turn.dice.pick(&fresh).copied().or(last).unwrap_or(Monster::Troll)
}
