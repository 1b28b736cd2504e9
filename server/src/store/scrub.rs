//! Taking erased players' names out of history, in steps too small to hold up a commit.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use anyhow::Result;
use memchr::memmem::Finder;
use rampart_core::erase::{self, Traces};
use rampart_core::fact::Entry;
use rampart_core::personal::Personal;
use rampart_core::players::Account;
use rampart_shared::panel::audit::{AuditEntry, Logged};
use rampart_shared::{PlayerId, Seq, Text, UtcTime};
use serde_json::{Value, json};
use sqlx::Connection;

use super::journal::{self, Reader, Row};
use super::record::Table;
use super::{Database, History, audit, removed};

const STAND_IN: &str = "an erased player";
const LOG_TRIES: usize = 50;

/// Nothing is damaged, and a later try may succeed.
#[derive(Debug, thiserror::Error)]
#[error("the database's log is in use, and still holds old pages")]
pub struct LogInUse;

/// Each as its source and id.
type Accounts = BTreeSet<(Text, Text)>;

/// It needs a checkpoint from after the erasures, which leaves their names only in the journal and the audit log.
/// It is safe to run again after a crash: the players' own entries, which say what to look for, are changed last.
pub async fn erased_players(database: &Database, traces: &Traces) -> Result<()> {
    if database.is_live() {
        removed::note_erasures(database.folder(), &traces.erasures)?;
    }
    let (mut subjects, mut own_entries) =
        (Subjects { accounts: BTreeMap::new(), traces }, traces.reassigned_tips.clone());
    let mut tip_times = Vec::new();
    for tip in &traces.reassigned_tips {
        tip_times.extend(journal::entry(database, *tip).await?.map(|entry| entry.time()));
    }
    for &(player, erased_at) in &traces.players {
        let accounts = read_history(database, player, erased_at, &mut own_entries).await?;
        audit_log(database, player, &accounts, &tip_times).await?;
        for account in accounts {
            subjects.accounts.entry(account).and_modify(|seq| *seq = erased_at.max(*seq)).or_insert(erased_at);
        }
    }

    let (marks, mut reader, mut own_rows) = (subjects.marks(), Reader::after(0), Vec::new());
    let mut connection = database.pool.acquire().await?;
    while let Some(record) = reader.next(&mut connection).await?.filter(|row| (row.key() as Seq) < traces.last_seq()) {
        // Dozens of rows come with each read, and decoding them all at a stretch would hold up this thread's sockets.
        tokio::task::yield_now().await;
        let row = Row::of(&record)?;
        if own_entries.range(row.after + 1..=row.last).next().is_some() {
            own_rows.push(record);
        } else if marks.iter().any(|mark| mark.find(&row.text).is_some()) {
            row.rewrite(database, |entry| subjects.blanked_in(entry)).await?;
        }
    }
    drop(connection);
    for record in own_rows {
        Row::of(&record)?.rewrite(database, |entry| subjects.blanked_in(entry)).await?;
    }
    empty_the_log(database).await
}

/// Returns the accounts that the player had at the end, and adds the entries that changed them to `visited`.
async fn read_history(
    database: &Database,
    player: PlayerId,
    last: Seq,
    visited: &mut BTreeSet<Seq>,
) -> Result<Accounts> {
    let (mut history, mut accounts, mut has_all) = (History::of(player, last), Accounts::new(), false);
    while let Some((who, entry)) = history.next(database).await? {
        has_all = has_all || who == player && erase::gather_accounts(player, &entry, &mut accounts);
        visited.insert(entry.seq);
    }
    Ok(accounts)
}

/// Who is being erased. Linking leaves copies of an account and its login in records that are not the player's own.
struct Subjects<'a> {
    /// Each with the entry that erased it. In any later entry it belongs to a new player, and stays.
    accounts: BTreeMap<(Text, Text), Seq>,
    traces: &'a Traces,
}

