//! The journal: every entry, in order, with no index but its position.

use std::collections::BinaryHeap;

use anyhow::{Context, Result, ensure};
use futures_util::TryStreamExt;
use rampart_engine::fact::{Entry, Fact};
use rampart_engine::players::Change;
use rampart_engine::tips::TipRecord;
use rampart_shared::{PlayerId, Seq};
use sqlx::sqlite::SqliteRow;
use sqlx::{QueryBuilder, Row, SqliteConnection};

use super::Database;

/// The version of the entries' JSON.
const FORMAT: i64 = 1;
/// A row is closed at this size: large enough that SQL costs little per entry, small enough to read for one.
const ROW_BYTES: usize = 16 << 10;
/// SQLite takes 32,766 parameters.
const MOST_ROWS_PER_STATEMENT: usize = 10_000;

/// Entries on their way in, each row with the `seq` of its last.
#[derive(Default)]
pub(super) struct Rows(Vec<(Seq, Vec<u8>)>);

impl Rows {
    pub fn add(&mut self, entry: &Entry) -> Result<()> {
        let row = match self.0.last_mut() {
            Some(row) if row.1.len() < ROW_BYTES => row,
            _ => self.0.push_mut((0, Vec::with_capacity(ROW_BYTES + 1024))),
        };
        row.0 = entry.seq;
        serde_json::to_writer(&mut row.1, entry)?;
        row.1.push(b'\n');
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|(_, lines)| lines.len()).sum()
    }

    pub async fn insert(self, connection: &mut SqliteConnection) -> Result<()> {
        let mut rows = self.0.into_iter().peekable();
        while rows.peek().is_some() {
            let mut query = QueryBuilder::new("INSERT INTO journal ");
            query.push_values(rows.by_ref().take(MOST_ROWS_PER_STATEMENT), |mut values, (seq, lines)| {
                values
                    .push_bind(seq as i64)
                    .push(FORMAT)
                    .push("CAST(")
                    .push_bind_unseparated(lines)
                    .push_unseparated(" AS TEXT)");
            });
            query.build().execute(&mut *connection).await?;
        }
        Ok(())
    }
}

/// The lines of a row of `SELECT * FROM journal`, each with its `seq`. Entries are numbered without gaps.
fn lines(row: &SqliteRow) -> Result<impl DoubleEndedIterator<Item = (Seq, &str)>> {
    let (last, format, text): (i64, i64, &str) = (row.try_get(0)?, row.try_get(1)?, row.try_get(2)?);
    ensure!(format == FORMAT, "entry {last} is from a newer release of Rampart");
    let lines: Vec<_> = text.lines().collect();
    let first = (last as Seq + 1).saturating_sub(lines.len() as Seq);
    Ok(lines.into_iter().enumerate().map(move |(index, line)| (first + index as Seq, line)))
}

fn decode((seq, line): (Seq, &str)) -> Result<Entry> {
    serde_json::from_str(line).with_context(|| format!("entry {seq} is damaged"))
}

/// Hands over every entry after `seq` in order, and returns their size in bytes.
pub async fn replay(connection: &mut SqliteConnection, mut seq: Seq, mut take: impl FnMut(Entry)) -> Result<usize> {
    let mut rows = sqlx::query("SELECT * FROM journal WHERE seq > ? ORDER BY seq").bind(seq as i64).fetch(connection);
    let mut bytes = 0;
    while let Some(row) = rows.try_next().await? {
        let after = seq;
        for line in lines(&row)?.filter(|(seq, _)| *seq > after) {
            let entry = decode(line)?;
            ensure!(entry.seq == seq + 1, "entry {} is missing", seq + 1);
            (seq, bytes) = (entry.seq, bytes + line.1.len());
            take(entry);
        }
    }
    Ok(bytes)
}

/// The entries of the next few rows after `seq`, for a reader that holds no transaction between its steps.
pub async fn after(database: &Database, seq: Seq) -> Result<Vec<Entry>> {
    let query = sqlx::query("SELECT * FROM journal WHERE seq > ? ORDER BY seq LIMIT 8").bind(seq as i64);
    let mut entries = Vec::new();
    for row in query.fetch_all(&database.pool).await? {
        entries.append(&mut lines(&row)?.filter(|line| line.0 > seq).map(decode).collect::<Result<_>>()?);
    }
    Ok(entries)
}

/// The row that holds an entry. A row goes by the `seq` of its last.
pub(super) async fn row_of(database: &Database, seq: Seq) -> Result<i64> {
    let query = sqlx::query_scalar("SELECT min(seq) FROM journal WHERE seq >= ?").bind(seq as i64);
    Ok(query.fetch_one(&database.pool).await?)
}

