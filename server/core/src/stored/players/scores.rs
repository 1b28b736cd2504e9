//! A player's points, and the lines of the ledger that they are the sum of.

use rampart_shared::{Period, Text};
use serde::{Deserialize, Serialize};

use crate::calendar::{Day, Mend, PerPeriod, Periodic};

/// The name that points given by hand are booked under.
pub const MANUAL: &str = "bonus";

/// A line of the ledger.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Points {
    pub game: Text,
    pub day: Day,
    /// One change for each period, since removals, imports and merges treat periods differently.
    pub change: PerPeriod,
    pub why: Text,
}

/// A player's ledger lines, summed by game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Scores(Vec<(Text, Periodic)>);

impl Scores {
    pub fn games(&self) -> impl Iterator<Item = (&str, &Periodic)> {
        self.0.iter().map(|(game, score)| (game.as_str(), score))
    }

    /// The sum over the games that `counts` accepts. `None` when none of them has a line in this period.
    pub fn sum(&self, counts: impl Fn(&str) -> bool, period: Period, today: Day) -> Option<i64> {
        let scores = self.games().filter(|(game, _)| counts(game));
        scores.filter_map(|(_, score)| score.current(period, today)).reduce(i64::saturating_add)
    }

    pub fn total(&self, period: Period, today: Day) -> i64 {
        self.sum(|_| true, period, today).unwrap_or(0)
    }

    pub(crate) fn apply(&mut self, points: &Points) {
        self.of(&points.game).add_each(points.change, points.day);
    }

    /// Only the periods that have lately passed, if there are any.
    pub fn passed(&self, today: Day) -> Option<Scores> {
        let passed = self.0.iter().filter_map(|(game, score)| Some((game.clone(), score.passed(today)?)));
        Some(Scores(passed.collect())).filter(|passed| !passed.0.is_empty())
    }

    pub fn inherit(&mut self, passed: &Scores) {
        passed.games().for_each(|(game, score)| self.of(game).inherit(score, i64::saturating_add));
    }

    pub(crate) fn mend(&mut self, mend: &Mend) {
        self.0.iter_mut().for_each(|(_, score)| score.mend(mend, i64::saturating_add));
    }

    pub(crate) fn of(&mut self, game: &str) -> &mut Periodic {
        let place = self.0.iter().position(|(scored, _)| scored == game).unwrap_or_else(|| {
            self.0.reserve_exact(1);
            self.0.push((game.into(), Periodic::default()));
            self.0.len() - 1
        });
        &mut self.0[place].1
    }

    pub fn shrink(&mut self) {
        self.0.shrink_to_fit();
    }

    pub fn reset(&mut self, game: Option<&str>) {
        self.0.retain(|(scored, _)| game.is_some_and(|game| scored != game));
    }
}
