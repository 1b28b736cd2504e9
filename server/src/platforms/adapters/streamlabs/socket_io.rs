//! As much of socket.io 2 (Engine.IO 3) over a WebSocket as a listener needs.

use std::time::Duration;

use serde_json::Value;
use tokio::time::{Instant, sleep_until};
use url::Url;

use crate::platforms::core::net::Socket;
use crate::platforms::core::{Context, Failure, payload};

/// In this version it is the client that pings.
const PING: &str = "2";
const PONG: &str = "3";
const USUAL_PING_INTERVAL_MS: u64 = 25_000;

pub(super) enum Packet {
    Joined,
    /// The event's name, and then its arguments.
    Event(Value),
    Error(String),
}

pub(super) struct SocketIo {
    socket: Socket,
    ping_every: Duration,
    pinged: Instant,
}

impl SocketIo {
    pub async fn connect(context: &Context, mut url: Url) -> Result<SocketIo, Failure> {
        url.query_pairs_mut().extend_pairs([("EIO", "3"), ("transport", "websocket")]);
        let mut socket = Socket::connect(context, &url).await?;
        socket.probe = Some(PING.into());
        Ok(SocketIo { socket, ping_every: Duration::from_millis(USUAL_PING_INTERVAL_MS), pinged: Instant::now() })
    }

    pub async fn next(&mut self) -> Result<Packet, Failure> {
        loop {
            let frame = tokio::select! {
                biased;
                () = sleep_until(self.pinged + self.ping_every) => {
                    self.pinged = Instant::now();
                    self.socket.send(PING).await?;
                    continue;
                }
                frame = self.socket.text() => frame?,
            };
            match frame.as_bytes() {
                [b'0', opening @ ..] => {
                    let ms = payload::parse(opening)["pingInterval"].as_u64().unwrap_or(USUAL_PING_INTERVAL_MS);
                    self.ping_every = Duration::from_millis(ms.clamp(100, USUAL_PING_INTERVAL_MS));
                }
                [b'1', ..] | [b'4', b'1', ..] => return Err(Failure::closed()),
                [b'2', ..] => self.socket.send(PONG).await?,
                [b'4', b'0', ..] => return Ok(Packet::Joined),
                [b'4', b'2', event @ ..] => {
                    // A namespace or an acknowledgement's number may come first.
                    let start = event.iter().position(|byte| *byte == b'[').unwrap_or(0);
                    return Ok(Packet::Event(payload::parse(&event[start..])));
                }
                [b'4', b'4', reason @ ..] => return Ok(Packet::Error(String::from_utf8_lossy(reason).into())),
                _ => {}
            }
        }
    }
}
