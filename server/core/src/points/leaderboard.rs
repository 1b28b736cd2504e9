//! The top ten in chat, with the awards.

use super::rankings::{self, ALL, GAME, PERIOD, PRIVATE};
use crate::Turn;
use crate::boards::{Board, Place};
use crate::commands::{Call, Command, Kind};
use crate::games::list;
use crate::outcome::{Reply, Ruling};
use crate::words;
use crate::words::Words;

const LENGTH: usize = 10;
/// How many of those who tie for an award are named.
const MOST_SHARERS: usize = 2;

pub(crate) const LEADERBOARD: Command =
    Command::new("leaderboard", Kind::General, show).options(&[GAME, PERIOD, PRIVATE]).on_page();

fn show(turn: &mut Turn, call: &Call) -> Ruling {
    let (game, period) = (call.text("game").unwrap_or(ALL), rankings::period_named(call.text("period")));
    let board = rankings::board(&turn.world.settings, game, period);
    let top = turn.boards().top(&board, LENGTH);
    let (game, period) = ((game != ALL).then(|| rankings::title(game)), Words::period(period));
    let heading = if top.is_empty() {
        words!("leaderboard-empty", game, period)
    } else {
        words!("leaderboard-heading", game, period)
    };
    let line = Words::entries([heading].into_iter().chain(top.iter().map(|place| entry(turn, &board, place))));
    let reply = Reply::from(line).with_small(awards(turn, &board));
    turn.say(rankings::addressed(turn, call, reply, top.iter().map(|place| place.player)));
    Ok(())
}

fn entry(turn: &Turn, board: &Board, &Place { rank, player, value }: &Place) -> Words {
    let plays = turn.players[player].progress.games.plays(board, turn.now.day);
    words!("leaderboard-entry", rank, player = turn.name(player), points = Words::points(value), plays)
}

fn awards(turn: &mut Turn, points: &Board) -> Words {
    let awards = list::all().flat_map(|game| game.awards(points));
    Words::entries(awards.map(|(title, board)| award(turn, title, &board)))
}

fn award(turn: &mut Turn, title: Words, board: &Board) -> Option<Words> {
    let mut holders = turn.boards().top(board, MOST_SHARERS + 1);
    holders.retain(|place| place.rank == 1);
    let (count, others) = (holders.first()?.value, holders.len() > MOST_SHARERS);
    let holders = Words::commas(holders.iter().take(MOST_SHARERS).map(|place| turn.name(place.player)));
    Some(words!("leaderboard-award", title, holders, others, count))
}
