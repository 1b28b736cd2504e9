//! YouTube's live chat, polled no faster than the daily quota allows. A reply would cost ten polls, so none is sent.

mod api;
mod cursor;
mod messages;

use std::sync::Mutex;
use std::time::Duration;

use cursor::ChatCursor;
use garde::Validate;
use rampart_core::settings::SettingsError;
use rampart_core::text::clean;
use rampart_shared::Text;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tokio::time::{Instant, sleep};

use crate::platforms::core::payload::{items, time, word};
use crate::platforms::core::{About, Adapter, Address, Attempt, Context, Failure, Secret};

const SHORTEST_POLL_MS: u64 = 200;
const LONGEST_ASKED_POLL_MS: u64 = 60_000;

#[derive(SmartDefault, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default)]
#[schemars(extend("required" = ["video", "api_key"]))]
#[garde(allow_unvalidated)]
pub struct YouTube {
    /// # Stream
    /// The link to the live or scheduled stream.
    video: String,
    /// # API key
    api_key: Option<Secret>,
    /// # Hours of streaming a day
    /// Chat is read as often as makes the quota last this long. Fewer hours make it quicker.
    #[default = 8]
    #[garde(range(min = 1, max = 24))]
    stream_hours: u32,
    /// # Daily quota
    /// In units, as Google's console shows it. Lower it if other tools use the same project.
    #[default = 10_000]
    #[garde(range(min = 1000))]
    daily_quota: u32,
    /// # Cost of a poll
    /// In units.
    #[default = 5]
    #[garde(range(min = 1, max = 50))]
    poll_cost: u32,
    /// # Tokens for a membership
    /// What a new or gifted membership is worth. 0 ignores them.
    #[default = 500]
    #[garde(range(max = 100_000))]
    member_tokens: u32,
    /// # Tokens for a Jewel
    #[default = 1]
    #[garde(range(max = 1000))]
    jewel_tokens: u32,
    /// # API address
    #[default(Address::fixed("https://www.googleapis.com/youtube/v3"))]
    api_url: Address,
    /// When the last request has been paid for. It outlasts a link, so that retries keep to the pace too.
    #[serde(skip)]
    paid_until: Mutex<Option<Instant>>,
}

impl Adapter for YouTube {
    const ABOUT: About = About {
        misses_tips: false,
        ..About::new(
            "youtube",
            "YouTube",
            &[
                "At https://console.cloud.google.com make a project, and enable the YouTube Data API v3 in it.",
                "Under Credentials, make an API key and paste it here.",
                "Paste the link to your public or unlisted stream. Each new stream has a link of its own.",
                "Chat is read every 15 seconds, so that Google's daily quota lasts eight hours. Replies appear on \
                 the overlay.",
            ],
        )
    };

    fn check(&mut self) -> Result<(), SettingsError> {
        let shape = || SettingsError::new("video", "must be the link to one stream, such as youtube.com/watch?v=ID");
        self.video = video_id(&self.video).ok_or_else(shape)?;
        self.api_url.require("api_url", "http")
    }

    fn subject(&self) -> String {
        self.video.clone()
    }

    async fn run(&self, context: &Context) -> Attempt {
        let chat = self.find_chat(context).await?;
        let mut place = ChatCursor::load(context).await?;
        let mut is_backlog = true;
        loop {
            let mut query = vec![("liveChatId", &*chat), ("part", "id,snippet,authorDetails"), ("maxResults", "2000")];
            query.extend((!place.page.is_empty()).then_some(("pageToken", &*place.page)));
            let page = self.get(context, "liveChat/messages", &query, self.poll_cost).await?;
            place.note_if_left_too_long(context);
            context.heard();
            context.connected();

            let messages = items(&page["items"]);
            let events = messages.iter().flat_map(|message| messages::read(self, context, message, is_backlog));
            let is_end =
                page["offlineAt"].is_string() || messages.iter().any(|it| it["snippet"]["type"] == "chatEndedEvent");
            place = ChatCursor {
                page: word(&page["nextPageToken"]).unwrap_or(place.page),
                at: context.service_time(),
                is_end,
            };
            place.commit(context, events.collect()).await;
            is_backlog = place.page.is_empty();
            if is_end {
                return Err(api::offline());
            }
            let asked = page["pollingIntervalMillis"].as_u64().unwrap_or_default();
            sleep(Duration::from_millis(asked.clamp(SHORTEST_POLL_MS, LONGEST_ASKED_POLL_MS))).await;
        }
    }
}

impl YouTube {
    async fn find_chat(&self, context: &Context) -> Result<Text, Failure> {
        let found = self.get(context, "videos", &[("part", "liveStreamingDetails"), ("id", &self.video)], 1).await?;
        let details = &found["items"][0]["liveStreamingDetails"];
        if !details.is_object() {
            return Err(Failure::fatal("YouTube has no public or unlisted stream at that link."));
        } else if details["actualEndTime"].is_string() {
            ChatCursor::close(context, details["actualEndTime"].as_str().and_then(time)).await?;
            return Err(Failure::fatal("This stream has ended. Paste the link to the next one."));
        }
        // A scheduled stream's chat is open already, and reading it would use up the quota before the show.
        let due = details["scheduledStartTime"].as_str().and_then(time);
        if let Some(due) = due.filter(|_| details["actualStartTime"].is_null()) {
            let wait_ms = (due.ms_since(context.service_time()) / 10).clamp(60_000, 300_000);
            let message = "The stream has not started yet. Its chat is read once it has.".into();
            return Err(Failure::Retry { message, after: Duration::from_millis(wait_ms.unsigned_abs()) });
        }
        word(&details["activeLiveChatId"]).ok_or_else(api::offline)
    }
}

/// The id in a stream's link, wherever on YouTube it was copied from.
fn video_id(typed: &str) -> Option<String> {
    let typed = clean(typed);
    let marks = ["?v=", "&v=", "youtu.be/", "/live/", "/video/", "/embed/", "/shorts/"];
    let id = match marks.iter().find_map(|mark| typed.split_once(mark)) {
        Some((_, rest)) => rest.split(['/', '?', '&', '#']).next()?,
        None => &typed,
    };
    (id.len() == 11 && id.bytes().all(|c| c.is_ascii_alphanumeric() || b"-_".contains(&c))).then(|| id.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_is_understood_however_it_is_pasted() {
        for typed in [
            " aB3_-fGh1jK\n",
            "https://www.youtube.com/watch?v=aB3_-fGh1jK&t=5s",
            "youtu.be/aB3_-fGh1jK?si=x",
            "https://youtube.com/live/aB3_-fGh1jK?feature=share",
            "https://studio.youtube.com/video/aB3_-fGh1jK/livestreaming",
            "https://www.youtube.com/live_chat?is_popout=1&v=aB3_-fGh1jK",
        ] {
            assert_eq!(video_id(typed).as_deref(), Some("aB3_-fGh1jK"), "{typed}");
        }
        for typed in ["", "@mira", "https://www.youtube.com/@mira/live", "two words!!"] {
            assert_eq!(video_id(typed), None, "{typed}");
        }
    }
}
