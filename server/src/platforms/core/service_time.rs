//! The time by a service's own clock. Its tips are stamped by that, and this computer's date may be wrong.

use std::time::Instant;

use rampart_core::calendar::{DAY_MS, MINUTE_MS};
use rampart_shared::UtcTime;
use reqwest::Response;
use reqwest::header::DATE;

use super::Context;
use crate::room::utc_now;
use crate::sync::lock;

/// An answer's date is coarse and may have been on its way, so a smaller difference says nothing.
const SLACK_MS: i64 = 2 * MINUTE_MS;
/// A connection that seems older when it is first answered was made under another date.
const LONGEST_UNANSWERED_MS: i64 = 14 * DAY_MS;
/// After an outage, commands from longer ago than this are no longer meant.
const CHAT_FRESH_FOR_MS: i64 = 60_000;

impl Context {
    /// Learns the service's time from an answer. An adapter that compares times calls it before reading one.
    pub fn note_date(&self, response: &Response) {
        let parser = jiff::fmt::rfc2822::DateTimeParser::new();
        let date = response.headers().get(DATE).and_then(|date| parser.parse_timestamp(date.as_bytes()).ok());
        let Some(date) = date.filter(|_| response.status().is_success()) else { return };
        let (here, mut health) = (utc_now(), lock(&self.health));
        let other = Some(UtcTime(date.as_millisecond())).filter(|there| there.ms_since(here).abs() > SLACK_MS);
        health.other_time = other.map(|there| (there, Instant::now()));
        let there = other.unwrap_or(here);
        let history = &mut health.history;
        if history.began.is_none() {
            let age_ms = here.ms_since(history.made);
            history.began = Some(match age_ms {
                _ if history.has_worked() => history.made.min(there),
                0..LONGEST_UNANSWERED_MS => there.plus_ms(-age_ms),
                _ => there,
            });
            self.history_changed.notify_one();
        }
    }

    pub fn service_time(&self) -> UtcTime {
        let other_time = lock(&self.health).other_time;
        other_time.map_or_else(utc_now, |(then, learned)| then.plus_ms(learned.elapsed().as_millis() as i64))
    }

    /// When the connection was first made. A feed that replays its past marks older tips `before_connection`.
    pub fn made_at(&self) -> UtcTime {
        let history = &lock(&self.health).history;
        history.began.unwrap_or(history.made)
    }

    /// Whether something in a feed's backlog is from before a restore took this connection from a backup. The room
    /// that was replaced may have played it, so it is only recorded.
    pub fn is_before_restore(&self, sent_at: UtcTime) -> bool {
        let restored = lock(&self.health).history.restored;
        restored.is_some_and(|restored| sent_at < restored && restored <= self.service_time().plus_ms(SLACK_MS))
    }

    /// Whether a line from a chat's backlog is too old to be played.
    pub fn is_stale(&self, sent_at: UtcTime) -> bool {
        self.service_time().ms_since(sent_at) > CHAT_FRESH_FOR_MS
    }
}
