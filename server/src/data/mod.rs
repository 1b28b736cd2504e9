//! Data coming in and going out: backups, restores, imports, exports and erasure.

pub mod console;
pub mod export;
pub mod import;
mod restore;
mod upkeep;

pub use restore::{Restore, Restores};
use tokio::sync::Mutex;
pub use upkeep::{BackupFault, finish_erasures, upkeep};

/// Held by an erasure or a restore, since either could write back a row that the other had just changed.
static REWRITING: Mutex<()> = Mutex::const_new(());
