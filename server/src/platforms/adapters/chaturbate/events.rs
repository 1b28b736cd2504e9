//! From the feed's events to ours. One that cannot be read is skipped, and costs its neighbours nothing.

use rampart_core::amount::parse_money;
use rampart_core::event::{Event, EventKind, TOKEN, Tip, TipKind, User};
use rampart_shared::{Role, UtcTime};
use serde_json::Value;

use super::Chaturbate;
use crate::platforms::core::{Context, payment};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Poll {
    /// It gives the room's latest events, which may be from before the connection was made.
    First,
    /// The first after an outage.
    CatchingUp,
    Live,
}

pub(super) fn last_id(events: &[Value]) -> Option<String> {
    events.iter().rev().find_map(|event| event["id"].as_str()).map(String::from)
}

/// Of the broadcast's starts and stops only the last is told, since the others are over.
pub(super) fn read_all(config: &Chaturbate, context: &Context, events: &[Value], poll: Poll) -> Vec<Event> {
    let is_about_the_stream = |event: &Value| event["method"] == "broadcastStart" || event["method"] == "broadcastStop";
    let last_change = events.iter().rposition(is_about_the_stream);
    let each = |(place, event): (usize, &Value)| match Some(place) == last_change {
        true => context.stream_announced(event["method"] == "broadcastStart"),
        false => read(config, context, event, poll),
    };
    events.iter().enumerate().filter_map(each).collect()
}

fn read(config: &Chaturbate, context: &Context, event: &Value, poll: Poll) -> Option<Event> {
    let (id, object) = (event["id"].as_str()?, &event["object"]);
    let sent_at = time_in(id);
    let is_backlog =
        sent_at.is_some_and(|sent| poll == Poll::First && sent < context.made_at() || context.is_before_restore(sent));
    let is_stale = poll != Poll::Live && sent_at.is_some_and(|sent| context.is_stale(sent));
    let tip = |tokens: &Value, note: &str, anonymous| {
        let amount = context.legible(parse_money(tokens.to_string().trim_matches('"')).ok())?;
        let (currency, note) = (TOKEN.into(), note.trim_start_matches(['|', ' ']).into());
        Some(EventKind::Tip(Tip { amount, currency, note, anonymous, before_connection: is_backlog, ..Tip::default() }))
    };
    let user = user(object);
    // A private message has the same shape as chat, so only the method tells them apart.
    let kind = match event["method"].as_str()? {
        "tip" => {
            let note = object["tip"]["message"].as_str().unwrap_or_default();
            tip(&object["tip"]["tokens"], note, object["tip"]["isAnon"] == true || user.is_none())?
        }
        "mediaPurchase" if config.media_purchases => tip(&object["media"]["tokens"], "", true)?,
        "fanclubJoin" => {
            let join = payment::tokens(TipKind::FanClub, 1, config.fan_club_tokens)?;
            EventKind::Tip(Tip { anonymous: user.is_none(), before_connection: is_backlog, ..join })
        }
        "follow" if !is_backlog && !is_stale => return Some(context.follow(user?)),
        "chatMessage" if user.is_some() && !is_backlog && !is_stale => {
            EventKind::Chat(object["message"]["message"].as_str()?.into())
        }
        _ => return None,
    };
    // The feed names an anonymous tipper too.
    let user = user.filter(|_| !matches!(&kind, EventKind::Tip(tip) if tip.anonymous));
    // The time in an id is not documented, so games go by our own clock.
    Some(context.event(id, user.unwrap_or_default(), kind, None))
}

/// An id starts with the time in milliseconds, if its first number is large enough to be one.
fn time_in(id: &str) -> Option<UtcTime> {
    id.split('-').next()?.parse().ok().filter(|ms| *ms > 1_000_000_000_000).map(UtcTime)
}

fn user(object: &Value) -> Option<User> {
    let user = &object["user"];
    let login = user["username"].as_str().or(user["user"].as_str()).filter(|login| !login.is_empty())?;
    let is_host = object["broadcaster"].as_str().is_some_and(|host| host.eq_ignore_ascii_case(login));
    let role = match () {
        () if is_host || user["isOwner"] == true => Role::Admin,
        () if user["isMod"] == true => Role::Moderator,
        () => Role::Viewer,
    };
    Some(User { id: login.to_lowercase().into(), login: login.into(), role: Some(role), ..User::default() })
}
