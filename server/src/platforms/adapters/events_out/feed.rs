//! A WebSocket that other tools connect to.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use axum::extract::{FromRequestParts, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use garde::Validate;
use rampart_core::settings::SettingsError;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tokio::sync::Semaphore;
use tokio::time::{interval, timeout};

use super::notices::{Notices, bodies};
use super::{about, check_strength, every_happening, keep_to_milestones};
use crate::platforms::core::{About, Adapter, Attempt, Context, Hook, Secret, payload};

const MOST_LISTENERS: usize = 32;
/// A ping keeps proxies from closing a quiet socket, and shows up a dead one.
const PING_EVERY: Duration = Duration::from_secs(20);

#[derive(Serialize, Deserialize, JsonSchema, Validate)]
#[garde(allow_unvalidated)]
pub struct Feed {
    /// # Key
    /// Make one up, of 16 or more letters and digits.
    key: Secret,
    /// # Every happening
    /// Switch this off to send only the milestones, such as a goal that is reached.
    #[serde(default = "every_happening")]
    every_happening: bool,
    #[serde(skip, default = "places")]
    places: Arc<Semaphore>,
}

fn places() -> Arc<Semaphore> {
    Arc::new(Semaphore::new(MOST_LISTENERS))
}

impl Adapter for Feed {
    const ABOUT: About = About {
        takes_hooks: true,
        ..about(
            "feed",
            "Events out: WebSocket",
            &[
                "Make up a key, and keep a copy: it is not shown again.",
                "In Streamer.bot or another tool, add a WebSocket client for ws://127.0.0.1:7420/hooks/NAME?key=KEY, \
                 with this connection's name and your key.",
                "It gets a message for each goal reached, raid and follow, and for all else that happens in the games.",
            ],
        )
    };

    fn check(&mut self) -> Result<(), SettingsError> {
        let fits_a_url = self.key.expose().bytes().all(|c| c.is_ascii_alphanumeric() || b"-_".contains(&c));
        if !fits_a_url {
            return Err(SettingsError::new("key", "can have only letters, digits, - and _"));
        }
        check_strength("key", &self.key)
    }

    fn upgrade(stored: &mut Map<String, Value>) {
        keep_to_milestones(stored);
    }

    async fn run(&self, context: &Context) -> Attempt {
        context.connected();
        std::future::pending().await
    }

    async fn hook(&self, context: &Context, Hook { mut request, .. }: Hook) -> Response {
        let key = payload::form_field(request.uri.query().unwrap_or_default().as_bytes(), "key");
        if !key.is_some_and(|key| self.key.matches(&key)) {
            return (StatusCode::UNAUTHORIZED, "key: that is not this feed's key").into_response();
        }
        let Ok(place) = self.places.clone().try_acquire_owned() else {
            return (StatusCode::TOO_MANY_REQUESTS, "this feed has as many listeners as it takes").into_response();
        };
        let (context, notices) = (context.clone(), Notices::new(context, self.every_happening));
        let serve = async move |socket| {
            context.stopping.run_until_cancelled(tell(&context, notices, socket)).await;
            drop(place);
        };
        let upgrade = WebSocketUpgrade::from_request_parts(&mut request, &()).await;
        upgrade.map(|upgrade| upgrade.max_message_size(4096).on_upgrade(serve)).into_response()
    }
}

/// Ends when the listener goes away or stalls.
async fn tell(context: &Context, mut notices: Notices, mut socket: WebSocket) -> Option<()> {
    let mut pings = interval(PING_EVERY);
    loop {
        let messages = tokio::select! {
            notices = notices.next() => {
                context.saw_event();
                bodies(context, notices).await.into_iter().flatten().map(Message::text).collect()
            }
            _ = pings.tick() => vec![Message::Ping(Default::default())],
            heard = socket.recv() => heard?.ok().map(|_| Vec::new())?,
        };
        for message in messages {
            timeout(context.stall_limit(), socket.send(message)).await.ok()?.ok()?;
        }
    }
}
