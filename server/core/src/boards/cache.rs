//! Building a board, and catching it up, a slice in each step.

use std::mem::take;

use rampart_shared::PlayerId;

use super::Board;
use super::ranking::Ranking;
use crate::calendar::Day;
use crate::stored::players::Players;

/// How many players a board looks at in one step: under a millisecond's work.
pub const SLICE: usize = 4096;

#[derive(Clone, Copy)]
pub(super) struct Asking<'a> {
    pub players: &'a Players,
    pub today: Day,
    pub step: u64,
}

/// Most recently used last.
#[derive(Default)]
pub(super) struct Cache<R>(Vec<Kept<R>>);

impl<R: Ranking> Cache<R> {
    /// The board's ranking, and whether it is final.
    pub fn current(&mut self, board: &Board, asking: Asking, most: usize) -> (&R, bool) {
        let kept = self.0.iter().rposition(|kept| kept.board == *board).map(|place| self.0.remove(place));
        let mut kept = kept.unwrap_or_else(|| Kept::new(board, asking));
        // One that is still being worked on stays, or boards that are built together could push each other out for ever.
        while self.0.len() >= most && self.0[0].step + 1 < asking.step {
            self.0.remove(0);
        }
        kept.grant_allowance(asking);
        let is_final = kept.work(asking);
        let kept = self.0.push_mut(kept);
        (kept.stand_in.as_ref().unwrap_or(&kept.ranking), is_final)
    }

    /// Works on every ranking that was asked for in the step `since` or later, and returns whether all are final.
    pub fn follow(&mut self, since: u64, asking: Asking) -> bool {
        let mut are_final = true;
        for kept in self.0.iter_mut().filter(|kept| kept.step >= since) {
            kept.grant_allowance(asking);
            are_final &= kept.work(asking);
        }
        are_final
    }
}

struct Kept<R> {
    board: Board,
    ranking: R,
    /// The ranking that this one replaces, so that the overlay never shows half a board.
    stand_in: Option<R>,
    day: Day,
    /// The players below this number are in the ranking, as they were at `revision`.
    scanned: u32,
    revision: u64,
    /// When it was last worked on, and how many more players it could look at in that step.
    step: u64,
    granted_at_revision: u64,
    allowance: usize,
}

impl<R: Ranking> Kept<R> {
    fn new(board: &Board, Asking { players, today, step }: Asking) -> Kept<R> {
        Kept {
            board: board.clone(),
            ranking: R::default(),
            stand_in: Some(R::default()),
            day: today,
            scanned: 0,
            revision: players.revision(),
            step,
            granted_at_revision: players.revision(),
            allowance: SLICE,
        }
    }

    /// A board that is worked on in every step also gets to follow that step's changes, so it ends under any load.
    fn grant_allowance(&mut self, Asking { players, step, .. }: Asking) {
        let changes = (players.revision() - self.granted_at_revision) as usize;
        self.allowance = match step - self.step {
            _ if players.next_id().index() <= SLICE => usize::MAX / 2,
            0 => self.allowance + changes,
            1 => SLICE + changes,
            _ => SLICE,
        };
        (self.step, self.granted_at_revision) = (step, players.revision());
    }

    /// Returns whether the ranking is now final.
    fn work(&mut self, asking: Asking) -> bool {
        let Asking { players, today, .. } = asking;
        let Some(touched) = players.touched_since(self.revision).filter(|_| self.day == today) else {
            return self.start_again(asking);
        };
        let followed = &touched[..self.spend(touched.len())];
        self.revision += followed.len() as u64;
        for player in followed.chunk_by(PartialEq::eq).map(|run| run[0]).filter(|player| player.0 < self.scanned) {
            self.ranking.set(player, self.board.value(&players[player], today));
        }

        let end = self.scanned + self.spend((players.next_id().0 - self.scanned) as usize) as u32;
        for player in (self.scanned..end).map(PlayerId) {
            if let Some(value) = self.board.value(&players[player], today) {
                self.ranking.add(player, value);
            }
        }
        self.scanned = end;

        if followed.len() < touched.len() || end < players.next_id().0 {
            false
        } else if self.ranking.is_usable() {
            self.stand_in = None;
            true
        } else {
            self.start_again(asking)
        }
    }

    fn start_again(&mut self, asking: Asking) -> bool {
        let outdated = take(&mut self.ranking);
        self.stand_in.get_or_insert(outdated);
        (self.day, self.scanned, self.revision) = (asking.today, 0, asking.players.revision());
        self.work(asking)
    }

    /// As much of `wanted` as the allowance covers.
    fn spend(&mut self, wanted: usize) -> usize {
        let spent = wanted.min(self.allowance);
        self.allowance -= spent;
        spent
    }
}
