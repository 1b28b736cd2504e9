//! Following the computer's clock when it has been set, by what the room remembers of its dates.

use crate::calendar::{Day, Mend, StepBack};
use crate::fact::Fact;
use crate::players::Change;
use crate::stored::dates::{DateFact, Doubt};
use crate::stored::dates::{FIRST_PLAUSIBLE, USUAL_REST_DAYS};
use crate::{Turn, World, games, link};

/// Whether [`follow_clock`] has anything to do about the date.
pub fn needs_following(world: &World, today: Day) -> bool {
    let (day, dates) = (world.day, &world.dates);
    today != day && (today < day || dates.doubt.is_some() || dates.correction(day, today).is_some())
}

/// Brings all that is stored in line with the clock, before anything is played by it.
pub fn follow_clock(turn: &mut Turn) {
    let (from, today) = (turn.world.day, turn.now.day);
    if turn.stepped_back_ms > 0 {
        mend(turn, Mend::Time(StepBack { to: turn.now.utc, ms: turn.stepped_back_ms }));
        link::close_all(turn);
        games::list::all().for_each(|game| game.clock_stepped_back(turn));
    }
    if let Some(days) = turn.world.dates.correction(from, today) {
        mend(turn, Mend::Forward { from, days });
    } else if let Some(doubt) = turn.world.dates.doubt.as_ref().filter(|_| today != from) {
        let is_over = if today < from { doubt.fits_a_gap } else { today > doubt.until };
        if is_over { mend(turn, Mend::Stands) } else { turn.record(Fact::Date(DateFact::NewDay)) }
    }
    // Undoing one step back can reveal another, from a date that was ahead.
    if today < turn.world.day {
        go_back(turn, turn.world.day, today);
    }
}

fn go_back(turn: &mut Turn, from: Day, to: Day) {
    let (dates, days) = (&turn.world.dates, from.days_since(to));
    let gap = dates.gap_around(from, to);
    let is_surely_right = gap.is_some() && days > USUAL_REST_DAYS;
    let doubt = (dates.doubt.is_none() && !is_surely_right).then(|| Doubt {
        seq: turn.entry.seq,
        left: from,
        gaps: dates.gaps.clone(),
        days,
        fits_a_gap: gap.is_some() || dates.has_room_for(from, to),
        until: to.max(FIRST_PLAUSIBLE).plus(days.clamp(7, 366)),
    });
    let earliest = gap.map_or(Day(i32::MIN), |gap| gap.0);
    mend(turn, Mend::Back { from, to, earliest, undoable: doubt.is_some() });
    doubt.into_iter().for_each(|doubt| turn.record(Fact::Date(DateFact::Doubted(doubt))));
}

fn mend(turn: &mut Turn, mend: Mend) {
    turn.record(Fact::Date(DateFact::Mended(mend)));
    turn.record(Fact::Everyone(Change::Mended(mend)));
}
