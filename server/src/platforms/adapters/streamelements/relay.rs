//! Chat from YouTube and Kick, which is passed on as they sent it.
//!
//! A message keeps its platform's source and id, so it is the same player's and counts once if it also comes directly.

use std::time::Duration;

use rampart_core::event::Event;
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
    let is_kicks_too = source == kick::Kick::ABOUT.kind && context.sharing.config_of(source).is_some();
    for event in events.into_iter().map(|event| Event { source: source.into(), ..event }) {
        if is_kicks_too {
            let context = context.clone();
            tokio::spawn(async move {
                tokio::time::sleep(HEAD_START).await;
                context.deliver(event);
            });
        } else {
            context.deliver(event);
        }
    }
}
