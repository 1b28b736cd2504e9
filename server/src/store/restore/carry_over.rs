//! Bringing into an older room what must outlast going back to it: erasures, tips, and the audit log.

use std::collections::BTreeSet;

use anyhow::Result;
use foldhash::{HashMap, HashSet};
use rampart_core::amount::Tokens;
use rampart_core::erase::{self, Erasures};
use rampart_core::fact::{Entry, Fact};
use rampart_core::outcome::Outcome;
use rampart_core::tips::StoredTip;
use rampart_core::tips::waiting::{self, Reason};
use rampart_core::{Engine, Key, State, Turn, carry_over};
use rampart_shared::panel::audit::AuditEntry;
use rampart_shared::{Seq, ShowTime};

use crate::store::failure::unless_damaged;
use crate::store::journal::{self, Reader, Row};
use crate::store::mark::Mark;
use crate::store::removed::Removed;
use crate::store::{Database, Store, audit, checkpoint, scrub};

/// Who the journal says did all this.
const STAFF: &str = "Rampart";
const ROWS_PER_COMMIT: usize = 64;

#[derive(Default)]
pub(in crate::store) struct Carried {
    pub tips: u64,
    pub tokens: Tokens,
    pub erased: usize,
    pub audit_lines: usize,
    /// Tips in the older room that were voided or reassigned later, and stay so.
    pub amended_tips: usize,
    /// How the room stands afterwards.
    pub mark: Mark,
    pub is_stopped: bool,
    pub held_tips: usize,
}

/// A room that takes no events, on a scratch file.
struct Older<'a> {
    database: &'a Database,
    store: Store,
    engine: Engine,
    carried: Carried,
}

/// Both are scratch files. The room goes on from entry `last_used`, and `logged` says in the audit log what was done.
pub(in crate::store) async fn carry_over(
    older: &Database,
    present: &Database,
    last_used: Seq,
    logged: AuditEntry,
) -> Result<Carried> {
    let people = read_people(present).await?;
    let (mut store, mut engine) = Store::load(older, Store::CHECKPOINT_EVERY).await?;
    let known = Known { database: older, last: engine.state().world.seq, read_to: 0, lines: HashSet::default() };
    store.prepare(&mut engine, logged.at, last_used)?;
    let mut room = Older { database: older, store, engine, carried: Carried::default() };

    room.erase_again(present, people.state()).await?;
    let amended = room.add_later_events(present, people.state(), known).await?;
    room.amend_earlier_tips(present, people.state(), amended).await?;
    room.add_later_audit_lines(present, people.state()).await?;
    room.act(|turn| *turn.audit("") = logged)?;
    room.store.save_all(&mut room.engine).await?;
    room.store.close().await;
    let show = &room.engine.state().world.show;
    let (is_stopped, held_tips) = (!show.is_running(), waiting::count(&room.engine.state().world, Reason::Show));
    Ok(Carried { mark: Mark::of(&room.engine), is_stopped, held_tips, ..room.carried })
}

/// The present room's players and erasures, which can be read even where its games cannot.
async fn read_people(present: &Database) -> Result<Engine> {
    let mut connection = present.writer.acquire().await?;
    let mut state = unless_damaged(checkpoint::load(&mut connection).await)?.unwrap_or_default().0;
    let (saved_after, mut reader) = (state.world.seq, Reader::after(state.world.seq));
    while let Some(record) = reader.next(&mut connection).await? {
        Row::of(&record)?.entries_after(saved_after).try_for_each(|entry| entry.map(|it| state.replay_people(&it)))?;
    }
    Ok(Engine::new(state, ShowTime(0), rampart_core::dice::Dice::seeded(0)))
}

/// The entries that the older room has already. A backup packs them into other rows, so they are compared one by one.
struct Known<'a> {
    database: &'a Database,
    last: Seq,
    /// `lines` are those of the row that ends here.
    read_to: Seq,
    lines: HashSet<Vec<u8>>,
}

