//! Making a copy as small as a backup can be. It is packed for size where the live file is packed for speed, and
//! leaves out what a restore works out again.

use std::panic::AssertUnwindSafe;

use anyhow::Result;
use futures_util::FutureExt;
use rampart_core::dice::Dice;
use rampart_core::{Engine, State};
use rampart_shared::{Seq, ShowTime};
use sqlx::{AssertSqlSafe, SqliteConnection};

use crate::store::filter::CAPACITY;
use crate::store::journal::{self, Reader, Row};
use crate::store::rebuild::survey;
use crate::store::record::Table;
use crate::store::{Scratch, checkpoint, read_room};

/// Larger rows compress little better, and a restored room has to unpack a whole row to read one entry.
const ROW_BYTES: usize = 96 << 10;
/// Replaying the whole journal is worth its time only if that saves more than one part in this many.
const WORTHWHILE_SAVING: i64 = 10;

pub(super) async fn slim(copy: &Scratch) -> Result<()> {
    let mut connection = copy.writer.acquire().await?;
    let has_every_entry = join_rows(&mut connection).await?;
    survey::check(&mut connection).await?;
    // The ids of lost entries, and what they did, are nowhere else.
    if has_every_entry {
        if is_checkpoint_spare(&mut connection).await? {
            checkpoint::discard(&mut connection).await?;
        }
        Table::EventIds.clear(&mut connection).await?;
        Table::EventIdFilters.clear(&mut connection).await?;
    }
    // Small pages waste little. Rewriting the file also drops the old copies that moving a row can leave behind.
    sqlx::raw_sql("PRAGMA page_size = 1024; VACUUM").execute(&mut *connection).await?;
    Ok(())
}

/// Returns whether no entry is lost.
async fn join_rows(connection: &mut SqliteConnection) -> Result<bool> {
    let (mut reader, mut open, mut has_every_entry) = (Reader::after(0), None::<Row>, true);
    while let Some(record) = reader.next(connection).await? {
        let row = Row::of(&record)?;
        has_every_entry &= !row.is_lost();
        // Lines are numbered back from a row's last, so a row that skips numbers has to begin its own.
        let follows_on = row.lines().next().is_some_and(|(first, _)| first == row.after + 1);
        match &mut open {
            Some(open) if follows_on && !open.is_lost() && open.text.len() + row.text.len() <= ROW_BYTES => {
                open.text.extend(row.text);
                open.last = row.last;
            }
            _ => write(connection, open.replace(row)).await?,
        }
    }
    write(connection, open).await.map(|()| has_every_entry)
}

async fn write(connection: &mut SqliteConnection, row: Option<Row>) -> Result<()> {
    let Some(Row { after, last, text }) = row else { return Ok(()) };
    Table::Journal.delete(connection, after as i64..=last as i64 - 1).await?;
    Table::Journal.put(connection, vec![Table::Journal.tight_record(after as i64, last as i64, &text)?]).await
}

/// Whether the players take much room, and the journal alone leads to the very same state.
async fn is_checkpoint_spare(connection: &mut SqliteConnection) -> Result<bool> {
    let is_large = bytes_in(connection, Table::PlayerPages).await? * WORTHWHILE_SAVING
        > bytes_in(connection, Table::Journal).await?;
    // A room without a checkpoint puts all its event ids into one filter.
    if !is_large || journal::last_seq(connection).await? > CAPACITY as Seq {
        return Ok(false);
    }
    let (saved, mut state) = (read_room(connection).await?.1, State::default());
    let whole = AssertUnwindSafe(journal::replay(connection, 0, |entry| state.replay(&entry))).catch_unwind().await;
    Ok(matches!(whole, Ok(Ok(_))) && saved.state() == Engine::new(state, ShowTime(0), Dice::seeded(0)).state())
}

async fn bytes_in(connection: &mut SqliteConnection, table: Table) -> Result<i64> {
    let query = format!("SELECT coalesce(sum(length(record)), 0) FROM {}", table.name());
    Ok(sqlx::query_scalar(AssertSqlSafe(query)).fetch_one(connection).await?)
}
