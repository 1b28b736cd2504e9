//! Which events have been counted. Recent keys are in memory. Older ones are on disk in generations, each with a filter
//! in memory, so a new event seldom costs a read and a checkpoint rewrites only the newest generation.

use anyhow::{Context, Result, ensure};
use foldhash::{HashMap, HashSet};
use rampart_core::Key;
use sqlx::SqliteConnection;

use super::filter::{BUCKETS, CAPACITY, Filter, bucket_of};
use super::record::{Record, Table};

const MISSING: &str = "a part of the index of event ids is missing";

#[derive(Default)]
pub(super) struct Seen {
    recent: HashSet<Key>,
    /// The keys of the checkpoint under way, in order, and how many have been written.
    saving: Vec<Key>,
    saved: usize,
    generations: Vec<Filter>,
}

/// The row that holds a key of this generation.
fn row_of(generation: usize, key: Key) -> i64 {
    (generation * BUCKETS + bucket_of(key)) as i64
}

pub(super) fn keys_in(bucket: &Record) -> Result<Vec<Key>> {
    Ok(bucket.body()?.as_chunks().0.iter().map(|bytes| Key(u128::from_be_bytes(*bytes))).collect())
}

impl Seen {
    /// The checkpoint says how many generations there must at least be.
    pub async fn load(connection: &mut SqliteConnection, least_generations: usize) -> Result<Seen> {
        let (mut seen, mut scan) = (Seen::default(), Table::EventIdFilters.scan());
        while let Some(record) = scan.next(connection).await? {
            ensure!(record.key() as usize == seen.generations.len(), MISSING);
            seen.generations.push(Filter::stored(record.number() as usize, record.body()?)?);
        }
        ensure!(seen.generations.len() >= least_generations, MISSING);
        Ok(seen)
    }

    pub fn generations(&self) -> usize {
        self.generations.len()
    }

    /// The rows that the filters say hold keys.
    pub fn rows_in_use(&self) -> impl Iterator<Item = i64> {
        let buckets = self.generations.iter().flat_map(|filter| (0..BUCKETS).map(|bucket| filter.uses(bucket)));
        buckets.enumerate().filter_map(|(row, is_used)| is_used.then_some(row as i64))
    }

    pub fn add(&mut self, key: Key) {
        self.recent.insert(key);
    }

    /// For keys that are known to be in the index already.
    pub fn forget_recent(&mut self) {
        self.recent = HashSet::default();
    }

    pub fn is_recent(&self, key: Key) -> bool {
        self.recent.contains(&key) || self.saving.binary_search(&key).is_ok()
    }

    pub async fn find_old(
        &self,
        connection: &mut SqliteConnection,
        keys: impl Iterator<Item = Key>,
    ) -> Result<HashSet<Key>> {
        let filters = || self.generations.iter().enumerate();
        let suspects = keys.flat_map(|key| {
            let holders = filters().filter(move |(_, filter)| filter.may_hold(key));
            holders.map(move |(generation, _)| (row_of(generation, key), key))
        });
        let suspects: Vec<_> = suspects.collect();
        let buckets = read_buckets(connection, suspects.iter().map(|(row, _)| *row).collect()).await?;
        let mut found = HashSet::default();
        for (row, key) in suspects {
            if buckets.get(&row).context(MISSING)?.binary_search(&key).is_ok() {
                found.insert(key);
            }
        }
        Ok(found)
    }

    /// Sets the recent keys aside to be saved, and returns how many there are.
    pub fn begin_saving(&mut self) -> usize {
        (self.saving, self.saved) = (self.recent.drain().collect(), 0);
        self.saving.sort_unstable();
        if self.generations.last().is_none_or(|filter| filter.keys >= CAPACITY) {
            self.generations.push(Filter::new());
        }
        self.saving.len()
    }

    /// Writes up to `most` more keys, and returns whether all have now been written.
    pub async fn save_some(&mut self, connection: &mut SqliteConnection, most: usize) -> Result<bool> {
        let generation = self.generations.len() - 1;
        let keys = &self.saving[self.saved..self.saving.len().min(self.saved + most)];
        let groups = || keys.chunk_by(|one, other| bucket_of(*one) == bucket_of(*other));
        let mut buckets = read_buckets(connection, groups().map(|keys| row_of(generation, keys[0])).collect()).await?;
        let filter = &mut self.generations[generation];
        let records = groups().map(|keys| {
            let row = row_of(generation, keys[0]);
            // Writing it afresh would hide that its keys are gone.
            ensure!(buckets.contains_key(&row) || !filter.uses(bucket_of(keys[0])), MISSING);
            let mut bucket = buckets.remove(&row).unwrap_or_default();
            bucket.extend(keys);
            bucket.sort();
            // A checkpoint that a crash cut short has written some of these already.
            bucket.dedup();
            keys.iter().for_each(|key| filter.add(*key));
            Table::EventIds.record(row, 0, Vec::from_iter(bucket.iter().map(|key| key.0.to_be_bytes())).as_flattened())
        });
        Table::EventIds.put(connection, records.collect::<Result<_>>()?).await?;
        self.saved += keys.len();
        Ok(self.saved == self.saving.len())
    }

    pub async fn finish_saving(&mut self, connection: &mut SqliteConnection) -> Result<()> {
        let generation = self.generations.len() - 1;
        let Filter { keys, bits } = &self.generations[generation];
        Table::EventIdFilters.put_one(connection, generation as i64, *keys as i64, bits).await?;
        self.saving = Vec::new();
        Ok(())
    }

    /// Replaces the whole index with these keys, and returns how many generations that made.
    pub async fn rewrite(connection: &mut SqliteConnection, mut keys: Vec<Key>) -> Result<usize> {
        Table::EventIds.clear(connection).await?;
        Table::EventIdFilters.clear(connection).await?;
        // By bits that a filter does not read, so that each generation spreads over all of its own.
        keys.sort_unstable_by_key(|key| ((key.0 >> 64) as u32, *key));
        keys.dedup();
        let mut seen = Seen::default();
        for generation in keys.chunks(CAPACITY) {
            seen.recent.extend(generation);
            seen.begin_saving();
            seen.save_some(connection, CAPACITY).await?;
            seen.finish_saving(connection).await?;
        }
        Ok(seen.generations())
    }
}

async fn read_buckets(connection: &mut SqliteConnection, rows: Vec<i64>) -> Result<HashMap<i64, Vec<Key>>> {
    if rows.is_empty() {
        return Ok(HashMap::default());
    }
    let records = Table::EventIds.get_each(connection, &rows).await?;
    records.iter().map(|record| Ok((record.key(), keys_in(record)?))).collect()
}
