//! Everyone's totals, added up line by line and not as the engine keeps them.

use std::collections::HashMap;

use rampart_core::State;
use rampart_core::bag::Bag;
use rampart_core::calendar::Day;
use rampart_core::dates::Dates;
use rampart_core::fact::{Entry, Fact};
use rampart_core::ledger::Points;
use rampart_core::players::{ANONYMOUS, Change};
use rampart_shared::{Period, PlayerId, Seq};

struct Line<'a> {
    seq: Seq,
    points: &'a Points,
    /// A merge books what counted then as a new line. The older lines matter only if their period comes back.
    is_merged: bool,
}

#[derive(Default)]
pub struct Books<'a> {
    tipped: i64,
    ledgers: HashMap<PlayerId, Vec<Line<'a>>>,
    coins: HashMap<PlayerId, i128>,
}

impl<'a> Books<'a> {
    pub fn of(entries: &[&'a Entry]) -> Books<'a> {
        let mut books = Books::default();
        for entry in entries {
            entry.facts.iter().for_each(|fact| books.add(entry.seq, fact));
        }
        books
    }

    fn add(&mut self, seq: Seq, fact: &'a Fact) {
        match fact {
            Fact::Tip(tip) => self.tipped += tip.tipped().0,
            Fact::TipAmended(it) => {
                self.tipped += it.record.tipped().0 * (i64::from(it.was_void) - i64::from(it.now.void));
            }
            Fact::Player(player, Change::Points(points)) => {
                self.ledgers.entry(*player).or_default().push(Line { seq, points, is_merged: false });
            }
            Fact::Player(player, Change::Bag(transfer)) => {
                let coins = self.coins.entry(*player).or_default();
                *coins += transfer.coins();
                assert!(*coins >= 0, "{player:?} spent coins that they lacked in entry {seq}");
            }
            Fact::Player(player, Change::MergedInto(heir)) => {
                // An erased player's coins go with them.
                let coins = self.coins.remove(player).filter(|_| *heir != ANONYMOUS);
                *self.coins.entry(*heir).or_default() += coins.unwrap_or(0);
                let lines = self.ledgers.remove(player).into_iter().flatten();
                self.ledgers.entry(*heir).or_default().extend(lines.map(|line| Line { is_merged: true, ..line }));
            }
            Fact::Player(player, Change::ScoresReset { game }) => {
                reset(self.ledgers.entry(*player).or_default(), game.as_deref());
            }
            Fact::Everyone(Change::ScoresReset { game }) => {
                self.ledgers.values_mut().for_each(|lines| reset(lines, game.as_deref()));
            }
            _ => {}
        }
    }

    /// `calendars` are the room's dates as they were after some earlier entries.
    pub fn check(&self, state: &State, today: Day, calendars: &[(&Seq, &(Dates, Day))]) {
        let everyone = || (0..state.players.next_id().0).map(|id| (PlayerId(id), &state.players[PlayerId(id)]));
        assert_eq!(everyone().map(|(_, player)| player.tipped.get(Period::All, today)).sum::<i64>(), self.tipped);
        for (id, _) in everyone() {
            let recorded = self.coins.get(&id).copied().unwrap_or(0);
            assert_eq!(i128::from(Bag::of(state, id).coins), recorded, "the coins of {id:?} are not their record");
        }
        for ((id, player), period) in everyone().flat_map(|player| Period::EACH.map(|period| (player, period))) {
            let (mut least, mut most) = (0, 0);
            for line in self.ledgers.get(&id).into_iter().flatten() {
                let counts = |dates: &Dates, day| dates.still_counts(line.seq, line.points.day, period, day);
                if !counts(&state.world.dates, today) {
                    continue;
                }
                // A period that has passed is kept only for a while, so a step back into it may find it forgotten.
                let had_passed = calendars.iter().any(|(seq, (dates, day))| **seq > line.seq && !counts(dates, *day));
                let change = line.points.change[period as usize];
                match (had_passed, line.is_merged) {
                    (true, _) => (least, most) = (least + change.min(0), most + change.max(0)),
                    (false, false) => (least, most) = (least + change, most + change),
                    (false, true) => {}
                }
            }
            let total = player.scores.total(period, today);
            assert!((least..=most).contains(&total), "{id:?} has {total} for {period:?}, not {least} to {most}");
        }
    }
}

fn reset(lines: &mut Vec<Line>, game: Option<&str>) {
    lines.retain(|line| game.is_some_and(|game| line.points.game != game));
}
