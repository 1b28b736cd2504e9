//! Rankings. None is stored or kept up on each event: a board is built when first asked for, and after that catches up
//! with just the players who have changed.
//!
//! In a large room that takes more than one step, so that no tip waits for it. An answer that is not final marks the
//! boards as unfinished, and whoever asked does so again after the next commit.

mod cache;
mod ranking;
#[cfg(test)]
mod tests;

use cache::{Asking, Cache};
use rampart_shared::{Period, PlayerId, Text};
use ranking::{Column, Top};

use crate::calendar::Day;
use crate::players::{Player, Players};

/// The longest top list.
pub const LONGEST_TOP: usize = 100;
const MOST_TOPS: usize = 512;
/// A column holds a number for every player. This is enough for each game in each period, so that viewers who ask for
/// them in turn cannot keep the room ranking afresh.
const MOST_COLUMNS: usize = 48;

/// Something to rank by.
#[derive(Debug)]
pub struct Measure {
    /// Tells measures apart.
    pub name: &'static str,
    /// `None` leaves the player off the board. It may depend on nothing but its arguments.
    pub read: fn(&Player, &Board, Day) -> Option<i64>,
}

#[derive(Clone, Debug)]
pub struct Board {
    pub measure: &'static Measure,
    /// The games that count, for a measure that goes by game.
    pub games: Vec<Text>,
    pub period: Period,
}

impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        (self.measure.name, self.period, &self.games) == (other.measure.name, other.period, &other.games)
    }
}

impl Board {
    pub fn counts(&self, game: &str) -> bool {
        self.games.iter().any(|counted| counted == game)
    }

    pub fn value(&self, player: &Player, today: Day) -> Option<i64> {
        if player.flags.excluded || player.flags.banned { None } else { (self.measure.read)(player, self, today) }
    }
}

/// Ties share a rank: 1, 1, 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub rank: u32,
    pub player: PlayerId,
    pub value: i64,
}

#[derive(Default)]
pub struct Boards {
    tops: Cache<Top>,
    columns: Cache<Column>,
    step: u64,
    /// Whether an answer since this was last cleared was not final.
    pub(crate) unfinished: bool,
}

impl Boards {
    pub(crate) fn of<'a>(&'a mut self, players: &'a Players, today: Day) -> Standings<'a> {
        Standings { asking: Asking { players, today, step: self.step }, boards: self }
    }

    /// Lets each board do another slice of its work.
    pub(crate) fn next_step(&mut self) {
        self.step += 1;
    }
}

pub struct Standings<'a> {
    boards: &'a mut Boards,
    asking: Asking<'a>,
}

impl Standings<'_> {
    /// The first `count` places, up to [`LONGEST_TOP`]. Among equals, the earlier player comes first.
    pub fn top(&mut self, board: &Board, count: usize) -> Vec<Place> {
        let (top, is_final) = self.boards.tops.current(board, self.asking, MOST_TOPS);
        self.boards.unfinished |= !is_final;
        let mut places: Vec<Place> = Vec::new();
        for (index, &(negated, player)) in top.best.iter().take(count.min(LONGEST_TOP)).enumerate() {
            let tied = places.last().filter(|above| above.value == -negated);
            places.push(Place { rank: tied.map_or(index as u32 + 1, |above| above.rank), player, value: -negated });
        }
        places
    }

    /// `None` when the player is not on the board.
    pub fn place(&mut self, board: &Board, player: PlayerId) -> Option<Place> {
        let value = board.value(&self.asking.players[player], self.asking.today)?;
        let (column, is_final) = self.boards.columns.current(board, self.asking, MOST_COLUMNS);
        self.boards.unfinished |= !is_final;
        is_final.then(|| Place { rank: column.count_above(value) as u32 + 1, player, value })
    }
}
