//! Imports and exports.

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use rampart_core::settings;
use rampart_core::words::{Tag, starter};
use rampart_shared::Role;
use rampart_shared::form::merge::difference;
use rampart_shared::panel::data::ImportReport;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::data::export::{self, Table};
use crate::data::import::{self, ImportError};
use crate::room::Unavailable;
use crate::store::backup::Reason;
use crate::web::common::App;
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult};
use crate::web::common::files::{self, attachment, too_large};
use crate::web::common::media::require_files;
use crate::web::common::route::Route;

pub fn routes() -> Vec<Route> {
    let admin = Role::Admin;
    vec![
        Route::new("POST /api/import", admin, "Previews or imports the points in the file that is the body.", points)
            .query::<import::Options>()
            .answer::<ImportReport>(),
        Route::new("POST /api/import/settings", admin, "Replaces each section of settings that a file has.", adopt),
        Route::new(
            "GET /api/export/{table}",
            admin,
            "Downloads players, ledger, tips, audit, settings or pack.",
            table,
        ),
    ]
}

async fn points(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Query(options): Query<import::Options>,
    body: Body,
) -> ApiResult<Response> {
    let file = to_bytes(body, import::LARGEST_FILE).await.map_err(|_| too_large(import::LARGEST_FILE))?;
    let importing = import::run(&app.room, &app.database, caller.name, file, options);
    let report =
        app.stopping.run_until_cancelled(importing).await.ok_or(Unavailable)?.map_err(|error| match error {
            ImportError::Invalid(reason) => ApiError::bad_request(reason),
            ImportError::Unavailable(error) => error.into(),
            ImportError::Failed(error) => error.into(),
        })?;
    // It has a row for each of the file's, and writing half a million would hold up this thread's sockets.
    Ok(tokio::task::spawn_blocking(|| Json(report).into_response()).await.map_err(anyhow::Error::from)?)
}

/// Unlike a patch, this also takes out what the file's sections do not have.
async fn adopt(State(app): State<App>, Extension(caller): Extension<Caller>, file: Bytes) -> ApiResult<StatusCode> {
    let sections: Map<String, Value> = serde_json::from_str(&files::json(&file)?)
        .map_err(|error| ApiError::bad_request(format!("this is not a file of settings ({error})")))?;
    if sections.is_empty() {
        return Err(ApiError::bad_request("this file has no settings in it"));
    }
    app.database.back_up(Reason::Import).await?;
    let library = app.library();
    let adopting = app.act(&caller, move |turn| {
        // The file is compared with what the room would hold in its language, so that all it states is kept.
        let (mut current, old) = (settings::to_json(&turn.world.settings), turn.world.settings.language);
        let language = sections.get("language").map_or(old, |tag| Tag::deserialize(tag).unwrap_or_default());
        starter::translate(&mut current, old, language);
        let patch = sections.iter().map(|(name, section)| (name.clone(), difference(&current[name], section)));
        let patch = Value::Object(patch.collect());
        require_files(&library, turn, &patch).and_then(|()| settings::patch(turn, &patch))
    });
    adopting.await??;
    Ok(StatusCode::NO_CONTENT)
}

async fn table(State(app): State<App>, Path(table): Path<Table>) -> Response {
    let kind = if table.header().is_some() { "text/csv; charset=utf-8" } else { "application/json" };
    let chunks = export::stream(app.room.clone(), app.database.clone(), table);
    attachment(kind, table.file_name(), Body::from_stream(chunks))
}
