//! From a line in a channel to an event.

use rampart_core::event::{Channel, Event, EventKind, User};
use rampart_shared::{Role, UtcTime};

use super::Irc;
use super::roster::Roster;
use crate::platforms::core::irc_line::IrcLine;
use crate::platforms::core::{Context, payload};

/// Only the games' channels are read: never a private message, nor anything from before `since`.
pub(super) fn event(config: &Irc, context: &Context, roster: &Roster, line: &IrcLine, since: UtcTime) -> Option<Event> {
    let channel = config.channels.iter().find(|channel| roster.same(channel, line.param(0)))?;
    let sent_at = line.tag("time").and_then(|time| payload::time(&time));
    if sent_at.is_some_and(|sent| sent < since) {
        return None;
    }
    let network = config.network();
    let role = if roster.moderates(channel, line.nick()) { Role::Moderator } else { Role::Viewer };
    let id = format!("{network}:{}", identity(roster, line)?).into();
    let user = User { id, login: line.nick().into(), role: Some(role), ..User::default() };
    let id = line.tag("msgid").map_or_else(crate::secret::generate, |id| format!("{network}:{id}"));
    let mut event = context.event(id, user, EventKind::Chat(unformatted(line.text()?)), sent_at);
    event.origin.channel = Some(Box::new(Channel { id: channel.into(), name: channel.into(), parent: None }));
    Some(event)
}

/// Anyone can take a free nick, so it is no part of this.
fn identity(roster: &Roster, line: &IrcLine) -> Option<String> {
    if let Some(account) = line.tag("account").filter(|account| account != "*") {
        return Some(format!("account:{}", roster.fold(&account)));
    }
    let (user, host) = line.prefix.split_once('!')?.1.split_once('@')?;
    Some(format!("host:{user}@{}", host.to_ascii_lowercase()))
}

/// Takes out bold, colours and the like.
fn unformatted(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some(at) = text.find(['\x02', '\x03', '\x04', '\x0F', '\x11', '\x16', '\x1D', '\x1E', '\x1F']) {
        plain += &text[..at];
        let rest = &text[at + 1..];
        text = match text.as_bytes()[at] {
            3 => after_colours(rest, 2, 10),
            4 => after_colours(rest, 6, 16),
            _ => rest,
        };
    }
    plain + text
}

/// Skips a colour of up to so many digits, and a background after a comma.
fn after_colours(text: &str, digits: usize, radix: u32) -> &str {
    let length = |text: &str| text.chars().take(digits).take_while(|c| c.is_digit(radix)).count();
    let rest = &text[length(text)..];
    match rest.strip_prefix(',') {
        Some(background) if length(text) > 0 && length(background) > 0 => &background[length(background)..],
        _ => rest,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formatting_is_taken_out() {
        assert_eq!(unformatted("\x02\x0304,12!pick\x0F \x04FF00aaB\x03033\x03,é\x1D"), "!pick B3,é");
    }
}
