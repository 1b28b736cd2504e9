//! The top ten in chat, with the awards.

use rampart_shared::{Line, Part, phrase};

use super::rankings::{self, ALL, GAME, PERIOD, PRIVATE};
use crate::Turn;
use crate::boards::{Board, Place};
use crate::commands::{Call, Command, Kind};
use crate::games::list;
use crate::ledger::pts;
use crate::outcome::{Reply, Ruling};
use crate::text::counted;

const LENGTH: usize = 10;
/// How many of those who tie for an award are named.
const MOST_SHARERS: usize = 2;

pub(crate) const LEADERBOARD: Command =
    Command::new("leaderboard", "Shows the top ten, and who received the most of everything.", Kind::General, show)
        .options(&[GAME, PERIOD, PRIVATE]);

fn show(turn: &mut Turn, call: &Call) -> Ruling {
    let (game, period) = (call.text("game").unwrap_or(ALL), rankings::period_named(call.text("period")));
    let board = rankings::board(&turn.world.settings, game, period);
    let top = turn.boards().top(&board, LENGTH);
    let title = if game == ALL { "Leaderboard".into() } else { format!("{} leaderboard", rankings::title(game)) };
    let mut line = phrase!["🏆 ", Part::strong(title), ", ", period.phrase()];
    if top.is_empty() {
        line.push(": nobody has scored yet.");
    }
    top.iter().for_each(|place| line.add_entry(entry(turn, &board, place)));
    let reply = Reply::from(line).with_small(awards(turn, &board));
    turn.say(rankings::addressed(turn, call, reply, top.iter().map(|place| place.player)));
    Ok(())
}

fn entry(turn: &Turn, board: &Board, place: &Place) -> Line {
    let mut line = phrase!["#", place.rank, " ", turn.name(place.player), " ", pts(place.value)];
    let plays = turn.players[place.player].progress.games.plays(board, turn.now.day);
    if plays > 0 {
        line.append(phrase![" (", counted(plays, "play"), ")"]);
    }
    line
}

fn awards(turn: &mut Turn, points: &Board) -> Line {
    let mut line = Line::default();
    list::all()
        .flat_map(|game| game.awards(points))
        .for_each(|(title, board)| add_award(turn, &mut line, title, &board));
    line
}

fn add_award(turn: &mut Turn, line: &mut Line, title: Line, board: &Board) {
    let mut holders = turn.boards().top(board, MOST_SHARERS + 1);
    holders.retain(|place| place.rank == 1);
    let Some(first) = holders.first() else { return };
    line.add_entry(title);
    line.append_joined(holders.iter().take(MOST_SHARERS).map(|place| phrase![turn.name(place.player)]), ", ");
    line.append(phrase![if holders.len() > MOST_SHARERS { " and others (" } else { " (" }, first.value, ")"]);
}
