//! How one line of the audit log is stored.
//!
//! A change to one item of a long list has the whole list as its old value and as its new one. Such a line is stored as
//! what differs from an earlier line that has the list in full, which is its base.

use anyhow::Result;
use rampart_core::settings::SettingsChange;
use rampart_shared::panel::audit::{AuditEntry, Logged};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sqlx::SqliteConnection;

use crate::store::record::{Record, Table};

/// The number of a record that can be a base. Any other has its base's id, or 0.
const BASE: i64 = -1;
/// A smaller line is always stored whole.
const LARGE_BYTES: usize = 2000;
/// Differences add up, and once they pass one part in this many a line is stored whole, as the next base.
const WORTHWHILE_SAVING: usize = 16;
const LINES_SEARCHED: u32 = 1000;
const BASES_TRIED: usize = 4;

#[derive(Serialize, Deserialize)]
struct Differences {
    /// It has no values.
    entry: AuditEntry,
    /// From the base's new value.
    before: SettingsChange,
    /// From this line's old value.
    after: SettingsChange,
}

pub(in crate::store) fn whole(id: i64, entry: &AuditEntry) -> Result<Record> {
    let json = serde_json::to_vec(entry)?;
    Table::Audit.record(id, if json.len() >= LARGE_BYTES { BASE } else { 0 }, &json)
}

/// The line as differences, if an earlier one makes that much smaller.
pub(super) async fn smallest(connection: &mut SqliteConnection, id: i64, entry: &AuditEntry) -> Result<Record> {
    let (whole, size) = (whole(id, entry)?, serde_json::to_vec(entry)?.len());
    let (BASE, Some(before), Some(after)) = (whole.number(), &entry.before, &entry.after) else { return Ok(whole) };
    let earlier = Table::Audit.downward(connection, id - 1, LINES_SEARCHED).await?;
    for base in earlier.iter().filter(|record| record.number() == BASE).take(BASES_TRIED) {
        let Some(start) = new_value(base)? else { continue };
        let differences = serde_json::to_vec(&Differences {
            entry: AuditEntry { before: None, after: None, ..entry.clone() },
            before: SettingsChange::between_json(&start, before),
            after: SettingsChange::between_json(before, after),
        })?;
        if differences.len() * WORTHWHILE_SAVING <= size {
            return Table::Audit.record(id, base.key(), &differences);
        }
    }
    Ok(whole)
}

fn new_value(base: &Record) -> Result<Option<Value>> {
    Ok(serde_json::from_slice::<AuditEntry>(&base.body()?)?.after)
}

/// `None` for the empty record that stands for a lost line. A line whose base is lost comes without its values.
pub(super) async fn read(connection: &mut SqliteConnection, record: &Record) -> Result<Option<Logged>> {
    let (id, body) = (record.key(), record.body()?);
    if record.number() <= 0 {
        return Ok((!record.is_empty())
            .then(|| serde_json::from_slice(&body))
            .transpose()?
            .map(|entry| Logged { id, entry }));
    }
    let Differences { mut entry, before, after } = serde_json::from_slice(&body)?;
    let base = Table::Audit.get_each(connection, &[record.number()]).await?.pop().filter(|base| base.number() == BASE);
    let apply = |change: SettingsChange, mut value: Value| change.apply_to_json(&mut value).ok().map(|()| value);
    entry.before = base.as_ref().map(new_value).transpose()?.flatten().and_then(|start| apply(before, start));
    entry.after = entry.before.clone().and_then(|before| apply(after, before));
    Ok(Some(Logged { id, entry }))
}
