//! Requests to Discord, within its rate limits.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub use reqwest::Method;
use reqwest::header::{AUTHORIZATION, USER_AGENT};
use reqwest::{RequestBuilder, Response};
use serde_json::Value;
use tokio::time::{Instant, sleep_until};

use super::Discord;
use crate::platforms::core::{Address, Context, Failure};
use crate::sync::lock;

/// Discord asks for the address and version of a bot's library, and lets more follow.
const AGENT: &str = concat!("DiscordBot (https://twilight.rs, 0.18) Rampart/", env!("CARGO_PKG_VERSION"));
/// This keeps within the limit of 50 requests a second.
const APART: Duration = Duration::from_millis(21);
const TRIES: u32 = 4;
const UNKNOWN_MESSAGE: u64 = 10008;
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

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

/// When the next request about one channel, server or interaction may go.
type Lane = Arc<tokio::sync::Mutex<Instant>>;

pub struct Api {
    token: String,
    address: Address,
    context: Context,
    lanes: Mutex<HashMap<String, Lane>>,
    /// When the next request of any lane may go. Those through an interaction's token are exempt.
    free_at: Mutex<Instant>,
}

impl Api {
    pub fn new(config: &Discord, context: &Context) -> Api {
        let (token, address) = (format!("Bot {}", config.token()), config.api_url.clone());
        Api { token, address, context: context.clone(), lanes: Mutex::default(), free_at: Instant::now().into() }
    }

    /// A request that waits in no lane.
    pub fn direct(&self, method: Method, path: &str) -> Result<RequestBuilder, Failure> {
        let request = self.context.request(method, self.address.at(&format!("api/v10/{path}")))?;
        let request = request.header(USER_AGENT, AGENT);
        // An interaction's token that has run out must not be taken for the bot's.
        Ok(if has_own_token(path) { request } else { request.header(AUTHORIZATION, &self.token) })
    }

    /// Sends `body` unless it is null, after the earlier requests about the same thing.
    pub async fn call(&self, method: Method, path: &str, body: &Value) -> Result<Value, Refused> {
        let lane = self.lane(path);
        let mut free_at = lane.lock().await;
        let mut tries = 0;
        loop {
            sleep_until(*free_at).await;
            while let Some(turn) = self.wait_for_turn(path) {
                sleep_until(turn).await;
            }
            tries += 1;
            match self.send(method.clone(), path, body, &mut free_at).await {
                // A message that may have been posted is not posted again.
                Err(Refused::Unreachable) if method != Method::POST && tries < TRIES => {
                    *free_at = Instant::now() + Duration::from_secs(1 << tries);
                }
                Err(Refused::Limited) if tries < TRIES => {}
                answer => return answer,
            }
        }
    }

    /// Takes the turn if it is free, and else says when to ask again.
    fn wait_for_turn(&self, path: &str) -> Option<Instant> {
        let (mut free_at, now) = (lock(&self.free_at), Instant::now());
        match () {
            () if has_own_token(path) => return None,
            () if *free_at > now => return Some(*free_at),
            () => *free_at = now + APART,
        }
        None
    }

    /// Moves the lane's `free_at`, or that of all lanes, as the answer says.
    async fn send(&self, method: Method, path: &str, body: &Value, free_at: &mut Instant) -> Result<Value, Refused> {
        let request = self.direct(method, path).map_err(|_| Refused::Unreachable)?;
        let request = if body.is_null() { request } else { request.json(body) };
        let response = request.send().await.map_err(|_| Refused::Unreachable)?;
        let (status, asked) = (response.status().as_u16(), number(&response, "retry-after"));
        let is_spent = number(&response, "x-ratelimit-remaining") == Some(0.0);
        *free_at = after(number(&response, "x-ratelimit-reset-after").filter(|_| is_spent).unwrap_or(0.0));
        let answer: Value = self.context.json(response).await.unwrap_or_default();
        Err(match status {
            200..300 => return Ok(answer),
            429 => {
                *free_at = after(answer["retry_after"].as_f64().or(asked).unwrap_or(2.0));
                if answer["global"] == true {
                    *lock(&self.free_at) = *free_at;
                }
                Refused::Limited
            }
            _ if answer["code"] == UNKNOWN_MESSAGE => Refused::Gone,
            403 => Refused::Forbidden,
            400..500 => Refused::Status(status),
            _ => Refused::Unreachable,
        })
    }

    fn lane(&self, path: &str) -> Lane {
        let depth = if path.starts_with("channels") { 2 } else { 3 };
        let resource = path.split('/').take(depth).collect::<Vec<_>>().join("/");
        let (mut lanes, now) = (lock(&self.lanes), Instant::now());
        lanes.retain(|_, lane| Arc::strong_count(lane) > 1 || lane.try_lock().is_ok_and(|free_at| *free_at > now));
        lanes.entry(resource).or_insert_with(|| Arc::new(now.into())).clone()
    }
}

fn has_own_token(path: &str) -> bool {
    path.starts_with("webhooks") || path.starts_with("interactions")
}

fn number(response: &Response, header: &str) -> Option<f64> {
    response.headers().get(header)?.to_str().ok()?.parse().ok()
}

fn after(seconds: f64) -> Instant {
    Instant::now() + Duration::try_from_secs_f64(seconds).unwrap_or_default().min(LONGEST_WAIT)
}
