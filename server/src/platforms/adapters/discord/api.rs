//! Requests to Discord, within its rate limits.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, USER_AGENT};
use serde_json::Value;
use tokio::time::{Instant, sleep_until};
use twilight_http::api_error::ApiError;
use twilight_http::error::ErrorType;
pub use twilight_http::request::Method;
use twilight_http::request::RequestBuilder;
use twilight_http::{Client, Response};
use url::Position;

use super::Discord;
use crate::platforms::core::{Address, Context, Failure};
use crate::sync::lock;

const TRIES: u32 = 4;
const UNKNOWN_MESSAGE: u64 = 10008;
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// Its message completes "because".
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refused {
    #[error("the message was deleted")]
    Gone,
    #[error("the bot may not see or write there")]
    Forbidden,
    #[error("Discord's rate limit was reached")]
    Limited,
    #[error("Discord could not be reached")]
    Unreachable,
    #[error("Discord answered with HTTP status {0}")]
    Status(u16),
}

impl From<twilight_http::Error> for Refused {
    fn from(error: twilight_http::Error) -> Refused {
        match error.kind() {
            ErrorType::Response { error: ApiError::General(it), .. } if it.code == UNKNOWN_MESSAGE => Refused::Gone,
            ErrorType::Response { status, .. } if status.get() == 403 => Refused::Forbidden,
            ErrorType::Response { status, .. } if status.is_client_error() => Refused::Status(status.get()),
            ErrorType::Unauthorized => Refused::Status(401),
            ErrorType::RequestCanceled => Refused::Limited,
            _ => Refused::Unreachable,
        }
    }
}

/// When the next request about one channel, server or interaction may go.
type Lane = Arc<tokio::sync::Mutex<Instant>>;

pub struct Api {
    client: Client,
    address: Address,
    context: Context,
    lanes: Mutex<HashMap<String, Lane>>,
}

impl Api {
    pub fn new(config: &Discord, context: &Context) -> Api {
        let address = config.api_url.clone();
        let host = address[Position::BeforeHost..Position::AfterPath].trim_end_matches('/').to_owned();
        let client = Client::builder().token(config.token().into()).proxy(host, address.scheme() == "http");
        let client = client.timeout(context.stall_limit()).build();
        Api { client, address, context: context.clone(), lanes: Mutex::default() }
    }

    /// A request outside the client, which would send first answers one at a time and hide a rate limit at start.
    pub fn direct(&self, method: reqwest::Method, path: &str) -> Result<reqwest::RequestBuilder, Failure> {
        let agent = concat!("DiscordBot (rampart, ", env!("CARGO_PKG_VERSION"), ")");
        let request = self.context.request(method, self.address.at(&format!("api/v10/{path}")))?;
        Ok(request.header(USER_AGENT, agent).header(AUTHORIZATION, self.client.token().unwrap_or_default()))
    }

    /// Sends `body` unless it is null, after the earlier requests about the same thing.
    pub async fn call(&self, method: Method, path: &str, body: &Value) -> Result<Value, Refused> {
        let lane = self.lane(path);
        let mut free_at = lane.lock().await;
        let mut tries = 0;
        loop {
            sleep_until(*free_at).await;
            tries += 1;
            match self.send(method, path, body).await.map_err(Refused::from) {
                Ok(response) => {
                    *free_at = Instant::now() + pause_after(&response).unwrap_or_default();
                    return Ok(serde_json::from_slice(&response.bytes().await.unwrap_or_default()).unwrap_or_default());
                }
                // A message that may have been posted is not posted again.
                Err(Refused::Unreachable) if method != Method::Post && tries < TRIES => {}
                Err(Refused::Limited) if tries < TRIES => {}
                Err(refused) => return Err(refused),
            }
            *free_at = Instant::now() + Duration::from_secs(1 << tries);
        }
    }

    async fn send(&self, method: Method, path: &str, body: &Value) -> Result<Response<()>, twilight_http::Error> {
        // An interaction's token that has run out must not be taken for the bot's.
        let request = RequestBuilder::raw(method, path.into()).use_authorization_token(!path.starts_with("webhooks"));
        let mut response = self.client.request(if body.is_null() { request } else { request.json(body) }.build()?);
        // Left alone, the client repeats at once and without end a request that met the global limit.
        let is_sent = AtomicBool::new(false);
        response.set_pre_flight(move || !is_sent.swap(true, Ordering::Relaxed));
        response.await
    }

    fn lane(&self, path: &str) -> Lane {
        let depth = if path.starts_with("channels") { 2 } else { 3 };
        let resource = path.split('/').take(depth).collect::<Vec<_>>().join("/");
        let (mut lanes, now) = (lock(&self.lanes), Instant::now());
        lanes.retain(|_, lane| Arc::strong_count(lane) > 1 || lane.try_lock().is_ok_and(|free_at| *free_at > now));
        lanes.entry(resource).or_insert_with(|| Arc::new(now.into())).clone()
    }
}

/// The client heeds these headers only once it has been refused, and Discord blocks those who are refused often.
fn pause_after(response: &Response<()>) -> Option<Duration> {
    let number = |wanted| {
        let (_, value) = response.headers().find(|(name, _)| *name == wanted)?;
        str::from_utf8(value).ok()?.parse::<f64>().ok()
    };
    let seconds = number("x-ratelimit-reset-after").filter(|_| number("x-ratelimit-remaining") == Some(0.0))?;
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(LONGEST_WAIT))
}
