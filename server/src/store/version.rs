//! Which release a file is from.

use anyhow::{Context, Result, ensure};
use rampart_games::DATA_VERSION;
use rampart_shared::Seq;
use sqlx::SqliteConnection;
use sqlx::migrate::Migrator;

use super::integrity::is_well_formed;
use super::journal;
use super::record::Table;

/// They make a new file's tables. The first release takes a migration that it lacks as the sign of newer data.
pub(super) static MIGRATIONS: Migrator = sqlx::migrate!("../migrations");
/// How many SQL migrations the first release had.
const MIGRATIONS_OF_VERSION_1: u32 = 3;
const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// Data that only a later release can open.
#[derive(Debug, thiserror::Error)]
#[error(
    "it is from a newer release of Rampart{0}, and this is {RELEASE}, which reads data up to version {DATA_VERSION}"
)]
pub struct Newer(String);

/// The file's data version, or `None` if it has no tables. Data that is too new is a [`Newer`] error.
pub(super) async fn read(connection: &mut SqliteConnection) -> Result<Option<u32>> {
    // Reading the SQL as text fails on a name that is not UTF-8, at which sqlx would later panic.
    let schema = "SELECT name, sql FROM sqlite_schema WHERE type = 'table'";
    let tables: Vec<(String, String)> = sqlx::query_as(schema).fetch_all(&mut *connection).await?;
    if tables.is_empty() {
        return Ok(None);
    }
    let about = Table::About.get(connection, 0).await;
    if let Ok(Some(about)) = &about
        && about.number() > DATA_VERSION.into()
    {
        let release = String::from_utf8_lossy(&about.body()?).into_owned();
        return Err(Newer(format!(" ({release}, data version {})", about.number())).into());
    }
    let applied: u32 = sqlx::query_scalar("SELECT count(*) FROM _sqlx_migrations").fetch_one(&mut *connection).await?;
    if applied as usize > MIGRATIONS.iter().count() {
        // Damage can change a count of rows, and data that is taken for newer is not repaired.
        ensure!(is_well_formed(connection, "_sqlx_migrations").await?, "the list of migrations is damaged");
        return Err(Newer(String::new()).into());
    }
    if applied <= MIGRATIONS_OF_VERSION_1 && !tables.iter().any(|(table, _)| table == Table::About.name()) {
        return Ok(Some(1));
    }
    Ok(Some(about?.context("the data version is missing")?.number() as u32))
}

pub(super) async fn write(connection: &mut SqliteConnection) -> Result<()> {
    Table::About.put_one(connection, 0, DATA_VERSION.into(), RELEASE.as_bytes()).await
}

/// The latest entry in a file of any version that this release reads.
pub(super) async fn last_seq(connection: &mut SqliteConnection) -> Result<Seq> {
    match read(connection).await? {
        Some(1) => {
            let last = sqlx::query_scalar::<_, i64>("SELECT coalesce(max(seq), 0) FROM journal");
            Ok(last.fetch_one(connection).await? as Seq)
        }
        _ => journal::last_seq(connection).await,
    }
}
