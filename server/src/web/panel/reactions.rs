//! What reactions are made from, and putting the overlay into OBS.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use rampart_core::moments::Kind;
use rampart_shared::Role;
use rampart_shared::panel::reactions::{AddedOverlay, ObsContents, Trigger, Triggers};

use crate::platforms::obs;
use crate::web::common::error::{ApiError, ApiResult};
use crate::web::common::route::Route;
use crate::web::common::{App, site};

pub fn routes() -> Vec<Route> {
    let add_summary = "Puts the overlay into the scene that an OBS connection has on air, unless it is there.";
    vec![
        Route::new("GET /api/triggers", Role::Moderator, "Everything that can happen, with its fields.", triggers)
            .answer::<Triggers>(),
        Route::new("GET /api/obs", Role::Moderator, "The scenes and sources in OBS.", contents).answer::<ObsContents>(),
        Route::new("POST /api/connections/{name}/overlay", Role::Admin, add_summary, add_overlay)
            .answer::<AddedOverlay>(),
    ]
}

async fn triggers() -> Json<Triggers> {
    let trigger = |kind: &Kind| Trigger {
        key: kind.key.to_string(),
        title: kind.title.to_string(),
        group: kind.game.filter(|_| !kind.is_highlight).map(|game| game.title().into()),
        fields: kind.fields.iter().map(|(name, _)| name.to_string()).collect(),
        subject: kind.subject.to_string(),
        amount: kind.amount.to_string(),
    };
    Json(Triggers { triggers: Kind::all().iter().map(trigger).collect() })
}

async fn contents(State(app): State<App>) -> Json<ObsContents> {
    Json(obs::contents(&app.connections).await)
}

async fn add_overlay(
    State(app): State<App>,
    Path(name): Path<String>,
    headers: HeaderMap,
) -> ApiResult<Json<AddedOverlay>> {
    match obs::add_overlay(&app.connections, &name, &site::origin(&app, &headers)).await {
        None => Err(ApiError::not_found("no OBS connection of that name is switched on")),
        Some(added) => added.map(Json).map_err(|reason| ApiError::new(StatusCode::CONFLICT, reason)),
    }
}
