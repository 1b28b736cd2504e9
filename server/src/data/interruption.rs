//! Work that needs the database to itself, on its way to whoever can stop the room.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use rampart_shared::panel::audit::AuditEntry;
use tokio::sync::{Mutex, mpsc, oneshot};

use super::REWRITING;
use crate::room::utc_now;
use crate::store::restore::{Restored, Staged};

/// A restore's line in the audit log.
pub fn restore_entry(actor: &str, file: &str) -> AuditEntry {
    let (actor, action, target) = (actor.into(), "restore".into(), Some(file.into()));
    AuditEntry { at: utc_now(), actor, action, target, ..AuditEntry::default() }
}

pub enum Interruption {
    Restore(Box<Restore>),
    Repair,
}

/// A restore that waits for the room to stop.
pub struct Restore {
    staged: Staged,
    logged: AuditEntry,
    asker: oneshot::Sender<Result<Restored>>,
}

impl Restore {
    pub async fn carry_out(self, folder: &Path) {
        let _one_at_a_time = REWRITING.lock().await;
        // Tips may have come since it was asked for, and its entries must not seem older than theirs.
        let logged = AuditEntry { at: utc_now(), ..self.logged };
        let _ = self.asker.send(self.staged.put_in_place(folder, logged).await);
    }
}

#[derive(Clone)]
pub struct Interruptions {
    sender: mpsc::Sender<Interruption>,
    receiver: Arc<Mutex<mpsc::Receiver<Interruption>>>,
}

impl Interruptions {
    pub fn new() -> Interruptions {
        let (sender, receiver) = mpsc::channel(1);
        Interruptions { sender, receiver: Arc::new(Mutex::new(receiver)) }
    }

    pub async fn restore(&self, staged: Staged, logged: AuditEntry) -> Result<Restored> {
        let (asker, answer) = oneshot::channel();
        // If it cannot be sent it is dropped, which the answer shows.
        let _ = self.sender.send(Interruption::Restore(Box::new(Restore { staged, logged, asker }))).await;
        answer.await.context("another restore or a repair came first")?
    }

    /// If a restore comes first, that replaces the damaged file too.
    pub async fn repair(&self) {
        let _ = self.sender.send(Interruption::Repair).await;
    }

    /// Only the first is taken, since the routes are made afresh after it.
    pub async fn next(&self) -> Option<Interruption> {
        let mut receiver = self.receiver.lock().await;
        let first = receiver.recv().await;
        receiver.close();
        while receiver.try_recv().is_ok() {}
        first
    }
}
