//! What a player has gathered and achieved, apart from points.

use serde::{Deserialize, Serialize};

use super::Account;
use crate::calendar::{Mend, Now};
use crate::defaults::is_default;
use crate::parts::{GameProgress, Periods, Types};
use crate::stored::players::attendance::Attendance;
use crate::stored::players::bag::Bag;
use crate::stored::players::ties::Ties;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Progress {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<Box<Ties>>,
    /// An empty bag is left out, since most players own nothing. [`Bag::of`] reads it either way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bag: Option<Box<Bag>>,
    #[serde(skip_serializing_if = "is_default")]
    pub attendance: Attendance,
    #[serde(skip_serializing_if = "GameProgress::is_empty")]
    pub games: GameProgress,
}

impl Progress {
    pub fn of<G: Types>(&self) -> &G::Progress {
        self.games.of::<G>()
    }

    /// The other player's own ties wait in the tie that joins them, and come back when that is undone.
    pub(crate) fn combine(&mut self, other: &Progress, periods: Periods, now: Now) {
        other.bag.iter().for_each(|theirs| self.edit_bag(|bag| bag.combine(theirs)));
        self.attendance.combine(other.attendance);
        self.games.combine(&other.games, periods, now);
    }

    /// Takes out as much as is left of what a linked player `brought`, and returns it.
    pub(crate) fn separate(&mut self, brought: &Progress, now: Now) -> Progress {
        let bag = brought.bag.as_ref().map(|brought| Box::new(self.edit_bag(|bag| bag.separate(brought))));
        let bag = bag.filter(|bag| !bag.is_empty());
        let attendance = self.attendance.separate(brought.attendance);
        Progress { link: brought.link.clone(), bag, attendance, games: self.games.separate(&brought.games, now) }
    }

    pub(crate) fn edit_bag<T>(&mut self, edit: impl FnOnce(&mut Bag) -> T) -> T {
        let result = edit(self.bag.get_or_insert_default());
        self.bag.take_if(|bag| bag.is_empty());
        result
    }

    pub(super) fn edit_accounts(&mut self, edit: &impl Fn(&mut Account)) {
        self.link.iter_mut().flat_map(|link| &mut link.ties).for_each(|tie| tie.edit_accounts(edit));
    }

    pub(crate) fn mend(&mut self, mend: &Mend) {
        self.link.iter_mut().for_each(|ties| ties.mend(mend));
        self.attendance.mend(mend);
        self.games.mend(mend);
    }

    pub(crate) fn reset_scores(&mut self, scored: Option<&str>) {
        self.link.iter_mut().for_each(|ties| ties.reset_scores(scored));
        self.games.reset_scores(scored);
    }
}
