//! What the end-to-end tests and the benchmark share.

pub mod browser;
mod connections;
mod date;
pub mod events;
pub mod mangle;
pub mod media;
pub mod mocks;
pub mod obs;
pub mod old_chromium;
pub mod overlay;
pub mod panel;
pub mod phone;
mod screen;
mod server;
mod socket;
mod stored;

use std::time::{Duration, Instant};

pub use server::{ADMIN_TOKEN, Server, Start, http, rampart};
pub use socket::Socket;
pub use stored::Stored;

/// How long anything may take on a busy machine before a test gives up.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// Asks until the answer is `Some`. `what` completes "gave up waiting for".
pub async fn eventually<T>(what: &str, mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(answer) = ask().await {
            return answer;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        tokio::time::sleep((started.elapsed() / 8).clamp(Duration::from_millis(1), Duration::from_millis(100))).await;
    }
}
