//! One player's points, ranks and records.

use rampart_shared::{Line, Part, Period, PlayerId, phrase};

use super::rankings::{self, ALL, GAME, PERIOD, PRIVATE};
use crate::Turn;
use crate::boards::Board;
use crate::commands::{Call, Command, Kind, Opt, OptKind};
use crate::games::list;
use crate::ledger::{pts, total};
use crate::outcome::Ruling;

const USER: Opt = Opt::optional("user", "Left out, it is you", OptKind::Player);

pub(crate) const SCOREBOARD: Command =
    Command::new("scoreboard", "Shows a player's points, ranks and records in each game.", Kind::General, scoreboard)
        .options(&[USER, GAME, PERIOD, PRIVATE]);

pub(crate) const POINTS: Command =
    Command::new("points show", "Shows a player's points for each period.", Kind::General, points)
        .aliases(&["points"])
        .options(&[USER, PRIVATE]);

fn scoreboard(turn: &mut Turn, call: &Call) -> Ruling {
    let player = call.player_in("user").unwrap_or(call.player);
    let (asked, period) = (call.text("game").unwrap_or(ALL), rankings::period_named(call.text("period")));
    let settings = turn.settings();
    let mut line = phrase!["📊 ", turn.name(player), ", ", period.phrase(), ": "];
    line.push(standing(turn, &rankings::board(&settings, ALL, period), player));
    for game in &rankings::board(&settings, asked, period).games {
        let board = rankings::board(&settings, game, period);
        let records = turn.players[player].progress.games.score_figures(game, period, turn.now.day);
        if asked != ALL || !records.is_empty() || points_on(turn, &board, player) != 0 {
            let figures = [vec![standing(turn, &board, player)], records].concat().join(", ");
            line.add_entry(phrase![Part::strong(rankings::title(game)), ": ", figures]);
        }
    }
    list::all().filter_map(|game| game.score_remark(turn, player, turn.now)).for_each(|remark| line.add_entry(remark));
    say(turn, call, player, line)
}

fn points(turn: &mut Turn, call: &Call) -> Ruling {
    let player = call.player_in("user").unwrap_or(call.player);
    let overall = standing(turn, &rankings::board(&turn.settings(), ALL, Period::All), player);
    let mut line = phrase!["📊 ", turn.name(player), ": ", overall];
    for period in Period::EACH.into_iter().filter(|period| *period != Period::All) {
        line.add_entry(phrase![period.phrase(), " ", pts(total(turn, player, period, turn.now.day))]);
    }
    say(turn, call, player, line)
}

fn say(turn: &mut Turn, call: &Call, player: PlayerId, line: Line) -> Ruling {
    turn.say(rankings::addressed(turn, call, line.into(), [player].into_iter()));
    Ok(())
}

fn points_on(turn: &Turn, board: &Board, player: PlayerId) -> i64 {
    (board.measure.read)(&turn.players[player], board, turn.now.day).unwrap_or(0)
}

/// `42 pts, rank #3`
fn standing(turn: &mut Turn, board: &Board, player: PlayerId) -> String {
    match turn.boards().place(board, player) {
        Some(place) => format!("{}, rank #{}", pts(place.value), place.rank),
        None => format!("{}, unranked", pts(points_on(turn, board, player))),
    }
}
