//! What the room says to the chats.
//!
//! A chat of plain lines takes them from an [`Outbox`]. A platform with richer messages renders a [`ReplyStream`] itself.

mod audit;
mod outbox;
mod queue;
mod render;
mod routing;

use std::time::Duration;

pub use audit::audit_line;
pub use outbox::Outbox;
use rampart_core::event::{Channel, User};
pub use routing::{ReplyStream, RoutedReply};

/// What a chat allows.
#[derive(Clone, Debug)]
pub struct ChatLimits {
    pub longest: Length,
    /// Each pair allows at most that many lines in any span of that length.
    pub rates: Vec<(usize, Duration)>,
    /// Whether one user can be told something in private. If not, refusals are public and private replies are unsaid.
    pub whispers: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Length {
    Chars(usize),
    Bytes(usize),
}

impl Length {
    fn allows(self, text: &str) -> bool {
        match self {
            Length::Chars(most) => text.chars().count() <= most,
            Length::Bytes(most) => text.len() <= most,
        }
    }
}

/// A line that may be sent now, as it is.
#[derive(Clone, Debug, PartialEq)]
pub struct ChatLine {
    /// `None` stands for the connection's only channel, or for all of them.
    pub channel: Option<Channel>,
    /// The one user who may see it.
    pub whisper_to: Option<User>,
    /// Whether it must stay unsaid if it cannot be whispered. A refusal need not.
    pub is_secret: bool,
    pub text: String,
}
