//! Doing to a stopped server's files what a failing disk does.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Harm {
    OneBit,
    ManyBytes,
}

/// The second row of the journal, and the last but one.
pub const EARLY_ENTRIES: &str = "SELECT record FROM journal ORDER BY key LIMIT 1 OFFSET 1";
pub const LATE_ENTRIES: &str = "SELECT record FROM journal ORDER BY key DESC LIMIT 1 OFFSET 1";
pub const CHECKPOINT: &str = "SELECT record FROM world";

pub fn database(server: &Server) -> PathBuf {
    server.folder().join("rampart.db")
}

/// Changes, in the file itself, the value that `query` picks.
pub async fn spoil(file: &Path, query: &'static str, harm: Harm) {
    const START: usize = 48;
    let mut connection = sqlx::SqliteConnection::connect(file.to_str().unwrap()).await.unwrap();
    let value: Vec<u8> = sqlx::query_scalar(query).fetch_one(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    let mut bytes = std::fs::read(file).unwrap();
    let places = bytes.windows(START).enumerate().filter(|(_, there)| *there == &value[..START]);
    let places: Vec<_> = places.map(|(place, _)| place).collect();
    assert!(!places.is_empty());
    for place in places {
        match harm {
            Harm::OneBit => bytes[place + START] ^= 4,
            Harm::ManyBytes => bytes[place + START / 2..place + START].fill(b'#'),
        }
    }
    std::fs::write(file, bytes).unwrap();
}

/// Leaves nothing of the database that can be read.
pub async fn ruin(server: &mut Server) {
    server.stop().await;
    std::fs::write(database(server), [7; 5000]).unwrap();
}

/// What `rampart serve` says as it refuses to start.
pub fn refusal(server: &Server) -> String {
    command(server.folder(), &["serve", "--listen", "127.0.0.1:0"]).unwrap_err()
}

/// Runs the `rampart restore` that a refusal printed, and returns what that says.
pub fn restore_as_offered(server: &Server, refusal: &str) -> String {
    let offered = refusal.split_once("rampart restore \"").unwrap_or_else(|| panic!("no offer: {refusal}")).1;
    command(server.folder(), &["restore", offered.split_once('"').unwrap().0]).unwrap()
}
