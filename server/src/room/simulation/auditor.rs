//! Works out what the totals must be from the answers and the journal alone.

use std::collections::{HashMap, HashSet};

use rampart_engine::calendar::Day;
use rampart_engine::event::EventKind;
use rampart_engine::fact::{Entry, Fact};
use rampart_engine::ledger::Points;
use rampart_engine::outcome::Status;
use rampart_engine::players::Change;
use rampart_engine::{Key, State};
use rampart_shared::{Period, PlayerId, Seq};

use crate::room::Played;
use crate::store::{Database, journal};

#[derive(Default)]
pub struct Auditor {
    counted: HashSet<Key>,
    /// Tips that were acknowledged, and have not yet been found in the journal.
    unfound: HashSet<Key>,
    tipped: i64,
    ledgers: HashMap<PlayerId, Vec<Points>>,
    read_to: Seq,
}

impl Auditor {
    pub fn hear(&mut self, answer: &Played) {
        let (event, status) = (answer.event.as_ref().unwrap(), answer.outcome.status);
        assert_eq!(status == Status::Duplicate, self.counted.contains(&event.key()), "{event:?}");
        if matches!(status, Status::Applied | Status::Refused) {
            self.counted.insert(event.key());
        }
        if matches!(event.kind, EventKind::Tip(_)) && status != Status::Duplicate {
            assert_eq!(status, Status::Applied);
            self.unfound.insert(event.key());
        }
    }

    pub async fn check(&mut self, database: &Database, state: &State, today: Day) {
        while let entries @ [_, ..] = &journal::after(database, self.read_to).await.unwrap()[..] {
            entries.iter().cloned().for_each(|entry| self.read(entry));
        }
        assert_eq!(self.unfound, HashSet::new(), "acknowledged tips are missing from the journal");

        let everyone = || (0..state.players.next_id().0).map(|id| (PlayerId(id), &state.players[PlayerId(id)]));
        assert_eq!(everyone().map(|(_, player)| player.tipped.get(Period::All, today)).sum::<i64>(), self.tipped);
        for (id, player) in everyone() {
            let lines = self.ledgers.get(&id).map_or(&[][..], Vec::as_slice);
            for period in Period::EACH {
                let current = lines.iter().filter(|line| line.day.shares(period, today));
                let expected: i64 = current.map(|line| line.change[period as usize]).sum();
                assert_eq!(player.scores.total(period, today), expected, "{id:?}, {period:?}");
            }
        }
    }

    fn read(&mut self, entry: Entry) {
        self.read_to = entry.seq;
        for fact in entry.facts {
            match fact {
                Fact::Tip(tip) => {
                    let (source, id) = entry.event.as_ref().unwrap();
                    assert!(self.unfound.remove(&Key::new(source, id)), "tip {id} is in the journal twice");
                    self.tipped += tip.tokens.0;
                }
                Fact::Player(player, Change::Points(line)) => self.ledgers.entry(player).or_default().push(line),
                Fact::Player(player, Change::MergedInto(_)) => drop(self.ledgers.remove(&player)),
                Fact::Player(player, Change::ScoresReset { game }) => {
                    erase(self.ledgers.entry(player).or_default(), game.as_deref());
                }
                Fact::Everyone(Change::ScoresReset { game }) => {
                    self.ledgers.values_mut().for_each(|lines| erase(lines, game.as_deref()));
                }
                _ => {}
            }
        }
    }
}

fn erase(lines: &mut Vec<Points>, game: Option<&str>) {
    lines.retain(|line| game.is_some_and(|game| line.game != game));
}
