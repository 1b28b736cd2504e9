//! The languages, and the streamer's own words.

mod complete;
mod playing;
mod renaming;
mod rewording;

use rampart_core::testing::Table;
use serde_json::json;

fn room(language: &str) -> Table {
    Table::with(json!({"language": language}))
}
