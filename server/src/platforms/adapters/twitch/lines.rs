//! From chat's lines to events.

use rampart_core::amount::parse_money;
use rampart_core::event::{BITS, Event, EventKind, TOKEN, Tip, TipKind, User};
use rampart_shared::{Role, UtcTime};
use rust_decimal::Decimal;

use super::Twitch;
use crate::platforms::core::Context;
use crate::platforms::core::irc_line::IrcLine;
use crate::sync::lock;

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
        "USERNOTICE" => subscription(config, line)?,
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

fn subscription(config: &Twitch, line: &IrcLine) -> Option<EventKind> {
    let count = |tag| line.tag(tag).and_then(|count| count.parse::<u16>().ok()).unwrap_or(1).max(1);
    let (kind, subs) = match &*line.tag("msg-id")? {
        "sub" | "resub" => (TipKind::Subscription, 1),
        "submysterygift" | "anonsubmysterygift" => {
            let size = count("msg-param-mass-gift-count");
            lock(&config.bundles).open(line, size.into());
            (TipKind::Gift, size)
        }
        "subgift" | "anonsubgift" if !lock(&config.bundles).covers(line) => {
            (TipKind::Gift, count("msg-param-gift-months"))
        }
        _ => return None,
    };
    let each = match line.tag("msg-param-sub-plan").as_deref() {
        Some("3000") => config.tier3_tokens,
        Some("2000") => config.tier2_tokens,
        _ => config.tier1_tokens,
    };
    let amount = Some(Decimal::from(each) * Decimal::from(subs)).filter(|amount| !amount.is_zero())?;
    tip(
        line,
        Tip { amount, currency: TOKEN.into(), kind, count: subs.into(), note: line.param(1).into(), ..Tip::default() },
    )
}

fn tip(line: &IrcLine, tip: Tip) -> Option<EventKind> {
    let anonymous = is_anonymous(&speaker(line)?) || line.tag("msg-id").is_some_and(|id| id.starts_with("anon"));
    Some(EventKind::Tip(Tip { anonymous, ..tip }))
}
