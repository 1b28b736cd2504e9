//! The log of changes made by people.

mod line;

use anyhow::Result;
pub(super) use line::whole as record;
use rampart_core::text::fold_word;
use rampart_shared::form::{Difference, differences};
use rampart_shared::panel::audit::{AuditEntry, AuditPage, Logged};
use serde::Deserialize;
use sqlx::SqliteConnection;

use super::Database;
use super::record::Table;

pub const CHANGE_CONNECTION: &str = "connection";
pub const REMOVE_CONNECTION: &str = "remove connection";

/// Such a line holds a connection's config.
pub fn is_about_connection(entry: &AuditEntry) -> bool {
    [CHANGE_CONNECTION, REMOVE_CONNECTION].contains(&entry.action.as_str())
}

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
    /// Part of the target, or of the name of any setting, goal or other content that was changed.
    pub target: Option<String>,
}

impl Filter {
    fn accepts(&self, entry: &AuditEntry) -> bool {
        let has = |text: &str, part: &Option<String>| {
            part.as_ref().is_none_or(|part| fold_word(text).contains(fold_word(part).as_str()))
        };
        has(&entry.actor, &self.actor)
            && has(&entry.action, &self.action)
            && (has(entry.target.as_deref().unwrap_or_default(), &self.target)
                || changed_settings(entry).iter().any(|name| has(name, &self.target)))
    }
}

/// The places that a change of settings touched, and the new names that it gave.
fn changed_settings(entry: &AuditEntry) -> Vec<String> {
    let ("settings", Some(before), Some(after)) = (entry.action.as_str(), &entry.before, &entry.after) else {
        return Vec::new();
    };
    let names = |Difference { place, new, .. }| [new.as_str().map(String::from), Some(place)];
    differences(before, after).into_iter().flat_map(names).flatten().collect()
}

/// The connection must be in a transaction that holds the write lock.
pub async fn insert(connection: &mut SqliteConnection, entries: &[AuditEntry]) -> Result<()> {
    if !entries.is_empty() {
        let last = Table::Audit.last(connection).await?.map_or(0, |record| record.key());
        for (id, entry) in (last + 1..).zip(entries) {
            // One at a time, since a line may be stored against the one before it.
            let record = line::smallest(connection, id, entry).await?;
            Table::Audit.put(connection, vec![record]).await?;
        }
    }
    Ok(())
}

/// Every line, oldest first.
pub(super) async fn all(connection: &mut SqliteConnection) -> Result<Vec<Logged>> {
    let (mut scan, mut lines) = (Table::Audit.scan(), Vec::new());
    while let Some(record) = scan.next(connection).await? {
        lines.extend(line::read(connection, &record).await?);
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
            match line::read(&mut connection, record).await?.filter(|logged| filter.accepts(&logged.entry)) {
                Some(more) if entries.len() == limit as usize => {
                    return Ok(AuditPage { entries, next: Some(more.id + 1) });
                }
                logged => entries.extend(logged),
            }
        }
    }
    Ok(AuditPage { entries, next: None })
}
