//! What the page's socket carries. A frame is one struct whatever its kind, which keeps the page's reader small.

use serde::{Deserialize, Serialize};

use super::Tab;
use super::cards::is_default;
use crate::view::ShowPhase;
use crate::view::look::Theme;
use crate::{Line, ShowClock, Text, UtcTime};

/// The answer to `POST /session`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NewSession {
    pub code: Text,
    pub token: Text,
    /// All that has to be typed in chat.
    pub line: Text,
    /// How long the code works.
    pub seconds: u32,
}

/// What a page sends. One with no fields only asks whether the link is alive.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Request {
    /// The first frame has it.
    #[serde(skip_serializing_if = "is_default")]
    pub token: Option<Text>,
    /// In the first frame, it takes the place of `Accept-Language`.
    #[serde(skip_serializing_if = "is_default")]
    pub language: Option<Text>,
    /// Opens a tab, or has the open one drawn again.
    #[serde(skip_serializing_if = "is_default")]
    pub tab: Option<Tab>,
    /// Asks who has been playing lately.
    #[serde(skip_serializing_if = "is_default")]
    pub people: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub id: Option<Text>,
    #[serde(skip_serializing_if = "is_default")]
    pub command: Option<Text>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FrameKind {
    /// Nobody has typed the code yet.
    Waiting,
    /// The token is nobody's, and never will be.
    Ended,
    /// The same session has been opened somewhere else.
    Replaced,
    /// The viewer's own part, whole.
    State,
    /// The same, with only the sections that differ.
    Changes,
    /// The sections of a tab that every viewer is sent.
    Room,
    Result,
    #[default]
    Pong,
}

/// `S` is a section: already serialised on the server, and read on the page.
#[derive(Debug, Serialize, Deserialize)]
#[serde(default, bound(deserialize = "S: Deserialize<'de>"))]
pub struct Frame<S> {
    #[serde(rename = "type")]
    pub kind: FrameKind,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Text,
    #[serde(skip_serializing_if = "is_default")]
    pub coins: Option<u64>,
    #[serde(skip_serializing_if = "is_default")]
    pub tab: Option<Tab>,
    #[serde(skip_serializing_if = "is_default")]
    pub standing: Option<Standing>,
    #[serde(skip_serializing_if = "is_default")]
    pub look: Option<Look>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sections: Vec<S>,
    /// How a game ended.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ending: Vec<S>,
    /// What others have just done to the viewer.
    #[serde(skip_serializing_if = "is_default")]
    pub notices: Vec<Line>,
    #[serde(skip_serializing_if = "is_default")]
    pub people: Option<Vec<Person>>,
    #[serde(skip_serializing_if = "is_default")]
    pub id: Text,
    #[serde(skip_serializing_if = "is_default")]
    pub status: Option<Status>,
    #[serde(skip_serializing_if = "is_default")]
    pub replies: Option<Vec<Reply>>,
}

impl<S> Frame<S> {
    pub fn new(kind: FrameKind) -> Frame<S> {
        let (name, coins, tab, standing, look, sections, ending, notices, people, id, status, replies) =
            Default::default();
        Frame { kind, name, coins, tab, standing, look, sections, ending, notices, people, id, status, replies }
    }
}

impl<S> Default for Frame<S> {
    fn default() -> Frame<S> {
        Frame::new(FrameKind::default())
    }
}

/// How things stand, in every frame of the viewer's own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    pub phase: ShowPhase,
    pub clock: ShowClock,
    pub utc: UtcTime,
    /// Whether a game has taken the Play tab over.
    pub is_playing: bool,
    /// The ids of all the viewer's own sections, sent or not.
    pub ids: Vec<Text>,
    #[serde(skip_serializing_if = "is_default")]
    pub marks: Vec<Text>,
    /// When to ask for the tab again.
    #[serde(skip_serializing_if = "is_default")]
    pub redraw_at: Option<UtcTime>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Look {
    pub title: Text,
    pub theme: Theme,
    /// The streamer's colours.
    pub css: Text,
    pub build: Text,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub name: Text,
    /// What names them beyond doubt in a command.
    pub handle: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Applied,
    Refused,
    /// It is no command.
    Ignored,
    Duplicate,
    Invalid,
    /// Nothing could be stored. Sending it again is safe.
    Unavailable,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reply {
    pub text: Text,
    /// The page's sections show the same.
    #[serde(skip_serializing_if = "is_default")]
    pub step: bool,
}
