//! One player's points, ranks and records.

use rampart_shared::{Period, PlayerId};

use super::rankings::{self, ALL, GAME, PERIOD, PRIVATE};
use crate::boards::Board;
use crate::commands::{Call, Command, Kind, Opt, OptKind};
use crate::games::list;
use crate::ledger::total;
use crate::outcome::Ruling;
use crate::words::Words;
use crate::{Turn, titles, words};

const USER: Opt = Opt::optional("user", OptKind::Player);

pub(crate) const SCOREBOARD: Command =
    Command::new("scoreboard", Kind::General, scoreboard).options(&[USER, GAME, PERIOD, PRIVATE]).on_page();

pub(crate) const POINTS: Command =
    Command::new("points show", Kind::General, points).aliases(&["points"]).options(&[USER, PRIVATE]).on_page();

fn scoreboard(turn: &mut Turn, call: &Call) -> Ruling {
    let player = call.player_in("user").unwrap_or(call.player);
    let (asked, period) = (call.text("game").unwrap_or(ALL), rankings::period_named(call.text("period")));
    let settings = turn.settings();
    let overall = standing(turn, &rankings::board(&settings, ALL, period), player);
    let mut entries = vec![words!(
        "scoreboard-heading",
        player = turn.name(player),
        period = Words::period(period),
        standing = overall
    )];
    for game in &rankings::board(&settings, asked, period).games {
        let board = rankings::board(&settings, game, period);
        let records = turn.players[player].progress.games.score_figures(game, period, turn.now.day);
        if asked != ALL || !records.is_empty() || points_on(turn, &board, player) != 0 {
            let figures = Words::commas([standing(turn, &board, player)].into_iter().chain(records));
            entries.push(words!("scoreboard-game", game = rankings::title(game), figures));
        }
    }
    entries.extend(list::all().filter_map(|game| game.score_remark(turn, player, turn.now)));
    say(turn, call, player, entries)
}

fn points(turn: &mut Turn, call: &Call) -> Ruling {
    let player = call.player_in("user").unwrap_or(call.player);
    let overall = standing(turn, &rankings::board(&turn.settings(), ALL, Period::All), player);
    let mut entries = vec![words!("points-heading", player = turn.name(player), standing = overall)];
    for period in Period::EACH.into_iter().filter(|period| *period != Period::All) {
        let points = Words::points(total(turn, player, period, turn.now.day));
        entries.push(words!("points-in-period", period = Words::period(period), points));
    }
    say(turn, call, player, entries)
}

fn say(turn: &mut Turn, call: &Call, player: PlayerId, mut entries: Vec<Words>) -> Ruling {
    entries.extend(titles::of(turn, player).map(|title| words!("points-title", title)));
    turn.say(rankings::addressed(turn, call, Words::entries(entries).into(), [player].into_iter()));
    Ok(())
}

fn points_on(turn: &Turn, board: &Board, player: PlayerId) -> i64 {
    (board.measure.read)(&turn.players[player], board, turn.now.day).unwrap_or(0)
}

/// `42 pts, rank #3`
fn standing(turn: &mut Turn, board: &Board, player: PlayerId) -> Words {
    match turn.boards().place(board, player) {
        Some(place) => words!("standing-ranked", points = Words::points(place.value), rank = place.rank),
        None => words!("standing-unranked", points = Words::points(points_on(turn, board, player))),
    }
}
