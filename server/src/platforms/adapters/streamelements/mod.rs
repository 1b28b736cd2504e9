//! StreamElements: its own tips, and the chat of YouTube and Kick. The cheers and subs that it relays are not asked for.

mod astro;
mod relay;
mod tips;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use garde::Validate;
use rampart_core::settings::SettingsError;
use reqwest::Method;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use url::Url;

use crate::platforms::core::payload::{self, Exact, word};
use crate::platforms::core::{About, Adapter, Address, Attempt, Context, Failure, Secret};

#[derive(Serialize, Deserialize, JsonSchema, Validate)]
#[garde(allow_unvalidated)]
pub struct StreamElements {
    /// # JWT token
    /// Of the channel whose tipping page you use.
    token: Secret,
    /// # Read chat
    /// With the token of a YouTube or Kick channel, its chat is read too.
    #[serde(default = "usually")]
    chat: bool,
    /// # Socket address
    #[serde(default = "usual_url")]
    url: Address,
    /// # API address
    #[serde(default = "usual_api_url")]
    api_url: Address,
}

fn usually() -> bool {
    true
}

fn usual_url() -> Address {
    Address::fixed("wss://astro.streamelements.com")
}

fn usual_api_url() -> Address {
    Address::fixed("https://api.streamelements.com/kappa/v2")
}

impl Adapter for StreamElements {
    const ABOUT: About = About {
        misses_tips: false,
        ..About::new(
            "streamelements",
            "StreamElements",
            &[
                "Open https://streamelements.com/dashboard/account/channels",
                "Switch to the channel whose tipping page you use. Each linked platform has a token of its own, and \
                 the wrong one connects and hears nothing.",
                "Paste its JWT token here.",
                "For YouTube or Kick chat without a Google project or a tunnel, make a connection with that \
                 channel's token.",
            ],
        )
    };

    fn check(&mut self) -> Result<(), SettingsError> {
        self.url.require("url", "ws")?;
        self.api_url.require("api_url", "http")
    }

    /// The channel that the token names, so that another channel's past is not caught up on.
    fn subject(&self) -> String {
        let claims = self.token.expose().split('.').nth(1).and_then(|part| BASE64_URL_SAFE_NO_PAD.decode(part).ok());
        word(&payload::parse(&claims.unwrap_or_default())["channel"]).unwrap_or_default().into()
    }

    async fn run(&self, context: &Context) -> Attempt {
        let last_heard = context.last_heard();
        let me = self.get(context, self.api_url.at("channels/me")).await?;
        let channel = word(&me["_id"])
            .ok_or_else(|| Failure::retry("StreamElements named no channel. Paste the JWT token again."))?;
        context.doubt_stream_after_outage().await;
        let mut socket = astro::subscribe(self, context, &channel).await?;
        // Its history has only its own tips, and none of the Super Chats that it passes on.
        if self.chat && me["provider"] == "youtube" && last_heard.is_some() {
            context.may_have_missed_tips(last_heard);
        }
        context.connected();
        // The socket is already listening, so no tip falls between the two. One that comes by both counts once.
        tokio::select! {
            ended = astro::listen(context, &mut socket) => ended,
            never = context.keep_up(tips::CATCH_UP, || tips::catch_up(self, context, &channel)) => match never {},
        }
    }
}

impl StreamElements {
    async fn get(&self, context: &Context, url: Url) -> Result<Value, Failure> {
        let response = context.request(Method::GET, url)?.bearer_auth(self.token.expose()).send().await?;
        context.note_date(&response);
        context.answer(response).await.map(|Exact(answer)| answer)
    }
}
