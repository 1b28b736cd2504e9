//! The one ledger of points. Its lines are journal facts, whose entries say who made each change and when.

pub use crate::stored::players::scores::{MANUAL, Points, Scores};

use rampart_shared::{Period, PlayerId, Role};

use crate::calendar::{Day, PerPeriod};
use crate::existing::existing;
use crate::outcome::Ruling;
use crate::players::{ANONYMOUS, Change};
use crate::settings::Settings;
use crate::{State, Turn, games, words};

/// Moves every period of a player's score in `game` by `points`.
pub fn award(turn: &mut Turn, player: PlayerId, game: &str, points: i64, why: &str) {
    if player != ANONYMOUS {
        let line = Points { game: game.into(), day: turn.now.day, change: [points; 5], why: why.into() };
        turn.change(player, Change::Points(line));
        games::list::all().for_each(|game| game.points_awarded(turn, player, points));
    }
}

/// Awards as many of `points` as keep the player's day in `game` within `daily_cap`, and returns how many that was.
pub fn award_up_to(turn: &mut Turn, player: PlayerId, game: &str, points: i64, daily_cap: u32, why: &str) -> i64 {
    let today = turn.players[player].scores.sum(|scored| scored == game, Period::Day, turn.now.day);
    let points = points.min(i64::from(daily_cap) - today.unwrap_or(0)).max(0);
    if points > 0 {
        award(turn, player, game, points, why);
    }
    points
}

/// Every name that points are booked under, and whether it is on.
pub fn booked(settings: &Settings) -> impl Iterator<Item = (&'static str, bool)> + use<> {
    games::scored(settings).into_iter().chain([(MANUAL, true)])
}

/// A player's points in all the games that are on.
pub fn total(state: &State, player: PlayerId, period: Period, today: Day) -> i64 {
    let booked: Vec<_> = booked(&state.world.settings).collect();
    state.players[player].scores.sum(|game| booked.contains(&(game, true)), period, today).unwrap_or(0)
}

/// Takes points from the games that hold them, `first` before the rest. A debt booked under a name of its own would
/// push the total below zero as soon as one of those games was reset or switched off.
pub(crate) fn deduct(turn: &mut Turn, player: PlayerId, wanted: PerPeriod, first: &str, why: &str) {
    let (scores, today) = (turn.players[player].scores.clone(), turn.now.day);
    // No board shows a game that is off, so its points are neither taken nor a cushion above the floor.
    let scored = games::scored(&turn.world.settings);
    let counts = |game: &str| game == first || !scored.contains(&(game, false));
    let held = |period| scores.sum(counts, period, today).unwrap_or(0);
    let mut owed = Period::EACH.map(|period| wanted[period as usize].min(held(period)).max(0));
    let mut games: Vec<_> = scores.games().filter(|(game, _)| counts(game)).collect();
    games.sort_by_key(|(game, score)| (*game != first, std::cmp::Reverse(score.get(Period::All, today))));
    for (game, score) in games {
        let change = Period::EACH.map(|period| {
            let taken = score.get(period, today).clamp(0, owed[period as usize]);
            owed[period as usize] -= taken;
            -taken
        });
        book(turn, player, game, change, why);
    }
}

pub(crate) fn book(turn: &mut Turn, player: PlayerId, game: &str, change: PerPeriod, why: &str) {
    if change != PerPeriod::default() {
        turn.change(player, Change::Points(Points { game: game.into(), day: turn.now.day, change, why: why.into() }));
    }
}

/// Nobody is exempt, not even an admin.
pub(crate) fn check_unprotected(state: &State, player: PlayerId) -> Ruling {
    if existing(state, player)?.highest_role() >= Role::Manager {
        return Err(words!("points-protected", player = state.name(player)).into());
    }
    Ok(())
}
