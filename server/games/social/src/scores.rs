//! What the social games add to the boards: plays, streaks and awards.

use rampart_core::boards::{Board, Measure};
use rampart_core::calendar::{Day, Now};
use rampart_core::players::Player;
use rampart_core::words::{Select, Words};
use rampart_core::{State, words};
use rampart_shared::{Period, PlayerId};

use crate::{Feat, Record, Social, SocialGame, Tally, shield_ms, telling};

static BEST_STREAK: Measure = Measure {
    name: "best streak",
    read: |player, board, today| {
        counted_games(board).filter_map(|game| tallied(player, Tally::BestStreak(game), board, today)).max()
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
pub fn counted_games(board: &Board) -> impl Iterator<Item = SocialGame> {
    board.games.iter().filter_map(|game| SocialGame::named(game))
}

pub fn awards(points: &Board) -> Vec<(Words, Board)> {
    let feats = Feat::EACH.into_iter().filter(|feat| points.counts(feat.game().name())).map(|feat| {
        let board = Board { measure: received(feat), games: Vec::new(), period: points.period };
        (words!("social-award", feat = Select(feat.name())), board)
    });
    feats.chain([(words!("social-award-best-streak"), Board { measure: &BEST_STREAK, ..points.clone() })]).collect()
}

/// Plays, what was done, what was received and the best streak, leaving out each that is zero.
pub fn figures(record: &Record, game: SocialGame, period: Period, today: Day) -> Vec<Words> {
    let feats = || Feat::EACH.into_iter().filter(|feat| feat.game() == game);
    let tallies = [Tally::Plays(game)].into_iter().chain(feats().map(Tally::Did)).chain(feats().map(Tally::Got));
    let counts = tallies.chain([Tally::BestStreak(game)]).map(|tally| (tally, record.count(tally, period, today)));
    let figures = counts.filter(|(_, count)| *count > 0).map(|(tally, count)| match tally {
        Tally::Plays(_) => words!("social-figure-plays", count),
        Tally::Did(feat) => words!("social-figure-did", feat = Select(feat.name()), count),
        Tally::Got(feat) => words!("social-figure-got", feat = Select(feat.name()), count),
        Tally::BestStreak(_) => words!("social-figure-best-streak", count),
    });
    figures.collect()
}

pub fn shield(state: &State, player: PlayerId, now: Now) -> Option<Words> {
    let left = shield_ms(state, player, now).filter(|_| SocialGame::Doom.is_on(&state.world.settings))?;
    Some(telling::shielded(left))
}
