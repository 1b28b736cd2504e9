//! A request that names its action with an `Idempotency-Key` is run once, and a repeat gets the first one's answer.
//!
//! Answers are kept in memory only. What moves points or changes the show also stores its key: see `App::act`.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Context;
use axum::body::{Bytes, HttpBody, to_bytes};
use axum::extract::Request;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use rampart_core::Key;
use rampart_shared::panel::IDEMPOTENCY_KEY;

use super::error::{ApiError, ApiResult};
use crate::sync::lock;

const LONGEST_KEY: usize = 200;
const MOST_KEPT: usize = 64;
const LARGEST_KEPT: usize = 256 << 10;
const KEPT_FOR: Duration = Duration::from_secs(15 * 60);

/// It is locked while its request runs, so a repeat that comes meanwhile waits for the answer.
type Slot = Arc<tokio::sync::Mutex<Option<(StatusCode, HeaderMap, Bytes)>>>;

#[derive(Default)]
pub struct Repeats(Mutex<VecDeque<(Key, Instant, Slot)>>);

/// A key is its sender's own, and holds for one route.
pub fn action_of(caller: &str, request: &Request) -> ApiResult<Option<Key>> {
    let Some(key) = request.headers().get(IDEMPOTENCY_KEY).filter(|_| !request.method().is_safe()) else {
        return Ok(None);
    };
    match key.to_str() {
        Ok(key) if (1..=LONGEST_KEY).contains(&key.len()) => {
            Ok(Some(Key::new(&format!("{} {} {caller}", request.method(), request.uri()), key)))
        }
        _ => Err(ApiError::bad_request(format!("Idempotency-Key: must be 1 to {LONGEST_KEY} ASCII characters"))),
    }
}

impl Repeats {
    /// A refusal did nothing, so it is not kept, and its request may be tried again.
    pub async fn once(&self, action: Key, run: impl Future<Output = Response> + Send + 'static) -> ApiResult<Response> {
        let slot = self.slot(action);
        // A task of its own, since a caller who hangs up half way is just the one who will ask again.
        let answering = tokio::spawn(async move {
            let mut kept = slot.lock().await;
            if let Some(answer) = kept.clone() {
                return Ok(answer.into_response());
            }
            let response = run.await;
            let is_small = response.body().size_hint().upper().is_some_and(|size| size <= LARGEST_KEPT as u64);
            if !response.status().is_success() || !is_small {
                return Ok(response);
            }
            let (head, body) = response.into_parts();
            let answer = (head.status, head.headers, to_bytes(body, LARGEST_KEPT).await?);
            anyhow::Ok(kept.insert(answer).clone().into_response())
        });
        Ok(answering.await.context("the request was interrupted")??)
    }

    fn slot(&self, action: Key) -> Slot {
        let mut slots = lock(&self.0);
        slots.retain(|(_, since, _)| since.elapsed() < KEPT_FOR);
        if let Some((.., slot)) = slots.iter().find(|(key, ..)| *key == action) {
            return slot.clone();
        }
        let slot = Slot::default();
        slots.truncate(MOST_KEPT - 1);
        slots.push_front((action, Instant::now(), slot.clone()));
        slot
    }
}
