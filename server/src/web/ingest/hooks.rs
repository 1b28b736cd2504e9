//! Platforms' webhooks, which are handed to the connection that they name.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::request::Parts;
use axum::response::Response;

use crate::platforms::Hook;
use crate::room::Unavailable;
use crate::web::common::App;
use crate::web::common::error::{ApiError, ApiResult};
use crate::web::common::route::{Access, Route};

/// A webhook that is not stored by then is told to come again, which is safe.
const HOOK_PATIENCE: Duration = Duration::from_secs(20);
/// The longest webhooks list everyone who got a gifted subscription, at about 300 bytes each.
const LARGEST_HOOK: usize = 128 << 10;

pub fn routes() -> Vec<Route> {
    vec![
        Route::new("POST /hooks/{name}", Access::Open, "A platform's webhook, which its connection verifies.", hook)
            .largest_body(LARGEST_HOOK),
        Route::new("GET /hooks/{name}", Access::Open, "A connection's own socket or sign-in callback.", hook),
    ]
}

async fn hook(State(app): State<App>, Path(name): Path<String>, request: Parts, body: Bytes) -> ApiResult<Response> {
    let answer = tokio::time::timeout(HOOK_PATIENCE, app.connections.hook(&name, Hook { request, body }));
    answer.await.map_err(|_| Unavailable)?.ok_or_else(|| ApiError::not_found("no connection of that name is on"))
}
