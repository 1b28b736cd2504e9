//! What was found damaged or missing in the database. It shows on every page of the panel until it is dismissed.

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use rampart_shared::Role;
use rampart_shared::panel::audit::AuditEntry;

use crate::room::utc_now;
use crate::store::{Database, audit};
use crate::web::common::App;
use crate::web::common::auth::Caller;
use crate::web::common::error::ApiResult;
use crate::web::common::route::Route;

pub fn routes() -> Vec<Route> {
    let list = async |State(app): State<App>| Json(app.warnings.borrow().clone());
    vec![
        Route::new("GET /api/warnings", Role::Moderator, "What was found damaged or missing in the database.", list)
            .answer::<Vec<String>>(),
        Route::new("DELETE /api/warnings", Role::Admin, "Dismisses those warnings.", dismiss),
    ]
}

async fn dismiss(State(app): State<App>, Extension(caller): Extension<Caller>) -> ApiResult<StatusCode> {
    move_to_audit_log(&app.database, &caller.name).await?;
    app.warnings.send_replace(Vec::new());
    Ok(StatusCode::NO_CONTENT)
}

async fn move_to_audit_log(database: &Database, actor: &str) -> anyhow::Result<()> {
    let mut change = database.change().await?;
    let texts: Vec<String> = sqlx::query_scalar("DELETE FROM warnings RETURNING text").fetch_all(&mut *change).await?;
    let (at, action) = (utc_now(), "dismiss warning");
    let line =
        |text| AuditEntry { at, actor: actor.into(), action: action.into(), reason: Some(text), ..Default::default() };
    audit::insert(&mut change, &Vec::from_iter(texts.into_iter().map(line))).await?;
    change.commit().await
}
