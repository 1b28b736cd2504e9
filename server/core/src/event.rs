//! What comes in, in the same shape from every platform.

use rampart_shared::{PlayerId, Role, Text, UtcTime};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::Key;
use crate::defaults::is_default;
use crate::session::SessionKey;

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// With `source`, what makes a repeat recognisable.
    pub id: Text,
    pub source: Text,
    pub user: User,
    pub kind: EventKind,
    pub origin: Origin,
    /// The platform's own timestamp, which times reactions more fairly than our clock.
    pub sent_at: Option<UtcTime>,
}

impl Event {
    pub fn key(&self) -> Key {
        Key::new(&self.source, &self.id)
    }

    pub fn is_tip(&self) -> bool {
        matches!(self.kind, EventKind::Tip(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum EventKind {
    /// A line of chat, which may be a command.
    Chat(String),
    /// A command that the platform has already taken apart, by its full name: `foodfight throw`.
    Command {
        name: Text,
        options: Vec<(Text, Given)>,
    },
    /// A button of the viewer's page. It has no user, since the session says whose it is.
    Press(Box<Press>),
    Tip(Tip),
    /// The stream has started or stopped. It has no user.
    Stream {
        live: bool,
    },
    /// The platform took back the tip with this event's id. If that has yet to come, it will be a repeat.
    Reversal,
    /// The user brought their own stream's audience.
    Raid {
        viewers: u32,
    },
    Follow,
    /// More about a user who is already known, such as their picture.
    Profile,
    /// The platform banned the user for good, or lifted its ban.
    Ban {
        banned: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Press {
    pub session: SessionKey,
    /// The page's own name for it, which its answer repeats.
    pub id: Text,
    /// The same words as in chat.
    pub command: Text,
}

/// The value of an option, from a platform that tells users and groups apart.
#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    Text(String),
    User(User),
    /// A platform's role, by a name that its admins chose.
    Group(Text),
    Everyone,
    Bot,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct User {
    /// The platform's stable id.
    pub id: Text,
    pub login: Text,
    /// The display name, or empty to use the login.
    pub name: Text,
    /// `None` when the event does not say, which acts as a viewer and leaves the account's role as it was.
    pub role: Option<Role>,
    pub avatar: Option<String>,
    /// The login was typed freely, as on a tip service, so it proves nothing and carries no role.
    pub unverified: bool,
    /// With a typed login, the source and id of a chat account that the service vouches for.
    pub known_as: Option<Box<(Text, Text)>>,
}

pub const TOKEN: &str = "TOKEN";
pub const BITS: &str = "BITS";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tip {
    pub amount: Decimal,
    /// [`TOKEN`], [`BITS`] or an ISO 4217 code.
    pub currency: Text,
    pub kind: TipKind,
    /// The subs in a gift, or the months that are paid for at once. 0 is read as one.
    pub count: u32,
    pub note: String,
    pub anonymous: bool,
    /// Sent before the connection was first made: recorded, and not played.
    pub before_connection: bool,
    /// The money may not have arrived, so it is in no total and waits for a moderator.
    pub unconfirmed: bool,
    pub by_hand: Option<Box<ByHand>>,
}

/// What was paid, as its platform put it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Paid {
    #[schemars(with = "String")]
    pub amount: Decimal,
    pub currency: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: TipKind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub count: u32,
}

/// What a platform's viewers pay in, and so how they are told prices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PayForm {
    Tokens,
    Bits,
    Money,
}

/// A missed tip, entered in the panel.
#[derive(Clone, Debug, PartialEq)]
pub struct ByHand {
    pub staff: Text,
    /// Who is credited, in place of the event's user.
    pub player: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TipKind {
    #[default]
    Tip,
    Subscription,
    /// Subs or memberships, bought for others.
    Gift,
    /// A platform's own goods, such as Kicks or jewels.
    Present,
    Charity,
    FanClub,
    /// Free channel points, which play and never count as tipped.
    Reward,
}

/// Where an event came from. A game keeps this to speak there later.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Origin {
    /// The connection's name. Empty for the API, the panel and timers.
    pub connection: Text,
    /// `None` on a platform with a single room, where channel rules do not apply.
    pub channel: Option<Box<Channel>>,
    /// The most that the sender may do, whatever its users claim or were granted.
    pub role_cap: Role,
    pub replies: ReplyRoute,
    /// Whether what happens here may be shown on the overlay.
    pub on_air: bool,
    /// How far behind the players here see the overlay, at the least.
    pub stream_delay_ms: u32,
    /// Whether the free games go on here between shows.
    #[serde(default, skip_serializing_if = "is_default")]
    pub free_play: bool,
    /// Whether replies must carry whole games, since the players here may not be watching the overlay.
    #[serde(default, skip_serializing_if = "is_default")]
    pub every_step: bool,
}

/// What the viewer's page has for a connection's name. No real one has a colon.
const PAGE: &str = ":page";

impl Origin {
    pub const USUAL_STREAM_DELAY_MS: u32 = 4000;

    /// The room itself: timers and the panel.
    pub fn room() -> Origin {
        Origin::new("", ReplyRoute::Overlay)
    }

    pub fn page() -> Origin {
        Origin { role_cap: Role::Viewer, ..Origin::new(PAGE, ReplyRoute::Buttons) }
    }

    /// Whether this is the viewer's page.
    pub fn is_page(&self) -> bool {
        self.connection == PAGE
    }

    pub fn new(connection: &str, replies: ReplyRoute) -> Origin {
        Origin {
            connection: connection.into(),
            channel: None,
            role_cap: Role::Admin,
            replies,
            on_air: true,
            stream_delay_ms: 0,
            free_play: false,
            every_step: replies != ReplyRoute::Overlay,
        }
    }

    /// Whether public replies to this place are shown on the overlay.
    pub fn reads_the_overlay(&self) -> bool {
        self.on_air && matches!(self.replies, ReplyRoute::Overlay | ReplyRoute::Caller)
    }

    pub fn is_same_place(&self, other: &Origin) -> bool {
        self.connection == other.connection && self.channel == other.channel
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Channel {
    pub id: Text,
    pub name: Text,
    /// For a thread, the channel that it is in.
    pub parent: Option<Box<Channel>>,
}

/// How replies get back to the speaker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReplyRoute {
    /// The platform posts them as lines of chat.
    Chat,
    /// The platform posts them with their buttons, so its players need not watch the overlay.
    Buttons,
    /// They are returned to an API caller, who may not post them: public ones also go on the overlay.
    Caller,
    /// The platform cannot carry them: public ones and refusals go on the overlay.
    Overlay,
}
