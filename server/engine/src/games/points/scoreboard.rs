//! One player's points, ranks and records.

use rampart_shared::{Line, Part, Period, PlayerId, phrase};

use super::rankings::{self, ALL, GAME, PERIOD, PRIVATE};
use crate::Turn;
use crate::boards::Board;
use crate::commands::{Call, Command, Kind, Opt, OptKind};
use crate::games::social::{self, Feat, Pastime, Tally};
use crate::ledger::{pts, total};
use crate::outcome::Ruling;
use crate::text::{counted, duration};

const USER: Opt = Opt::optional("user", "Left out, it is you", OptKind::Player);

pub(super) const SCOREBOARD: Command =
    Command::new("scoreboard", "Shows a player's points, ranks and records in each game.", Kind::General, scoreboard)
        .options(&[USER, GAME, PERIOD, PRIVATE]);

pub(super) const POINTS: Command =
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
        let records = Pastime::named(game).map(|game| records(turn, player, game, period)).unwrap_or_default();
        if asked != ALL || !records.is_empty() || points_on(turn, &board, player) != 0 {
            let figures = [vec![standing(turn, &board, player)], records].concat().join(", ");
            line.add_entry(phrase![Part::strong(rankings::title(game)), ": ", figures]);
        }
    }
    let shield = social::shield_ms(turn, player, turn.now).filter(|_| Pastime::Doom.is_on(&settings));
    shield.into_iter().for_each(|left| line.add_entry(phrase!["🛡️ Shielded for ", duration(left)]));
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

/// Plays, what was done, what was received and the best streak, leaving out each that is zero.
fn records(turn: &Turn, player: PlayerId, game: Pastime, period: Period) -> Vec<String> {
    let record = &turn.players[player].progress.social;
    let feats = || Feat::EACH.into_iter().filter(|feat| feat.game() == game);
    let tallies = [Tally::Plays(game)].into_iter().chain(feats().map(Tally::Did)).chain(feats().map(Tally::Got));
    let counts =
        tallies.chain([Tally::BestStreak(game)]).map(|tally| (tally, record.count(tally, period, turn.now.day)));
    let figures = counts.filter(|(_, count)| *count > 0).map(|(tally, count)| match tally {
        Tally::Plays(_) => counted(count, "play"),
        Tally::Did(feat) => format!("{} {}", feat.emoji(), counted(count, feat.noun())),
        Tally::Got(feat) => format!("{} {}", feat.participle(), counted(count, "time")),
        Tally::BestStreak(_) => format!("🔥 best streak {count}"),
    });
    figures.collect()
}