/// The rows in which any of these texts is found. It reads the whole journal.
pub(super) async fn rows_holding(database: &Database, texts: &[String]) -> Result<Vec<i64>> {
    let query = "SELECT seq FROM journal WHERE EXISTS (SELECT 1 FROM json_each(?) WHERE instr(entries, value))";
    Ok(sqlx::query_scalar(query).bind(serde_json::to_string(texts)?).fetch_all(&database.pool).await?)
}

/// Edits every entry in a row.
pub(super) async fn rewrite(database: &Database, row: i64, edit: impl Fn(Entry) -> Result<Entry>) -> Result<()> {
    let stored = sqlx::query("SELECT * FROM journal WHERE seq = ?").bind(row).fetch_one(&database.pool).await?;
    let edited = lines(&stored)?.map(|line| Ok(serde_json::to_string(&edit(decode(line)?)?)? + "\n"));
    let text = edited.collect::<Result<String>>()?;
    if text != stored.try_get::<&str, _>(2)? {
        sqlx::query("UPDATE journal SET entries = ? WHERE seq = ?")
            .bind(text)
            .bind(row)
            .execute(&database.pool)
            .await?;
    }
    Ok(())
}

pub async fn entry(database: &Database, seq: Seq) -> Result<Option<Entry>> {
    let query =
        sqlx::query("SELECT * FROM journal WHERE seq >= ? ORDER BY seq LIMIT 1").bind(seq.min(i64::MAX as Seq) as i64);
    let Some(row) = query.fetch_optional(&database.pool).await? else { return Ok(None) };
    lines(&row)?.find(|(found, _)| *found == seq).map(decode).transpose()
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
    let query = "SELECT * FROM journal WHERE seq <= coalesce((SELECT min(seq) FROM journal WHERE seq >= ?1), ?1) ORDER BY seq DESC";
    let mut rows = sqlx::query(query).bind(before.min(i64::MAX as Seq) as i64).fetch(&database.pool);
    let (mut found, mut examined) = (Vec::new(), 0);
    while let Some(row) = rows.try_next().await? {
        for line in lines(&row)?.rev().filter(|(seq, _)| *seq < before) {
            if found.len() == limit || examined == MOST_EXAMINED {
                return Ok((found, Some(line.0 + 1)));
            }
            // Decoding is most of the cost, and most entries of a busy chat hold no tip.
            if line.1.contains(r#"{"tip":"#) {
                found.extend(Some(decode(line)?).filter(|entry| entry.tip().is_some_and(&wanted)));
            }
            examined += 1;
        }
    }
    Ok((found, None))
}

/// Walks back through the entries that changed one player, and those of anyone merged into them.
pub struct History(BinaryHeap<(Seq, PlayerId)>);

impl History {
    pub fn of(player: PlayerId, last_seq: Seq) -> History {
        History([(last_seq, player)].into())
    }

    /// Also visits entries that changed everyone, which name no player.
    pub fn with(mut self, player: PlayerId, entries: impl Iterator<Item = Seq>) -> History {
        self.0.extend(entries.map(|seq| (seq, player)));
        self
    }

    /// Where to [`History::resume`] from, unless there is no more.
    pub fn bookmark(&self) -> Option<String> {
        let places: Vec<_> = self.0.iter().map(|(seq, player)| format!("{seq}.{}", player.0)).collect();
        (!places.is_empty()).then(|| places.join("-"))
    }

    pub fn resume(bookmark: &str) -> Option<History> {
        let place = |text: &str| {
            let (seq, player) = text.split_once('.')?;
            Some((seq.parse().ok()?, PlayerId(player.parse().ok()?)))
        };
        bookmark.split('-').map(place).collect::<Option<_>>().map(History)
    }

    /// The next older entry, with the number that the player had in it.
    pub async fn next(&mut self, database: &Database) -> Result<Option<(PlayerId, Entry)>> {
        let Some((seq, player)) = self.0.pop() else { return Ok(None) };
        // A link that was made twice reaches the same entries by two ways.
        while self.0.peek() == Some(&(seq, player)) {
            self.0.pop();
        }
        let Some(entry) = entry(database, seq).await? else { return Ok(None) };
        self.0.extend(entry.earlier.iter().filter(|(whose, _)| *whose == player).map(|&(_, seq)| (seq, player)));
        for fact in &entry.facts {
            if let Fact::Player(into, Change::Absorbed { from, their_last_seq, .. }) = fact
                && *into == player
            {
                self.0.push((*their_last_seq, *from));
            }
        }
        Ok(Some((player, entry)))
    }
}
