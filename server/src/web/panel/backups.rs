//! Taking, downloading and restoring backups.

use axum::body::Body;
use axum::extract::{Query, State};
use axum::response::Response;
use axum::{Extension, Json};
use rampart_shared::Role;
use rampart_shared::panel::data::{Backup, RestoreReport};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::data::restore_entry;
use crate::store::backup::{self, Reason};
use crate::store::restore::Staged;
use crate::store::{in_plain_words, may_be_damage};
use crate::web::common::App;
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult};
use crate::web::common::files;
use crate::web::common::route::Route;

const LARGEST_BACKUP: u64 = u32::MAX as u64;

pub fn routes() -> Vec<Route> {
    let admin = Role::Admin;
    let list = async |State(app): State<App>| Json(backup::list(app.database.folder()));
    vec![
        Route::new("GET /api/backups", admin, "The stored backups, newest first.", list).answer::<Vec<Backup>>(),
        Route::new("POST /api/backups", admin, "Stores a backup now.", back_up).answer::<Vec<Backup>>(),
        Route::new("GET /api/backup", admin, "Downloads a backup that holds no secrets.", download).query::<Stored>(),
        Route::new("POST /api/restore", admin, "Restores a stored backup, or the one that is the body.", restore)
            .query::<Restoring>()
            .answer::<RestoreReport>(),
    ]
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Stored {
    /// One of `GET /api/backups`.
    name: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Restoring {
    /// One of `GET /api/backups`.
    name: Option<String>,
    /// Only says what the restore would do.
    #[serde(default)]
    preview: bool,
}

fn stored_path(app: &App, name: &Option<String>) -> ApiResult<Option<std::path::PathBuf>> {
    let find =
        |name| backup::find(app.database.folder(), name).ok_or_else(|| ApiError::not_found("name: no backup has it"));
    name.as_deref().map(find).transpose()
}

async fn back_up(State(app): State<App>) -> ApiResult<Json<Vec<Backup>>> {
    app.database.back_up(Reason::Manual).await?;
    Ok(Json(backup::list(app.database.folder())))
}

async fn download(State(app): State<App>, Query(stored): Query<Stored>) -> ApiResult<Response> {
    let path = stored_path(&app, &stored.name)?;
    let copy = match app.database.back_up_without_secrets(path.as_deref()).await {
        Err(error) if path.is_some() && may_be_damage(&error) => {
            return Err(ApiError::bad_request(format!("{error:#}")));
        }
        copy => copy?,
    };
    let name = stored.name.unwrap_or_else(|| jiff::Timestamp::now().strftime("rampart-%Y-%m-%d.db").to_string());
    files::download("application/vnd.sqlite3", &name, copy).await
}

async fn restore(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Query(Restoring { name, preview }): Query<Restoring>,
    body: Body,
) -> ApiResult<Json<RestoreReport>> {
    let (folder, stored) = (app.database.folder(), stored_path(&app, &name)?);
    let upload = files::receive(&app.database, body, LARGEST_BACKUP).await?;
    let staged = Staged::check(folder, stored.as_deref().unwrap_or(&upload)).await;
    let staged =
        staged.map_err(|error| ApiError::bad_request(format!("nothing was restored: {}", in_plain_words(&error))))?;
    let logged = restore_entry(&caller.name, name.as_deref().unwrap_or("an uploaded file"));
    if preview {
        return Ok(Json(RestoreReport { summary: staged.preview(&app.database, logged).await?, kept: None }));
    }
    let restored = app.interruptions.restore(staged, logged).await?;
    let kept = restored.kept.and_then(|path| Some(path.file_name()?.to_string_lossy().into()));
    Ok(Json(RestoreReport { summary: restored.summary, kept }))
}
