//! Which events have been counted. Recent keys are in memory. Older ones are on disk in generations, each with a filter
//! in memory, so a new event seldom costs a read and a checkpoint rewrites only the newest generation.

use std::fmt::Write;

use anyhow::Result;
use foldhash::HashSet;
use rampart_engine::Key;
use sqlx::SqliteConnection;

use super::filter::{CAPACITY, Filter};

#[derive(Default)]
pub(super) struct Seen {
    recent: HashSet<Key>,
    /// The keys of the checkpoint under way, in order, and how many have been written.
    saving: Vec<Key>,
    saved: usize,
    generations: Vec<Filter>,
}

impl Seen {
    pub async fn load(connection: &mut SqliteConnection) -> Result<Seen> {
        let mut seen = Seen::default();
        // One at a time, since the driver would hold a second copy of them all.
        let query = "SELECT ids, bits FROM event_id_filters WHERE generation = ?";
        while let Some((keys, bits)) = sqlx::query_as::<_, (u32, Vec<u8>)>(query)
            .bind(seen.generations.len() as i64)
            .fetch_optional(&mut *connection)
            .await?
        {
            seen.generations.push(Filter::stored(keys as usize, bits)?);
        }
        Ok(seen)
    }

    pub fn add(&mut self, key: Key) {
        self.recent.insert(key);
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
            filters().filter(move |(_, filter)| filter.may_hold(key)).map(move |(generation, _)| (generation, key))
        });
        let suspects: Vec<_> = suspects.collect();
        if suspects.is_empty() {
            return Ok(HashSet::default());
        }
        let query = "SELECT key FROM json_each(?) WHERE EXISTS (SELECT 1 FROM event_ids WHERE id = unhex(value))";
        let found: Vec<u32> =
            sqlx::query_scalar(query).bind(id_list(suspects.iter().copied())).fetch_all(connection).await?;
        Ok(found.into_iter().map(|place| suspects[place as usize].1).collect())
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
        if !keys.is_empty() {
            keys.iter().for_each(|key| self.generations[generation].add(*key));
            // A checkpoint that a crash cut short has written some of these already.
            let query = sqlx::query("INSERT OR IGNORE INTO event_ids SELECT unhex(value) FROM json_each(?)");
            query.bind(id_list(keys.iter().map(|key| (generation, *key)))).execute(connection).await?;
            self.saved += keys.len();
        }
        Ok(self.saved == self.saving.len())
    }

    pub async fn finish_saving(&mut self, connection: &mut SqliteConnection) -> Result<()> {
        let generation = self.generations.len() - 1;
        let Filter { keys, bits } = &self.generations[generation];
        let query = sqlx::query("REPLACE INTO event_id_filters VALUES (?, ?, ?)");
        query.bind(generation as i64).bind(*keys as i64).bind(bits).execute(connection).await?;
        self.saving = Vec::new();
        Ok(())
    }
}

/// Ids as one JSON array of hex, since binding each by itself would cost more than storing it.
fn id_list(ids: impl Iterator<Item = (usize, Key)>) -> String {
    let mut list = String::from("[");
    for (generation, key) in ids {
        let comma = if list.len() > 1 { "," } else { "" };
        // Writing to a string cannot fail.
        let _ = write!(list, "{comma}\"{generation:04x}{:032x}\"", key.0);
    }
    list + "]"
}
