//! Reading the room.

use axum::extract::{Path, State};
use axum::{Extension, Json};
use rampart_core::report::{PlayerReport, StateReport};
use rampart_shared::Role;

use crate::web::common::App;
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult};
use crate::web::common::route::Route;

pub fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /api/state", Role::Viewer, "What is in progress in every game.", state).answer::<StateReport>(),
        Route::new("GET /api/players/{source}/{id}", Role::Viewer, "The player that an account points to.", player)
            .answer::<PlayerReport>(),
    ]
}

async fn state(State(app): State<App>, Extension(caller): Extension<Caller>) -> ApiResult<Json<StateReport>> {
    let reader = app.reader(&caller);
    Ok(Json(app.room.read(move |engine| engine.report_to(&reader)).await?))
}

async fn player(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path((source, id)): Path<(String, String)>,
) -> ApiResult<Json<PlayerReport>> {
    let reader = app.reader(&caller);
    let report = app.room.read(move |engine| {
        let (player, account) = engine.state().players.by_account(&source, &id)?;
        Some(PlayerReport { name: reader.name(engine.state(), player), ..engine.report_player(player, account) })
    });
    report.await?.map(Json).ok_or_else(|| ApiError::not_found("no account has that source and id"))
}
