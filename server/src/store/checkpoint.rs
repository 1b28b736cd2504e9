//! Saving state behind the journal, a slice with each commit, so that no event waits long for it.
//!
//! The world is captured at the start and written last, which completes the checkpoint. Each page of players is
//! copied at its own moment and stamped with that moment's `seq`. Another thread packs it for a later commit.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use rampart_core::players::{PAGE_SIZE, Player};
use rampart_core::{Engine, State, World};
use rampart_shared::Seq;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sqlx::SqliteConnection;
use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::timeout;

use super::record::{Record, Table};
use super::seen::Seen;

/// The smallest slices, each about a millisecond's work.
const LEAST_PAGES: usize = 16;
const LEAST_IDS: usize = 256;
/// A slice ends early after this, so that neither one huge entry nor players with full bags make it a long one.
const LONGEST_COPY: Duration = Duration::from_millis(3);
/// Players with full bags take long to pack. Their slice is left for a later commit, so that no tip waits for it.
const LONGEST_WAIT: Duration = Duration::from_millis(1);

/// The body of the world's record. It counts what else belongs to the checkpoint, so that a missing row is noticed.
#[derive(Serialize, Deserialize)]
pub(super) struct Saved<W> {
    pub pages: usize,
    pub generations: usize,
    pub world: W,
}

impl<W: DeserializeOwned> Saved<W> {
    /// With the entry that it was saved after.
    pub async fn read(connection: &mut SqliteConnection) -> Result<Option<(Seq, Saved<W>)>> {
        let Some(record) = Table::World.get(connection, 0).await? else { return Ok(None) };
        Ok(Some((record.number() as Seq, serde_json::from_slice(&record.body()?)?)))
    }
}

impl<W: Serialize> Saved<W> {
    pub async fn write(&self, connection: &mut SqliteConnection, seq: Seq) -> Result<()> {
        Table::World.put(connection, vec![self.record(seq)?]).await
    }

    fn record(&self, seq: Seq) -> Result<Record> {
        Table::World.record(0, seq as i64, &serde_json::to_vec(self)?)
    }
}

pub(super) struct Checkpoint {
    /// It is packed on another thread, since an import's balances or a crowd's entries can make it megabytes long.
    world: JoinHandle<Result<Record>>,
    /// Those still to copy, last first.
    pages: Vec<usize>,
    /// The slice that has been copied, and is still to write.
    packing: Option<JoinHandle<Result<Vec<Record>>>>,
    all_pages: usize,
    all_ids: usize,
}

impl Checkpoint {
    pub fn begin(engine: &mut Engine, seen: &mut Seen) -> Checkpoint {
        let mut pages = engine.take_changed_pages();
        pages.reverse();
        let (State { world, players }, all_ids) = (engine.state(), seen.begin_saving());
        let saved = Saved {
            pages: players.next_id().index().div_ceil(PAGE_SIZE),
            generations: seen.generations(),
            world: world.clone(),
        };
        let world = spawn_blocking(move || saved.record(saved.world.seq));
        Checkpoint { world, all_pages: pages.len(), pages, packing: None, all_ids }
    }

    /// Writes about `share` of the whole, and returns whether that finished it.
    pub async fn write_slice(
        &mut self,
        connection: &mut SqliteConnection,
        state: &State,
        seen: &mut Seen,
        share: f64,
    ) -> Result<bool> {
        if let Some(packing) = &mut self.packing {
            let Ok(records) = timeout(LONGEST_WAIT, packing).await else { return Ok(false) };
            self.packing = None;
            Table::PlayerPages.put(connection, records??).await?;
        }
        let slice = |all: usize, least: usize| ((all as f64 * share) as usize).max(least);
        self.packing = (!self.pages.is_empty()).then(|| self.pack(state, slice(self.all_pages, LEAST_PAGES)));
        if !seen.save_some(connection, slice(self.all_ids, LEAST_IDS)).await? || self.packing.is_some() {
            return Ok(false);
        }
        seen.finish_saving(connection).await?;
        let world = (&mut self.world).await??;
        Table::World.put(connection, vec![world]).await?;
        Ok(true)
    }

    fn pack(&mut self, state: &State, most: usize) -> JoinHandle<Result<Vec<Record>>> {
        let (seq, began, mut copies) = (state.world.seq as i64, Instant::now(), Vec::new());
        while let Some(page) = self.pages.pop() {
            copies.push((page as i64, state.players.page(page).to_vec()));
            if copies.len() == most || began.elapsed() >= LONGEST_COPY {
                break;
            }
        }
        let record = move |(page, players): (i64, Vec<Player>)| {
            Table::PlayerPages.record(page, seq, &Player::page_as_json(&players)?)
        };
        spawn_blocking(move || copies.into_iter().map(record).collect())
    }
}

/// The entry that the last complete checkpoint was saved after.
pub(super) async fn saved_seq(connection: &mut SqliteConnection) -> Result<Seq> {
    Ok(Table::World.get(connection, 0).await?.map_or(0, |record| record.number() as Seq))
}

/// The state as saved, which the journal's tail has yet to bring up to date, and how many generations of ids it had.
pub(super) async fn load(connection: &mut SqliteConnection) -> Result<(State, usize)> {
    let none = || Saved { pages: 0, generations: 0, world: World::default() };
    let Saved { pages, generations, world } = Saved::read(connection).await?.map_or_else(none, |(_, saved)| saved);
    let (mut state, mut scan, mut found) = (State { world, ..State::default() }, Table::PlayerPages.scan(), 0);
    while let Some(record) = scan.next(connection).await? {
        let (page, players) = (record.key() as usize, serde_json::from_str(str::from_utf8(&record.body()?)?)?);
        state.players.load_page(page, record.number() as Seq, players);
        found += usize::from(page < pages);
    }
    ensure!(found == pages, "a page of players is missing");
    Ok((state, generations))
}

/// Leaves the state to be worked out from the journal's start.
pub(super) async fn discard(connection: &mut SqliteConnection) -> Result<()> {
    Table::World.clear(connection).await?;
    Table::PlayerPages.clear(connection).await
}
