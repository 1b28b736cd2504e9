//! A restore's way from its route to the moment when the room has stopped.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use rampart_shared::panel::audit::AuditEntry;
use tokio::sync::{Mutex, mpsc, oneshot};

use super::REWRITING;
use crate::room::utc_now;
use crate::store::Database;
use crate::store::restore::Staged;

pub(super) fn restore_entry(actor: &str, file: &str) -> AuditEntry {
    let (actor, action, target) = (actor.into(), "restore".into(), Some(file.into()));
    AuditEntry { at: utc_now(), actor, action, target, ..AuditEntry::default() }
}

/// A restore that waits for the room to stop.
pub struct Restore {
    staged: Staged,
    logged: AuditEntry,
    asker: oneshot::Sender<Result<PathBuf>>,
}

impl Restore {
    pub async fn carry_out(self, database: &Database) {
        let _one_at_a_time = REWRITING.lock().await;
        let _ = self.asker.send(self.staged.put_in_place(database, self.logged).await);
    }
}

/// Carries a restore from its route to whoever can stop the room.
#[derive(Clone)]
pub struct Restores {
    sender: mpsc::Sender<Restore>,
    receiver: Arc<Mutex<mpsc::Receiver<Restore>>>,
}

impl Restores {
    pub fn new() -> Restores {
        let (sender, receiver) = mpsc::channel(1);
        Restores { sender, receiver: Arc::new(Mutex::new(receiver)) }
    }

    /// Returns the backup of what was replaced.
    pub async fn ask(&self, staged: Staged, actor: &str, file: &str) -> Result<PathBuf> {
        let (asker, answer) = oneshot::channel();
        // If it cannot be sent it is dropped, which the answer shows.
        let _ = self.sender.send(Restore { staged, logged: restore_entry(actor, file), asker }).await;
        answer.await.context("another restore came first")?
    }

    /// Only the first is taken, since the routes are made afresh after it.
    pub async fn next(&self) -> Option<Restore> {
        let mut receiver = self.receiver.lock().await;
        let first = receiver.recv().await;
        receiver.close();
        while receiver.try_recv().is_ok() {}
        first
    }
}
