//! The one SQLite file. A commit appends to the journal; everything else is written behind it.

pub mod audit;
pub mod backup;
mod backup_folder;
mod checkpoint;
pub mod cursor;
mod database;
mod failure;
mod filter;
mod history;
mod integrity;
pub mod journal;
mod mark;
mod open;
mod plain;
mod rebuild;
mod record;
mod removed;
pub mod restore;
mod room_store;
mod scratch;
pub mod scrub;
mod seen;
#[cfg(test)]
pub mod testing;
mod version;

pub use cursor::Cursor;
pub use database::{Database, FolderLock, create_private};
pub use failure::{DISK_FULL, in_plain_words, is_disk_full, may_be_damage};
pub use history::History;
pub use open::Trouble;
pub use plain::Change;
pub use room_store::Store;
use room_store::read_room;
pub use scratch::Scratch;
