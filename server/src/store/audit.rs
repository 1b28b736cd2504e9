//! The log of changes made by people.

use anyhow::Result;
use rampart_shared::panel::audit::{AuditEntry, AuditPage, Logged};
use serde::Deserialize;
use sqlx::SqliteConnection;

use super::Database;
use super::record::{Record, Table};

#[derive(Debug, Default, Deserialize, schemars::JsonSchema)]
pub struct Filter {
    /// Only entries older than this id: the `next` of the page before.
    pub before: Option<i64>,
    /// From 1 to 1,000, and 100 by default.
    pub limit: Option<u32>,
    /// Part of the actor, in any case.
    pub actor: Option<String>,
    /// Part of the action.
    pub action: Option<String>,
    /// Part of the target.
    pub target: Option<String>,
}

impl Filter {
    fn accepts(&self, entry: &AuditEntry) -> bool {
        let has = |text: &str, part: &Option<String>| {
            part.as_ref().is_none_or(|part| text.to_lowercase().contains(&part.to_lowercase()))
        };
        let target = entry.target.as_deref().unwrap_or_default();
        has(&entry.actor, &self.actor) && has(&entry.action, &self.action) && has(target, &self.target)
    }
}

/// The connection must be in a transaction that holds the write lock.
pub async fn insert(connection: &mut SqliteConnection, entries: &[AuditEntry]) -> Result<()> {
    if !entries.is_empty() {
        let last = Table::Audit.last(connection).await?.map_or(0, |record| record.key());
        let records = (last + 1..).zip(entries).map(|(id, entry)| record(id, entry));
        Table::Audit.put(connection, records.collect::<Result<_>>()?).await?;
    }
    Ok(())
}

pub(super) fn record(id: i64, entry: &AuditEntry) -> Result<Record> {
    Table::Audit.record(id, 0, &serde_json::to_vec(entry)?)
}

/// `None` for the empty record that stands for a lost line.
pub(super) fn read(record: &Record) -> Result<Option<Logged>> {
    let logged = || Ok(Logged { id: record.key(), entry: serde_json::from_slice(&record.body()?)? });
    (!record.is_empty()).then(logged).transpose()
}

/// Every line, oldest first.
pub(super) async fn all(connection: &mut SqliteConnection) -> Result<Vec<Logged>> {
    let (mut scan, mut lines) = (Table::Audit.scan(), Vec::new());
    while let Some(record) = scan.next(connection).await? {
        lines.extend(read(&record)?);
    }
    Ok(lines)
}

/// A page of entries, newest first.
pub async fn page(database: &Database, filter: &Filter) -> Result<AuditPage> {
    let limit = filter.limit.unwrap_or(100).clamp(1, 1000);
    let (mut connection, mut entries) = (database.pool.acquire().await?, Vec::new());
    let mut key = filter.before.unwrap_or(i64::MAX).saturating_sub(1);
    while let records @ [.., oldest] = &Table::Audit.downward(&mut connection, key, limit.max(100) + 1).await?[..] {
        key = oldest.key() - 1;
        for record in records {
            match read(record)?.filter(|logged| filter.accepts(&logged.entry)) {
                Some(more) if entries.len() == limit as usize => {
                    return Ok(AuditPage { entries, next: Some(more.id + 1) });
                }
                logged => entries.extend(logged),
            }
        }
    }
    Ok(AuditPage { entries, next: None })
}
