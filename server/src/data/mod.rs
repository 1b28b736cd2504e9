//! Data coming in and going out: backups, restores, repairs, imports, exports and erasure.

pub mod console;
mod damage;
pub mod export;
pub mod import;
mod interruption;
mod upkeep;

pub use damage::watch_for_damage;
pub use interruption::{Interruption, Interruptions, restore_entry};
use tokio::sync::Mutex;
use upkeep::save_checkpoint;
pub use upkeep::{BackupFault, finish_erasures, upkeep};

/// Held by an erasure or a restore, since either could write back a row that the other had just changed.
static REWRITING: Mutex<()> = Mutex::const_new(());
