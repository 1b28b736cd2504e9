//! The form in which the room's own data is stored: compressed, and under a checksum that covers where it belongs.

use std::cell::RefCell;

use anyhow::{Context, Result, ensure};
use sqlx::{AssertSqlSafe, QueryBuilder, SqliteConnection};
use zstd::bulk::{Compressor, Decompressor};

/// Higher levels gain little on rows this small, and a commit waits for them.
const COMPRESSION_LEVEL: i32 = 1;
/// For a backup's longer rows, it saves an eighth and takes five times as long.
const TIGHT_LEVEL: i32 = 7;
const CHECKSUM_BYTES: usize = 4;
/// The checksum, the key and the number.
const HEAD_BYTES: usize = CHECKSUM_BYTES + 8 + 8;
/// The longer a record, the likelier that other damage passes for one flipped bit. Here it is once in 16,000 times.
const LARGEST_MENDED: usize = 32 << 10;
const CRC_POLYNOMIAL: u32 = 0xEDB8_8320;
/// SQLite takes 32,766 parameters.
const MOST_ROWS_PER_STATEMENT: usize = 10_000;

thread_local! {
    // Making one asks the processor what it can do, which in a virtual machine takes as long as compressing a row.
    static COMPRESSOR: RefCell<Compressor<'static>> =
        Compressor::new(COMPRESSION_LEVEL).expect("zstd has this level").into();
    static DECOMPRESSOR: RefCell<Decompressor<'static>> = RefCell::default();
}

/// The tables of records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Table {
    /// One record, whose number is the data version and whose body names the release. Its form must never change.
    About,
    /// The entries after the key and up to the number, as lines of JSON. An empty body stands for lost entries.
    Journal,
    /// One record: the room at the last checkpoint, after the entry of its number.
    World,
    /// A JSON array of the players on the page of the key, after the entry of the number.
    PlayerPages,
    /// One bucket of one generation of event ids, in order. The key counts buckets through all generations.
    EventIds,
    /// A Bloom filter for the generation of the key, which holds that number of ids.
    EventIdFilters,
    /// One record, whose number is the show clock, for when it has moved since the last entry.
    ShowClock,
    /// How far a connection has read, under a hash of its name.
    Cursors,
    /// One line of the audit log, numbered from 1.
    Audit,
}

