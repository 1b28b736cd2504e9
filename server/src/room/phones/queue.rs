//! The pages that wait to be drawn.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::phone::{Phone, Queues};
use crate::sync::lock;

/// A change for everyone is drawn a few pages at a time, with this rest in between.
const REST: Duration = Duration::from_millis(2);
/// One page in this many is taken from `asked` ahead of `changed`, so that presses starve nobody who has just come.
const ASKED_ONE_IN: usize = 4;
/// Pages are taken from `later` only until this many have been drawn since the last commit.
const MOST_LATER: usize = 8;

#[derive(Clone, Copy)]
pub enum Urgency {
    Changed,
    Asked,
    Later,
}

impl<T> Queues<T> {
    fn of(&mut self, urgency: Urgency) -> &mut T {
        match urgency {
            Urgency::Changed => &mut self.changed,
            Urgency::Asked => &mut self.asked,
            Urgency::Later => &mut self.later,
        }
    }
}

#[derive(Default)]
pub struct Waiting(Queues<VecDeque<Arc<Phone>>>);

impl Waiting {
    pub fn add(&mut self, phone: &Arc<Phone>, urgency: Urgency) {
        let was_queued = std::mem::replace(lock(&phone.desk).is_queued.of(urgency), true);
        if !was_queued {
            self.0.of(urgency).push_back(phone.clone());
        }
    }

    /// `drawn` is how many have been taken since the last commit.
    pub fn next(&mut self, drawn: usize) -> Option<Arc<Phone>> {
        let mut order = [Urgency::Changed, Urgency::Asked, Urgency::Later];
        if drawn % ASKED_ONE_IN == ASKED_ONE_IN - 1 {
            order.swap(0, 1);
        }
        order[..if drawn < MOST_LATER { 3 } else { 2 }].iter().find_map(|&urgency| {
            let phone = self.0.of(urgency).pop_front()?;
            *lock(&phone.desk).is_queued.of(urgency) = false;
            Some(phone)
        })
    }

    /// How soon the room should come back to draw more.
    pub fn next_due(&self) -> Option<Duration> {
        let Queues { changed, asked, later } = &self.0;
        (!changed.is_empty() || !asked.is_empty()).then_some(Duration::ZERO).or((!later.is_empty()).then_some(REST))
    }
}
