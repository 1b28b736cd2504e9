//! Reading one stream's chat. `streamList` hands over messages as they are typed, for as long as YouTube keeps the call
//! open, and costs what a poll does. A poll begins the reading, and stands in whenever such a call comes to nothing.

use std::time::Duration;

use rampart_shared::{Text, UtcTime};
use serde_json::Value;
use tokio::time::{Instant, sleep, timeout};

use super::api::Trouble;
use super::cursor::ChatCursor;
use super::finder::Live;
use super::pages::Pages;
use super::{YouTube, messages};
use crate::platforms::core::payload::{items, time, word};
use crate::platforms::core::{Context, net};

const SHORTEST_PAUSE_MS: u64 = 200;
const LONGEST_ASKED_PAUSE_MS: u64 = 60_000;
const LONGEST_CALL: Duration = Duration::from_secs(24 * 3600);
const POLL_AFTER_A_REFUSAL_FOR: Duration = Duration::from_secs(15 * 60);
/// A chat stays open, and takes Super Chats, for a while after its stream. One that is never closed is left after this,
/// in time for a restarted stream to be found within the same show.
const READ_WHILE_OFFLINE_MS: i64 = 6 * 60_000;

struct Reader<'a> {
    config: &'a YouTube,
    context: &'a Context,
    live: &'a Live,
    place: ChatCursor,
    /// Whether the next page holds the chat's past.
    is_backlog: bool,
    offline_at: Option<UtcTime>,
    asked_pause_ms: u64,
}

/// Returns `Ok` once there is no more to read.
pub(super) async fn read(config: &YouTube, context: &Context, live: &Live) -> Result<(), Trouble> {
    let mut place = ChatCursor::load(config, context).await?;
    if place.video != live.video {
        place = ChatCursor {
            video: live.video.clone(),
            channel: place.channel,
            at: context.made_at(),
            ..ChatCursor::default()
        };
    }
    place.at = place.at.max(live.started);
    let mut reader = Reader { config, context, live, place, is_backlog: true, offline_at: None, asked_pause_ms: 0 };
    let (mut is_streamed, mut polls_until) = (false, Instant::now());
    for calls in 1u64.. {
        match reader.call(is_streamed).await {
            Ok(true) => is_streamed = Instant::now() >= polls_until && !reader.is_backlog,
            Err(Trouble::Ended) => {
                reader.end().await;
                return Ok(());
            }
            Err(Trouble::Refused(_)) if is_streamed => {
                (is_streamed, polls_until) = (false, Instant::now() + POLL_AFTER_A_REFUSAL_FOR);
            }
            Ok(false) | Err(_) if is_streamed => is_streamed = false,
            Ok(false) => return Err(net::unreadable().into()),
            Err(Trouble::PageLost) => reader.start_over().await,
            Err(trouble) => return Err(trouble),
        }
        if reader.is_abandoned() {
            // A video that is still listed as live is found again and again, and each look into its chat has a cost.
            if calls == 1 {
                config.search_budget.charge(config.search_time(config.poll_cost));
            }
            break;
        }
        let asked_ms = if is_streamed { 0 } else { reader.asked_pause_ms };
        sleep(Duration::from_millis(asked_ms.clamp(SHORTEST_PAUSE_MS, LONGEST_ASKED_PAUSE_MS))).await;
    }
    Ok(())
}

impl Reader<'_> {
    /// Returns whether any page came. A silence ends a call, since a quiet chat and a dead link look alike.
    async fn call(&mut self, is_streamed: bool) -> Result<bool, Trouble> {
        let Reader { config, context, .. } = *self;
        config.chat_budget.until_paid().await;
        config.chat_budget.charge(config.chat_time());
        let mut query =
            vec![("liveChatId", &*self.live.chat), ("part", "id,snippet,authorDetails"), ("maxResults", "2000")];
        query.extend((!self.place.page.is_empty()).then_some(("pageToken", &*self.place.page)));
        let (request, patience) = match is_streamed {
            true => (
                config.request(context, "liveChat/messages/stream", &query)?.timeout(LONGEST_CALL),
                context.stall_limit(),
            ),
            false => (config.request(context, "liveChat/messages", &query)?, LONGEST_CALL),
        };
        let Ok(pages) = timeout(patience, Pages::open(context, request)).await else { return Ok(false) };
        let (mut pages, mut has_read) = (pages?, false);
        while !self.is_abandoned()
            && let Some(page) = timeout(patience, pages.next()).await.unwrap_or(Ok(None))?
        {
            self.take(&page).await;
            has_read = true;
        }
        Ok(has_read)
    }

    async fn take(&mut self, page: &Value) {
        let Reader { config, context, is_backlog, .. } = *self;
        self.place.note_if_left_too_long(context);
        context.heard();
        context.connected();
        self.offline_at = page["offlineAt"].as_str().and_then(time);
        let is_offline = self.offline_at.is_some();
        let mut events = Vec::from_iter(context.stream_announced(!is_offline));
        events.extend(items(&page["items"]).iter().flat_map(|it| messages::read(config, context, it, is_backlog)));
        if let Some(next) = word(&page["nextPageToken"]) {
            self.place.page = next;
        }
        (self.place.at, self.place.is_end) = (context.service_time(), is_offline);
        self.place.commit(context, events).await;
        self.is_backlog = self.place.page.is_empty();
        self.asked_pause_ms = page["pollingIntervalMillis"].as_u64().unwrap_or_default();
    }

    fn is_abandoned(&self) -> bool {
        self.offline_at.is_some_and(|at| self.context.service_time().ms_since(at) > READ_WHILE_OFFLINE_MS)
    }

    /// The end of a chat that was being read is no gap. Of any other, the next look at the video tells.
    async fn end(&mut self) {
        self.place.is_end |= !self.is_backlog;
        self.place.commit(self.context, Vec::from_iter(self.context.stream_announced(false))).await;
    }

    /// Gives up a page that YouTube has refused. The latest messages then come again, and count once.
    async fn start_over(&mut self) {
        self.context.may_have_missed_tips(Some(self.place.at));
        (self.place.page, self.place.at, self.is_backlog) = (Text::default(), self.context.service_time(), true);
        self.place.commit(self.context, Vec::new()).await;
    }
}
