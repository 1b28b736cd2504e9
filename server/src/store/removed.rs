//! A list, beside the database, of what was removed for good. It keeps a restore from bringing back an erased viewer,
//! a member, a token or a connection even when the database that knew of the removal is gone.

use std::collections::BTreeSet;
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::Result;
use rampart_core::erase::Erasures;
use serde::{Deserialize, Serialize};

use super::create_private;
use super::plain::{Cell, Tables};

const FILE_NAME: &str = "rampart.removed";
/// Each with the column that tells its rows apart: a member's login, a token's digest and a connection's name.
const WATCHED: [(&str, usize); 3] = [("members", 2), ("tokens", 1), ("connections", 0)];

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Removed(u32),
    Added(u32),
    Erased(Erasures),
}

#[derive(Default)]
pub(super) struct Removed {
    rows: BTreeSet<u32>,
    pub erasures: Erasures,
}

fn hash(table: &str, cell: &Cell) -> u32 {
    crc32fast::hash(serde_json::json!([table, cell]).to_string().as_bytes())
}

fn hashes(tables: &Tables) -> BTreeSet<u32> {
    let of_table = |(table, column)| tables[table].cells.iter().map(move |row: &Vec<Cell>| hash(table, &row[column]));
    WATCHED.into_iter().flat_map(of_table).collect()
}

impl Removed {
    /// A line that a crash cut short is passed over.
    pub fn read(folder: &Path) -> Removed {
        let (file, mut removed) = (std::fs::read(folder.join(FILE_NAME)).unwrap_or_default(), Removed::default());
        for line in file.split(|byte| *byte == b'\n').flat_map(serde_json::from_slice) {
            match line {
                Line::Removed(row) => drop(removed.rows.insert(row)),
                Line::Added(row) => drop(removed.rows.remove(&row)),
                Line::Erased(erasures) => removed.erasures.extend(&erasures),
            }
        }
        removed
    }

    /// Takes the removed rows out of a backup's tables.
    pub fn take_out_of(&self, tables: &mut Tables) {
        for (table, column) in WATCHED {
            let rows = &mut tables.entry(table).or_default().cells;
            rows.retain(|row| !self.rows.contains(&hash(table, &row[column])));
        }
    }
}

/// The database has the change already, so a failure here is only logged.
pub(super) fn note_rows(folder: &Path, before: &Tables, after: &Tables) {
    let (before, after) = (hashes(before), hashes(after));
    let removed = before.difference(&after).map(|row| Line::Removed(*row));
    let lines: Vec<_> = removed.chain(after.difference(&before).map(|row| Line::Added(*row))).collect();
    if let Err(error) = lines.iter().try_for_each(|line| append(folder, line)) {
        tracing::warn!("cannot add to {FILE_NAME}: {error:#}");
    }
}

pub(super) fn note_erasures(folder: &Path, erasures: &Erasures) -> Result<()> {
    let new = erasures.not_in(&Removed::read(folder).erasures);
    if new.is_empty() { Ok(()) } else { append(folder, &Line::Erased(new)) }
}

fn append(folder: &Path, line: &Line) -> Result<()> {
    let mut file = create_private(&folder.join(FILE_NAME))?;
    file.lock()?;
    file.seek(SeekFrom::End(0))?;
    file.write_all(format!("\n{}", serde_json::to_string(line)?).as_bytes())?;
    Ok(file.sync_data()?)
}
