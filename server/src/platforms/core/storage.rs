//! The connections' tables.

use anyhow::Result;
use serde_json::json;
use sqlx::SqliteConnection;

use super::config::Config;
use super::health::History;
use crate::store::{Database, cursor};

pub(super) async fn load(database: &Database) -> Result<Vec<(String, Config, History)>> {
    let query = "SELECT name, config, history, (
            SELECT json_group_object(name, value) FROM connection_secrets WHERE connection = connections.name AND entered
        ) FROM connections";
    let rows: Vec<(String, String, String, String)> = sqlx::query_as(query).fetch_all(&database.pool).await?;
    let read = |(name, open, history, secrets): (String, String, String, String)| {
        let config = Config { open: serde_json::from_str(&open)?, secrets: serde_json::from_str(&secrets)? };
        Ok((name, config, serde_json::from_str(&history)?))
    };
    rows.into_iter().map(read).collect()
}

/// With `moved`, the secrets that the adapter obtained go too.
pub(super) async fn save(
    database: &Database,
    name: &str,
    config: &Config,
    history: &History,
    moved: bool,
) -> Result<()> {
    let mut transaction = database.change().await?;
    sqlx::query("INSERT INTO connections VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET config = ?2, history = ?3")
        .bind(name)
        .bind(json!(config.open).to_string())
        .bind(json!(history).to_string())
        .execute(&mut *transaction)
        .await?;
    let clear = sqlx::query("DELETE FROM connection_secrets WHERE connection = ? AND (entered OR ?)");
    clear.bind(name).bind(moved).execute(&mut *transaction).await?;
    let add = sqlx::query("INSERT INTO connection_secrets SELECT ?, 1, key, value FROM json_each(?)");
    add.bind(name).bind(json!(config.secrets).to_string()).execute(&mut *transaction).await?;
    forget_cursors(&mut transaction, name, &history.cursor_key(name)).await?;
    transaction.commit().await
}

pub(super) async fn remove(database: &Database, name: &str) -> Result<()> {
    let mut change = database.change().await?;
    forget_cursors(&mut change, name, "").await?;
    sqlx::query("DELETE FROM connections WHERE name = ?").bind(name).execute(&mut *change).await?;
    change.commit().await
}

async fn forget_cursors(change: &mut SqliteConnection, name: &str, but: &str) -> Result<()> {
    cursor::forget(change, |key| key != but && key.starts_with(&format!("{name}/"))).await
}

pub(super) async fn save_history(database: &Database, name: &str, history: &History) -> Result<()> {
    let mut change = database.change().await?;
    let query = sqlx::query("UPDATE connections SET history = ? WHERE name = ?");
    query.bind(json!(history).to_string()).bind(name).execute(&mut *change).await?;
    change.commit().await
}

pub(super) async fn secret(database: &Database, name: &str, key: &str) -> sqlx::Result<Option<String>> {
    let query = "SELECT value FROM connection_secrets WHERE connection = ? AND NOT entered AND name = ?";
    sqlx::query_scalar(query).bind(name).bind(key).fetch_optional(&database.pool).await
}

pub(super) async fn set_secret(database: &Database, name: &str, key: &str, value: Option<&str>) -> Result<()> {
    let query = match value {
        Some(value) => sqlx::query("REPLACE INTO connection_secrets VALUES (?2, 0, ?3, ?1)").bind(value),
        None => sqlx::query("DELETE FROM connection_secrets WHERE connection = ? AND NOT entered AND name = ?"),
    };
    let mut change = database.change().await?;
    query.bind(name).bind(key).execute(&mut *change).await?;
    change.commit().await
}
