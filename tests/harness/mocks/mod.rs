//! Stand-ins for the platforms, on loopback. A test overrides every outside address with one of theirs.

pub mod chaturbate;
pub mod discord;
pub mod inspector;
pub mod irc;
pub mod kick;
pub mod kofi;
pub mod ngircd;
pub mod obs;
pub mod receiver;
mod relay;
pub mod streamelements;
pub mod streamlabs;
pub mod twitch;
pub mod youtube;

use std::sync::{Arc, Mutex};
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderMap, Method, StatusCode};
use axum::middleware::{Next, from_fn};
use axum::response::IntoResponse;
pub use relay::Relay;
use serde_json::Value;
use tokio::net::TcpListener;

use crate::Server;

/// What the common suite needs of a platform's stand-in.
pub trait Peer: Sized {
    /// Whether what is sent while the link is down arrives afterwards. If not, an outage must show as a gap.
    const CATCHES_UP: bool;
    /// Without tips, an outage is no gap.
    const CARRIES_TIPS: bool = true;

    fn start() -> impl Future<Output = Self>;

    fn mock(&self) -> &Mock;

    /// The body of the PUT.
    fn config(&self) -> Value;

    /// What must never be seen in a log or an answer.
    fn secrets(&self) -> Vec<String>;

    /// Sends something that counts, usually a tip. The same number again is the platform repeating itself.
    /// The connection is named `peer`.
    fn send(&self, server: &Server, number: u64) -> impl Future<Output = ()>;

    /// Refuses the credentials from now on, as the platform would.
    fn revoke(&self);

    /// How many of the things sent have counted.
    fn counted(&self, server: &Server) -> impl Future<Output = u64> {
        server.tips()
    }
}

/// A platform that makes the links itself, and posts to `/hooks/peer`.
pub trait Caller: Peer {
    /// The headers and body of something that counts.
    fn webhook(&self, number: u64) -> (HeaderMap, String);
}

/// Posts a webhook, and returns the status of the answer.
pub async fn post_hook(server: &Server, (headers, body): (HeaderMap, String)) -> StatusCode {
    server.request(Method::POST, "/hooks/peer").headers(headers).body(body).send().await.unwrap().status()
}

pub fn now_ms() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64
}

/// A time so many seconds from now, in RFC 3339.
pub fn in_seconds(seconds: i64) -> String {
    (jiff::Timestamp::now() + jiff::SignedDuration::from_secs(seconds)).to_string()
}

/// What every payer's address is, and must never be seen.
pub const EMAIL: &str = "payer@mail.example";

#[derive(Default)]
struct Gate {
    is_limited: bool,
    requests: Vec<Instant>,
}

impl Gate {
    /// Notes a request, and says whether it is to be turned away.
    fn limits_request(&mut self) -> bool {
        self.requests.push(Instant::now());
        self.is_limited
    }
}

/// A server behind a [`Relay`], with a rate limit that can be switched on. It ends with its test's runtime.
pub struct Mock {
    pub relay: Relay,
    gate: Arc<Mutex<Gate>>,
}

impl Mock {
    pub const RETRY_AFTER_SECONDS: u64 = 2;

    pub async fn serve(routes: Router) -> Mock {
        let gate = Arc::<Mutex<Gate>>::default();
        let keeper = gate.clone();
        let routes = routes.layer(from_fn(move |request: Request, next: Next| {
            let is_limited = keeper.lock().unwrap().limits_request();
            async move {
                let limited = (StatusCode::TOO_MANY_REQUESTS, [("retry-after", Mock::RETRY_AFTER_SECONDS.to_string())]);
                if is_limited { limited.into_response() } else { next.run(request).await }
            }
        }));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let relay = Relay::to(listener.local_addr().unwrap()).await;
        tokio::spawn(axum::serve(listener, routes).into_future());
        Mock { relay, gate }
    }

    /// For a peer that is not HTTP, and so has no rate limit here.
    pub async fn before(peer: std::net::SocketAddr) -> Mock {
        Mock { relay: Relay::to(peer).await, gate: Arc::default() }
    }

    pub fn url(&self, scheme: &str, path: &str) -> String {
        format!("{scheme}://{}{path}", self.relay.address)
    }

    /// While on, every request gets a 429.
    pub fn limit_rate(&self, on: bool) {
        self.gate.lock().unwrap().is_limited = on;
    }

    /// When each request came.
    pub fn requests(&self) -> Vec<Instant> {
        self.gate.lock().unwrap().requests.clone()
    }
}
