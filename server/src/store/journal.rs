//! The journal: every entry, in order, with no index but its position.
//!
//! Each row says which entry it follows and which is its last, so a row that has gone missing is noticed.

use anyhow::{Context, Result, ensure};
use rampart_core::fact::Entry;
use rampart_core::tips::{StoredTip, TipRecord};
use rampart_shared::Seq;
use sqlx::SqliteConnection;

use super::Database;
use super::record::{Record, Scan, Table};

/// A row is closed at this size: large enough to compress well, small enough to read for one entry.
const ROW_BYTES: usize = 32 << 10;

/// Entries on their way in. The last row is written again by each commit until it is full, since one entry by
/// itself would hardly compress.
pub(super) struct Writer {
    closed: Vec<Record>,
    /// The open row holds `lines`, which follow entry `after` and end with entry `last`.
    after: Seq,
    last: Seq,
    lines: Vec<u8>,
    is_saved: bool,
}

impl Writer {
    pub fn after(seq: Seq) -> Writer {
        Writer { closed: Vec::new(), after: seq, last: seq, lines: Vec::new(), is_saved: true }
    }

    /// Returns the entry's size before compression.
    pub fn add(&mut self, entry: &Entry) -> Result<usize> {
        let seq = entry.seq;
        // A row's lines are numbered back from its last, so numbers can be skipped only before its first.
        if self.lines.len() >= ROW_BYTES || seq != self.last + 1 {
            self.close_row()?;
        }
        let before = self.lines.len();
        entry.write_json(&mut self.lines)?;
        self.lines.push(b'\n');
        (self.last, self.is_saved) = (seq, false);
        Ok(self.lines.len() - before)
    }

    /// Notes that the entries from here up to `last` are lost.
    pub fn add_lost(&mut self, last: Seq) -> Result<()> {
        self.close_row()?;
        self.closed.push(Table::Journal.record(self.last as i64, last as i64, &[])?);
        (self.after, self.last) = (last, last);
        Ok(())
    }

    /// After the next write, no row so far is written again.
    pub fn close_row(&mut self) -> Result<()> {
        self.pack_open_row()?;
        self.after = self.last;
        self.lines.clear();
        self.lines.shrink_to(2 * ROW_BYTES);
        Ok(())
    }

    fn pack_open_row(&mut self) -> Result<()> {
        if !std::mem::replace(&mut self.is_saved, true) {
            self.closed.push(Table::Journal.record(self.after as i64, self.last as i64, &self.lines)?);
        }
        Ok(())
    }

    pub fn last(&self) -> Seq {
        self.last
    }

    /// The rows that have changed since this was last called.
    pub fn take_rows(&mut self) -> Result<Vec<Record>> {
        self.pack_open_row()?;
        Ok(std::mem::take(&mut self.closed))
    }

    pub async fn write(&mut self, connection: &mut SqliteConnection) -> Result<()> {
        Table::Journal.put(connection, self.take_rows()?).await
    }
}

/// A row that has been read.
pub(super) struct Row {
    pub after: Seq,
    pub last: Seq,
    pub text: Vec<u8>,
}

impl Row {
    pub fn of(record: &Record) -> Result<Row> {
        Ok(Row { after: record.key() as Seq, last: record.number() as Seq, text: record.body()? })
    }

    pub fn is_lost(&self) -> bool {
        self.text.is_empty()
    }

    /// Each with its `seq`.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = (Seq, &[u8])> {
        let mut start = 0;
        let ends = memchr::memchr_iter(b'\n', &self.text);
        let lines: Vec<_> = ends.map(|end| &self.text[std::mem::replace(&mut start, end + 1)..end]).collect();
        let first = (self.last + 1).saturating_sub(lines.len() as Seq);
        lines.into_iter().enumerate().map(move |(index, line)| (first + index as Seq, line))
    }

    pub fn entries_after(&self, seq: Seq) -> impl Iterator<Item = Result<Entry>> {
        self.lines().filter(move |line| line.0 > seq).map(decode)
    }

    /// Replaces the row, if `edit` changes any of its entries.
    pub async fn rewrite(&self, database: &Database, edit: impl Fn(Entry) -> Result<Entry>) -> Result<()> {
        let edited = self.entries_after(0).map(|entry| Ok(serde_json::to_string(&edit(entry?)?)? + "\n"));
        let text = edited.collect::<Result<String>>()?;
        if text.as_bytes() != self.text {
            let mut connection = database.writer.acquire().await?;
            Table::Journal.put_one(&mut connection, self.after as i64, self.last as i64, text.as_bytes()).await?;
        }
        Ok(())
    }
}

