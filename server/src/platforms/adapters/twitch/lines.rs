//! From chat's lines to events.

use rampart_core::amount::parse_money;
use rampart_core::event::{BITS, Event, EventKind, Tip, TipKind, User};
use rampart_shared::{Role, UtcTime};
use rust_decimal::Decimal;
use serde_json::Value;

use super::{Twitch, avatars, subs};
use crate::platforms::core::Context;
use crate::platforms::core::irc_line::IrcLine;
use crate::platforms::core::payment::money;

/// The accounts that Twitch puts in place of an anonymous cheerer and an anonymous gifter.
const ANONYMOUS: [(&str, &str); 2] = [("407665396", "ananonymouscheerer"), ("274598607", "ananonymousgifter")];

pub(super) fn event(config: &Twitch, context: &Context, line: &IrcLine) -> Option<Event> {
    // Shared chat copies every linked room's messages here, bits and all.
    let is_foreign = line.tag("source-room-id").is_some_and(|source| Some(source) != line.tag("room-id"));
    if is_foreign || !line.param(0).strip_prefix('#')?.eq_ignore_ascii_case(&config.channel) {
        return None;
    }
    let sent_at = line.tag("tmi-sent-ts").and_then(|ms| ms.parse().ok()).map(UtcTime);
    let kind = match line.command {
        "PRIVMSG" => message(line)?,
        "USERNOTICE" => notice(config, context, line)?,
        "CLEARCHAT" if line.tag("ban-duration").is_none() => {
            let user = User { id: line.tag("target-user-id")?.into(), login: line.param(1).into(), ..User::default() };
            return Some(context.ban(user, true, sent_at));
        }
        _ => return None,
    };
    Some(context.event(line.tag("id")?, speaker(line)?, kind, sent_at))
}

pub(super) fn is_anonymous(user: &User) -> bool {
    ANONYMOUS.iter().any(|(id, login)| user.id == id || user.login == login)
}

fn speaker(line: &IrcLine) -> Option<User> {
    let badges = line.tag("badges").unwrap_or_default();
    let has = |wanted| badges.split(',').any(|badge| badge.split('/').next() == Some(wanted));
    let role = if has("broadcaster") {
        Role::Admin
    } else if has("moderator") || has("lead_moderator") || line.tag("mod").is_some_and(|is_mod| is_mod == "1") {
        Role::Moderator
    } else {
        Role::Viewer
    };
    Some(User {
        id: line.tag("user-id")?.into(),
        login: line.tag("login").unwrap_or(line.nick().into()).into(),
        name: line.tag("display-name").unwrap_or_default().into(),
        role: Some(role),
        avatar: line.tag("msg-param-profileImageURL").and_then(|url| avatars::checked(&url)),
        ..User::default()
    })
}

fn message(line: &IrcLine) -> Option<EventKind> {
    let text = line.text().unwrap_or_default();
    let answered = line.tag("reply-parent-display-name");
    let text =
        answered.and_then(|name| text.strip_prefix('@')?.strip_prefix(&*name)?.strip_prefix(' ')).unwrap_or(text);
    match line.tag("bits").and_then(|bits| parse_money(&bits).ok()) {
        Some(amount) => tip(line, Tip { amount, currency: BITS.into(), note: text.into(), ..Tip::default() }),
        None => Some(EventKind::Chat(text.into())),
    }
}

fn notice(config: &Twitch, context: &Context, line: &IrcLine) -> Option<EventKind> {
    let number = |tag| line.tag(tag).and_then(|number| number.parse::<u32>().ok());
    let paid = match &*line.tag("msg-id")? {
        "raid" => return Some(EventKind::Raid { viewers: number("msg-param-viewerCount").unwrap_or(0) }),
        "charitydonation" => {
            let amount = number("msg-param-donation-amount").zip(number("msg-param-exponent"));
            let amount = amount.and_then(|(amount, places)| Decimal::try_new(amount.into(), places).ok());
            let currency = line.tag("msg-param-donation-currency").as_deref().into();
            Tip { kind: TipKind::Charity, ..context.legible(money(amount, &currency, &Value::Null))? }
        }
        _ => subs::read(config, context, line)?,
    };
    tip(line, Tip { note: line.param(1).into(), ..paid })
}

fn tip(line: &IrcLine, tip: Tip) -> Option<EventKind> {
    Some(EventKind::Tip(Tip { anonymous: tip.anonymous || is_anonymous(&speaker(line)?), ..tip }))
}
