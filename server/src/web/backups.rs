//! Taking, downloading and restoring backups.

use axum::body::Body;
use axum::extract::{Query, State};
use axum::response::Response;
use axum::{Extension, Json};
use futures_util::{StreamExt, stream};
use rampart_shared::Role;
use rampart_shared::panel::data::Backup;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::App;
use super::auth::Caller;
use super::error::{ApiError, ApiResult};
use super::files::{attachment, too_large};
use super::route::Route;
use crate::store::backup::{self, Reason};
use crate::store::restore::Staged;

const LARGEST_BACKUP: usize = u32::MAX as usize;

pub fn routes() -> Vec<Route> {
    let admin = Role::Admin;
    let list = async |State(app): State<App>| Json(app.database.backups());
    vec![
        Route::new("GET /api/backups", admin, "The stored backups, newest first.", list).answer::<Vec<Backup>>(),
        Route::new("POST /api/backups", admin, "Stores a backup now.", back_up).answer::<Vec<Backup>>(),
        Route::new("GET /api/backup", admin, "Downloads a backup that holds no secrets.", download).query::<Stored>(),
        Route::new("POST /api/restore", admin, "Restores a stored backup, or the one that is the body.", restore)
            .query::<Stored>()
            .answer::<Restored>(),
    ]
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Stored {
    /// One of `GET /api/backups`.
    name: Option<String>,
}

impl Stored {
    fn path(&self, app: &App) -> ApiResult<Option<std::path::PathBuf>> {
        let find = |name| app.database.find_backup(name).ok_or_else(|| ApiError::not_found("name: no backup has it"));
        self.name.as_deref().map(find).transpose()
    }
}

#[derive(Serialize, JsonSchema)]
struct Restored {
    /// The backup of what was replaced.
    kept: String,
}

async fn back_up(State(app): State<App>) -> ApiResult<Json<Vec<Backup>>> {
    app.database.back_up(Reason::Manual).await?;
    Ok(Json(app.database.backups()))
}

async fn download(State(app): State<App>, Query(stored): Query<Stored>) -> ApiResult<Response> {
    let (original, copy) = (stored.path(&app)?, backup::scratch(app.database.folder())?);
    app.database.back_up_without_secrets(original.as_deref(), &copy).await?;
    let file = tokio::fs::File::open(&copy).await.map_err(anyhow::Error::from)?;
    let chunks = stream::try_unfold((file, copy), async |(mut file, copy)| {
        let mut chunk = Vec::with_capacity(1 << 16);
        std::io::Result::Ok((file.read_buf(&mut chunk).await? > 0).then_some((chunk, (file, copy))))
    });
    let name = stored.name.unwrap_or_else(|| jiff::Timestamp::now().strftime("rampart-%Y-%m-%d.db").to_string());
    Ok(attachment("application/vnd.sqlite3", &name, Body::from_stream(chunks)))
}

async fn restore(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Query(stored): Query<Stored>,
    body: Body,
) -> ApiResult<Json<Restored>> {
    let copy = backup::scratch(app.database.folder())?;
    match stored.path(&app)? {
        Some(original) => drop(tokio::fs::copy(original, &copy).await.map_err(anyhow::Error::from)?),
        None => receive(body, &copy).await?.then_some(()).ok_or_else(|| too_large(LARGEST_BACKUP))?,
    }
    let staged = Staged::check(app.database.folder(), copy).await;
    let staged = staged.map_err(|error| ApiError::bad_request(format!("nothing was restored: {error:#}")))?;
    let kept = app.restores.ask(staged, &caller.name, stored.name.as_deref().unwrap_or("an uploaded file")).await?;
    Ok(Json(Restored { kept: kept.file_name().unwrap_or_default().to_string_lossy().into() }))
}

/// Returns whether it was small enough.
async fn receive(body: Body, path: &std::path::Path) -> anyhow::Result<bool> {
    let (mut file, mut chunks, mut left) =
        (tokio::fs::File::create(path).await?, body.into_data_stream(), LARGEST_BACKUP);
    while let Some(chunk) = chunks.next().await.transpose()? {
        let Some(rest) = left.checked_sub(chunk.len()) else { return Ok(false) };
        left = rest;
        file.write_all(&chunk).await?;
    }
    file.flush().await?;
    Ok(true)
}