pub(super) fn decode((seq, line): (Seq, &[u8])) -> Result<Entry> {
    // Checking the text once is quicker than the parser's check of each string in it.
    let entry = str::from_utf8(line).map_err(Into::into).and_then(|line| anyhow::Ok(serde_json::from_str(line)?));
    entry.with_context(|| format!("entry {seq} is damaged"))
}

/// Reads rows in order, and fails where one is missing.
pub(super) struct Reader {
    scan: Option<Scan>,
    read_to: Seq,
}

impl Reader {
    /// It starts with the row that holds the entry after `seq`.
    pub fn after(seq: Seq) -> Reader {
        Reader { scan: None, read_to: seq }
    }

    pub async fn next(&mut self, connection: &mut SqliteConnection) -> Result<Option<Record>> {
        let scan = match &mut self.scan {
            Some(scan) => scan,
            None => {
                let first = Table::Journal.downward(connection, as_key(self.read_to), 1).await?.pop();
                let holder = first.filter(|row| row.number() as Seq > self.read_to);
                self.read_to = holder.map_or(self.read_to, |row| row.key() as Seq);
                self.scan.insert(Table::Journal.scan_from(as_key(self.read_to)))
            }
        };
        let Some(record) = scan.next(connection).await? else { return Ok(None) };
        ensure!(record.key() as Seq == self.read_to, "entry {} is missing", self.read_to + 1);
        self.read_to = record.number() as Seq;
        Ok(Some(record))
    }
}

fn as_key(seq: Seq) -> i64 {
    seq.min(i64::MAX as Seq) as i64
}

pub(super) async fn last_seq(connection: &mut SqliteConnection) -> Result<Seq> {
    Ok(Table::Journal.last(connection).await?.map_or(0, |row| row.number() as Seq))
}

/// Hands over every entry after `seq` in order, and returns their size in bytes. It fails if any of them is lost.
pub(super) async fn replay(connection: &mut SqliteConnection, seq: Seq, mut take: impl FnMut(Entry)) -> Result<usize> {
    let (mut reader, mut bytes) = (Reader::after(seq), 0);
    while let Some(record) = reader.next(connection).await? {
        let row = Row::of(&record)?;
        ensure!(!row.is_lost(), "entries {} to {} are lost", row.after + 1, row.last);
        bytes += row.text.len();
        row.entries_after(seq).try_for_each(|entry| entry.map(&mut take))?;
    }
    Ok(bytes)
}

/// The next few hundred entries after `seq`, for a reader that holds no transaction between its steps.
pub async fn after(database: &Database, seq: Seq) -> Result<Vec<Entry>> {
    const ENOUGH: usize = 400;
    let (mut connection, mut reader, mut entries) = (database.pool.acquire().await?, Reader::after(seq), Vec::new());
    while entries.len() < ENOUGH
        && let Some(record) = reader.next(&mut connection).await?
    {
        entries.append(&mut Row::of(&record)?.entries_after(seq).collect::<Result<_>>()?);
    }
    Ok(entries)
}

/// Some thousands of the entries after `seq`, and the number that they reach to. It passes over those that are lost.
pub async fn stretch_after(database: &Database, seq: Seq) -> Result<Option<(Vec<Entry>, Seq)>> {
    const MOST_ROWS: usize = 128;
    // The last row must not grow between two queries.
    let (mut moment, mut reader, mut records) = (database.pool.begin().await?, Reader::after(seq), Vec::new());
    while records.len() < MOST_ROWS
        && let Some(record) = reader.next(&mut moment).await?
    {
        records.push(record);
    }
    moment.rollback().await?;
    let Some(last) = records.last().map(|record| record.number() as Seq) else { return Ok(None) };
    let decode = move || {
        let mut entries = Vec::new();
        for record in &records {
            Row::of(record)?.entries_after(seq).try_for_each(|entry| entry.map(|entry| entries.push(entry)))?;
        }
        Ok(Some((entries, last)))
    };
    tokio::task::spawn_blocking(decode).await?
}

