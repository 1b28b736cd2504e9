//! Chat from YouTube and Kick, which is passed on as they sent it.
//!
//! A message keeps its platform's source and id, so it is the same player's and counts once if it also comes directly.

use std::time::Duration;

use rampart_core::event::{Event, EventKind};
use serde_json::Value;

use crate::platforms::adapters::{kick, youtube};
use crate::platforms::core::{Adapter, Context};

/// Kick's own copy of a line has the speaker's badges and is answered in chat, so it is given time to come first.
const HEAD_START: Duration = Duration::from_secs(2);

pub(super) fn take(context: &Context, message: &Value) {
    let (source, events) = match &message["snippet"] {
        Value::Null => (kick::Kick::ABOUT.kind, Vec::from_iter(kick::chat_event(context, message))),
        _ => (youtube::YouTube::ABOUT.kind, youtube::relayed_events(context, message)),
    };
    let has_own_connection = context.sharing.has_connection_to(source);
    for event in events.into_iter().map(|event| Event { source: source.into(), ..event }) {
        match event.kind {
            _ if !has_own_connection => context.deliver(event),
            EventKind::Chat(_) if source == kick::Kick::ABOUT.kind => {
                let context = context.clone();
                tokio::spawn(async move {
                    tokio::time::sleep(HEAD_START).await;
                    context.deliver(event);
                });
            }
            EventKind::Chat(_) => context.deliver(event),
            // That connection's settings say what a payment is worth, and it keeps track of its bans.
            _ => {}
        }
    }
}
