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
use tokio_tungstenite::{Connector, MaybeTlsStream, WebSocketStream, connect_async_tls_with_config};
use url::Url;

use super::{Context, Failure, redact, tls};

pub const LARGEST_ANSWER: usize = 16 << 20;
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

    /// The body of a success, and else its [`refusal`].
    pub async fn answer<T: DeserializeOwned>(&self, response: Response) -> Result<T, Failure> {
        self.json(self.success(response).await?).await
    }

    /// The response if its status is a success, and else its [`refusal`].
    pub async fn success(&self, response: Response) -> Result<Response, Failure> {
        if response.status().is_success() {
            return Ok(response);
        }
        let refusal = refusal(response.status(), response.headers());
        let _ = self.body(response).await;
        Err(refusal)
    }

    /// Reads a body of any status. The error quotes nothing from it, since it may hold a secret or a payer's details.
    pub async fn json<T: DeserializeOwned>(&self, response: Response) -> Result<T, Failure> {
        serde_json::from_slice(&self.body(response).await?).map_err(|_| unreadable())
    }

    async fn body(&self, mut response: Response) -> Result<Vec<u8>, Failure> {
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            body.extend_from_slice(&chunk);
            if body.len() > LARGEST_ANSWER {
                return Err(unreadable());
            }
        }
        self.note_answer(&response, &body);
        Ok(body)
    }

    pub fn note_answer(&self, response: &Response, body: &[u8]) {
        self.note_traffic(format!("HTTP {} from {}", response.status().as_u16(), redact::path(response.url())), body);
    }
}

pub fn unreadable() -> Failure {
    Failure::retry(
        "The service's answer could not be understood. If that lasts, download the traffic for a bug report.",
    )
}

/// What an unwanted status usually means. A 401 is fatal, and the rest are retried, after any `Retry-After`.
pub fn refusal(status: StatusCode, headers: &HeaderMap) -> Failure {
    let asked = headers.get(RETRY_AFTER).and_then(|seconds| seconds.to_str().ok()?.trim().parse().ok());
    let asked = asked.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let (message, usual) = match status.as_u16() {
        401 => return Failure::fatal("The service refused the credentials. Check them and save the connection again."),
        429 => ("The service's rate limit was reached. That passes by itself.".into(), USUAL_RATE_LIMIT_WAIT),
        300..=399 => {
            ("The address redirects, which is not followed. Enter the one that it leads to.".into(), Duration::ZERO)
        }
        code @ 500.. => {
            (format!("The service has a fault (HTTP {code}). If that lasts, look at its status page."), Duration::ZERO)
        }
        code => (
            format!("The service refused the request (HTTP {code}). Press Edit and check the address."),
            Duration::ZERO,
        ),
    };
    Failure::Retry { message, after: asked.unwrap_or(usual).min(LONGEST_RATE_LIMIT_WAIT) }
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
        // Where the system has no root certificates at all, the library's own are used.
        let trust = (url.scheme() == "wss").then(|| tls::config(None).ok()).flatten().map(Connector::Rustls);
        let connecting = connect_async_tls_with_config(url.as_str(), Some(config), true, trust);
        let (stream, _) = timeout(stall_limit, connecting).await??;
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
                if let Message::Text(text) = &message {
                    self.context.note_traffic("socket", text.as_bytes());
                }
                return Ok(message);
            }
            (self.waiting_since, self.probed) = (Instant::now(), true);
            self.send(probe.ok_or_else(Failure::stalled)?).await?;
        }
    }
}
