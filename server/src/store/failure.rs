//! Telling damaged data from a computer that cannot store anything just now.

use std::io::ErrorKind;

// SQLite's result codes. The low byte of an extended code is its primary code.
const BUSY: i32 = 5;
const NO_MEMORY: i32 = 7;
const IO_ERROR: i32 = 10;
const FULL: i32 = 13;
const CANNOT_OPEN: i32 = 14;
const CANNOT_READ: [i32; 2] = [266, 522];
const CANNOT_GROW_SHARED_MEMORY: i32 = 4874;

fn sqlite_code(error: &anyhow::Error) -> Option<i32> {
    error.chain().find_map(|cause| cause.downcast_ref::<sqlx::Error>()?.as_database_error()?.code()?.parse().ok())
}

fn io_kind(error: &anyhow::Error) -> Option<ErrorKind> {
    error.chain().find_map(|cause| cause.downcast_ref::<std::io::Error>()).map(std::io::Error::kind)
}

/// Whether the file itself may be at fault. Otherwise nothing must be repaired or given up on.
pub fn may_be_damage(error: &anyhow::Error) -> bool {
    match sqlite_code(error) {
        Some(code) => {
            CANNOT_READ.contains(&code) || ![BUSY, NO_MEMORY, IO_ERROR, FULL, CANNOT_OPEN].contains(&(code & 0xFF))
        }
        None if error.is::<super::version::Newer>() => false,
        None if matches!(error.downcast_ref(), Some(sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed)) => false,
        // The decompressor reports as an I/O error of no kind.
        None => io_kind(error).is_none_or(|kind| kind == ErrorKind::Other),
    }
}

/// `None` in place of an error that damage explains.
pub(super) fn unless_damaged<T>(result: anyhow::Result<T>) -> anyhow::Result<Option<T>> {
    match result {
        Err(error) if may_be_damage(&error) => Ok(None),
        other => other.map(Some),
    }
}

pub const DISK_FULL: &str = "The disk is full. Free some space on the one that holds Rampart's data.";

pub fn is_disk_full(error: &anyhow::Error) -> bool {
    matches!(sqlite_code(error), Some(FULL | CANNOT_GROW_SHARED_MEMORY))
        || matches!(io_kind(error), Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded))
}

/// An error with its causes, for a person to read.
pub fn in_plain_words(error: &anyhow::Error) -> String {
    if is_disk_full(error) { DISK_FULL.into() } else { format!("{error:#}") }
}

#[cfg(test)]
mod tests {
    use sqlx::{Connection, SqliteConnection};

    use super::*;

    #[tokio::test]
    async fn a_full_disk_is_called_that_and_is_never_taken_for_damage() {
        let mut connection = SqliteConnection::connect(":memory:").await.unwrap();
        let filling = sqlx::raw_sql("PRAGMA max_page_count = 2; CREATE TABLE filler AS SELECT zeroblob(100000)");
        let from_sqlite = anyhow::Error::from(filling.execute(&mut connection).await.unwrap_err());
        for error in [from_sqlite, std::io::Error::from(ErrorKind::StorageFull).into()] {
            let error = error.context("cannot open rampart.db");
            assert!(in_plain_words(&error).starts_with("The disk is full."), "{error:#}");
            assert!(!may_be_damage(&error));
        }
    }
}
