//! An event as the API takes it.

use std::borrow::Cow;

use rampart_core::amount::parse_money;
use rampart_core::event::{Channel, Event, EventKind, Origin, ReplyRoute, TOKEN, Tip, User};
use rampart_core::settings::MoneySettings;
use rampart_shared::{Role, Text, UtcTime};
use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::auth::Caller;

pub const LONGEST_ID: usize = 200;
const LONGEST_SOURCE: usize = 40;
const LONGEST_NAME: usize = 1000;
pub const LONGEST_TEXT: usize = 2000;
const LONGEST_DELAY_MS: u32 = 60_000;

/// Fields that it does not know are ignored.
#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "Event")]
#[serde(expecting = "an event object")]
pub struct WireEvent<'a> {
    /// With `source`, what makes a repeat recognisable.
    #[serde(borrow)]
    #[schemars(with = "String")]
    id: &'a RawValue,
    #[serde(borrow)]
    source: Cow<'a, str>,
    #[serde(rename = "type")]
    kind: Kind,
    /// An anonymous tip needs none, nor does a `stream` event.
    #[serde(borrow)]
    user: Option<WireUser<'a>>,
    /// The line of chat, or a tip's note.
    text: Option<String>,
    /// A decimal, as a string or a number.
    #[serde(borrow)]
    #[schemars(with = "Option<String>")]
    amount: Option<&'a RawValue>,
    /// `TOKEN` (the default), `BITS` or an ISO 4217 code.
    #[schemars(with = "Option<String>")]
    currency: Option<Text>,
    anonymous: Option<bool>,
    /// Whether a `stream` event is its start or its end.
    live: Option<bool>,
    /// How many came with a raid.
    viewers: Option<u32>,
    #[schemars(with = "Option<String>")]
    channel: Option<Text>,
    /// For a thread, the channel that it is in.
    #[schemars(with = "Option<String>")]
    parent_channel: Option<Text>,
    /// When the viewer sent it, in milliseconds since 1970. It times reactions in minigames.
    sent_at: Option<UtcTime>,
    /// How far behind the viewer sees the overlay, at the least. It lengthens their minigames' windows. 4000 by default.
    stream_delay_ms: Option<u32>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "EventType")]
#[serde(rename_all = "snake_case")]
enum Kind {
    Tip,
    Chat,
    Stream,
    Raid,
    Follow,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "User")]
#[serde(expecting = "a user object")]
struct WireUser<'a> {
    #[serde(borrow)]
    #[schemars(with = "String")]
    id: &'a RawValue,
    #[schemars(with = "String")]
    login: Text,
    /// The display name.
    #[schemars(with = "Option<String>")]
    name: Option<Text>,
    role: Option<Role>,
}

/// Reads one event. The error starts with the field at fault.
pub fn parse(json: &str, caller: &Caller) -> Result<Event, String> {
    if !json.starts_with('{') {
        return Err("event: must be a JSON object".into());
    }
    // Tracking the path is slow, so it is done only to explain a failure.
    let wire: WireEvent = serde_json::from_str(json).or_else(|_| {
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(|error| explain(&error))
    })?;
    wire.checked(caller)
}

fn explain(error: &serde_path_to_error::Error<serde_json::Error>) -> String {
    let (path, reason) = (error.path().to_string(), error.inner().to_string());
    let reason = reason.rsplit_once(" at line ").map_or(reason.as_str(), |(reason, _)| reason);
    match (path.as_str(), reason.strip_prefix("missing field `").map(|field| field.trim_end_matches('`'))) {
        (".", Some(field)) => format!("{field}: is required"),
        (".", None) => format!("event: {reason}"),
        (_, Some(field)) => format!("{path}.{field}: is required"),
        (_, None) => format!("{path}: {reason}"),
    }
}

