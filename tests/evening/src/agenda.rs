//! What viewers are about to do, in order of time.

use std::collections::BTreeMap;

use crate::rooms::Payment;

/// A viewer's place in the [`Audience`](crate::audience::Audience).
pub type Viewer = usize;

pub enum Deed {
    Talk(Viewer),
    Type(Viewer, String),
    /// A line in a siege, which is not counted among the commands, since it would flatter the share of replies.
    Fight(Viewer, String),
    /// The streamer who raids is the last of the audience.
    Raid(Viewer),
    Pay(Viewer, Payment),
    /// Another minute has gone by.
    Minute,
}

#[derive(Default)]
pub struct Agenda {
    /// By milliseconds since the start, and then by the order of adding.
    deeds: BTreeMap<(i64, usize), Deed>,
    added: usize,
}

impl Agenda {
    pub fn add(&mut self, at: i64, deed: Deed) {
        self.added += 1;
        self.deeds.insert((at, self.added), deed);
    }

    pub fn next_time(&self) -> Option<i64> {
        self.deeds.first_key_value().map(|((at, _), _)| *at)
    }

    pub fn take_due(&mut self, now: i64) -> Option<Deed> {
        self.deeds.first_entry().filter(|first| first.key().0 <= now).map(|first| first.remove())
    }
}
