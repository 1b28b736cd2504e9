//! Accepting connections, so that those which do nothing cost the others nothing.

mod slots;
mod socket;
#[cfg(test)]
mod tests;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, HttpBody};
use axum::http::Request;
use axum::serve::Listener;
use futures_util::{FutureExt, StreamExt, stream};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use slots::{Peer, Slots};
pub use slots::{most_connections, most_phones};
use socket::PeerSocket;
use tokio::net::TcpListener;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

/// How long a peer may take over a request's headers, between requests, or between two pieces of a body.
const PATIENCE: Duration = Duration::from_secs(30);
/// The system tells of room to write only once much of its buffer is free, so a slow reader is given longer.
const PATIENCE_FOR_READERS: u32 = 4;
/// What a connection may buffer, which is also the limit on a request's headers.
const LARGEST_BUFFER: usize = 64 << 10;

/// Serves until `stopping` is cancelled. Then it closes the port, and returns once the requests in flight are answered.
pub async fn listen(listener: TcpListener, router: Router, stopping: CancellationToken) {
    listen_within(listener, router, stopping, most_connections(), PATIENCE, LARGEST_BUFFER).await;
}

/// Like [`listen`], for many more connections that may each hold less.
pub async fn listen_to_crowd(listener: TcpListener, router: Router, stopping: CancellationToken) {
    listen_within(listener, router, stopping, most_phones(), PATIENCE, LARGEST_BUFFER / 4).await;
}

async fn listen_within(
    mut listener: TcpListener,
    router: Router,
    stopping: CancellationToken,
    most: usize,
    patience: Duration,
    largest_buffer: usize,
) {
    let (mut slots, tasks) = (Slots::new(most), TaskTracker::new());
    let accepting = async {
        loop {
            // Unlike the listener's own method, this waits out errors.
            let (stream, _) = Listener::accept(&mut listener).await;
            let peer = slots.admit().await;
            let socket = PeerSocket::new(stream, peer.clone(), PATIENCE_FOR_READERS * patience);
            tasks.spawn(serve_peer(socket, peer, router.clone(), stopping.clone(), patience, largest_buffer));
        }
    };
    // A connection that comes once it is time to stop must stay at the port, for whoever serves that next.
    tokio::select! {
        biased;
        () = stopping.cancelled() => {}
        () = accepting => {}
    }
    drop(listener);
    tasks.close();
    tasks.wait().await;
}

/// Answers requests until the connection ends or becomes a WebSocket, which looks after itself.
async fn serve_peer(
    socket: PeerSocket,
    peer: Arc<Peer>,
    router: Router,
    stopping: CancellationToken,
    patience: Duration,
    largest_buffer: usize,
) {
    let router = TowerToHyperService::new(router);
    let answer = service_fn(|request: Request<Incoming>| {
        peer.stop_waiting();
        let request = request.map(|body| watch(Body::new(body), peer.clone(), patience));
        router.call(request).inspect(|_| peer.start_waiting())
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience).max_buf_size(largest_buffer);
    let mut connection = pin!(http.serve_connection(TokioIo::new(socket), answer).with_upgrades());
    let talking = async {
        if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    };
    peer.dismissed.run_until_cancelled(talking).await;
    peer.stop_waiting();
}

/// A body may take as long as it likes while it keeps coming.
fn watch(body: Body, peer: Arc<Peer>, patience: Duration) -> Body {
    if body.is_end_stream() {
        return body;
    }
    let pieces = stream::unfold((body.into_data_stream(), peer), move |(mut pieces, peer)| async move {
        peer.start_waiting();
        let Ok(piece) = timeout(patience, pieces.next()).await else {
            peer.dismissed.cancel();
            return std::future::pending().await;
        };
        peer.stop_waiting();
        Some((piece?, (pieces, peer)))
    });
    Body::from_stream(pieces.fuse())
}