impl WireEvent<'_> {
    fn checked(self, caller: &Caller) -> Result<Event, String> {
        let id = identifier("id", self.id)?;
        let source: Text = required("source", self.source.as_ref(), LONGEST_SOURCE)?.into();
        if !caller.speaks_for(&source) {
            return Err("source: this needs a token that may speak for that source".into());
        }
        self.text.iter().try_for_each(|text| within("text", text, LONGEST_TEXT))?;
        let anonymous = matches!(self.kind, Kind::Tip) && self.anonymous.unwrap_or(false);
        let user = match self.user {
            _ if anonymous || matches!(self.kind, Kind::Stream) => User::default(),
            Some(user) => user.checked()?,
            None => return Err("user: is required".into()),
        };
        let kind = match self.kind {
            Kind::Chat => EventKind::Chat(self.text.ok_or("text: is required")?),
            Kind::Stream if caller.role < Role::Moderator => return Err("type: this needs a moderator's token".into()),
            Kind::Stream => EventKind::Stream { live: self.live.ok_or("live: is required")? },
            Kind::Follow => EventKind::Follow,
            Kind::Raid if !caller.may_tip => return Err("type: a raid needs a token that may send tips".into()),
            Kind::Raid => EventKind::Raid { viewers: self.viewers.ok_or("viewers: is required")? },
            Kind::Tip if !caller.may_tip => return Err("type: this token may not send tips".into()),
            Kind::Tip => EventKind::Tip(Tip {
                amount: amount(self.amount.ok_or("amount: is required")?)?,
                currency: currency(self.currency)?,
                note: self.text.unwrap_or_default(),
                anonymous,
                ..Tip::default()
            }),
        };
        let parent = channel("parent_channel", self.parent_channel, None)?;
        let origin = Origin {
            channel: channel("channel", self.channel, parent)?,
            role_cap: caller.role,
            stream_delay_ms: self.stream_delay_ms.unwrap_or(Origin::USUAL_STREAM_DELAY_MS),
            every_step: self.stream_delay_ms == Some(0),
            ..Origin::new("", ReplyRoute::Caller)
        };
        if origin.stream_delay_ms > LONGEST_DELAY_MS {
            return Err(format!("stream_delay_ms: can be at most {LONGEST_DELAY_MS}"));
        }
        Ok(Event { id, source, user, kind, origin, sent_at: self.sent_at })
    }
}

impl WireUser<'_> {
    fn checked(self) -> Result<User, String> {
        let name = self.name.unwrap_or_default();
        within("user.name", &name, LONGEST_NAME)?;
        required("user.login", &self.login, LONGEST_NAME)?;
        Ok(User { id: identifier("user.id", self.id)?, login: self.login, name, role: self.role, ..User::default() })
    }
}

pub fn within(field: &str, text: &str, longest: usize) -> Result<(), String> {
    let fits = text.len() <= longest || text.chars().count() <= longest;
    if fits { Ok(()) } else { Err(format!("{field}: can be at most {longest} characters long")) }
}

pub fn required<'t>(field: &str, text: &'t str, longest: usize) -> Result<&'t str, String> {
    within(field, text, longest)?;
    if text.trim().is_empty() { Err(format!("{field}: cannot be empty")) } else { Ok(text) }
}

/// A string, or a whole number taken digit for digit.
fn identifier(field: &str, raw: &RawValue) -> Result<Text, String> {
    let id = match raw.get() {
        digits if digits.bytes().all(|byte| byte.is_ascii_digit()) => digits.into(),
        other => serde_json::from_str::<Text>(other).map_err(|_| format!("{field}: must be a string"))?,
    };
    required(field, &id, LONGEST_ID)?;
    Ok(id)
}

/// A number is read from its digits, never through a float.
fn amount(raw: &RawValue) -> Result<Decimal, String> {
    let digits: Text = match raw.get() {
        quoted if quoted.starts_with('"') => serde_json::from_str(quoted).unwrap_or_default(),
        number if number.contains(['e', 'E']) => {
            Decimal::from_scientific(number).map(|exact| exact.to_string().into()).unwrap_or_default()
        }
        number => number.into(),
    };
    parse_money(&digits).map_err(|error| format!("amount: {error}"))
}

pub fn currency(given: Option<Text>) -> Result<Text, String> {
    let code = given.map_or(TOKEN.into(), |code| Text::from(code.trim()).to_uppercase());
    let is_known = code == TOKEN || MoneySettings::is_currency(&code);
    if is_known { Ok(code) } else { Err("currency: must be TOKEN, BITS or a three-letter code such as USD".into()) }
}

fn channel(field: &str, name: Option<Text>, parent: Option<Box<Channel>>) -> Result<Option<Box<Channel>>, String> {
    let Some(name) = name.filter(|name| !name.is_empty()) else { return Ok(None) };
    within(field, &name, LONGEST_ID)?;
    Ok(Some(Box::new(Channel { id: name.clone(), name, parent })))
}