impl Table {
    pub const ALL: [Table; 9] = [
        Table::About,
        Table::Journal,
        Table::World,
        Table::PlayerPages,
        Table::EventIds,
        Table::EventIdFilters,
        Table::ShowClock,
        Table::Cursors,
        Table::Audit,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Table::About => "about",
            Table::Journal => "journal",
            Table::World => "world",
            Table::PlayerPages => "player_pages",
            Table::EventIds => "event_ids",
            Table::EventIdFilters => "event_id_filters",
            Table::ShowClock => "show_clock",
            Table::Cursors => "cursors",
            Table::Audit => "audit",
        }
    }

    /// Event ids are hashes, which do not compress.
    fn is_compressed(self) -> bool {
        self != Table::EventIds
    }

    fn checksum(self, covered: &[u8]) -> [u8; CHECKSUM_BYTES] {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(self.name().as_bytes());
        hasher.update(covered);
        hasher.finalize().to_le_bytes()
    }

    fn is_intact(self, bytes: &[u8]) -> bool {
        bytes.len() >= HEAD_BYTES && bytes[..CHECKSUM_BYTES] == self.checksum(&bytes[CHECKSUM_BYTES..])
    }

    pub fn record(self, key: i64, number: i64, body: &[u8]) -> Result<Record> {
        self.packed(key, number, body, |body| COMPRESSOR.with_borrow_mut(|zstd| zstd.compress(body)))
    }

    /// A smaller record, for where nothing waits for it.
    pub fn tight_record(self, key: i64, number: i64, body: &[u8]) -> Result<Record> {
        self.packed(key, number, body, |body| zstd::bulk::compress(body, TIGHT_LEVEL))
    }

    fn packed(self, key: i64, number: i64, body: &[u8], pack: fn(&[u8]) -> std::io::Result<Vec<u8>>) -> Result<Record> {
        let mut bytes = [&[0; CHECKSUM_BYTES][..], &key.to_le_bytes(), &number.to_le_bytes()].concat();
        match self.is_compressed() && !body.is_empty() {
            true => bytes.extend(pack(body)?),
            false => bytes.extend(body),
        }
        let checksum = self.checksum(&bytes[CHECKSUM_BYTES..]);
        bytes[..CHECKSUM_BYTES].copy_from_slice(&checksum);
        Ok(Record { table: self, bytes })
    }

    /// `None` when the bytes are damaged.
    pub fn verified(self, bytes: Vec<u8>) -> Option<Record> {
        self.is_intact(&bytes).then_some(Record { table: self, bytes })
    }

    /// The record as it was, if one flipped bit is all that is wrong with these bytes.
    pub fn mended(self, mut bytes: Vec<u8>) -> Option<Record> {
        if !(HEAD_BYTES..=LARGEST_MENDED).contains(&bytes.len()) {
            return None;
        }
        let (stored, covered) = bytes.split_first_chunk()?;
        let difference = u32::from_le_bytes(*stored) ^ u32::from_le_bytes(self.checksum(covered));
        // What a flipped bit does to a CRC depends only on how far from the end it is.
        let step = |effect: &u32| Some((effect >> 1) ^ ((effect & 1) * CRC_POLYNOMIAL));
        let mut effects = std::iter::successors(Some(CRC_POLYNOMIAL), step).take(covered.len() * 8);
        let bit = match difference.is_power_of_two() {
            true => difference.trailing_zeros() as usize,
            false => bytes.len() * 8 - 1 - effects.position(|effect| effect == difference)?,
        };
        bytes[bit / 8] ^= 1 << (bit % 8);
        self.verified(bytes).filter(|record| record.body().is_ok())
    }

    /// It reads the whole table before it answers `None`, so that a row whose key is damaged is not taken for absent.
    pub async fn get(self, connection: &mut SqliteConnection, key: i64) -> Result<Option<Record>> {
        let found = self.upward(connection, key, 1).await?.pop().filter(|record| record.key() == key);
        let mut scan = self.scan();
        while found.is_none() && scan.next(connection).await?.is_some() {}
        Ok(found)
    }

    /// Up to `most` records from `key` upward.
    pub async fn upward(self, connection: &mut SqliteConnection, key: i64, most: u32) -> Result<Vec<Record>> {
        self.select(connection, "WHERE key >= ? ORDER BY key LIMIT ?", key, most, i64::lt).await
    }

    /// Up to `most` records from `key` downward.
    pub async fn downward(self, connection: &mut SqliteConnection, key: i64, most: u32) -> Result<Vec<Record>> {
        self.select(connection, "WHERE key <= ? ORDER BY key DESC LIMIT ?", key, most, i64::gt).await
    }

    pub async fn last(self, connection: &mut SqliteConnection) -> Result<Option<Record>> {
        Ok(self.downward(connection, i64::MAX, 1).await?.pop())
    }

    /// Those of `keys` that are there.
    pub async fn get_each(self, connection: &mut SqliteConnection, keys: &[i64]) -> Result<Vec<Record>> {
        let query = format!("SELECT key, record FROM {} WHERE key IN (SELECT value FROM json_each(?))", self.name());
        let rows = sqlx::query_as(AssertSqlSafe(query)).bind(serde_json::to_string(keys)?).fetch_all(connection);
        rows.await?.into_iter().map(|row| self.read(row)).collect()
    }

    async fn select(
        self,
        connection: &mut SqliteConnection,
        which: &str,
        from: i64,
        most: u32,
        is_before: fn(&i64, &i64) -> bool,
    ) -> Result<Vec<Record>> {
        let query = format!("SELECT key, record FROM {} {which}", self.name());
        let rows: Vec<(i64, Vec<u8>)> =
            sqlx::query_as(AssertSqlSafe(query)).bind(from).bind(most).fetch_all(connection).await?;
        // SQLite follows a damaged pointer to rows that were not asked for, which could send a reader round for ever.
        let is_in_order = rows.is_sorted_by(|one, next| is_before(&one.0, &next.0));
        ensure!(is_in_order && !rows.iter().any(|row| is_before(&row.0, &from)), "`{}` is out of order", self.name());
        rows.into_iter().map(|row| self.read(row)).collect()
    }

    fn read(self, (key, bytes): (i64, Vec<u8>)) -> Result<Record> {
        let record = self.verified(bytes).filter(|record| record.key() == key);
        record.with_context(|| format!("row {key} of `{}` is damaged", self.name()))
    }

    /// Adds records, or replaces those with the same keys.
    pub async fn put(self, connection: &mut SqliteConnection, records: Vec<Record>) -> Result<()> {
        // Larger statements vary in size, and would push everything else out of the statement cache.
        let is_common = records.len() <= 32;
        let mut records = records.into_iter().peekable();
        while records.peek().is_some() {
            let mut query = QueryBuilder::new(format!("REPLACE INTO {} ", self.name()));
            query.push_values(records.by_ref().take(MOST_ROWS_PER_STATEMENT), |mut values, record| {
                values.push_bind(record.key()).push_bind(record.bytes);
            });
            query.build().persistent(is_common).execute(&mut *connection).await?;
        }
        Ok(())
    }

    pub async fn put_one(self, connection: &mut SqliteConnection, key: i64, number: i64, body: &[u8]) -> Result<()> {
        self.put(connection, vec![self.record(key, number, body)?]).await
    }

    pub async fn delete(self, connection: &mut SqliteConnection, keys: std::ops::RangeInclusive<i64>) -> Result<()> {
        let query = format!("DELETE FROM {} WHERE key BETWEEN ? AND ?", self.name());
        sqlx::query(AssertSqlSafe(query)).bind(keys.start()).bind(keys.end()).execute(connection).await?;
        Ok(())
    }

    pub async fn clear(self, connection: &mut SqliteConnection) -> Result<()> {
        self.delete(connection, i64::MIN..=i64::MAX).await
    }

    pub fn scan(self) -> Scan {
        self.scan_from(i64::MIN)
    }

    pub fn scan_from(self, key: i64) -> Scan {
        Scan { table: self, next_key: key, ahead: Vec::new().into_iter() }
    }
}