/// The row that holds an entry, unless that is yet to come.
pub(super) async fn row_of(database: &Database, seq: Seq) -> Result<Option<Row>> {
    let mut connection = database.pool.acquire().await?;
    let record = Table::Journal.downward(&mut connection, as_key(seq) - 1, 1).await?.pop();
    let row = record.filter(|row| row.number() as Seq >= seq).as_ref().map(Row::of).transpose()?;
    if row.is_none() && seq > 0 {
        ensure!(Table::Journal.upward(&mut connection, as_key(seq), 1).await?.is_empty(), "entry {seq} is missing");
    }
    Ok(row)
}

pub async fn entry(database: &Database, seq: Seq) -> Result<Option<Entry>> {
    let Some(row) = row_of(database, seq).await? else { return Ok(None) };
    row.lines().find(|(found, _)| *found == seq).map(decode).transpose()
}

/// The tip in entry `seq`, if that is one, with the entry in which the room says it was `played_late`.
pub async fn tip(database: &Database, seq: Seq, played_late: Option<Seq>) -> Result<Option<StoredTip>> {
    let Some(tip) = entry(database, seq).await?.filter(|entry| entry.tip().is_some()) else { return Ok(None) };
    let played_late = if let Some(seq) = played_late { entry(database, seq).await? } else { None };
    Ok(Some(StoredTip { entry: tip, played_late }))
}

/// The entry of the event with this source and id, if it is among the latest million.
pub async fn entry_of_event(database: &Database, source: &str, id: &str) -> Result<Option<Entry>> {
    const MOST_EXAMINED: i64 = 1_000_000;
    let mark = format!(r#""event":{}"#, serde_json::json!([source, id]));
    let has_mark = |text: &[u8]| memchr::memmem::find(text, mark.as_bytes()).is_some();
    let mut connection = database.pool.acquire().await?;
    let mut key = as_key(last_seq(&mut connection).await?);
    let end = key - MOST_EXAMINED;
    while key > end
        && let records @ [.., oldest] = &Table::Journal.downward(&mut connection, key, 16).await?[..]
    {
        key = oldest.key() - 1;
        for record in records {
            if let Some(line) = Row::of(record)?.lines().find(|(_, line)| has_mark(line)) {
                return decode(line).map(Some);
            }
        }
    }
    Ok(None)
}

/// Up to `limit` entries before `before` that hold a tip which `wanted` accepts, newest first.
///
/// It looks through a bounded stretch of the journal. The second value is where to go on from, unless that reached the start.
pub async fn latest_tips(
    database: &Database,
    before: Seq,
    limit: usize,
    wanted: impl Fn(&TipRecord) -> bool,
) -> Result<(Vec<Entry>, Option<Seq>)> {
    const MOST_EXAMINED: Seq = 50_000;
    let (mut connection, mut key) = (database.pool.acquire().await?, as_key(before) - 1);
    let (mut found, mut examined) = (Vec::new(), 0);
    while let records @ [.., oldest] = &Table::Journal.downward(&mut connection, key, 16).await?[..] {
        key = oldest.key() - 1;
        for record in records {
            for line in Row::of(record)?.lines().rev().filter(|(seq, _)| *seq < before) {
                if found.len() == limit || examined == MOST_EXAMINED {
                    return Ok((found, Some(line.0 + 1)));
                }
                // Decoding is most of the cost, and most entries of a busy chat hold no tip.
                if memchr::memmem::find(line.1, br#"{"tip":"#).is_some() {
                    found.extend(Some(decode(line)?).filter(|entry| entry.tip().is_some_and(&wanted)));
                }
                examined += 1;
            }
        }
    }
    Ok((found, None))
}
