//! Changing the games' stored values, each through its own game.

use super::keeper::{self, Periods};
use super::{GameChange, GameFact, GameProgress, GameStates};
use crate::calendar::{Mend, Now};

impl GameStates {
    pub(crate) fn apply(&mut self, fact: &GameFact) {
        self.edit_for(fact, |state| fact.keeper().apply(state, fact.value()));
    }
}

impl GameProgress {
    pub(crate) fn apply(&mut self, change: &GameChange) {
        self.edit_for(change, |progress| change.keeper().apply_change(progress, change.value()));
    }

    pub(crate) fn combine(&mut self, other: &GameProgress, periods: Periods, now: Now) {
        for (place, game) in keeper::all().enumerate() {
            self.edit(place, |progress| game.combine(progress, other.at(place), periods, now));
        }
    }

    pub(crate) fn separate(&mut self, brought: &GameProgress, now: Now) -> GameProgress {
        let taken = keeper::all()
            .enumerate()
            .map(|(place, game)| (place, self.edit(place, |progress| game.separate(progress, brought.at(place), now))));
        GameProgress::from_values(taken.collect())
    }

    pub(crate) fn mend(&mut self, mend: &Mend) {
        self.edit_each(|game, progress| game.mend(progress, mend));
    }

    pub(crate) fn reset_scores(&mut self, scored: Option<&str>) {
        self.edit_each(|game, progress| game.reset_scores(progress, scored));
    }
}
