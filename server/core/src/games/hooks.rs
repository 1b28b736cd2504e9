//! Calling a hook of [`super::Game`] on every game, and putting their answers together.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rampart_shared::{Period, PlayerId, ShowTime};

use super::{Blow, CrowdMove, GameProgress, Heard, Stake};
use crate::boards::Board;
use crate::calendar::{Day, Now};
use crate::dice::Dice;
use crate::games::{Scene, list};
use crate::settings::Settings;
use crate::tips::Payment;
use crate::view::View;
use crate::words::Words;
use crate::{State, Turn};

/// Every name that games book points under, and whether it is on.
pub fn scored(settings: &Settings) -> Vec<(&'static str, bool)> {
    list::all().flat_map(|game| game.scored(settings)).collect()
}

/// The earliest deadline of any game but those in `stalled`.
pub(crate) fn next_deadline(state: &State, stalled: &[&str]) -> Option<(ShowTime, Timer)> {
    let running = list::all().filter(|game| !stalled.contains(&game.name()));
    let (at, game) = running.filter_map(|game| Some((game.next_deadline(state)?, game))).min_by_key(|(at, _)| *at)?;
    Some((at, Timer { owner: game.name(), fire: game.timer() }))
}

/// What to type instead, when `command` may have been meant for another game.
pub fn other_meaning(turn: &Turn, player: PlayerId, command: &str) -> Option<Words> {
    let on = list::all().filter(|game| game.is_on(&turn.world.settings));
    on.into_iter().find_map(|game| game.other_meaning(turn, player, command))
}

/// Tells the games that someone spoke. Returns whether one took it as a move.
pub(crate) fn hear(turn: &mut Turn, heard: &Heard) -> bool {
    let mut is_taken = false;
    list::all().for_each(|game| is_taken |= game.hear(turn, heard));
    is_taken
}

/// What payments are striking at, unless no game spends them.
pub fn stake(state: &State) -> Option<Stake> {
    list::all().find_map(|game| game.stake(state))
}

/// The damage that the other games add to a payment. The first that has any gives it.
pub fn support(turn: &mut Turn, payment: &Payment, blow: Blow) -> u64 {
    list::all().map(|game| game.support(turn, payment, blow)).find(|damage| *damage > 0).unwrap_or(0)
}

/// Calls off whatever one player, or everyone, has in progress. Returns how many things that was.
pub(crate) fn cancel(turn: &mut Turn, player: Option<PlayerId>) -> usize {
    list::all().map(|game| game.cancel(turn, player)).sum()
}

/// Drawing changes nothing that is stored, so whoever panics at it is only added to `stalled`.
pub(crate) fn unless_stalled<T>(
    owner: &'static str,
    stalled: &mut Vec<&'static str>,
    draw: impl FnOnce() -> T,
) -> Option<T> {
    if stalled.contains(&owner) {
        return None;
    }
    catch_unwind(AssertUnwindSafe(draw)).inspect_err(|_| stalled.push(owner)).ok()
}

pub(crate) fn draw(scene: &mut Scene, view: &mut View, stalled: &mut Vec<&'static str>) {
    for game in list::all() {
        let is_on = game.is_on(&scene.state.world.settings);
        let drawn =
            is_on.then(|| unless_stalled(game.name(), stalled, || (game.draw(Some(scene)), game.hints(scene.state))));
        let (mut sections, hints) = drawn.flatten().unwrap_or_else(|| (game.draw(None), Vec::new()));
        view.games.append(&mut sections);
        view.hints.extend(hints.iter().map(|hint| scene.state.line(hint)));
    }
}

pub(crate) fn pretend(state: &State, now: Now, crowd: &[PlayerId], dice: &mut Dice) -> Vec<CrowdMove> {
    let on = list::all().filter(|game| game.is_on(&state.world.settings));
    on.flat_map(|game| game.pretend(state, now, crowd, dice)).collect()
}

impl GameProgress {
    pub(crate) fn took_part(&self, board: &Board, today: Day) -> bool {
        self.iter().any(|(place, _, progress)| list::at(place).took_part(progress, board, today))
    }

    pub(crate) fn plays(&self, board: &Board, today: Day) -> i64 {
        self.iter().map(|(place, _, progress)| list::at(place).plays(progress, board, today)).sum()
    }

    pub(crate) fn streak(&self, board: &Board) -> u32 {
        self.iter().map(|(place, _, progress)| list::at(place).streak(progress, board)).max().unwrap_or(0)
    }

    pub(crate) fn score_figures(&self, scored: &str, period: Period, today: Day) -> Vec<Words> {
        self.iter()
            .flat_map(|(place, _, progress)| list::at(place).score_figures(progress, scored, period, today))
            .collect()
    }
}

/// Something that is due without an event.
#[derive(Clone, Copy)]
pub struct Timer {
    /// A game's name, or another part of the engine.
    pub owner: &'static str,
    pub(crate) fire: fn(&mut Turn),
}

/// What a game is asked about. One that fails on a player can still tell of the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    Room,
    Player,
}
