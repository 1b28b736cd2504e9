//! The room's memory of its dates, by which it tells a clock that goes wrong from one that is put right.
//!
//! A step forward looks like time off, so it is taken as that. A step back always takes the scores along. It corrects
//! a date that was ahead if it fits a gap in the room's days, and otherwise the new date is the wrong one. Where
//! there is doubt the step can be undone for a while, by a step forward that is as long.

use std::ops::Range;

use rampart_shared::{Period, Seq, UtcTime};
use serde::{Deserialize, Serialize};

use crate::World;
use crate::calendar::{Day, Mend};
use crate::defaults::is_default;
use crate::fact::Entry;

/// 1 January 2025. Rampart is younger, so any earlier date is wrong.
pub(crate) const FIRST_PLAUSIBLE: Day = Day(20_089);

/// A shorter gap is a usual rest between streams, and may fit a step back by chance.
pub(crate) const USUAL_REST_DAYS: i32 = 14;

/// For how long a gap may be what a step back corrects.
pub(crate) const GAP_EXPLAINS_FOR_DAYS: i32 = 31;

pub(crate) const MOST_KEPT: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Dates {
    /// The time of the latest entry.
    pub(crate) latest: UtcTime,
    /// Oldest first.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) gaps: Vec<Gap>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) doubt: Option<Doubt>,
    /// The mends that have moved what was booked by some entries, oldest first.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) moves: Vec<(Range<Seq>, Mend)>,
}

/// The days of two entries in a row, with at least a whole day between them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub(crate) struct Gap(pub Day, pub Day);

/// A step back that may yet be undone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Doubt {
    /// The entry that made it, and the room's day and gaps before that.
    pub(crate) seq: Seq,
    pub(crate) left: Day,
    pub(crate) gaps: Vec<Gap>,
    /// How far the date has gone back, with any later steps.
    pub(crate) days: i32,
    /// Whether it may have been a correction.
    pub(crate) fits_a_gap: bool,
    pub(crate) until: Day,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DateFact {
    Mended(Mend),
    Doubted(Doubt),
    /// A day began while there was doubt. Days that pass one by one must not look like a step.
    NewDay,
}

impl Gap {
    pub(crate) fn days(self) -> i32 {
        self.1.days_since(self.0)
    }
}

impl Dates {
    /// Whether what entry `seq` booked on `day` is in today's count for `period`.
    pub fn still_counts(&self, seq: Seq, day: Day, period: Period, today: Day) -> bool {
        let moves = self.moves.iter().filter(|(entries, _)| entries.contains(&seq));
        moves.fold(day, |day, (_, mend)| mend.moved(period, day)).shares(period, today)
    }

    pub(crate) fn add_gap(&mut self, gap: Gap) {
        if gap.days() > 1 && gap.0 >= FIRST_PLAUSIBLE {
            push_within_limit(&mut self.gaps, gap);
        }
    }

    /// The gap that a step back lands in, if the room has not been beyond it for longer than it lasted.
    pub(crate) fn gap_around(&self, from: Day, to: Day) -> Option<Gap> {
        self.gaps.iter().copied().find(|gap| (gap.0..gap.1).contains(&to) && from.days_since(gap.1) < gap.days())
    }

    /// Whether the date could have gone ahead lately by as much as it now goes back.
    pub(crate) fn has_room_for(&self, from: Day, to: Day) -> bool {
        let is_recent = |gap: &&Gap| gap.0 <= to && to.days_since(gap.1) <= GAP_EXPLAINS_FOR_DAYS;
        self.gaps.iter().filter(is_recent).any(|gap| gap.days() >= from.days_since(to))
    }

    /// If a step forward corrects a date that was behind, how far to move what was counted meanwhile.
    pub(crate) fn correction(&self, from: Day, to: Day) -> Option<i32> {
        let step = to.days_since(from);
        if from < FIRST_PLAUSIBLE && to >= FIRST_PLAUSIBLE {
            return Some(step);
        } else if from < FIRST_PLAUSIBLE {
            // A leap to another wrong date goes by way of the day that was left.
            let goal = self.doubt.as_ref().map_or(to, |doubt| doubt.left);
            return (step > USUAL_REST_DAYS).then(|| goal.days_since(from));
        }
        // The time of day can make a step seem a day shorter.
        let doubt = self.doubt.as_ref().filter(|doubt| to >= doubt.left && step >= (doubt.days - 1).max(2))?;
        // Points must not follow a room through what may have been time off.
        Some(match doubt {
            Doubt { fits_a_gap: true, .. } => 0,
            Doubt { days, .. } if step > days + USUAL_REST_DAYS => *days,
            _ => step,
        })
    }
}

pub(crate) fn push_within_limit<T>(list: &mut Vec<T>, item: T) {
    if list.len() == MOST_KEPT {
        list.remove(0);
    }
    list.push(item);
}

impl World {
    pub(crate) fn note_date(&mut self, entry: &Entry) {
        let day = self.day.advanced_to(self.settings.time.day_at(entry.at));
        self.dates.add_gap(Gap(self.day, day));
        (self.day, self.dates.latest) = (day, entry.at);
    }

    pub(crate) fn apply_date(&mut self, fact: &DateFact, seq: Seq) {
        match fact {
            DateFact::Mended(mend) => self.mend(mend, seq),
            DateFact::Doubted(doubt) => self.dates.doubt = Some(doubt.clone()),
            DateFact::NewDay => {}
        }
    }

    pub(crate) fn mend(&mut self, mend: &Mend, seq: Seq) {
        self.show.mend(mend);
        let dates = &mut self.dates;
        match *mend {
            Mend::Time(_) => {}
            Mend::Back { from, to, .. } => {
                std::mem::take(&mut dates.gaps).into_iter().for_each(|gap| dates.add_gap(Gap(gap.0, gap.1.min(to))));
                dates.doubt.iter_mut().for_each(|doubt| doubt.days += from.days_since(to));
                push_within_limit(&mut dates.moves, (0..seq, *mend));
                self.day = to;
            }
            Mend::Forward { .. } => {
                let mut first = 0;
                if let Some(doubt) = dates.doubt.take() {
                    (first, self.day, dates.gaps) = (doubt.seq, doubt.left, doubt.gaps);
                    let undone = dates.moves.iter_mut().filter(|(entries, _)| entries.end >= first);
                    undone.filter(|(_, mend)| matches!(mend, Mend::Back { .. })).for_each(|it| it.0.start = first);
                }
                push_within_limit(&mut dates.moves, (first..seq, *mend));
            }
            Mend::Stands => dates.doubt = None,
        }
    }
}
