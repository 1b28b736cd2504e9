//! Setting up platforms.

use axum::extract::{Path, State};
use axum::{Extension, Json};
use rampart_shared::Role;
use rampart_shared::panel::connections::{ConnectionList, Platforms};
use serde_json::{Map, Value};

use crate::platforms::{ChangeError, KINDS, Kind, Report};
use crate::web::common::App;
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult, Body};
use crate::web::common::route::Route;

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
