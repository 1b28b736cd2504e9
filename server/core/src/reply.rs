//! What is said to players: replies, their buttons, and refusals.

use rampart_shared::{Part, PlayerId, Text, UtcTime};

use crate::event::{Origin, ReplyRoute};
use crate::words;
use crate::words::{Language, Words, english};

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
    pub kind: ReplyKind,
    /// Names an ongoing thing, such as one run. A platform that can edit messages updates that thing's message.
    pub topic: Option<Text>,
    /// Other places that should hear this, such as the other fighter's chat.
    pub also_to: Vec<Origin>,
    /// A widget already shows this, so the overlay need not repeat it in words.
    pub has_widget: bool,
    /// The player has just been refused in the same way, or typed a move twice. Neither chat nor the overlay says it.
    pub repeated: bool,
    /// The player whose next move in a game puts this out of date, and off the overlay.
    pub awaits: Option<PlayerId>,
    /// For a reaction's line, the connection where its cause came from, or else the source of its player.
    pub reacts_to: Option<Text>,
}

/// How much a viewer of the stream would miss without a reply. See [`crate::voice`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ReplyKind {
    /// An answer, a payment, a challenge or a result worth telling.
    #[default]
    Main,
    /// What a busy chat can do without, such as a social play, whose gist is in the overlay's feed.
    Minor,
    /// A step of a run or a duel, which its players follow on the overlay.
    Step,
}

impl ReplyKind {
    pub fn step_if(is_step: bool) -> ReplyKind {
        if is_step { ReplyKind::Step } else { ReplyKind::Main }
    }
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
    /// Who may press it. With no owners, anyone may.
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
    /// Only a caller who is owed an answer hears it.
    pub is_quiet: bool,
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
        Refusal { reason: reason.into(), until: Some(until), is_quiet: false }
    }

    /// For a move that was typed before its player could see that it was no longer wanted.
    pub fn quiet(reason: impl Into<Words>) -> Refusal {
        Refusal { reason: reason.into(), until: None, is_quiet: true }
    }
}

/// What a rule returns.
pub type Ruling<T = ()> = Result<T, Refusal>;
