//! What comes out of a turn. None of it may be shown to anyone until its entry is committed.

use rampart_shared::Part;
pub use rampart_shared::panel::audit::AuditEntry;
use rampart_shared::{PlayerId, Seq, Text, UtcTime};
use serde::Serialize;

use crate::event::{Origin, ReplyRoute};
use crate::fact::Entry;
use crate::pending_cue::PendingCue;
use crate::words;
use crate::words::{Language, Words, english};

#[derive(Debug, Default)]
pub struct Outcome {
    pub status: Status,
    /// The entry's position, or the latest one when nothing was stored.
    pub seq: Seq,
    pub entry: Option<Entry>,
    pub replies: Vec<Reply>,
    pub cues: Vec<PendingCue>,
    pub milestones: Vec<Milestone>,
    pub audit: Vec<AuditEntry>,
    /// The event did nothing, and asks to be handled again once it has this.
    pub needs: Option<Need>,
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply {
    pub line: Words,
    /// Small print under the line, such as the points of a play.
    pub small: Words,
    /// Pictures of players named in the line, for platforms that can show them.
    pub avatars: Vec<(PlayerId, String)>,
    /// Rows of buttons, for platforms that have them.
    pub buttons: Vec<Vec<Button>>,
    pub audience: Audience,
    /// Names an ongoing thing, such as one run. A platform that can edit messages updates that thing's message.
    pub topic: Option<Text>,
    /// Other places that should hear this, such as the other fighter's chat.
    pub also_to: Vec<Origin>,
    /// A widget already shows this, so the overlay need not repeat it in words.
    pub has_widget: bool,
    /// The same limit has just refused this player. A public chat does not say so again.
    pub repeated: bool,
}

impl Reply {
    pub fn with_small(self, small: impl Into<Words>) -> Reply {
        Reply { small: small.into(), ..self }
    }

    pub fn to(self, audience: Audience) -> Reply {
        Reply { audience, ..self }
    }

    pub fn is_private(&self) -> bool {
        matches!(self.audience, Audience::Private | Audience::Refused)
    }

    /// The reply as plain text.
    pub fn text(&self, language: &Language) -> String {
        let mut text = String::with_capacity(160);
        self.line.push_text(language, &mut text);
        if !self.small.is_empty() {
            text.push('\n');
            self.small.push_text(language, &mut text);
        }
        text
    }

    /// Visits the parts of the line and of the small print, which is where names are.
    pub fn for_each_part(&self, mut visit: impl FnMut(&Part)) {
        self.line.for_each_part(&mut visit);
        self.small.for_each_part(&mut visit);
    }

    pub fn for_each_part_mut(&mut self, mut visit: impl FnMut(&mut Part)) {
        self.line.for_each_part_mut(&mut visit);
        self.small.for_each_part_mut(&mut visit);
    }
}

impl<L: Into<Words>> From<L> for Reply {
    fn from(line: L) -> Reply {
        Reply { line: line.into(), ..Reply::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    /// Everyone where the event came from.
    #[default]
    Public,
    /// Every connected chat.
    Announcement,
    /// The speaker alone, and never the overlay.
    Private,
    /// The speaker alone where that is possible, else a short mention or the overlay's small slot.
    Refused,
}

impl Audience {
    /// For one player: in private where buttons are played, and elsewhere in the only way that they will see.
    pub fn speaker_at(origin: &Origin) -> Audience {
        if origin.replies == ReplyRoute::Buttons { Audience::Private } else { Audience::Public }
    }
}

/// Pressing a button is the same as its owner typing its command.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: Words,
    /// Without the prefix: `pick B3`.
    pub command: Text,
    /// Who may press it.
    pub owners: Vec<PlayerId>,
    pub enabled: bool,
    /// A row whose buttons have this is one choice among many: a menu with this title, where a platform has menus.
    pub menu: Option<Words>,
}

impl Button {
    pub fn new(label: impl Into<Words>, command: &str, owners: &[PlayerId]) -> Button {
        Button { label: label.into(), command: command.into(), owners: owners.into(), enabled: true, menu: None }
    }
}

/// Why a rule said no. Check before recording: facts that a turn has already recorded stay.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", reason.to_text(english()))]
pub struct Refusal {
    pub reason: Words,
    /// For a limit, when it lifts.
    pub until: Option<UtcTime>,
}

impl Refusal {
    /// A refusal that only staff can meet, in the panel or the API, which are in English.
    pub fn for_staff(reason: impl Into<Text>) -> Refusal {
        Words::own(reason.into()).into()
    }

    /// The reason as a reply, which says whom it is for.
    pub fn addressed_to(self, player: Part) -> Words {
        words!("refusal", player, reason = self.reason)
    }

    pub fn limit(reason: impl Into<Words>, until: UtcTime) -> Refusal {
        Refusal { reason: reason.into(), until: Some(until) }
    }
}

impl<L: Into<Words>> From<L> for Refusal {
    fn from(reason: L) -> Refusal {
        Refusal { reason: reason.into(), until: None }
    }
}

/// What a rule returns.
pub type Ruling<T = ()> = Result<T, Refusal>;

/// A moment that other tools may want to react to.
#[derive(Clone, Debug, PartialEq, Serialize, schemars::JsonSchema)]
pub struct Milestone {
    /// `goal_reached`, `critical_hit`, `duel_won` or `rare_find`.
    pub kind: &'static str,
    /// Who did it, as the name goes on air.
    pub player: String,
    /// The goal, the beaten fighter or the item.
    pub subject: String,
    /// The damage, the rounds or the number found.
    pub amount: u64,
    /// The players that `player` and `subject` name.
    #[serde(skip)]
    pub named: [Option<PlayerId>; 2],
}
