//! What tests do to a data folder that Rampart itself never would, and the looks inside it that only they need.

mod harm;

use std::path::Path;

use anyhow::Result;
pub use harm::Harm;
use rampart_core::upgrade::Step;
use rampart_shared::panel::audit::AuditEntry;
use rampart_shared::{Seq, UtcTime};
use sqlx::{ConnectOptions, Connection};

use super::database::{self, FILE_NAME};
use super::rebuild::Rebuilt;
use super::record::Table;
use super::restore::Staged;
use super::{Database, Store, may_be_damage, plain};

tokio::task_local! {
    /// The time of a repair, so that a seed goes the same way on any day.
    pub static NOW: UtcTime;
}

/// The range that an environment variable such as `RAMPART_SEEDS=17..18` gives, or else the first few.
pub fn seeds(variable: &str, usual: u64) -> std::ops::Range<u64> {
    let Ok(range) = std::env::var(variable) else { return 0..usual };
    let (first, end) = range.split_once("..").expect("seeds are a range, such as 0..100");
    first.parse().unwrap()..end.parse().unwrap()
}

/// Fills a folder with a room that the first release made.
pub fn copy_version_1(folder: &Path) {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/version-1").join(FILE_NAME);
    std::fs::copy(fixture, folder.join(FILE_NAME)).unwrap();
}

/// Opens a folder as the server does, as far as the end of its first look for damage.
pub async fn start(folder: &Path) -> Result<Database> {
    let database = Database::open(folder).await?;
    let is_sound = match Store::load(&database, Store::CHECKPOINT_EVERY).await {
        Ok((store, _)) => {
            store.close().await;
            database.is_sound().await?
        }
        Err(error) if may_be_damage(&error) => false,
        Err(error) => return Err(error),
    };
    if is_sound {
        return Ok(database);
    }
    database.close().await;
    Database::open_repaired(folder).await
}

/// Returns what it says that it did.
pub async fn restore(folder: &Path, backup: &Path, at: UtcTime) -> Result<Vec<String>> {
    let logged = AuditEntry { at, actor: "staff".into(), action: "restore".into(), ..AuditEntry::default() };
    Ok(Staged::check(folder, backup).await?.put_in_place(folder, logged).await?.summary)
}

/// Upgrades a closed database as a later release with these steps would, but leaves its version as it is.
pub async fn upgrade(folder: &Path, steps: &[Step]) {
    let mut source = database::options(&folder.join(FILE_NAME)).connect().await.unwrap();
    let rebuilt = Rebuilt::with_steps(&mut source, folder, steps).await.unwrap();
    source.close().await.unwrap();
    assert!(rebuilt.findings.is_clean(), "{:?}", rebuilt.findings);
    rebuilt.copy.install().await.unwrap();
}

/// The latest entry up to `seq` that ends a row of the journal, even a row that is lost.
pub async fn journal_reaches(database: &Database, seq: Seq) -> Seq {
    let rows = Table::Journal.downward(&mut database.pool.acquire().await.unwrap(), seq as i64, 3).await.unwrap();
    rows.iter().map(|row| row.number() as Seq).find(|last| *last <= seq).unwrap_or(0)
}

/// The body of each record and the JSON of each plain row, with the name of its table.
pub async fn contents(database: &Database) -> Vec<(&'static str, String)> {
    let (mut connection, mut found) = (database.pool.acquire().await.unwrap(), Vec::new());
    for table in Table::ALL.into_iter().filter(|table| ![Table::EventIds, Table::EventIdFilters].contains(table)) {
        for record in table.upward(&mut connection, i64::MIN, u32::MAX).await.unwrap() {
            found.push((table.name(), String::from_utf8(record.body().unwrap()).unwrap()));
        }
    }
    for table in plain::TABLES {
        let rows = plain::Rows::read(&mut connection, table).await.unwrap().cells;
        found.extend(rows.iter().map(|row| (table, serde_json::to_string(row).unwrap())));
    }
    found
}
