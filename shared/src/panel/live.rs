//! The frames of the panel's socket.

use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::players::Named;
use super::rehearsal::RehearsalStatus;
use super::state::ShowReport;
use crate::view::look::Theme;
use crate::{Line, Seq, Text, Tone, UtcTime};

/// How many events of each kind the server and the page keep.
pub const EVENTS_KEPT: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveFrame<G> {
    /// Why nothing can be stored, while that is so.
    pub fault: Option<String>,
    /// Why today's backup could not be taken, while that is so.
    pub backup_fault: Option<String>,
    /// What was found damaged or missing in the database, until an admin dismisses it.
    pub warnings: Vec<String>,
    /// Missing while the room cannot be read.
    pub room: Option<RoomNow<G>>,
    pub overlays: usize,
    pub rehearsal: RehearsalStatus,
    /// Newest first. The first frame has all that are kept, and each later one those that are new.
    pub events: Vec<EventRow>,
    /// The entry that last erased a player, or 0. When it changes, `events` replaces all that came before.
    pub erasure: Seq,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomNow<G> {
    pub seq: Seq,
    pub now: UtcTime,
    pub theme: Theme,
    pub show: ShowReport,
    /// The fields that the games add.
    #[serde(flatten)]
    pub games: G,
    /// The last half hour, oldest first.
    pub minutes: Vec<MinuteRow>,
}

/// The start of a list that may be long.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Few<T> {
    pub first: Vec<T>,
    pub total: usize,
}

impl<T> Few<T> {
    const LISTED: usize = 20;

    pub fn of(all: impl Iterator<Item = T>, total: usize) -> Few<T> {
        Few { first: all.take(Self::LISTED).collect(), total }
    }
}

impl<T> Default for Few<T> {
    fn default() -> Few<T> {
        Few { first: Vec::new(), total: 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MinuteRow {
    pub start: UtcTime,
    pub tokens: Number,
    pub plays: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Tips,
    Games,
    Staff,
}

/// An event, with what it did or why it did nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EventRow {
    pub seq: Seq,
    pub at: UtcTime,
    pub topic: Topic,
    pub icon: Text,
    pub line: Line,
    pub detail: String,
    pub value: String,
    pub tone: Tone,
    pub player: Option<Named>,
    /// How many events of this topic came just before it, too fast to list.
    pub unlisted: u64,
}
