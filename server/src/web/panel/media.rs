//! Adding to the media library, listing it and deleting from it.

use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use rampart_core::settings::{self, FIELDS, Settings};
use rampart_shared::Role;
use rampart_shared::media::{MediaKind, media_in_css};
use rampart_shared::panel::media::{MediaFile, MediaList};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::media::{Checked, MediaError};
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult};
use crate::web::common::route::Route;
use crate::web::common::{App, files};

pub fn routes() -> Vec<Route> {
    let manager = Role::Manager;
    vec![
        Route::new("GET /api/media", manager, "The files of the media library.", list).answer::<MediaList>(),
        Route::new("POST /api/media", manager, "Adds the picture, sound, video or font that is the body.", add)
            .query::<Naming>()
            .answer::<MediaFile>(),
        Route::new("DELETE /api/media/{id}", manager, "Deletes a file that no setting uses.", delete),
    ]
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Naming {
    /// What the panel calls it. Its content says what it is.
    #[serde(default)]
    name: String,
}

fn note_uses(files: &mut [MediaFile], settings: &Settings) {
    for file in files.iter_mut().filter(|file| media_in_css(&settings.overlay.css).any(|id| id == file.id)) {
        file.used_by.push("overlay.css".into());
    }
    for place in FIELDS.media_places(&settings::to_json(settings)) {
        if let Some(file) = files.iter_mut().find(|file| place.id.as_ref() == Some(&file.id)) {
            file.used_by.push(place.path);
        }
    }
}

async fn list(State(app): State<App>) -> ApiResult<Json<MediaList>> {
    let (settings, library) = (app.room.settings().await?, app.library());
    let mut media = files::off_thread(move || library.list()).await?;
    note_uses(&mut media, &settings);
    Ok(Json(MediaList { media }))
}

async fn add(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Query(Naming { name }): Query<Naming>,
    body: Body,
) -> ApiResult<Json<MediaFile>> {
    let (upload, library) =
        (files::receive(&app.database, body, MediaKind::Video.largest_file()).await?, app.library());
    let adding = files::off_thread(move || {
        let file = Checked::of(upload, &name)?;
        let about = file.about.clone();
        let is_new = !library.add(vec![file])?.is_empty();
        Ok::<_, MediaError>((library.get(&about.id).unwrap_or(about), is_new))
    });
    let (file, is_new) = adding.await??;
    if is_new {
        let name = file.name.clone();
        app.room.act(caller.name, move |turn| turn.audit("add media").target = Some(name)).await?;
    }
    Ok(Json(file))
}

async fn delete(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> ApiResult<StatusCode> {
    let library = app.library();
    let file = library.get(&id).ok_or_else(|| ApiError::not_found("the media library has no such file"))?;
    // A turn also sees changes that may yet fail to commit, and nothing would bring the file back then.
    let committed = app.room.settings().await?;
    require_unused(&file, &committed)?;
    // Within a turn, no setting can come to use the file between the look and the deletion.
    let deleting = app.act(&caller, move |turn| -> ApiResult<StatusCode> {
        require_unused(&file, &turn.world.settings)?;
        library.remove(&id).map_err(anyhow::Error::from)?;
        turn.audit("delete media").target = Some(file.name);
        Ok(StatusCode::NO_CONTENT)
    });
    deleting.await?
}

fn require_unused(file: &MediaFile, settings: &Settings) -> ApiResult<()> {
    let mut noted = [file.clone()];
    note_uses(&mut noted, settings);
    let [MediaFile { name, used_by, .. }] = noted;
    if used_by.is_empty() {
        return Ok(());
    }
    let reason = format!("{name} is used by {}; choose something else there first", used_by.join(", "));
    Err(ApiError::new(StatusCode::CONFLICT, reason))
}
