//! How far the chat has been read. YouTube keeps only its latest messages, and none once the stream is over.

use rampart_core::event::Event;
use rampart_shared::{Text, UtcTime};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::YouTube;
use crate::platforms::core::{Context, Failure};

/// A longer time without a page may have lost some messages.
const SURELY_KEPT_MS: i64 = 5 * 60_000;

/// It is stored as the connection's cursor.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ChatCursor {
    /// The stream whose chat it is.
    pub video: Text,
    /// The channel of a pasted stream, which may be private by the time that the next one is looked for.
    pub channel: Text,
    /// The next page, or empty to begin with the latest messages.
    pub page: Text,
    /// Everything up to this time has been read.
    pub at: UtcTime,
    /// Whether the chat was read until the stream went off the air.
    pub is_end: bool,
}

impl ChatCursor {
    pub async fn load(config: &YouTube, context: &Context) -> Result<ChatCursor, Failure> {
        let stored = context.cursor().await?.and_then(|place| serde_json::from_str(&place).ok());
        let mut place = stored.unwrap_or(ChatCursor { at: context.made_at(), ..ChatCursor::default() });
        if place.video.is_empty() {
            place.video = config.video.as_deref().unwrap_or_default().into();
        }
        Ok(place)
    }

    pub async fn commit(&self, context: &Context, events: Vec<Event>) {
        // With a cursor it is turned away only by a connection that is stopping.
        let _ = context.commit(events, Some(json!(self).to_string())).await;
    }

    pub fn note_if_left_too_long(&self, context: &Context) {
        if !self.is_end && context.service_time().ms_since(self.at) > SURELY_KEPT_MS {
            context.may_have_missed_tips(Some(self.at));
        }
    }

    /// The stream is over, so whatever was left unread is a gap.
    pub async fn close(&mut self, context: &Context, ended_at: UtcTime) {
        if !std::mem::replace(&mut self.is_end, true) {
            if ended_at > self.at {
                context.may_have_missed_tips(Some(self.at));
            }
            self.commit(context, Vec::new()).await;
        }
    }
}
