//! Making the daily quota last. Most of it is spread over the hours of streaming, and the rest over the wait for them.

use std::sync::Mutex;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::YouTube;
use crate::sync::lock;

const PERCENT_FOR_CHAT: u32 = 90;
/// A day without a stream is spent waiting too, and has the chat's share to spare.
const FEWEST_HOURS_OF_WAITING: u32 = 12;
const HOUR: Duration = Duration::from_secs(3600);

/// When the requests so far have been paid for. One that fails is charged too.
#[derive(Default)]
pub(super) struct Budget(Mutex<Option<Instant>>);

impl Budget {
    pub async fn until_paid(&self) {
        let paid_at = *lock(&self.0);
        sleep_until(paid_at.unwrap_or_else(Instant::now)).await;
    }

    pub fn charge(&self, time: Duration) {
        let (mut paid_at, now) = (lock(&self.0), Instant::now());
        *paid_at = Some(paid_at.unwrap_or(now).max(now) + time);
    }
}

impl YouTube {
    /// How long a call for chat has to last.
    pub(super) fn chat_time(&self) -> Duration {
        HOUR * self.stream_hours * self.poll_cost * 100 / PERCENT_FOR_CHAT / self.daily_quota
    }

    /// How long this many units have to last while there is no stream.
    pub(super) fn search_time(&self, units: u32) -> Duration {
        let hours = (24 - self.stream_hours).max(FEWEST_HOURS_OF_WAITING);
        HOUR * hours * units * 100 / (100 - PERCENT_FOR_CHAT) / self.daily_quota
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_days_streaming_and_waiting_fit_in_the_quota() {
        let usual = YouTube::default();
        assert_eq!((usual.chat_time().as_secs(), usual.search_time(1).as_secs()), (16, 57));
        for stream_hours in 1..=24 {
            let config = YouTube { stream_hours, ..YouTube::default() };
            let chat = (HOUR * stream_hours).div_duration_f64(config.chat_time()) * 5.0;
            let search = (HOUR * (24 - stream_hours)).div_duration_f64(config.search_time(1));
            assert!(chat + search < 10_000.1, "{stream_hours} hours");
        }
    }
}
