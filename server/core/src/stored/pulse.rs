//! Tips and plays, minute by minute.

use rampart_shared::UtcTime;
use serde::{Deserialize, Serialize};

use crate::amount::Tokens;
use crate::calendar::MINUTE_MS;

const MINUTES_KEPT: usize = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Minute {
    pub start: UtcTime,
    pub tokens: Tokens,
    pub plays: u64,
}

/// The latest minutes in which something happened, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Pulse(Vec<Minute>);

fn start_of_minute(time: UtcTime) -> UtcTime {
    UtcTime(time.0 - time.0.rem_euclid(MINUTE_MS))
}

impl Pulse {
    pub fn at(&mut self, time: UtcTime) -> &mut Minute {
        let start = start_of_minute(time);
        if self.0.len() > MINUTES_KEPT + 1 {
            self.0.remove(0);
        }
        let place = self.0.binary_search_by_key(&start, |minute| minute.start).unwrap_or_else(|place| {
            self.0.insert(place, Minute { start, ..Minute::default() });
            place
        });
        &mut self.0[place]
    }

    pub fn last_minute(&self) -> Option<UtcTime> {
        self.0.last().map(|minute| minute.start)
    }

    /// Minutes in the future would never be the oldest, and would crowd out the present.
    pub fn forget_after(&mut self, time: UtcTime) {
        self.0.retain(|minute| minute.start <= time);
    }

    /// The half hour up to `now`, quiet minutes included.
    pub fn half_hour(&self, now: UtcTime) -> impl Iterator<Item = Minute> {
        (0..MINUTES_KEPT as i64).rev().map(move |ago| {
            let start = start_of_minute(now).plus_ms(-ago * MINUTE_MS);
            self.0.iter().find(|minute| minute.start == start).copied().unwrap_or(Minute { start, ..Minute::default() })
        })
    }
}
