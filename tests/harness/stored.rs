//! What someone could read in a database file, which is mostly compressed.

use std::path::Path;

use sqlx::{AssertSqlSafe, Column, Connection, Row, SqliteConnection};

use crate::Server;

const ZSTD_MAGIC: [u8; 4] = [0x28, 0xB5, 0x2F, 0xFD];

/// Text in lower case.
pub struct Stored(String);

impl Stored {
    pub async fn in_backup(backup: &[u8]) -> Stored {
        Stored::of(backup, &[]).await
    }

    pub fn holds(&self, text: &str) -> bool {
        self.0.contains(&text.to_lowercase())
    }

    /// A value can be split over pages, so rows are read as rows. Old copies are in no row, so the bytes are read too.
    async fn of(database: &[u8], log: &[u8]) -> Stored {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("copy.db"), database).unwrap();
        std::fs::write(folder.path().join("copy.db-wal"), log).unwrap();
        let values = values_in(&folder.path().join("copy.db")).await;
        let mut text = String::new();
        for bytes in values.iter().map(Vec::as_slice).chain([database, log]) {
            text += &String::from_utf8_lossy(bytes);
            for (start, _) in bytes.windows(4).enumerate().filter(|(_, four)| *four == ZSTD_MAGIC) {
                text += &String::from_utf8_lossy(&unpacked(&bytes[start..]).unwrap_or_default());
            }
        }
        // Every room begins with its default settings, so without them nothing has been unpacked.
        assert!(text.contains("blocked_words"), "the journal could not be read");
        Stored(text.to_lowercase())
    }
}

fn unpacked(from_frame: &[u8]) -> Option<Vec<u8>> {
    let length = zstd::zstd_safe::find_frame_compressed_size(from_frame).ok()?;
    zstd::decode_all(&from_frame[..length]).ok()
}

async fn values_in(file: &Path) -> Vec<Vec<u8>> {
    let mut connection = SqliteConnection::connect(file.to_str().unwrap()).await.unwrap();
    let tables = sqlx::query_scalar::<_, String>("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let mut values = Vec::new();
    for table in tables.fetch_all(&mut connection).await.unwrap() {
        let rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch_all(&mut connection);
        for row in rows.await.unwrap() {
            values.extend(row.columns().iter().filter_map(|column| row.try_get(column.ordinal()).ok()));
        }
    }
    connection.close().await.unwrap();
    values
}

impl Server {
    /// The connections' cursors as they now stand, with no old copies.
    pub async fn stored_cursors(&self) -> String {
        let mut database = SqliteConnection::connect(self.folder().join("rampart.db").to_str().unwrap()).await.unwrap();
        let records = sqlx::query_scalar::<_, Vec<u8>>("SELECT record FROM cursors").fetch_all(&mut database).await;
        let text = |record: Vec<u8>| {
            let start = record.windows(4).position(|four| four == ZSTD_MAGIC);
            String::from_utf8_lossy(&start.and_then(|start| unpacked(&record[start..])).unwrap_or(record)).into_owned()
        };
        records.unwrap().into_iter().map(text).collect()
    }

    /// All that its database and the log beside it hold.
    pub async fn stored(&self) -> Stored {
        let read = |name| std::fs::read(self.folder().join(name)).unwrap_or_default();
        Stored::of(&read("rampart.db"), &read("rampart.db-wal")).await
    }
}
