//! Days, counts that are kept per period, and how both are mended when the computer's date has been wrong.

mod mend;
mod periodic;

use jiff::Timestamp;
use jiff::tz::Offset;
pub use mend::{Mend, StepBack};
pub use periodic::{Join, PerPeriod, Periodic};
use rampart_shared::{Period, ShowTime, UtcTime};
use serde::{Deserialize, Serialize};

pub const MINUTE_MS: i64 = 60_000;
pub const HOUR_MS: i64 = 60 * MINUTE_MS;
pub const DAY_MS: i64 = 24 * HOUR_MS;

/// The time as a turn sees it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// For cooldowns, shields, energy and conditions. It can step back with the host's clock.
    pub utc: UtcTime,
    /// For periods and daily caps.
    pub day: Day,
    /// For boosts, auto-heal, duel timeouts and run timers.
    pub show: ShowTime,
}

/// Days since 1970. The room's own follow its time settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Day(pub i32);

impl Day {
    /// The day in UTC.
    pub fn of(time: UtcTime) -> Day {
        Day(time.0.div_euclid(DAY_MS) as i32)
    }

    pub fn start(self) -> UtcTime {
        UtcTime(i64::from(self.0) * DAY_MS)
    }

    pub fn plus(self, days: i32) -> Day {
        Day(self.0.saturating_add(days))
    }

    pub fn days_since(self, earlier: Day) -> i32 {
        self.0.saturating_sub(earlier.0)
    }

    /// The day that it is when the clock says `day`, given that it has been `self`. A clock that steps back over midnight does not
    /// reopen yesterday, while a longer step means that a date is or was wrong.
    pub fn advanced_to(self, day: Day) -> Day {
        if day.0 == self.0 - 1 { self } else { day }
    }

    pub fn shares(self, period: Period, other: Day) -> bool {
        self == other || self.number_of(period) == other.number_of(period)
    }

    fn number_of(self, period: Period) -> i32 {
        let date = || Offset::UTC.to_datetime(Timestamp::from_millisecond(self.start().0).unwrap_or_default());
        match period {
            Period::Day => self.0,
            // Day 0 was a Thursday.
            Period::Week => (self.0 + 3).div_euclid(7),
            Period::Month => i32::from(date().year()) * 12 + i32::from(date().month()),
            Period::Year => date().year().into(),
            Period::All => 0,
        }
    }
}
