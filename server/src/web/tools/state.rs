//! Reading the room.

use axum::extract::{Path, Query, State};
use axum::{Extension, Json};
use rampart_engine::report::{PlayerReport, StateReport};
use rampart_shared::Role;
use rampart_shared::panel::audit::AuditPage;

use crate::store::audit;
use crate::web::common::App;
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult};
use crate::web::common::route::Route;

pub fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /api/state", Role::Viewer, "What is in progress in every game.", state).answer::<StateReport>(),
        Route::new("GET /api/players/{source}/{id}", Role::Viewer, "The player that an account points to.", player)
            .answer::<PlayerReport>(),
        Route::new("GET /api/audit", Role::Moderator, "Changes made by people, newest first.", audit_page)
            .query::<audit::Filter>()
            .answer::<AuditPage>(),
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

async fn audit_page(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Query(filter): Query<audit::Filter>,
) -> ApiResult<Json<AuditPage>> {
    let mut page = audit::page(&app.database, &filter).await?;
    // Only admins may read a connection's config.
    let entries = page.entries.iter_mut().map(|logged| &mut logged.entry);
    for entry in entries.filter(|entry| caller.role < Role::Admin && entry.action.ends_with("connection")) {
        (entry.before, entry.after) = (None, None);
    }
    Ok(Json(page))
}
