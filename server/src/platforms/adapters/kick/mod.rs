//! Kick. Events come by signed webhook, which the app alone can subscribe to. Replies need a sign-in as well.

mod api;
mod events;
mod replies;
mod webhook;

use std::sync::Mutex;
use std::time::Duration;

use axum::http::Method;
use axum::response::Response;
use garde::Validate;
use rampart_core::settings::SettingsError;
use rampart_core::text::clean;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use smart_default::SmartDefault;
use tokio::sync::watch;
use url::Url;

pub use self::events::chat_event;
use crate::platforms::core::payment::Reward;
use crate::platforms::core::{About, Adapter, Address, Attempt, Context, Hook, Secret};

/// Kick drops subscriptions without a word, and may change its key.
const CHECK_EVERY: Duration = Duration::from_secs(300);

#[derive(SmartDefault, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default)]
#[schemars(extend("required" = ["channel", "client_id", "client_secret"]))]
#[garde(allow_unvalidated)]
pub struct Kick {
    /// # Channel
    /// Its name, or its address on kick.com.
    channel: String,
    /// # Client ID
    #[garde(length(max = 100))]
    client_id: String,
    /// # Client secret
    client_secret: Option<Secret>,
    /// # Redirect URL
    /// The app's, such as http://localhost:7420/hooks/kick. Without one, replies appear on the overlay.
    redirect_url: Option<String>,
    /// # US cents for a sub
    /// What a sub, a renewal or a gifted sub is worth. 0 ignores them.
    #[default = 500]
    #[garde(range(max = 100_000))]
    sub_tokens: u32,
    /// # Confirm gifts from
    /// Kick reports a gift even if its card was declined. One of this many subs or more waits for a moderator, or none at 0.
    #[default = 5]
    #[garde(range(max = 1000))]
    confirm_gifts_from: u32,
    /// # Tokens for a KICK
    #[default = 1]
    #[garde(range(max = 1000))]
    kick_tokens: u32,
    /// # Channel-point rewards
    /// Rewards that play as tokens. They never count as tipped.
    #[garde(length(max = 50), dive)]
    rewards: Vec<Reward>,
    /// # Sign-in address
    #[default(Address::fixed("https://id.kick.com/oauth"))]
    oauth_url: Address,
    /// # API address
    #[default(Address::fixed("https://api.kick.com/public/v1"))]
    api_url: Address,
    #[serde(skip)]
    known: watch::Sender<Option<Known>>,
    #[serde(skip)]
    sign_in: Mutex<Option<replies::SignIn>>,
}

/// What it takes to believe a webhook. It is kept as the cursor, so that they are taken while Kick's API is down.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Known {
    broadcaster: i64,
    public_key: Vec<u8>,
}

impl Adapter for Kick {
    const ABOUT: About = About {
        takes_hooks: true,
        ..About::new(
            "kick",
            "Kick",
            &[
                "Give Rampart a public https:// address, with a tunnel or a reverse proxy.",
                "At https://kick.com/settings/developer make an app with the scopes for events and for writing to \
                 chat. Switch its webhooks on, to that address followed by /hooks/ and this connection's name.",
                "Enter the channel, and the app's client ID and secret.",
                "For replies in chat, make the webhook's address the app's redirect URL too, and enter it here. \
                 Save, open the address that appears, and sign in as the account that should speak.",
            ],
        )
    };

    fn check(&mut self) -> Result<(), SettingsError> {
        let shape = || SettingsError::new("channel", "must be the name in the channel's address: kick.com/NAME");
        self.channel = slug(&self.channel).ok_or_else(shape)?;
        self.client_id = clean(&self.client_id).into();
        self.redirect_url = self.redirect_url.as_deref().map(redirect_url).transpose()?;
        self.oauth_url.require("oauth_url", "http")?;
        self.api_url.require("api_url", "http")
    }

    fn subject(&self) -> String {
        self.channel.clone()
    }

    async fn run(&self, context: &Context) -> Attempt {
        loop {
            let app = api::App::sign_in(self, context).await?;
            let known = app.look_up().await?;
            if self.known.send_replace(Some(known.clone())).as_ref() != Some(&known) {
                let _ = context.commit(Vec::new(), Some(json!(known).to_string())).await;
            }
            app.subscribe(known.broadcaster).await?;
            context.connected();
            tokio::time::sleep(CHECK_EVERY).await;
        }
    }

    async fn run_beside(&self, context: &Context) {
        context.keep_up(replies::PART, || replies::run(self, context)).await;
    }

    async fn hook(&self, context: &Context, hook: Hook) -> Response {
        if hook.request.method == Method::POST {
            webhook::take(self, context, hook).await
        } else {
            replies::come_back(self, hook.request.uri.query().unwrap_or_default())
        }
    }
}

fn slug(typed: &str) -> Option<String> {
    let typed = clean(typed).to_lowercase();
    let name = match typed.split_once("kick.com/") {
        Some((_, path)) => path.split(['/', '?', '#']).find(|segment| *segment != "popout")?,
        None => typed.trim_start_matches(['#', '@']),
    };
    let is_plain = name.bytes().all(|c| c.is_ascii_alphanumeric() || b"-_".contains(&c));
    (is_plain && (1..=25).contains(&name.len())).then(|| name.into())
}

fn redirect_url(typed: &str) -> Result<String, SettingsError> {
    let typed = clean(typed);
    let reason = match Url::parse(&typed).ok().filter(|url| url.path().contains("/hooks/")) {
        None => "must be Rampart's address, followed by /hooks/ and this connection's name",
        Some(url) if url.host_str() == Some("127.0.0.1") => "must say localhost, since Kick does not take 127.0.0.1",
        Some(_) => return Ok(typed.into()),
    };
    Err(SettingsError::new("redirect_url", reason))
}