impl Subjects<'_> {
    /// Stored JSON that has none of these does not name them. An amendment from data version 1 holds a copy of its tip's note.
    fn marks(&self) -> Vec<Finder<'static>> {
        let accounts =
            self.accounts.keys().map(|(source, id)| format!(r#""source":{},"id":{}"#, json!(source), json!(id)));
        let marks = accounts.chain([Personal::MARK.into(), r#"{"tip_amended":"#.into()]);
        marks.map(|mark| Finder::new(&mark).into_owned()).collect()
    }

    fn blanked_in(&self, entry: Entry) -> Result<Entry> {
        let seq = entry.seq;
        let erased_at = |account: &Account| self.accounts.get(&(account.source.clone(), account.id.clone()));
        Ok(self.traces.forget_in(entry, |account| erased_at(account).is_some_and(|erased_at| seq <= *erased_at))?)
    }
}

fn visit(value: &mut Value, edit: &impl Fn(&mut Value)) {
    edit(value);
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| visit(item, edit)),
        Value::Object(fields) => fields.values_mut().for_each(|field| visit(field, edit)),
        _ => {}
    }
}

/// Lines after that of the erasure are about whoever came back. `tip_times` are those of tips that became theirs.
async fn audit_log(database: &Database, player: PlayerId, accounts: &Accounts, tip_times: &[UtcTime]) -> Result<()> {
    let mut lines = audit::all(&mut *database.pool.acquire().await?).await?;
    let name = Some(erase::logged_name(player));
    let erasure = lines.iter().rposition(|line| line.entry.action == erase::LOGGED_AS && line.entry.target == name);
    lines.truncate(erasure.unwrap_or(lines.len()));
    let accounts: Vec<_> = accounts.iter().map(|(source, id)| format!("({source}:{id})")).collect();
    for Logged { id, entry } in lines {
        let (before, mut json) = (json!(entry), json!(entry));
        accounts.iter().for_each(|account| visit(&mut json, &|value| replace_name(value, account)));
        if json != before || entry.reason.is_some() && tip_times.contains(&entry.at) {
            let blanked = AuditEntry { reason: None, ..serde_json::from_value(json)? };
            Table::Audit.put(&mut *database.writer.acquire().await?, vec![audit::record(id, &blanked)?]).await?;
        }
    }
    Ok(())
}

/// `account` is as the log writes it after a login: `(twitch:41)`.
fn replace_name(value: &mut Value, account: &str) {
    if let Some((before, after)) = value.as_str().and_then(|text| text.rsplit_once(account)) {
        // Two players are written as `ada (twitch:7) and mira (twitch:41)`.
        let other = before.split_once(") and ").map(|(other, _)| format!("{other}) and ")).unwrap_or_default();
        *value = format!("{other}{STAND_IN}{after}").into();
    }
}

/// SQLite's write-ahead log holds old pages. Waiting for its readers would hold up the room, so this only tries.
async fn empty_the_log(database: &Database) -> Result<()> {
    let mut connection = database.connect().await?;
    sqlx::query("PRAGMA busy_timeout = 0").execute(&mut connection).await?;
    for _ in 0..LOG_TRIES {
        // Truncating locks the room out, so the log's pages are copied first by a checkpoint that does not.
        sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&mut connection).await?;
        if !sqlx::query_scalar::<_, bool>("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut connection).await? {
            return Ok(connection.close().await?);
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    connection.close().await?;
    Err(LogInUse.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_log_that_a_reader_holds_is_not_taken_for_emptied() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(folder.path()).await.unwrap();
        sqlx::query("CREATE TABLE filler AS SELECT 1").execute(&database.writer).await.unwrap();
        let mut reader = database.pool.begin().await.unwrap();
        sqlx::query("SELECT * FROM filler").execute(&mut *reader).await.unwrap();
        assert!(empty_the_log(&database).await.unwrap_err().is::<LogInUse>());

        reader.rollback().await.unwrap();
        empty_the_log(&database).await.unwrap();
    }
}
