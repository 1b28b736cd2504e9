//! YouTube's live chat, read no faster than the daily quota allows. A reply would cost ten reads, so none is sent.

mod api;
mod chat;
mod cursor;
mod finder;
mod links;
mod messages;
mod pages;
mod quota;

use std::sync::Mutex;

use garde::Validate;
use rampart_core::event::Event;
use rampart_core::settings::SettingsError;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use smart_default::SmartDefault;

use crate::platforms::core::{About, Adapter, Address, Attempt, Context, Secret};
use crate::sync::lock;

#[derive(SmartDefault, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default)]
#[schemars(extend("required" = ["api_key"]))]
#[garde(allow_unvalidated)]
pub struct YouTube {
    /// # Channel
    /// Its @handle, or its address on youtube.com.
    channel: Option<String>,
    /// # API key
    api_key: Option<Secret>,
    /// # Unlisted stream
    /// The link to a stream that the channel does not list. Public ones are found without it.
    video: Option<String>,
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
    /// # US cents for a membership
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
    /// These outlast a link, so that retries keep to the pace too.
    #[serde(skip)]
    chat_budget: quota::Budget,
    #[serde(skip)]
    search_budget: quota::Budget,
    #[serde(skip)]
    found: Mutex<finder::Found>,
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
                "Enter your channel. Each public stream is then found by itself, within about two minutes.",
                "Chat is read at a pace that makes Google's daily quota last eight hours. Replies appear on the overlay.",
            ],
        )
    };

    fn check(&mut self) -> Result<(), SettingsError> {
        // A stream's link names its channel too.
        if self.video.is_none() && self.channel.as_deref().is_some_and(links::is_video_link) {
            self.video = self.channel.take();
        }
        let channel =
            || SettingsError::new("channel", "must be the channel's @handle or its address: youtube.com/@NAME");
        let video = || SettingsError::new("video", "must be the link to one stream, such as youtube.com/watch?v=ID");
        self.channel = self.channel.as_deref().map(|typed| links::channel(typed).ok_or_else(channel)).transpose()?;
        self.video = self.video.as_deref().map(|typed| links::video_id(typed).ok_or_else(video)).transpose()?;
        if self.channel.is_none() && self.video.is_none() {
            return Err(SettingsError::new("channel", "is needed"));
        }
        self.api_url.require("api_url", "http")
    }

    fn subject(&self) -> String {
        self.channel.clone().or(self.video.clone()).unwrap_or_default()
    }

    async fn run(&self, context: &Context) -> Attempt {
        loop {
            let known = lock(&self.found).live.clone();
            let live = match known {
                Some(live) => live,
                None => finder::until_live(self, context).await?,
            };
            let ended = chat::read(self, context, &live).await;
            // Only a fault of the network leaves it sure that the stream is still on.
            lock(&self.found).live = matches!(ended, Err(api::Trouble::Broken(_))).then_some(live);
            ended?;
        }
    }
}

/// The events in a message that another service has passed on. They are worth what they would be on a connection of
/// YouTube's own, even one that is off, since either may bring a message first.
pub fn relayed_events(context: &Context, message: &Value) -> Vec<Event> {
    let own = context.sharing.config_of(YouTube::ABOUT.kind).and_then(|config| serde_json::from_value(config).ok());
    messages::read(&own.unwrap_or_default(), context, message, false)
}