impl Known<'_> {
    /// It must be asked in order.
    async fn has(&mut self, (seq, line): (Seq, &[u8])) -> Result<bool> {
        if (self.read_to + 1..=self.last).contains(&seq)
            && let Some(row) = journal::row_of(self.database, seq).await?
        {
            (self.read_to, self.lines) = (row.last, row.lines().map(|(_, line)| line.into()).collect());
        }
        Ok(self.lines.contains(line))
    }
}

/// The tips that were voided, restored or reassigned in this entry.
fn amended_in(entry: &Entry) -> impl Iterator<Item = Seq> {
    entry
        .facts
        .iter()
        .filter_map(|fact| if let Fact::TipAmended(amendment) = fact { Some(amendment.tip) } else { None })
}

impl Older<'_> {
    fn act<T>(&mut self, action: impl FnOnce(&mut Turn) -> T) -> Result<(T, Outcome)> {
        let (result, outcome) = self.engine.act(STAFF.into(), true, action);
        self.store.add(&outcome).map(|()| (result, outcome))
    }

    async fn erase_again(&mut self, present: &Database, people: &State) -> Result<()> {
        let mut erasures = Removed::read(self.database.folder()).erasures;
        erasures.extend(&people.world.erasures);
        self.add_erasures_without_hashes(&mut erasures, present, people).await?;
        self.carried.erased = self.act(|turn| erase::erase_again(turn, &erasures))?.0;
        if let Some(traces) = erase::to_scrub(self.engine.state()) {
            self.store.save_all(&mut self.engine).await?;
            scrub::erased_players(self.database, &traces).await?;
            self.act(|turn| erase::mark_scrubbed(turn, &traces))?;
        }
        Ok(())
    }

    /// Data version 1 kept nothing of an erased account. The same number is the same player if the entry that last
    /// changed them in the older room is in the present one's past too.
    async fn add_erasures_without_hashes(
        &self,
        erasures: &mut Erasures,
        present: &Database,
        people: &State,
    ) -> Result<()> {
        for id in erase::erased_players(people) {
            let Some(player) = self.engine.state().players.get(id) else { continue };
            let Some(account) = player.accounts.first() else { continue };
            if !player.accounts.iter().any(|account| erasures.holds(account)) {
                let here = journal::entry(self.database, player.last_seq).await?.map(|entry| entry.at);
                if here.is_some() && here == journal::entry(present, player.last_seq).await?.map(|entry| entry.at) {
                    erasures.add(account, player.flags, people.players[id].last_seq);
                }
            }
        }
        Ok(())
    }

    /// Returns the other tips that were amended later, by their entries in the present room.
    async fn add_later_events(
        &mut self,
        present: &Database,
        people: &State,
        mut known: Known<'_>,
    ) -> Result<BTreeSet<Seq>> {
        let (mut connection, mut reader, mut rows) = (present.writer.acquire().await?, Reader::after(0), 0);
        let (mut later_show, mut added, mut amended) = (None, HashSet::default(), BTreeSet::new());
        while let Some(record) = reader.next(&mut connection).await? {
            let (row, mut entries) = (Row::of(&record)?, Vec::new());
            for line in row.lines() {
                if !known.has(line).await? {
                    entries.push(journal::decode(line)?);
                }
            }
            let key = |entry: &Entry| entry.event.as_ref().map(|(source, id)| Key::new(source, id));
            let old = self.store.find_old(entries.iter().filter_map(key)).await?;
            for entry in &entries {
                amended.extend(amended_in(entry).filter(|tip| entry.seq > known.last && !added.contains(tip)));
                later_show = carry_over::show_start(entry).or(later_show);
                // A later show that had no tips leaves no trace.
                if let Some(ended) = carry_over::show_end(entry).filter(|_| later_show.take().is_none()) {
                    self.act(|turn| carry_over::end_at(turn, ended))?;
                }
                match key(entry) {
                    Some(key) if old.contains(&key) || self.store.is_recent(key) => {}
                    Some(_) => {
                        if let Some(started) = later_show.take_if(|_| entry.tip().is_some()) {
                            self.act(|turn| carry_over::count_from(turn, started))?;
                        }
                        self.add_event(entry, people)?;
                        added.insert(entry.seq);
                    }
                    None => {}
                }
            }
            rows += 1;
            if rows % ROWS_PER_COMMIT == 0 {
                self.store.commit(&mut self.engine, |_| ()).await?;
            }
        }
        self.store.commit(&mut self.engine, |_| ()).await?;
        Ok(amended)
    }

    async fn amend_earlier_tips(&mut self, present: &Database, people: &State, amended: BTreeSet<Seq>) -> Result<()> {
        for seq in amended {
            let Some(entry) = journal::entry(present, seq).await? else { continue };
            if let Some(kept) = self.same_tip(&entry).await? {
                let is_changed = self.amend(&kept, &entry, people)?;
                self.carried.amended_tips += usize::from(is_changed);
            }
        }
        self.store.commit(&mut self.engine, |_| ()).await.map(drop)
    }

    /// This room's record of a tip. One that an earlier restore carried over has another number in each room.
    async fn same_tip(&self, entry: &Entry) -> Result<Option<StoredTip>> {
        let mut here = journal::entry(self.database, entry.seq).await?.filter(|here| here.at == entry.at);
        if let Some((source, id)) = entry.event.as_ref().filter(|_| here.is_none()) {
            here = journal::entry_of_event(self.database, source, id).await?;
        }
        let Some(seq) = here.map(|here| here.seq) else { return Ok(None) };
        let played_late = self.engine.state().world.played_late.get(&seq).copied();
        journal::tip(self.database, seq, played_late).await
    }

    /// Returns whether `kept` had to change.
    fn amend(&mut self, kept: &StoredTip, entry: &Entry, people: &State) -> Result<bool> {
        let amend = |turn: &mut Turn| carry_over::amendments(turn, kept, entry, people);
        let (_, outcome) = self.engine.act(STAFF.into(), true, amend);
        let is_changed = outcome.entry.as_ref().is_some_and(|made| amended_in(made).next().is_some());
        // The audit log has the lines of whoever did it.
        self.store.add(&Outcome { audit: Vec::new(), ..outcome })?;
        Ok(is_changed)
    }

    fn add_event(&mut self, entry: &Entry, people: &State) -> Result<()> {
        let ((), outcome) = self.act(|turn| carry_over::event(turn, entry, people))?;
        let (Some(tip), Some(kept)) = (entry.tip(), outcome.entry) else { return Ok(()) };
        self.carried.tips += 1;
        if !people.credit(entry.seq, tip).void {
            self.carried.tokens = self.carried.tokens.plus(tip.tipped());
        }
        if people.world.amendments.get(entry.seq).is_some() {
            self.amend(&StoredTip::from(kept), entry, people)?;
        }
        Ok(())
    }

    /// Lines are matched by their time and action, since an erasure may have changed their words in one log only.
    async fn add_later_audit_lines(&mut self, present: &Database, people: &State) -> Result<()> {
        if let Some(traces) = erase::to_scrub(people) {
            scrub::erased_players(present, &traces).await?;
        }
        let (mut connection, mut known) = (self.database.writer.acquire().await?, HashMap::<_, usize>::default());
        for line in audit::all(&mut connection).await? {
            *known.entry((line.entry.at.0, line.entry.action)).or_default() += 1;
        }
        let lines = audit::all(&mut *present.writer.acquire().await?).await?.into_iter().map(|line| line.entry);
        let is_later = |entry: &AuditEntry| match known.get_mut(&(entry.at.0, entry.action.clone())) {
            Some(count @ 1..) => {
                *count -= 1;
                false
            }
            _ => true,
        };
        let later: Vec<_> = lines.filter(is_later).collect();
        self.carried.audit_lines = later.len();
        audit::insert(&mut connection, &later).await
    }
}
