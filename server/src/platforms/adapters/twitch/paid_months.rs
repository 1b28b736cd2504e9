//! Months of subs that have counted before they began, and whose own notice would not show that.

use std::collections::VecDeque;
use std::sync::Mutex;

use rampart_core::Key;
use serde_json::json;

use crate::platforms::core::irc_line::IrcLine;
use crate::platforms::core::{Attempt, Context};
use crate::sync::lock;

const MOST_REMEMBERED: usize = 2000;

/// Each is a hash of the account and the month's number, newest first. They are stored as the connection's cursor.
#[derive(Default)]
pub(super) struct PaidMonths(Mutex<VecDeque<u64>>);

fn hash(line: &IrcLine, month: u32) -> u64 {
    Key::new(&line.tag("user-id").unwrap_or_default(), &month.to_string()).0 as u64
}

impl PaidMonths {
    pub async fn load(&self, context: &Context) -> Attempt {
        if lock(&self.0).is_empty() {
            let stored = context.cursor().await?.and_then(|stored| serde_json::from_str(&stored).ok());
            *lock(&self.0) = stored.unwrap_or_default();
        }
        Ok(())
    }

    pub fn has(&self, line: &IrcLine, month: u32) -> bool {
        lock(&self.0).contains(&hash(line, month))
    }

    pub fn add(&self, context: &Context, line: &IrcLine, month: u32) {
        let mut months = lock(&self.0);
        months.push_front(hash(line, month));
        months.truncate(MOST_REMEMBERED);
        context.keep_cursor(json!(*months).to_string());
    }
}
