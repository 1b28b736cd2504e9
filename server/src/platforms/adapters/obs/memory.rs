//! What an OBS connection must know after a restart. It is stored as the connection's cursor.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use rampart_shared::UtcTime;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::time::timeout;

use crate::platforms::core::{Attempt, Context};
use crate::secret;

/// A scene collection that has not been open for some time may hold an old key.
const KEYS_KEPT: usize = 16;
const LONGEST_COMMIT: Duration = Duration::from_secs(2);

#[derive(Default, Serialize, Deserialize)]
pub struct Memory {
    /// The digests of the overlay's keys so far, by which its sources are known.
    keys: Vec<String>,
    pub undos: Vec<Undo>,
    /// The cursor as it is stored, once that has been read.
    #[serde(skip)]
    stored: Option<String>,
}

/// Something that a reaction changed for a while.
#[derive(Clone, Serialize, Deserialize)]
pub struct Undo {
    pub at: UtcTime,
    pub change: Change,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Switched { from: String, to: String },
    Shown { scene: String, source: String },
}

impl Memory {
    pub async fn load(&mut self, context: &Context) -> Attempt {
        if self.stored.is_none() {
            let stored = context.cursor().await?.unwrap_or_default();
            *self = serde_json::from_str(&stored).unwrap_or_default();
            self.stored = Some(stored);
        }
        Ok(())
    }

    pub fn save(&mut self, context: &Context) {
        self.unsaved().into_iter().for_each(|cursor| context.keep_cursor(cursor));
    }

    /// Waits until it is on disk. A disk that is in trouble does not hold up the show.
    pub async fn commit(&mut self, context: &Context) {
        if let Some(cursor) = self.unsaved() {
            let _ = timeout(LONGEST_COMMIT, context.commit(Vec::new(), Some(cursor))).await;
        }
    }

    fn unsaved(&mut self) -> Option<String> {
        let cursor = json!(self).to_string();
        (self.stored.replace(cursor.clone()).as_ref() != Some(&cursor)).then_some(cursor)
    }

    pub fn knows_key(&self, key: &str) -> bool {
        self.keys.contains(&digest(key))
    }

    pub fn add_key(&mut self, key: &str) {
        if !self.knows_key(key) {
            self.keys.insert(0, digest(key));
            self.keys.truncate(KEYS_KEPT);
        }
    }
}

fn digest(key: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(&secret::digest(key)[..16])
}
