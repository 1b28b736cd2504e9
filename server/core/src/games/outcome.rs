//! What comes out of a turn. None of it may be shown to anyone until its entry is committed.

pub use crate::reply::{Audience, Button, Refusal, Reply, ReplyKind, Ruling};
use rampart_shared::{PlayerId, Seq};
use serde::Serialize;

use super::page::PageNews;
use crate::fact::Entry;
use crate::pending_cue::PendingCue;
use crate::words::Words;
pub use rampart_shared::panel::audit::AuditEntry;

#[derive(Debug, Default)]
pub struct Outcome {
    pub status: Status,
    /// The entry's position, or the latest one when nothing was stored.
    pub seq: Seq,
    pub entry: Option<Entry>,
    pub replies: Vec<Reply>,
    pub cues: Vec<PendingCue>,
    pub milestones: Vec<Milestone>,
    pub orders: Vec<super::ObsOrder>,
    pub audit: Vec<AuditEntry>,
    pub pages: PageNews,
    /// The event did nothing, and asks to be handled again once it has this.
    pub needs: Option<Need>,
}

impl Outcome {
    /// Where a timer's game was being played, which its replies tell. A place that is on air comes first.
    pub fn timers_place(&self) -> Option<&crate::event::Origin> {
        self.replies.iter().flat_map(|reply| &reply.also_to).min_by_key(|place| !place.on_air)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Backup,
    /// The end of [`crate::Engine::is_ranking`].
    Rankings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Applied,
    /// A rule said no, and the reply says why.
    Refused,
    /// Not a command.
    Ignored,
    Duplicate,
    Invalid,
}

impl<L: Into<Words>> From<L> for Reply {
    fn from(line: L) -> Reply {
        Reply { line: line.into(), ..Reply::default() }
    }
}

impl<L: Into<Words>> From<L> for Refusal {
    fn from(reason: L) -> Refusal {
        Refusal { reason: reason.into(), until: None, is_quiet: false }
    }
}

/// A moment that other tools may want to react to.
#[derive(Clone, Debug, PartialEq, Serialize, schemars::JsonSchema)]
pub struct Milestone {
    /// Such as `goal_reached`. `GET /api/triggers` lists them.
    pub kind: &'static str,
    /// Who did it, as the name goes on air.
    pub player: String,
    /// The goal, the beaten fighter or the item.
    pub subject: String,
    /// The damage, the rounds, the number found or the raiders.
    pub amount: u64,
    /// The players that `player` and `subject` name.
    #[serde(skip)]
    pub named: [Option<PlayerId>; 2],
}
