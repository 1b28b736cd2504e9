//! HTTP and WebSocket clients that follow no redirect, notice a stall, and keep addresses out of their errors.

use std::sync::LazyLock;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::header::{HeaderMap, RETRY_AFTER};
use reqwest::{Client, Method, RequestBuilder, Response, StatusCode, redirect};
use serde::de::DeserializeOwned;
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};
pub use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};
use url::Url;

use super::{Context, Failure};

const LARGEST_ANSWER: usize = 16 << 20;
const USUAL_RATE_LIMIT_WAIT: Duration = Duration::from_secs(2);
const LONGEST_RATE_LIMIT_WAIT: Duration = Duration::from_secs(3600);

static HTTP: LazyLock<reqwest::Result<Client>> = LazyLock::new(|| {
    let builder = || {
        let agent = concat!("Rampart/", env!("CARGO_PKG_VERSION"));
        Client::builder().user_agent(agent).redirect(redirect::Policy::none()).no_proxy()
    };
    // A system without root certificates can still reach plain addresses.
    builder().build().or_else(|_| builder().tls_certs_only([]).build())
});

impl Context {
    /// A request that gives up at the stall limit. `?` on its errors gives a [`Failure`] without the address.
    pub fn request(&self, method: Method, url: Url) -> Result<RequestBuilder, Failure> {
        let client = HTTP.as_ref().map_err(|error| Failure::fatal(format!("HTTP cannot be used: {error}.")))?;
        Ok(client.request(method, url).timeout(self.stall_limit()))
    }
}

/// What an unwanted status usually means. A 401 is fatal, and the rest are retried, after any `Retry-After`.
pub fn refusal(status: StatusCode, headers: &HeaderMap) -> Failure {
    let asked = headers.get(RETRY_AFTER).and_then(|seconds| seconds.to_str().ok()?.trim().parse().ok());
    let asked = asked.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let (message, usual) = match status.as_u16() {
        401 => return Failure::fatal("The service refused the credentials. Check them and save the connection again."),
        429 => ("The service's rate limit was reached.".into(), USUAL_RATE_LIMIT_WAIT),
        300..=399 => ("The service answered with a redirect, which is not followed.".into(), Duration::ZERO),
        code => (format!("The service answered with HTTP status {code}."), Duration::ZERO),
    };
    Failure::Retry { message, after: asked.unwrap_or(usual).min(LONGEST_RATE_LIMIT_WAIT) }
}

/// The response if its status is a success, and else its [`refusal`].
pub fn success(response: Response) -> Result<Response, Failure> {
    if response.status().is_success() { Ok(response) } else { Err(refusal(response.status(), response.headers())) }
}

/// Reads a body of any status. The error quotes nothing from it, since it may hold a secret or a payer's details.
pub async fn json<T: DeserializeOwned>(mut response: Response) -> Result<T, Failure> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        body.extend_from_slice(&chunk);
        if body.len() > LARGEST_ANSWER {
            return Err(Failure::retry("The service's answer was too large."));
        }
    }
    serde_json::from_slice(&body).map_err(|_| Failure::retry("The service's answer could not be understood."))
}

/// A WebSocket that answers pings and fails when it goes silent.
pub struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    context: Context,
    /// How long it may be silent. It starts as the connection's stall limit.
    pub stall_limit: Duration,
    /// This is sent halfway through a silence, to draw an answer. It starts as a protocol ping.
    pub probe: Option<Message>,
    /// Whether hearing from it shows that the connection works. Clear it for a second link beside the main one.
    pub is_main: bool,
    /// When it was last heard, or when the probe went out.
    waiting_since: Instant,
    probed: bool,
}

impl Socket {
    pub async fn connect(context: &Context, url: &Url) -> Result<Socket, Failure> {
        let config = WebSocketConfig::default().max_message_size(Some(LARGEST_ANSWER));
        let stall_limit = context.stall_limit();
        let (stream, _) = timeout(stall_limit, connect_async_with_config(url.as_str(), Some(config), true)).await??;
        let probe = Some(Message::Ping(Default::default()));
        Ok(Socket {
            stream,
            context: context.clone(),
            stall_limit,
            probe,
            is_main: true,
            waiting_since: Instant::now(),
            probed: false,
        })
    }

    pub async fn send(&mut self, message: impl Into<Message>) -> Result<(), Failure> {
        Ok(timeout(self.stall_limit, self.stream.send(message.into())).await??)
    }

    /// The next text frame. It is safe to use in `select!`.
    pub async fn text(&mut self) -> Result<String, Failure> {
        loop {
            match self.next().await? {
                Message::Text(text) => return Ok(text.as_str().into()),
                Message::Close(_) => return Err(Failure::closed()),
                _ => {}
            }
        }
    }

    /// The next frame of any type, for a protocol whose close codes matter. It is safe to use in `select!`.
    pub async fn next(&mut self) -> Result<Message, Failure> {
        loop {
            let probe = self.probe.clone().filter(|_| !self.probed);
            let patience = if self.probe.is_some() { self.stall_limit / 2 } else { self.stall_limit };
            if let Ok(message) = timeout_at(self.waiting_since + patience, self.stream.next()).await {
                let message = message.ok_or_else(Failure::closed)??;
                (self.waiting_since, self.probed) = (Instant::now(), false);
                if self.is_main {
                    self.context.heard();
                }
                return Ok(message);
            }
            (self.waiting_since, self.probed) = (Instant::now(), true);
            self.send(probe.ok_or_else(Failure::stalled)?).await?;
        }
    }
}
