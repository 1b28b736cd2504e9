//! How far the chat has been read. YouTube keeps only its latest messages, and none once the stream is over.

use rampart_core::event::Event;
use rampart_shared::{Text, UtcTime};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::platforms::core::{Attempt, Context, Failure};

/// A longer time without a poll may have lost some messages.
const SURELY_KEPT_MS: i64 = 5 * 60_000;

/// It is stored as the connection's cursor.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ChatCursor {
    /// The next page, or empty to begin with the latest messages.
    pub page: Text,
    /// Everything up to this time has been read.
    pub at: UtcTime,
    /// Whether the chat had said that nothing follows.
    pub is_end: bool,
}

impl ChatCursor {
    pub async fn load(context: &Context) -> Result<ChatCursor, Failure> {
        let stored = context.cursor().await?.and_then(|place| serde_json::from_str(&place).ok());
        Ok(stored.unwrap_or(ChatCursor { at: context.made_at(), ..ChatCursor::default() }))
    }

    pub async fn commit(&self, context: &Context, events: Vec<Event>) {
        // With a cursor it is turned away only by a connection that is stopping.
        let _ = context.commit(events, Some(json!(self).to_string())).await;
    }

    pub fn note_if_left_too_long(&self, context: &Context) {
        if context.service_time().ms_since(self.at) > SURELY_KEPT_MS {
            context.may_have_missed_tips(Some(self.at));
        }
    }

    /// Gives up a page that YouTube has refused. The latest messages then come again, and count once.
    pub async fn start_over(context: &Context) {
        context.may_have_missed_tips(None);
        ChatCursor { at: context.service_time(), ..ChatCursor::default() }.commit(context, Vec::new()).await;
    }

    /// The stream is over, so whatever was left unread is a gap.
    pub async fn close(context: &Context, ended_at: Option<UtcTime>) -> Attempt {
        let place = ChatCursor::load(context).await?;
        if !place.is_end && ended_at.is_none_or(|ended| ended > place.at) {
            context.may_have_missed_tips(Some(place.at));
            ChatCursor { is_end: true, ..place }.commit(context, Vec::new()).await;
        }
        Ok(())
    }
}
