//! Who may get in, and with what. Going back in time must not lock anyone out or bring back what was revoked, so these
//! tables come from a backup only where the present ones are lost or have never been used.

use std::path::Path;

use anyhow::Result;
use rampart_shared::UtcTime;

use crate::store::plain::{self, Cell, Tables};
use crate::store::removed::Removed;
use crate::store::{Database, audit};

/// What came from the backup.
pub(in crate::store) struct Taken {
    pub members: bool,
    pub tokens: bool,
    pub connections: bool,
    /// The connections came without their secrets, as from a download.
    pub lacks_secrets: bool,
    /// Neither side has the overlay's key.
    pub lacks_key: bool,
}

/// Fills `target`, whose audit log is complete, with the `present` tables and with the backup's where those lack.
pub(in crate::store) async fn fill(
    target: &Database,
    mut present: Tables,
    mut backup: Tables,
    had_connections: bool,
    folder: &Path,
) -> Result<Taken> {
    Removed::read(folder).take_out_of(&mut backup);
    let is_empty = |tables: &Tables, table| tables.get(table).is_none_or(|rows| rows.cells.is_empty());
    let has_no_team = ["members", "tokens"].iter().all(|table| {
        // SQLite counts the rows that a table has ever had, so a team whose last token was revoked is still a team.
        let counted = present.get("sqlite_sequence").into_iter().flat_map(|rows| &rows.cells);
        is_empty(&present, *table) && !counted.into_iter().any(|row| row[0] == Cell::Text(table.to_string()))
    });
    let has_no_connections = is_empty(&present, "connections") && !had_connections;
    let has_no_key = is_empty(&present, "secrets");

    let mut take = |tables: &[&'static str], is_unused: bool| {
        let is_taken = (is_unused || !present.contains_key(tables[0])) && !is_empty(&backup, tables[0]);
        for table in tables.iter().filter(|_| is_taken) {
            present.insert(table, backup.get(table).cloned().unwrap_or_default());
        }
        is_taken
    };
    let (members, tokens) = (take(&["members"], has_no_team), take(&["tokens"], has_no_team));
    let connections = take(&["connections", "connection_secrets"], has_no_connections);
    take(&["sqlite_sequence"], has_no_team);
    take(&["secrets"], has_no_key);
    if members {
        present.remove("sessions");
    }
    plain::write_all(&mut *target.writer.acquire().await?, &present).await?;
    // Every other backup has the overlay's key.
    let lacks_secrets = connections && is_empty(&backup, "secrets");
    Ok(Taken { members, tokens, connections, lacks_secrets, lacks_key: is_empty(&present, "secrets") })
}

/// A connection from a backup reads its feed from back then, and what it finds there has been on air already.
pub(in crate::store) async fn play_nothing_before(target: &Database, now: UtcTime) -> Result<()> {
    let mut change = target.change().await?;
    let query = sqlx::query("UPDATE connections SET history = json_set(history, '$.restored', ?)");
    query.bind(now.0).execute(&mut *change).await?;
    change.commit().await
}

/// Whether anyone ever made or removed a connection here.
pub(in crate::store) async fn had_connections(present: &Database) -> Result<bool> {
    let lines = audit::all(&mut *present.writer.acquire().await?).await?;
    Ok(lines.iter().any(|line| audit::is_about_connection(&line.entry)))
}
