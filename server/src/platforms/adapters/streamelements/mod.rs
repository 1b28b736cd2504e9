//! StreamElements. Only its own tips are asked for: the cheers and subs that it relays count on their platform.

mod astro;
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
use crate::platforms::core::{About, Adapter, Address, Attempt, Context, Failure, Secret, net};

#[derive(Serialize, Deserialize, JsonSchema, Validate)]
#[garde(allow_unvalidated)]
pub struct StreamElements {
    /// # JWT token
    /// Of the channel whose tipping page you use.
    token: Secret,
    /// # Socket address
    #[serde(default = "usual_url")]
    url: Address,
    /// # API address
    #[serde(default = "usual_api_url")]
    api_url: Address,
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
        let me = self.get(context, self.api_url.at("channels/me")).await?;
        let channel = word(&me["_id"]).ok_or_else(|| Failure::retry("StreamElements named no channel."))?;
        let mut socket = astro::subscribe(self, context, &channel).await?;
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
        net::json(net::success(response)?).await.map(|Exact(answer)| answer)
    }
}
