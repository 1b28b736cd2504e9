//! Argon2, one hash at a time and off the async threads, so that a flood of guesses cannot slow the show.

use std::sync::Arc;

use anyhow::Context;
use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use rampart_shared::panel::team::SHORTEST_PASSWORD;
use tokio::sync::{Mutex, OwnedSemaphorePermit, Semaphore};

use super::{TeamError, TeamResult, invalid};

const LONGEST_PASSWORD: usize = 200;
const LONGEST_QUEUE: usize = 32;

pub(super) struct Passwords {
    queue: Arc<Semaphore>,
    turn: Arc<Mutex<()>>,
}

impl Default for Passwords {
    fn default() -> Passwords {
        Passwords { queue: Arc::new(Semaphore::new(LONGEST_QUEUE)), turn: Arc::default() }
    }
}

impl Passwords {
    pub fn join_queue(&self) -> TeamResult<HashingSlot> {
        let permit = self.queue.clone().try_acquire_owned().map_err(|_| TeamError::Throttled { wait_ms: 1000 })?;
        Ok(HashingSlot { _permit: permit, turn: self.turn.clone() })
    }

    /// Refuses a password that is not fit to be chosen.
    pub async fn hash(&self, password: String) -> TeamResult<String> {
        if !(SHORTEST_PASSWORD..=LONGEST_PASSWORD).contains(&password.chars().count()) {
            return invalid(format!("the password must be {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters long"));
        }
        let hash = self.join_queue()?.run(move || Argon2::default().hash_password(password.as_bytes())).await?;
        Ok(hash.context("cannot hash a password")?.to_string())
    }
}

/// A place in the queue for Argon2.
pub(super) struct HashingSlot {
    _permit: OwnedSemaphorePermit,
    turn: Arc<Mutex<()>>,
}

impl HashingSlot {
    /// Takes as long without a hash as with one, so that the time does not tell which names exist.
    pub async fn verify(self, password: String, hash: Option<String>) -> TeamResult<bool> {
        self.run(move || match hash.and_then(|hash| PasswordHash::new(&hash).ok()) {
            Some(hash) => Argon2::default().verify_password(password.as_bytes(), &hash).is_ok(),
            None => {
                std::hint::black_box(Argon2::default().hash_password(password.as_bytes())).ok();
                false
            }
        })
        .await
    }

    async fn run<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> TeamResult<T> {
        let turn = self.turn.clone().lock_owned().await;
        // The thread holds the turn, since it runs on even if its caller hangs up.
        let working = tokio::task::spawn_blocking(move || (work(), turn).0);
        Ok(working.await.context("Argon2 was interrupted")?)
    }
}
