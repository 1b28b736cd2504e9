//! Damage in the few places that random flips seldom find.

use std::path::Path;

use rampart_core::upgrade::Step;
use rampart_core::{Engine, Turn, erase, settings};
use rampart_games::DATA_VERSION;
use rampart_shared::UtcTime;
use serde_json::json;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};

use super::flips::{Sample, copy_folder, make_large, take_tips};
use crate::store::database::{self, FILE_NAME, PAGE_BYTES};
use crate::store::record::Table;
use crate::store::version::Newer;
use crate::store::{Database, History, Store, journal, scrub, testing};

async fn run(folder: &Path, sql: &str) -> Option<i64> {
    let mut connection = database::options(&folder.join(FILE_NAME)).connect().await.unwrap();
    let found = sqlx::query_scalar(AssertSqlSafe(sql)).fetch_optional(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    found
}

/// Where in the file a table's top page is.
async fn root(folder: &Path, table: &str) -> usize {
    let page = run(folder, &format!("SELECT rootpage FROM sqlite_schema WHERE name = '{table}'")).await.unwrap();
    (page as usize - 1) * PAGE_BYTES
}

fn edit(folder: &Path, change: impl FnOnce(&mut [u8])) {
    let mut bytes = std::fs::read(folder.join(FILE_NAME)).unwrap();
    change(&mut bytes);
    std::fs::write(folder.join(FILE_NAME), bytes).unwrap();
}

fn find(bytes: &[u8], text: &[u8]) -> usize {
    memchr::memmem::find(bytes, text).unwrap()
}

/// The low byte of a page's count of rows.
const ROWS: usize = 4;

/// Where the last page is of a table whose top page points to others.
fn last_page(bytes: &[u8], root: usize) -> usize {
    assert_eq!(bytes[root], 5);
    (usize::from(bytes[root + 11]) - 1) * PAGE_BYTES
}

#[tokio::test]
async fn a_damaged_header_or_schema_costs_nothing() {
    let harms: [fn(&mut [u8]); 6] = [
        |bytes| bytes[..PAGE_BYTES].fill(0),
        |bytes| bytes[31] /= 2,
        |bytes| bytes[find(bytes, b"CREATE TABLE journal (key")] ^= 2,
        |bytes| bytes[find(bytes, b"may_tip INTEGER")] ^= 0x80,
        |bytes| bytes[find(bytes, b"record BLOB NOT NULL) STRICT") + 1] ^= 0x80,
        // The audit log's top page becomes that of an empty table.
        |bytes| bytes[find(bytes, b"CREATE TABLE audit (key") - 1] = bytes[find(bytes, b"CREATE TABLE warnings") - 1],
    ];
    for has_crashed in [false, true] {
        let sample = Sample::new(has_crashed).await;
        for harm in harms {
            let folder = copy_folder(sample.folder.path());
            edit(folder.path(), harm);
            let outcome = sample.outcome(folder.path()).await;
            assert!(outcome == "repaired in full" || has_crashed && outcome == "harmless", "{outcome}");
        }
    }
}

#[tokio::test]
async fn a_changed_count_of_rows_is_neither_silent_nor_taken_for_newer_data() {
    let sample = Sample::new(false).await;
    for (table, more, is_lost) in [
        ("_sqlx_migrations", 1, false),
        ("sqlite_autoindex_checksums_1", -1, false),
        ("cursors", -1, true),
        ("journal", -1, true),
    ] {
        let folder = copy_folder(sample.folder.path());
        // Someone who copies only the database leaves behind the mark that says where it ended.
        std::fs::remove_file(folder.path().join("rampart.mark")).unwrap();
        let root = root(folder.path(), table).await;
        edit(folder.path(), |bytes| {
            let page = if table == "journal" { last_page(bytes, root) } else { root };
            bytes[page + ROWS] = bytes[page + ROWS].wrapping_add_signed(more);
        });
        let database = testing::start(folder.path()).await.unwrap();
        let told = database.warnings().await.unwrap().join(" ");
        assert_eq!(told.contains("has been repaired"), !is_lost, "{table}: {told}");
        database.close().await;
    }
}

#[tokio::test]
async fn a_large_file_is_repaired_when_its_last_row_or_a_key_is_damaged() {
    let sample = Sample::new(false).await;
    for harm in [
        "UPDATE journal SET key = key + 1 WHERE key = (SELECT max(key) FROM journal)",
        "UPDATE cursors SET key = -key WHERE key = (SELECT min(key) FROM cursors)",
        "UPDATE world SET key = 1",
    ] {
        let folder = copy_folder(sample.folder.path());
        run(folder.path(), harm).await;
        make_large(folder.path());
        assert_eq!(sample.outcome(folder.path()).await, "repaired in full", "{harm}");
    }
}

#[tokio::test]
async fn a_pointer_to_the_wrong_page_ends_a_listing_with_an_error() {
    let folder = Sample::new(false).await.folder;
    let root = root(folder.path(), "journal").await;
    // The pointer to the first page becomes a second one to the last.
    edit(folder.path(), |bytes| {
        let first = root + usize::from(u16::from_be_bytes([bytes[root + 12], bytes[root + 13]]));
        bytes.copy_within(root + 8..root + 12, first);
    });
    let database = Database::live(folder.path()).await.unwrap();
    assert!(journal::latest_tips(&database, u64::MAX, usize::MAX, |_| false).await.is_err());
    assert!(journal::entry(&database, 2).await.is_err());
}

#[tokio::test]
async fn newer_data_is_refused_even_when_its_version_has_to_be_mended() {
    let folder = tempfile::tempdir().unwrap();
    let database = Database::open(folder.path()).await.unwrap();
    let later = i64::from(DATA_VERSION) + 1;
    Table::About.put_one(&mut database.writer.acquire().await.unwrap(), 0, later, b"99.0.0").await.unwrap();
    database.close().await;
    edit(folder.path(), |bytes| bytes[find(bytes, b"99.0.0")] ^= 1);
    assert!(Database::open(folder.path()).await.is_err_and(|error| error.is::<Newer>()));
}

#[tokio::test]
async fn a_version_1_table_with_a_damaged_column_is_named_and_the_rest_is_upgraded() {
    for bit in [1, 0x80] {
        let folder = tempfile::tempdir().unwrap();
        testing::copy_version_1(folder.path());
        edit(folder.path(), |bytes| bytes[find(bytes, b"may_tip INTEGER")] ^= bit);
        let database = Database::open(folder.path()).await.unwrap();
        assert!(database.warnings().await.unwrap()[0].contains("The list of API tokens cannot be read."));
    }
}

#[tokio::test]
async fn a_history_goes_on_past_lost_entries() {
    let sample = Sample::new(false).await;
    let (folder, players) = (sample.folder.path(), &sample.held.engine.state().players);
    let (player, _) = players.by_account("flips", "0").unwrap();
    let history = async || {
        let database = Database::open(folder).await.unwrap();
        let (mut history, mut seqs) = (History::of(player, players[player].last_seq), Vec::new());
        while let Some((_, entry)) = history.next(&database).await.unwrap() {
            seqs.push(entry.seq);
        }
        database.close().await;
        seqs
    };
    let mut expected = history().await;
    let row = format!("(SELECT max(key) FROM journal WHERE key < {})", expected[expected.len() - 4]);
    let after = run(folder, &format!("DELETE FROM journal WHERE key = {row} RETURNING key")).await.unwrap();
    let last = run(folder, &format!("SELECT min(key) FROM journal WHERE key > {after}")).await.unwrap();
    expected.retain(|seq| !(after + 1..=last).contains(&(*seq as i64)));
    assert!(expected.last().is_some_and(|first| *first as i64 <= after));
    assert_eq!(history().await, expected);
}

async fn act_and_save(store: &mut Store, engine: &mut Engine, action: impl FnOnce(&mut Turn)) {
    store.add(&engine.act("staff".into(), true, action).1).unwrap();
    store.save_all(engine).await.unwrap();
}

/// A room that has lost the entries with its first settings and its one player's account, but none after those.
async fn without_its_start(folder: &Path) -> Database {
    let database = Database::open(folder).await.unwrap();
    let (mut store, mut engine) = Store::load(&database, Store::CHECKPOINT_EVERY).await.unwrap();
    store.prepare(&mut engine, UtcTime(1_830_000_000_000), 0).unwrap();
    take_tips(&mut store, &mut engine, 0..1).await;
    store.save_all(&mut engine).await.unwrap();
    let action = |turn: &mut Turn| {
        settings::patch(turn, &json!({"chat": {"prefix": "?"}})).unwrap();
        let name = turn.players.iter().next().map(|(_, player)| player.identity());
        turn.audit("look").target = name;
    };
    act_and_save(&mut store, &mut engine, action).await;
    store.close().await;
    database.close().await;
    run(folder, "DELETE FROM journal WHERE key = 0").await;
    Database::open(folder).await.unwrap()
}

#[tokio::test]
async fn an_erasure_is_complete_after_the_entry_that_named_the_account_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let database = without_its_start(folder.path()).await;
    let is_named = async || testing::contents(&database).await.iter().any(|(_, text)| text.contains("fan0"));
    assert!(is_named().await);
    let (mut store, mut engine) = Store::load(&database, Store::CHECKPOINT_EVERY).await.unwrap();
    let (player, _) = engine.state().players.by_account("flips", "0").unwrap();
    act_and_save(&mut store, &mut engine, |turn| erase::erase(turn, player).unwrap()).await;
    scrub::erased_players(&database, &erase::to_scrub(engine.state()).unwrap()).await.unwrap();
    assert!(!is_named().await);
}

#[tokio::test]
async fn an_upgrade_keeps_the_entries_that_changed_settings_which_were_lost() {
    let folder = tempfile::tempdir().unwrap();
    without_its_start(folder.path()).await.close().await;
    testing::upgrade(folder.path(), &[Step::to(DATA_VERSION + 1)]).await;
    let database = Database::open(folder.path()).await.unwrap();
    assert!(journal::entry(&database, 3).await.unwrap().is_some());
    let (_, engine) = Store::load(&database, Store::CHECKPOINT_EVERY).await.unwrap();
    assert_eq!(engine.state().world.settings.chat.prefix, "?");
}
