//! What the social games add to the boards: plays, streaks and awards.

use rampart_core::State;
use rampart_core::boards::{Board, Measure};
use rampart_core::calendar::{Day, Now};
use rampart_core::players::Player;
use rampart_core::text::{counted, duration};
use rampart_core::words::Words;
use rampart_shared::{Line, Period, PlayerId, phrase};

use crate::{Feat, Pastime, Record, Social, Tally, shield_ms};

static BEST_STREAK: Measure = Measure {
    name: "best streak",
    read: |player, board, today| {
        pastimes(board).filter_map(|game| tallied(player, Tally::BestStreak(game), board, today)).max()
    },
};

fn received(feat: Feat) -> &'static Measure {
    macro_rules! measure {
        ($name:literal, $feat:ident) => {
            &Measure { name: $name, read: |player, board, day| tallied(player, Tally::Got(Feat::$feat), board, day) }
        };
    }
    match feat {
        Feat::Splat => measure!("splatted", Splat),
        Feat::Doom => measure!("doomed", Doom),
        Feat::Rescue => measure!("rescued", Rescue),
        Feat::Poison => measure!("poisoned", Poison),
        Feat::Heal => measure!("healed", Heal),
        Feat::Meal => measure!("fed", Meal),
    }
}

fn tallied(player: &Player, tally: Tally, board: &Board, today: Day) -> Option<i64> {
    Some(player.progress.of::<Social>().count(tally, board.period, today)).filter(|count| *count > 0)
}

/// The social games that a board counts.
pub fn pastimes(board: &Board) -> impl Iterator<Item = Pastime> {
    board.games.iter().filter_map(|game| Pastime::named(game))
}

pub fn awards(points: &Board) -> Vec<(Words, Board)> {
    let feats = Feat::EACH.into_iter().filter(|feat| points.counts(feat.game().name())).map(|feat| {
        let board = Board { measure: received(feat), games: Vec::new(), period: points.period };
        (phrase![feat.emoji(), " ", feat.award()].into(), board)
    });
    feats.chain([("🔥 Best streak".into(), Board { measure: &BEST_STREAK, ..points.clone() })]).collect()
}

/// Plays, what was done, what was received and the best streak, leaving out each that is zero.
pub fn figures(record: &Record, game: Pastime, period: Period, today: Day) -> Vec<Words> {
    let feats = || Feat::EACH.into_iter().filter(|feat| feat.game() == game);
    let tallies = [Tally::Plays(game)].into_iter().chain(feats().map(Tally::Did)).chain(feats().map(Tally::Got));
    let counts = tallies.chain([Tally::BestStreak(game)]).map(|tally| (tally, record.count(tally, period, today)));
    let figures = counts.filter(|(_, count)| *count > 0).map(|(tally, count)| match tally {
        Tally::Plays(_) => counted(count, "play"),
        Tally::Did(feat) => format!("{} {}", feat.emoji(), counted(count, feat.noun())),
        Tally::Got(feat) => format!("{} {}", feat.participle(), counted(count, "time")),
        Tally::BestStreak(_) => format!("🔥 best streak {count}"),
    });
    figures.map(Words::from).collect()
}

pub fn shield(state: &State, player: PlayerId, now: Now) -> Option<Line> {
    let left = shield_ms(state, player, now).filter(|_| Pastime::Doom.is_on(&state.world.settings))?;
    Some(phrase!["🛡️ Shielded for ", duration(left)])
}
