//! The title and the address of the viewer's page inside a backup. They have a file of their own in the data folder.

use std::path::Path;

use anyhow::Result;
use serde_json::Value;
use sqlx::{ConnectOptions, Connection};

use crate::disk;
use crate::store::Scratch;
use crate::store::failure::unless_damaged;

pub const PAGE_FILE: &str = "viewers-page.json";

/// A check of the address and a running tunnel hold only for the computer that they were made on, so they stay behind.
fn portable(saved: &[u8]) -> Option<String> {
    let mut fields: serde_json::Map<String, Value> = serde_json::from_slice(saved).ok()?;
    fields.retain(|name, value| matches!(name.as_str(), "title" | "address") && value.is_string());
    Some(Value::Object(fields).to_string())
}

/// Like the media, this comes after the checks, which a table that Rampart did not make would fail.
pub(super) async fn pack(copy: &Scratch) -> Result<()> {
    let saved = tokio::fs::read(copy.folder().join(PAGE_FILE)).await.unwrap_or_default();
    let Some(page) = portable(&saved) else { return Ok(()) };
    let mut backup = copy.writer.begin().await?;
    sqlx::query("CREATE TABLE IF NOT EXISTS viewers_page (saved TEXT NOT NULL) STRICT").execute(&mut *backup).await?;
    sqlx::query("INSERT INTO viewers_page VALUES (?)").bind(page).execute(&mut *backup).await?;
    Ok(backup.commit().await?)
}

/// `None` for a backup from a folder in which the page was never set up.
pub(super) async fn unpack(backup: &Path) -> Result<Option<String>> {
    let mut connection = super::reading(backup).connect().await?;
    let query = sqlx::query_scalar::<_, String>("SELECT saved FROM viewers_page");
    let saved = query.fetch_optional(&mut connection).await;
    connection.close().await?;
    Ok(unless_damaged(saved.map_err(Into::into))?.flatten().and_then(|saved| portable(saved.as_bytes())))
}

/// A page that has been set up here stays as it is, like the team and the connections.
pub(in crate::store) async fn put_back(folder: &Path, page: Option<String>) -> Result<()> {
    let file = folder.join(PAGE_FILE);
    if let Some(page) = page.filter(|_| !file.exists()) {
        tokio::task::spawn_blocking(move || disk::replace(&file, page.as_bytes())).await??;
    }
    Ok(())
}
