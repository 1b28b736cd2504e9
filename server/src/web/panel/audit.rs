//! Reading the audit log.

use axum::extract::{Query, State};
use axum::{Extension, Json};
use rampart_shared::Role;
use rampart_shared::panel::audit::AuditPage;

use crate::store::audit;
use crate::web::common::App;
use crate::web::common::auth::Caller;
use crate::web::common::error::ApiResult;
use crate::web::common::route::Route;

pub fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /api/audit", Role::Moderator, "Changes made by people, newest first.", audit_page)
            .query::<audit::Filter>()
            .answer::<AuditPage>(),
    ]
}

async fn audit_page(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Query(filter): Query<audit::Filter>,
) -> ApiResult<Json<AuditPage>> {
    let mut page = audit::page(&app.database, &filter).await?;
    // Only admins may read a connection's config.
    let entries = page.entries.iter_mut().map(|logged| &mut logged.entry);
    for entry in entries.filter(|entry| caller.role < Role::Admin && audit::is_about_connection(entry)) {
        (entry.before, entry.after) = (None, None);
    }
    Ok(Json(page))
}
