//! UTC days, and counts that are kept per period.

use jiff::Timestamp;
use jiff::tz::Offset;
use rampart_shared::{Period, ShowTime, UtcTime};
use serde::{Deserialize, Serialize};

pub const MINUTE_MS: i64 = 60_000;
pub const HOUR_MS: i64 = 60 * MINUTE_MS;
const DAY_MS: i64 = 24 * HOUR_MS;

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

/// Days since 1970 in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    pub fn of(time: UtcTime) -> Day {
        Day(time.0.div_euclid(DAY_MS) as i32)
    }

    pub fn start(self) -> UtcTime {
        UtcTime(i64::from(self.0) * DAY_MS)
    }

    /// The day that it is at `time`, given that it has been `self`. A clock that steps back over midnight does not
    /// reopen yesterday, while a longer step is taken for the mending of a wrong date.
    pub fn advanced_to(self, time: UtcTime) -> Day {
        let day = Day::of(time);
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

/// A change for each of [`Period::EACH`].
pub type PerPeriod = [i64; 5];

/// A count for each period, tagged with the day of its last change. A period that has passed reads as zero,
/// so midnight rewrites nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Periodic(Day, PerPeriod);

impl Periodic {
    pub fn get(&self, period: Period, today: Day) -> i64 {
        self.current(period, today).unwrap_or(0)
    }

    /// `None` when nothing has been counted in this period.
    pub fn current(&self, period: Period, today: Day) -> Option<i64> {
        (*self != Periodic::default() && self.0.shares(period, today)).then(|| self.1[period as usize])
    }

    pub fn add(&mut self, amount: i64, today: Day) {
        self.add_each([amount; 5], today);
    }

    pub fn add_each(&mut self, change: PerPeriod, today: Day) {
        self.update(today, |period, count| count.saturating_add(change[period as usize]));
    }

    /// Sets each period from its current count, as a running best needs.
    pub fn update(&mut self, today: Day, next: impl Fn(Period, i64) -> i64) {
        *self = Periodic(today, Period::EACH.map(|period| next(period, self.get(period, today))));
    }

    /// Takes out as much of `share` as is there, and returns it.
    pub fn take(&mut self, share: &Periodic, today: Day) -> Periodic {
        let taken = Period::EACH.map(|period| share.get(period, today).min(self.get(period, today)));
        if taken == PerPeriod::default() {
            return Periodic::default();
        }
        self.add_each(taken.map(i64::saturating_neg), today);
        Periodic(today, taken)
    }

    pub fn each(&self, today: Day) -> PerPeriod {
        Period::EACH.map(|period| self.get(period, today))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(date: &str) -> Day {
        Day::of(UtcTime(format!("{date}T12:00:00Z").parse::<Timestamp>().unwrap().as_millisecond()))
    }

    #[test]
    fn new_year_on_a_friday_keeps_only_the_week_and_all_time() {
        let mut count = Periodic::default();
        count.add(5, day("2026-12-31"));
        assert_eq!(count.each(day("2027-01-01")), [0, 5, 0, 0, 5]);
    }

    #[test]
    fn weeks_start_on_monday() {
        let mut count = Periodic::default();
        count.add(5, day("2027-01-03"));
        count.add(1, day("2027-01-04"));
        assert_eq!(count.each(day("2027-01-04")), [1, 1, 6, 6, 6]);
    }

    #[test]
    fn a_clock_that_steps_back_over_midnight_keeps_the_day() {
        let today = day("2027-01-01");
        assert_eq!(today.advanced_to(today.start().plus_ms(-60_000)), today);
        assert_eq!(day("2031-05-05").advanced_to(today.start()), today);
    }
}
