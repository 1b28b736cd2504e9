//! Limits on requests and sockets. Each is far above real use, and past it comes a quick refusal.

use std::num::NonZeroU32;
use std::sync::Arc;

use axum::http::StatusCode;
use governor::{DefaultKeyedRateLimiter, Quota};
use rampart_shared::Text;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::auth::Caller;
use super::error::{ApiError, ApiResult};
use super::listen::most_connections;

const REQUESTS_A_SECOND: NonZeroU32 = NonZeroU32::new(100).unwrap();
const REQUEST_BURST: NonZeroU32 = NonZeroU32::new(1000).unwrap();

pub struct ApiLimits {
    requests: DefaultKeyedRateLimiter<Text>,
    pub overlays: Sockets,
    pub senders: Sockets,
    pub panels: Sockets,
}

impl ApiLimits {
    pub fn new() -> ApiLimits {
        // Sockets never give way to a newcomer, so where few files may be open they must leave room for requests.
        let connections = most_connections();
        ApiLimits {
            requests: DefaultKeyedRateLimiter::keyed(Quota::per_second(REQUESTS_A_SECOND).allow_burst(REQUEST_BURST)),
            overlays: Sockets::new("overlay", 2000.min(connections / 2)),
            senders: Sockets::new("ingest", 256.min(connections / 3)),
            panels: Sockets::new("panel", 256.min(connections / 16)),
        }
    }

    /// Whoever started the server may load it as they like.
    pub fn admit(&self, caller: &Caller) -> ApiResult<()> {
        if caller.is_admin_token() || self.requests.check_key(&caller.name).is_ok() {
            return Ok(());
        }
        let reason = format!("more than {REQUESTS_A_SECOND} requests a second; slow down, or send events in arrays");
        Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, reason))
    }
}

pub struct Sockets {
    kind: &'static str,
    most: usize,
    free: Arc<Semaphore>,
}

impl Sockets {
    fn new(kind: &'static str, most: usize) -> Sockets {
        Sockets { kind, most, free: Arc::new(Semaphore::new(most)) }
    }

    /// A place for one socket, for as long as it is held.
    pub fn take(&self) -> ApiResult<OwnedSemaphorePermit> {
        let Sockets { kind, most, free } = self;
        let full = |_| ApiError::new(StatusCode::TOO_MANY_REQUESTS, format!("{most} {kind} sockets are open already"));
        free.clone().try_acquire_owned().map_err(full)
    }
}
