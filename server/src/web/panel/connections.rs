//! Setting up platforms, and the door for their webhooks.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::request::Parts;
use axum::response::Response;
use axum::{Extension, Json};
use rampart_shared::Role;
use rampart_shared::panel::connections::{ConnectionList, Platforms};
use serde_json::{Map, Value};

use crate::platforms::KINDS;
use crate::platforms::{ChangeError, Hook, Kind, Report};
use crate::room::Unavailable;
use crate::web::common::App;
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult, Body};
use crate::web::common::route::{Access, Route};

/// A webhook that is not stored by then is told to come again, which is safe.
const HOOK_PATIENCE: Duration = Duration::from_secs(20);
/// The longest webhooks list everyone who got a gifted subscription, at about 300 bytes each.
const LARGEST_HOOK: usize = 128 << 10;

pub fn routes() -> Vec<Route> {
    let put_summary = "Makes or replaces a connection. A secret that is left out is kept, unless an address changed.";
    vec![
        Route::new("GET /api/connections", Role::Moderator, "Every connection and its health.", list)
            .answer::<ConnectionList>(),
        Route::new("PUT /api/connections/{name}", Role::Admin, put_summary, put)
            .body::<Map<String, Value>>()
            .answer::<Report>(),
        Route::new("DELETE /api/connections/{name}", Role::Admin, "Removes a connection and its secrets.", remove)
            .answer::<ConnectionList>(),
        Route::new("GET /api/connection-kinds", Role::Moderator, "What can be connected, and how.", kinds)
            .answer::<Platforms>(),
        Route::new("POST /hooks/{name}", Access::Open, "A platform's webhook, which its connection verifies.", hook)
            .largest_body(LARGEST_HOOK),
        Route::new("GET /hooks/{name}", Access::Open, "A connection's own socket or sign-in callback.", hook),
    ]
}

impl From<ChangeError> for ApiError {
    fn from(error: ChangeError) -> ApiError {
        match error {
            ChangeError::Invalid(error) => error.into(),
            ChangeError::Unknown => ApiError::not_found(error.to_string()),
            ChangeError::Unavailable(error) => error.into(),
            ChangeError::Storage(error) => error.into(),
        }
    }
}

async fn list(State(app): State<App>, Extension(caller): Extension<Caller>) -> Json<ConnectionList> {
    let mut connections = app.connections.reports();
    // Whoever follows a sign-in prompt chooses the account that the bot speaks as.
    for report in connections.iter_mut().filter(|_| caller.role < Role::Admin) {
        (report.config, report.health.prompt) = (None, None);
    }
    Json(ConnectionList { connections })
}

async fn put(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(name): Path<String>,
    Body(config): Body<Value>,
) -> ApiResult<Json<Report>> {
    let Value::Object(config) = config else { return Err(ApiError::bad_request("the body must be a JSON object")) };
    Ok(Json(app.connections.put(caller.name, name, config).await?))
}

async fn remove(
    app: State<App>,
    caller: Extension<Caller>,
    Path(name): Path<String>,
) -> ApiResult<Json<ConnectionList>> {
    app.connections.remove(caller.name.clone(), name).await?;
    Ok(list(app, caller).await)
}

async fn kinds() -> Json<Platforms> {
    Json(Platforms { kinds: KINDS.iter().map(Kind::describe).collect() })
}

async fn hook(State(app): State<App>, Path(name): Path<String>, request: Parts, body: Bytes) -> ApiResult<Response> {
    let answer = tokio::time::timeout(HOOK_PATIENCE, app.connections.hook(&name, Hook { request, body }));
    answer.await.map_err(|_| Unavailable)?.ok_or_else(|| ApiError::not_found("no connection of that name is on"))
}
