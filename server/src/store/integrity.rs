//! SQLite's own check of a table.

use anyhow::Result;
use sqlx::{AssertSqlSafe, SqliteConnection};

use super::failure::unless_damaged;

/// Whether SQLite finds nothing wrong with the table's own structure.
pub(super) async fn is_well_formed(source: &mut SqliteConnection, table: &str) -> Result<bool> {
    let check = sqlx::query_scalar::<_, String>(AssertSqlSafe(format!("PRAGMA integrity_check({table})")));
    Ok(unless_damaged(check.fetch_one(source).await.map_err(Into::into))?.is_some_and(|verdict| verdict == "ok"))
}
