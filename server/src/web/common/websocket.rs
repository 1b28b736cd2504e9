//! Writing to a WebSocket whose other end may have stopped reading.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use tokio::time::timeout;

/// A client that neither takes a frame nor answers a ping for this long is dropped.
pub const STALLED_AFTER: Duration = Duration::from_secs(30);

/// Returns `None` if the socket has closed or stalled.
pub async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(STALLED_AFTER, socket.send(message)).await.ok()?.ok()
}
