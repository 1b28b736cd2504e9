//! Counts that are kept per period.

use rampart_shared::Period;
use serde::{Deserialize, Serialize};

use super::{Day, Mend};
use crate::defaults::is_default;

/// A change for each of [`Period::EACH`].
pub type PerPeriod = [i64; 5];

/// How two counts for the same period become one: a sum, or the better of two bests.
pub type Join = fn(i64, i64) -> i64;

/// The periods that end, each with the most days that it can have.
const ENDING: [(Period, i32); 4] = [(Period::Day, 1), (Period::Week, 7), (Period::Month, 31), (Period::Year, 366)];

/// A count for each period, tagged with the day of its last change. A period that has passed reads as zero,
/// so midnight rewrites nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[schemars(extend("minItems" = 2))]
pub struct Periodic(Day, PerPeriod, #[serde(default, skip_serializing_if = "is_default")] Option<Box<Aside>>);

/// What is needed only if the date turns out to have been wrong.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
struct Aside {
    /// Periods that have lately passed. A date that is ahead looks just like time passing.
    #[serde(skip_serializing_if = "is_default")]
    passed: Box<[Count]>,
    #[serde(skip_serializing_if = "is_default")]
    split: Option<Box<Split>>,
}

/// The two sides of a step back that may yet be taken back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
struct Split {
    before: Periodic,
    since: Periodic,
}

/// A period, the day of its last change, its count, and for how many days after that it is kept.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
struct Count(Period, Day, i64, u16);

impl Periodic {
    pub fn get(&self, period: Period, today: Day) -> i64 {
        self.current(period, today).unwrap_or(0)
    }

    /// `None` when nothing has been counted in this period.
    pub fn current(&self, period: Period, today: Day) -> Option<i64> {
        (!self.is_blank() && self.0.shares(period, today)).then(|| self.1[period as usize])
    }

    pub fn each(&self, today: Day) -> PerPeriod {
        Period::EACH.map(|period| self.get(period, today))
    }

    pub fn add(&mut self, amount: i64, today: Day) {
        self.add_each([amount; 5], today);
    }

    pub fn add_each(&mut self, change: PerPeriod, today: Day) {
        self.update(today, |period, count| count.saturating_add(change[period as usize]));
    }

    /// Sets each period from its current count, as a running best needs.
    pub fn update(&mut self, today: Day, next: impl Fn(Period, i64) -> i64 + Copy) {
        self.turn_to(today);
        self.1 = Period::EACH.map(|period| next(period, self.1[period as usize]));
        if let Some(split) = self.2.as_mut().and_then(|aside| aside.split.as_mut()) {
            split.since.update(today, next);
        }
    }

    /// Takes out as much of `share` as is there, and returns it.
    pub fn take(&mut self, share: &Periodic, today: Day) -> Periodic {
        let taken = Period::EACH.map(|period| share.get(period, today).min(self.get(period, today)));
        if taken == PerPeriod::default() {
            return Periodic::default();
        }
        self.add_each(taken.map(i64::saturating_neg), today);
        Periodic(today, taken, None)
    }

    /// Only the periods that have lately passed, if there are any.
    pub fn passed(&self, today: Day) -> Option<Periodic> {
        let mut passed = Periodic::default();
        passed.fill(today, self.counts().filter(|count| count.has_passed(today)).collect(), i64::saturating_add);
        passed.2.is_some().then_some(passed)
    }

    /// Takes over what [`Periodic::passed`] gave for a merged player.
    pub fn inherit(&mut self, passed: &Periodic, join: Join) {
        self.turn_to(passed.0);
        self.fill(passed.0, self.counts().chain(passed.aside().iter().copied()).collect(), join);
    }

    pub fn mend(&mut self, mend: &Mend, join: Join) {
        match *mend {
            _ if self.is_blank() => {}
            Mend::Time(_) => {}
            Mend::Back { undoable, .. } => {
                let split = match self.take_split() {
                    _ if undoable => Some(Box::new(Split { before: self.clone(), since: Periodic::default() })),
                    split => split,
                };
                self.refill(self.moved(mend).collect(), join);
                if let Some(mut split) = split {
                    split.since.refill(split.since.moved(mend).collect(), join);
                    self.2.get_or_insert_default().split = Some(split);
                }
            }
            Mend::Forward { .. } => {
                let counts = match self.take_split() {
                    Some(split) => split.before.counts().chain(split.since.moved(mend)).collect(),
                    // All of it has been counted since the step back.
                    None => self.moved(mend).collect(),
                };
                self.refill(counts, join);
            }
            Mend::Stands => drop(self.take_split()),
        }
    }

    fn is_blank(&self) -> bool {
        self.0 == Day::default() && self.1 == PerPeriod::default() && self.2.is_none()
    }

    fn turn_to(&mut self, today: Day) {
        if self.is_blank() {
            self.0 = today;
        } else if self.0 != today {
            self.fill(today, self.counts().collect(), i64::saturating_add);
        }
    }

    fn aside(&self) -> &[Count] {
        self.2.as_ref().map_or(&[], |aside| &aside.passed)
    }

    /// All but the count for all time, which no date affects.
    fn counts(&self) -> impl Iterator<Item = Count> {
        let current = ENDING.map(|(period, _)| Count(period, self.0, self.1[period as usize], Count::CURRENT));
        current.into_iter().filter(|_| !self.is_blank()).chain(self.aside().iter().copied())
    }

    fn moved(&self, mend: &Mend) -> impl Iterator<Item = Count> {
        self.counts().map(|Count(period, day, count, kept)| Count(period, mend.moved(period, day), count, kept))
    }

    fn refill(&mut self, counts: Vec<Count>, join: Join) {
        if let Some(latest) = counts.iter().map(|count| count.1).max() {
            self.fill(latest, counts, join);
        }
    }

    /// Makes `counts` the contents as of `today`: current, put aside or forgotten.
    fn fill(&mut self, today: Day, counts: Vec<Count>, join: Join) {
        let mut passed = Vec::<Count>::new();
        let mut current = [None; ENDING.len()];
        for count @ Count(period, day, value, _) in counts {
            if day.shares(period, today) {
                let slot = &mut current[period as usize];
                *slot = Some(slot.map_or(value, |other| join(other, value)));
            } else if let Some(count) = count.kept(today) {
                match passed.iter_mut().find(|other| other.0 == period && other.1.shares(period, day)) {
                    Some(other) => *other = Count(period, other.1.max(day), join(other.2, value), other.3.max(count.3)),
                    None => passed.push(count),
                }
            }
        }
        self.0 = today;
        self.1[..ENDING.len()].copy_from_slice(&current.map(Option::unwrap_or_default));
        let aside = Aside { split: self.take_split(), passed: passed.into() };
        self.2 = (!is_default(&aside)).then(|| Box::new(aside));
    }

    fn take_split(&mut self) -> Option<Box<Split>> {
        let split = self.2.as_mut()?.split.take();
        self.2.take_if(|aside| aside.passed.is_empty());
        split
    }
}

impl Count {
    /// In place of the days, for a count that has not been put aside.
    const CURRENT: u16 = 0;

    fn has_passed(&self, today: Day) -> bool {
        self.1 < today && !self.1.shares(self.0, today)
    }

    /// Once a whole period has gone by since it was put aside, it is over by any date. It is kept for longer after a
    /// leap, since a date that is far out may be set wrong again.
    fn kept(self, today: Day) -> Option<Count> {
        let Count(period, day, count, mut kept) = self;
        let age = today.days_since(day);
        if kept == Count::CURRENT {
            kept = u16::try_from(age + age.max(ENDING[period as usize].1)).unwrap_or(u16::MAX);
        }
        (count != 0 && age > 0 && (age <= kept.into() || kept == u16::MAX)).then_some(Count(period, day, count, kept))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(date: &str) -> Day {
        let noon: jiff::Timestamp = format!("{date}T12:00:00Z").parse().unwrap();
        Day::of(rampart_shared::UtcTime(noon.as_millisecond()))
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
    fn a_count_with_nothing_aside_is_stored_as_a_pair() {
        let stored = "[20831,[1,2,3,4,5]]";
        let count: Periodic = serde_json::from_str(stored).unwrap();
        assert_eq!((count.each(Day(20831)), serde_json::to_string(&count).unwrap()), ([1, 2, 3, 4, 5], stored.into()));
    }

    #[test]
    fn years_of_play_keep_only_a_few_counts_aside() {
        for every in [1, 2, 7, 30] {
            let mut count = Periodic::default();
            for today in (20_000..22_000).step_by(every) {
                count.add(1, Day(today));
                assert!(count.aside().len() <= 8, "{count:?}");
            }
        }
    }
}
