//! Works out what must be on record, and what the totals must be, from the answers and the journal alone.

use std::collections::{BTreeMap, HashMap, HashSet};

use rampart_core::calendar::Day;
use rampart_core::dates::Dates;
use rampart_core::dice::Dice;
use rampart_core::event::EventKind;
use rampart_core::fact::Entry;
use rampart_core::outcome::Status;
use rampart_core::{Engine, Key, State};
use rampart_shared::{Seq, ShowTime};

use super::books::Books;
use crate::room::Played;
use crate::store::{Database, journal, testing};

#[derive(Default)]
pub struct Auditor {
    /// The events that must be taken for repeats.
    counted: HashSet<Key>,
    /// Those whose loss has been told. They may count again, or come back with a backup.
    lost: HashSet<Key>,
    /// All that have ever been in `lost`. A backup that was taken with the gap brings the gap back.
    told: HashSet<Key>,
    /// What each tip that was acknowledged was worth.
    tips: HashMap<Key, i64>,
    /// Every entry that was ever read, with the one before it. A restore makes a branch.
    entries: HashMap<Seq, (Seq, Entry)>,
    read_to: Seq,
    /// The room's dates after each entry that changed them.
    calendars: BTreeMap<Seq, (Dates, Day)>,
    /// In lower case.
    pub erased_names: Vec<String>,
}

async fn read_journal(database: &Database, mut seq: Seq) -> Vec<Entry> {
    let mut all = Vec::new();
    while let entries @ [.., last] = &journal::after(database, seq).await.unwrap()[..] {
        seq = last.seq;
        all.extend_from_slice(entries);
    }
    all
}

fn key(entry: &Entry) -> Option<Key> {
    entry.event.as_ref().map(|(source, id)| Key::new(source, id))
}

impl Auditor {
    /// Takes all that the room holds so far as acknowledged.
    pub async fn of(database: &Database) -> Auditor {
        let mut auditor = Auditor::default();
        for entry in read_journal(database, 0).await {
            auditor.counted.extend(key(&entry));
            auditor.tips.extend(key(&entry).zip(entry.tip().map(|tip| tip.tokens.0)));
        }
        auditor
    }

    pub fn hear(&mut self, answer: &Played) {
        let (event, status) = (answer.event.as_ref().unwrap(), answer.outcome.status);
        let (key, is_repeat) = (event.key(), status == Status::Duplicate);
        assert!(is_repeat == self.counted.contains(&key) || self.lost.contains(&key), "{status:?}: {event:?}");
        if matches!(status, Status::Applied | Status::Refused) {
            self.counted.insert(key);
            self.lost.remove(&key);
        }
        if matches!(event.kind, EventKind::Tip(_)) && !is_repeat {
            assert_eq!(status, Status::Applied);
            self.tips.insert(key, answer.outcome.entry.as_ref().and_then(Entry::tip).unwrap().tokens.0);
        }
    }

    pub fn see_date(&mut self, state: &State) {
        let (world, latest) = (&state.world, self.calendars.last_key_value().map(|(_, (_, day))| *day));
        if latest != Some(world.day) {
            self.calendars.insert(world.seq, (world.dates.clone(), world.day));
        }
    }

    /// The entries that led to the present state, in order, with any that the journal has lost since.
    fn past(&self) -> Vec<&Entry> {
        let links = std::iter::successors(self.entries.get(&self.read_to), |(before, _)| self.entries.get(before));
        links.map(|(_, entry)| entry).collect::<Vec<_>>().into_iter().rev().collect()
    }

    /// After a restore or a repair. Returns the last of the earlier entries that the room goes on from.
    pub async fn follow_back(&mut self, database: &Database) -> Seq {
        self.read_to = testing::journal_reaches(database, self.read_to).await;
        self.read_to
    }

    pub async fn check_totals(&mut self, database: &Database, state: &State, today: Day) {
        for entry in read_journal(database, self.read_to).await {
            self.entries.insert(entry.seq, (std::mem::replace(&mut self.read_to, entry.seq), entry));
        }
        let past = self.past();
        let calendars = past.iter().filter_map(|entry| self.calendars.get_key_value(&entry.seq));
        Books::of(&past).check(state, today, &calendars.collect::<Vec<_>>());
    }

    /// Reads all that is stored. Events may be gone only if `is_loss_told`.
    pub async fn check_record(&mut self, database: &Database, state: &State, is_loss_told: bool) {
        let (entries, mut on_record) = (read_journal(database, 0).await, HashSet::new());
        for (entry, key) in entries.iter().filter_map(|entry| Some((entry, key(entry)?))) {
            assert!(on_record.insert(key), "{:?} is in the journal twice", entry.event);
            assert_eq!(entry.tip().map(|tip| &tip.tokens.0), self.tips.get(&key), "{:?}", entry.event);
        }
        let gone: Vec<_> = self.counted.difference(&on_record).copied().collect();
        let untold = gone.iter().filter(|key| !self.told.contains(key)).count();
        assert!(untold == 0 || is_loss_told, "{untold} acknowledged events are gone, and nobody is told");
        self.told.extend(&gone);
        self.lost.extend(gone);
        self.lost.retain(|key| !on_record.contains(key));
        self.counted = on_record;

        if entries.len() == self.past().len() {
            let mut replayed = State::default();
            entries.iter().for_each(|entry| replayed.replay(entry));
            let rebuilt = Engine::new(replayed, ShowTime(0), Dice::seeded(0));
            assert!(rebuilt.state().world == state.world, "the journal alone gives another world");
            assert!(rebuilt.state().players == state.players, "the journal alone gives other players");
        }
        self.check_erasures(database).await;
    }

    pub async fn check_erasures(&self, database: &Database) {
        for (table, text) in testing::contents(database).await {
            let text = text.to_ascii_lowercase();
            for name in &self.erased_names {
                let Some(place) = memchr::memmem::find(text.as_bytes(), name.as_bytes()) else { continue };
                let line = text[..place].rfind('\n').map_or(0, |end| end + 1);
                panic!("{name} was erased, and is in `{table}`: {}", text[line..].lines().next().unwrap());
            }
        }
    }
}
