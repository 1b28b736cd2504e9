//! Setting up platforms.

use axum::extract::{Path, Query, State};
use axum::response::Response;
use axum::{Extension, Json};
use rampart_shared::Role;
use rampart_shared::panel::connections::{ConnectionList, Platforms};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::platforms::{ChangeError, KINDS, Kind, Report};
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult, Body};
use crate::web::common::route::Route;
use crate::web::common::{App, files};

pub fn routes() -> Vec<Route> {
    let put_summary = "Makes or replaces a connection. A secret that is left out is kept, unless an address changed.";
    let traffic_summary = "What a connection was sent lately, without secrets, names or words, for a bug report.";
    vec![
        Route::new("GET /api/connections", Role::Moderator, "Every connection and its health.", list)
            .answer::<ConnectionList>(),
        Route::new("PUT /api/connections/{name}", Role::Admin, put_summary, put)
            .query::<Terms>()
            .body::<Map<String, Value>>()
            .answer::<Report>(),
        Route::new("DELETE /api/connections/{name}", Role::Admin, "Removes a connection and its secrets.", remove)
            .answer::<ConnectionList>(),
        Route::new("GET /api/connections/{name}/traffic", Role::Admin, traffic_summary, traffic),
        Route::new("GET /api/connection-kinds", Role::Moderator, "What can be connected, and how.", kinds)
            .answer::<Platforms>(),
    ]
}

#[derive(Deserialize, JsonSchema)]
struct Terms {
    /// Refuses a change of address that would clear a saved secret.
    #[serde(default)]
    keep_secrets: bool,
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
    Query(terms): Query<Terms>,
    Body(config): Body<Value>,
) -> ApiResult<Json<Report>> {
    let Value::Object(config) = config else { return Err(ApiError::bad_request("the body must be a JSON object")) };
    Ok(Json(app.connections.put(caller.name, name, config, terms.keep_secrets).await?))
}

async fn remove(
    app: State<App>,
    caller: Extension<Caller>,
    Path(name): Path<String>,
) -> ApiResult<Json<ConnectionList>> {
    app.connections.remove(caller.name.clone(), name).await?;
    Ok(list(app, caller).await)
}

async fn traffic(State(app): State<App>, Path(name): Path<String>) -> ApiResult<Response> {
    let traffic = app.connections.traffic(&name).await?;
    Ok(files::attachment("application/json", &format!("rampart-{name}-traffic.json"), format!("{traffic:#}\n").into()))
}

async fn kinds() -> Json<Platforms> {
    Json(Platforms { kinds: KINDS.iter().map(Kind::describe).collect() })
}
