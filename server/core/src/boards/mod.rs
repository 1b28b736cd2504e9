//! Rankings. None is stored or kept up on each event: a board is built when first asked for, and after that catches up
//! with just the players who have changed.
//!
//! In a large room that takes a slice of each commit's time until it is done. An answer that is not final is noted, and
//! whoever asked does so again once nothing is being built.

mod cache;
mod ranking;

use std::ops::Range;

use cache::{Asking, Cache};
use rampart_shared::{Period, PlayerId, Text};
use ranking::{Column, Top};

use crate::calendar::Day;
use crate::stored::players::{Player, Players};

pub use cache::SLICE;

/// The longest top list.
pub const LONGEST_TOP: usize = 100;
const MOST_TOPS: usize = 512;
/// A column holds a number for every player. This is enough for each game in each period, so that viewers who ask for
/// them in turn cannot keep the room ranking afresh.
pub const MOST_COLUMNS: usize = 48;
/// How many steps an asker has to come back in, after the last board is built. It covers a full queue.
const GRACE_STEPS: u64 = 64;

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
    /// Boards that were asked for in these steps are worked on in each of them, so that all are final at once.
    followed: Range<u64>,
    is_building: bool,
    /// Whether an answer since this was last cleared was not final.
    pub(crate) unfinished: bool,
}

impl Boards {
    pub fn of<'a>(&'a mut self, players: &'a Players, today: Day) -> Standings<'a> {
        Standings { asking: Asking { players, today, step: self.step }, boards: self }
    }

    pub fn is_building(&self) -> bool {
        self.is_building
    }

    /// Builds another slice of each board that somebody waits for.
    pub fn next_step(&mut self, players: &Players, today: Day) {
        self.step += 1;
        self.is_building = false;
        if self.followed.contains(&self.step) {
            let (since, asking) = (self.followed.start, Asking { players, today, step: self.step });
            if !(self.tops.follow(since, asking) & self.columns.follow(since, asking)) {
                self.keep_building();
            }
        }
    }

    fn keep_building(&mut self) {
        let since = if self.followed.contains(&self.step) { self.followed.start } else { self.step };
        (self.followed, self.is_building) = (since..self.step + GRACE_STEPS, true);
    }

    fn note_answer(&mut self, is_final: bool) {
        if !is_final {
            self.unfinished = true;
            self.keep_building();
        }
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
        let mut places: Vec<Place> = Vec::new();
        for (index, &(negated, player)) in top.best.iter().take(count.min(LONGEST_TOP)).enumerate() {
            let tied = places.last().filter(|above| above.value == -negated);
            places.push(Place { rank: tied.map_or(index as u32 + 1, |above| above.rank), player, value: -negated });
        }
        self.boards.note_answer(is_final);
        places
    }

    /// `None` when the player is not on the board.
    pub fn place(&mut self, board: &Board, player: PlayerId) -> Option<Place> {
        let value = board.value(&self.asking.players[player], self.asking.today)?;
        let (column, is_final) = self.boards.columns.current(board, self.asking, MOST_COLUMNS);
        let place = is_final.then(|| Place { rank: column.count_above(value) as u32 + 1, player, value });
        self.boards.note_answer(is_final);
        place
    }
}
