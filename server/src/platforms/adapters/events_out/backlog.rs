//! A webhook's notices that have not been taken yet. They are stored as its cursor, and so outlast a restart.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::Mutex;
use std::time::Duration;

use serde_json::json;
use tokio::sync::Notify;
use tokio::time::sleep;

use super::notices::Notice;
use crate::platforms::core::{Attempt, Context};
use crate::sync::lock;

const MOST_WAITING: usize = 1000;
const MOST_MINOR: usize = 200;
/// A receiver that is well takes a notice within this time, and nothing need be stored.
const USUALLY_TAKEN_WITHIN: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(super) struct Backlog {
    state: Mutex<State>,
    arrived: Notify,
    changed: Notify,
}

#[derive(Default)]
struct State {
    waiting: VecDeque<Notice>,
    /// Happenings wait behind every milestone, and are not stored.
    minor: VecDeque<Notice>,
    /// The cursor as it is stored, once that has been read.
    stored: Option<String>,
    is_failing: bool,
}

/// Stores what waits when the connection stops.
struct LastSave<'a>(&'a Backlog, &'a Context);

impl Drop for LastSave<'_> {
    fn drop(&mut self) {
        self.0.unsaved().into_iter().for_each(|cursor| self.1.keep_cursor(cursor));
    }
}

impl Backlog {
    /// Puts what was waiting before the start ahead of what has come since.
    pub async fn load(&self, context: &Context) -> Attempt {
        if lock(&self.state).stored.is_none() {
            let stored = context.cursor().await?.unwrap_or_else(|| "[]".into());
            let mut earlier: VecDeque<Notice> = serde_json::from_str(&stored).unwrap_or_default();
            // The room that a restore replaced may have sent them.
            earlier.retain(|notice| !context.is_before_restore(notice.at));
            let mut state = lock(&self.state);
            earlier.append(&mut state.waiting);
            (state.waiting, state.stored) = (earlier, Some(stored));
        }
        Ok(())
    }

    pub fn add(&self, notice: Notice) {
        let mut state = lock(&self.state);
        if notice.is_minor {
            state.minor.push_back(notice);
            if state.minor.len() > MOST_MINOR {
                state.minor.pop_front();
            }
            return self.arrived.notify_one();
        }
        let waiting = &mut state.waiting;
        waiting.push_back(notice);
        if waiting.len() > MOST_WAITING {
            // A raid brings these by the thousand, and they must not push out the goal that it reaches.
            let least_missed =
                waiting.iter().position(|notice| notice.kind == "critical_hit" || notice.kind == "follow");
            waiting.remove(least_missed.unwrap_or(0));
        }
        self.arrived.notify_one();
        self.changed.notify_one();
    }

    pub fn first(&self) -> Option<Notice> {
        let state = lock(&self.state);
        state.waiting.front().or(state.minor.front()).cloned()
    }

    pub async fn until_added(&self) {
        self.arrived.notified().await;
    }

    pub fn remove(&self, done: &Notice) {
        let mut state = lock(&self.state);
        state.minor.pop_front_if(|first| first.id == done.id);
        if state.waiting.pop_front_if(|first| first.id == done.id).is_some() {
            self.changed.notify_one();
        }
        state.is_failing &= !state.waiting.is_empty();
    }

    /// From now until nothing waits, each change is stored at once.
    pub fn note_failure(&self, context: &Context) {
        lock(&self.state).is_failing = true;
        self.unsaved().into_iter().for_each(|cursor| context.keep_cursor(cursor));
    }

    pub async fn keep_stored(&self, context: &Context) -> Infallible {
        let _last_save = LastSave(self, context);
        loop {
            self.changed.notified().await;
            let is_urgent = {
                let state = lock(&self.state);
                state.is_failing || state.stored.as_deref().is_some_and(|stored| stored != "[]")
            };
            if !is_urgent {
                sleep(USUALLY_TAKEN_WITHIN).await;
            }
            if let Some(cursor) = self.unsaved() {
                // A cursor is tried until it is stored, so this fails only when the connection is stopping.
                let _ = context.commit(Vec::new(), Some(cursor)).await;
            }
        }
    }

    /// The cursor to store, if it has changed.
    fn unsaved(&self) -> Option<String> {
        let mut state = lock(&self.state);
        let cursor = json!(state.waiting).to_string();
        (std::mem::replace(state.stored.as_mut()?, cursor.clone()) != cursor).then_some(cursor)
    }
}