/// A record whose checksum holds.
#[derive(Clone)]
pub(super) struct Record {
    table: Table,
    bytes: Vec<u8>,
}

impl Record {
    pub fn key(&self) -> i64 {
        self.number_at(CHECKSUM_BYTES)
    }

    pub fn number(&self) -> i64 {
        self.number_at(CHECKSUM_BYTES + 8)
    }

    fn number_at(&self, place: usize) -> i64 {
        i64::from_le_bytes(std::array::from_fn(|byte| self.bytes[place + byte]))
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.len() == HEAD_BYTES
    }

    pub fn body(&self) -> Result<Vec<u8>> {
        let stored = &self.bytes[HEAD_BYTES..];
        if !self.table.is_compressed() || stored.is_empty() {
            return Ok(stored.to_vec());
        }
        let size = zstd::zstd_safe::get_frame_content_size(stored).ok().flatten().unwrap_or(u64::MAX);
        // SQLite's own limit on a value, which no record was ever larger than.
        ensure!(size <= 1_000_000_000, "row {} of `{}` is damaged", self.key(), self.table.name());
        Ok(DECOMPRESSOR.with_borrow_mut(|zstd| zstd.decompress(stored, size as usize))?)
    }
}

/// Reads a table in order, a few records at a time, so that the connection is free between them.
pub(super) struct Scan {
    table: Table,
    next_key: i64,
    ahead: std::vec::IntoIter<Record>,
}

impl Scan {
    pub async fn next(&mut self, connection: &mut SqliteConnection) -> Result<Option<Record>> {
        if self.ahead.as_slice().is_empty() {
            // A filter is most of a megabyte.
            let most = if self.table == Table::EventIdFilters { 1 } else { 64 };
            self.ahead = self.table.upward(connection, self.next_key, most).await?.into_iter();
        }
        let Some(record) = self.ahead.next() else { return Ok(None) };
        self.next_key = record.key().saturating_add(1);
        Ok(Some(record))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_one_flipped_bit_is_noticed_and_mended_and_two_are_only_noticed() {
        let record = Table::Journal.record(7, 9, br#"{"amount":"25"}"#).unwrap();
        for bit in 0..record.bytes.len() * 8 {
            let mut damaged = record.bytes.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            assert!(Table::Journal.verified(damaged.clone()).is_none());
            assert_eq!(Table::Journal.mended(damaged.clone()).unwrap().bytes, record.bytes);
            damaged[(bit / 8 + 5) % record.bytes.len()] ^= 1;
            assert!(Table::Journal.mended(damaged).is_none());
        }
    }

    #[test]
    fn a_record_is_refused_in_another_table_or_under_another_key() {
        let record = Table::Journal.record(7, 9, b"{}").unwrap();
        assert!(Table::Audit.read((7, record.bytes.clone())).is_err());
        assert!(Table::Journal.read((6, record.bytes.clone())).is_err());
        assert_eq!(Table::Journal.read((7, record.bytes)).unwrap().body().unwrap(), b"{}");
    }
}
