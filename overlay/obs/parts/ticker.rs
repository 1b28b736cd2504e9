//! A few rows of passing text that stay long enough to read, at any rate of arrival.
//!
//! A small burst waits its turn. In a flood, lines that could not be shown within a second are skipped and summed up.

use std::collections::VecDeque;

use leptos::prelude::*;
use rampart_kit::{Alarm, now_ms};

const FRESH_MS: f64 = 650.0;
/// A line that came just after a beat counts as on it.
const LATENESS_MS: f64 = 50.0;
/// Skipped lines past this many are only counted.
const MOST_SKIPPED: usize = 1000;

pub struct Pace<T> {
    pub rows: usize,
    /// More ordinary lines than this waiting are a flood.
    pub waiting: usize,
    /// Whether a line waits its turn even in a flood, and how many such lines may.
    pub is_vital: fn(&T) -> bool,
    pub vital_waiting: usize,
    /// How long a line is safe from being pushed out.
    pub hold_ms: fn(&T) -> f64,
    /// A line stays this much longer when nothing needs its row.
    pub linger_ms: f64,
    /// A line that stands for the skipped ones.
    pub summary: fn(Skipped<T>) -> T,
}

pub struct Skipped<T> {
    pub lines: Vec<T>,
    /// This many more were only counted.
    pub unread: u32,
}

impl<T> Skipped<T> {
    const NONE: Self = Skipped { lines: Vec::new(), unread: 0 };

    fn add(&mut self, line: T) {
        if self.lines.len() < MOST_SKIPPED {
            self.lines.push(line)
        } else {
            self.unread = self.unread.saturating_add(1)
        }
    }

    fn any(&self) -> bool {
        !self.lines.is_empty() || self.unread > 0
    }
}

pub struct Ticker<T: Send + Sync + 'static> {
    state: RwSignal<State<T>>,
    alarm: Alarm,
}

struct State<T> {
    pace: Pace<T>,
    shown: Vec<Row<T>>,
    waiting: VecDeque<(f64, T)>,
    flooded: bool,
    skipped: Skipped<T>,
    just_summarised: bool,
    count: u32,
    wakes_at: f64,
    waits_for_row: bool,
}

struct Row<T> {
    key: u32,
    held_until: f64,
    line: T,
}

impl<T: Send + Sync> Clone for Ticker<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Ticker<T> {}

impl<T: Clone + Send + Sync> Ticker<T> {
    pub fn new(pace: Pace<T>) -> Self {
        let (shown, waiting) = Default::default();
        let state = State {
            pace,
            shown,
            waiting,
            flooded: false,
            skipped: Skipped::NONE,
            just_summarised: false,
            count: 0,
            wakes_at: 0.0,
            waits_for_row: false,
        };
        Ticker { state: RwSignal::new(state), alarm: Alarm::default() }
    }

    pub fn offer(self, line: T) {
        self.state.update_untracked(|state| state.enqueue(line));
        self.advance_unless_flooded();
    }

    /// Counts lines that were lost before they got here.
    pub fn skip(self, lines: u32) {
        self.state.update_untracked(|state| state.skipped.unread = state.skipped.unread.saturating_add(lines));
        self.advance_unless_flooded();
    }

    pub fn clear(self) {
        self.state.update(|state| (state.shown, state.waiting, state.waits_for_row) = Default::default());
    }

    /// The lines on screen, oldest first, each with a key for [`each`](rampart_kit::each).
    pub fn rows(self) -> Vec<(u32, T)> {
        self.state.with(|state| state.shown.iter().map(|row| (row.key, row.line.clone())).collect())
    }

    /// In a flood the alarm is set for the next free row already.
    fn advance_unless_flooded(self) {
        if !self.alarm.is_set() || !self.state.with_untracked(|state| state.flooded && state.waits_for_row) {
            self.advance();
        }
    }

    fn advance(self) {
        self.state.maybe_update(|state| {
            let before = (state.count, state.shown.len());
            let now = now_ms();
            state.advance(now);
            state.waits_for_row = state.is_crowded();
            if let Some(next) = state.next_change().filter(|next| *next != state.wakes_at || !self.alarm.is_set()) {
                state.wakes_at = next;
                self.alarm.set_on_beat(next - now, move || self.advance());
            }
            before != (state.count, state.shown.len())
        });
    }
}

impl<T> State<T> {
    fn enqueue(&mut self, line: T) {
        let (is_vital, vital) = (self.pace.is_vital, (self.pace.is_vital)(&line));
        self.waiting.push_back((now_ms(), line));
        let room = if vital { self.pace.vital_waiting } else { self.pace.waiting };
        if self.waiting.iter().filter(|(_, line)| is_vital(line) == vital).count() > room {
            self.flooded = self.skip_oldest(vital, f64::INFINITY);
        }
    }

    /// Skips the oldest line of a kind if it came before a time, and says whether it did.
    fn skip_oldest(&mut self, vital: bool, before: f64) -> bool {
        let oldest =
            self.waiting.iter().position(|(since, line)| *since < before && (self.pace.is_vital)(line) == vital);
        oldest.and_then(|oldest| self.waiting.remove(oldest)).map(|(_, line)| self.skipped.add(line)).is_some()
    }

    fn advance(&mut self, now: f64) {
        while self.flooded && self.skip_oldest(false, now - FRESH_MS) {}
        self.flooded &= !self.waiting.is_empty();
        self.shown.retain(|row| now < row.held_until + self.pace.linger_ms);

        loop {
            while self.is_crowded() {
                let Some(read) = self.shown.iter().position(|row| row.held_until <= now) else { return };
                self.shown.remove(read);
            }
            let Some(line) = self.next_line() else { return };
            self.count = self.count.wrapping_add(1);
            let held_until = now + (self.pace.hold_ms)(&line) - LATENESS_MS;
            self.shown.push(Row { key: self.count, held_until, line });
        }
    }

    /// Whether a row must go to make room.
    fn is_crowded(&self) -> bool {
        let has_more = !self.waiting.is_empty() || self.skipped.any();
        self.shown.len() + usize::from(has_more) > self.pace.rows
    }

    /// Summaries take turns with real lines, so that a flood still shows names.
    fn next_line(&mut self) -> Option<T> {
        let due = self.skipped.any() && (!self.just_summarised || self.waiting.is_empty());
        let summary = due.then(|| (self.pace.summary)(std::mem::replace(&mut self.skipped, Skipped::NONE)));
        self.just_summarised = summary.is_some();
        summary.or_else(|| self.waiting.pop_front().map(|(_, line)| line))
    }

    fn next_change(&self) -> Option<f64> {
        let first_read = self.shown.iter().map(|row| row.held_until).reduce(f64::min)?;
        Some(if self.is_crowded() { first_read } else { first_read + self.pace.linger_ms })
    }
}
