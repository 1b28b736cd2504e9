//! The overlay socket's protocol. A frame with `seq` N holds the effect of every event up to N.
//!
//! `C` is the games' cues.

use serde::{Deserialize, Serialize};

use crate::view::look::Look;
use crate::view::{ShowView, View, ViewPatch};
use crate::{Cue, Cues, Seq, ShowTime};

/// The longest a healthy socket stays silent.
pub const PING_EVERY_MS: u32 = 5000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Frame<C> {
    /// The whole state: the first frame, and what a client that fell behind gets.
    Snapshot {
        seq: Seq,
        /// Names the server's pages. A page from another build reloads.
        build: String,
        clock: ShowClock,
        view: Box<View>,
    },
    Update(Update<C>),
    Ping {
        seq: Seq,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update<C> {
    pub seq: Seq,
    pub clock: ShowClock,
    pub view: Box<ViewPatch>,
    pub cues: Cues<C>,
}

impl<C: PartialEq> Update<C> {
    /// Keeps every cue of both.
    pub fn merge(&mut self, later: Update<C>) {
        (self.seq, self.clock) = (later.seq, later.clock);
        self.view.merge(*later.view);
        self.cues.list.extend(later.cues.list);
        self.cues.more_feed += later.cues.more_feed;
    }

    pub fn is_urgent(&self) -> bool {
        is_urgent(self.view.show.as_ref(), self.view.look.as_ref(), &self.cues)
    }
}

/// Says whether a moderator has changed what is on air, in which case neither the server nor the page lets the update
/// wait. It takes the parts of an update, because the page never reads a whole one.
pub fn is_urgent<C: PartialEq>(show: Option<&ShowView>, look: Option<&Look>, cues: &Cues<C>) -> bool {
    show.is_some() || look.is_some() || cues.list.contains(&Cue::Wipe)
}

/// The show clock's reading as the frame was made, to count down from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ShowClock {
    pub now: ShowTime,
    pub running: bool,
}

impl ShowClock {
    pub fn after_ms(self, ms: i64) -> ShowClock {
        ShowClock { now: self.now.plus_ms(if self.running { ms } else { 0 }), ..self }
    }
}
