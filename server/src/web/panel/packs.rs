//! Gathering content as a file.

use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::response::Response;
use axum::{Extension, Json};
use rampart_games::{ImportMode, Pack};
use rampart_shared::Role;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::web::common::auth::Caller;
use crate::web::common::error::ApiResult;
use crate::web::common::media::require_files;
use crate::web::common::route::Route;
use crate::web::common::{App, files};

pub fn routes() -> Vec<Route> {
    let routes = [
        Route::new("GET /api/gathering/pack", Role::Manager, "The gathering content, as a pack file.", export),
        Route::new(
            "GET /api/gathering/pack/classic-fantasy",
            Role::Manager,
            "The starter pack, in the room's language.",
            starter,
        ),
        Route::new("POST /api/gathering/pack", Role::Manager, "Imports a pack whole, or refuses it whole.", import)
            .query::<ImportQuery>()
            .body::<Pack>(),
    ];
    routes.map(Route::answer::<Pack>).into()
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ImportQuery {
    #[serde(default)]
    mode: ImportMode,
}

async fn export(State(app): State<App>) -> ApiResult<Response> {
    let settings = app.room.settings().await?;
    Ok(download("gathering-pack", &Pack::of_settings(&settings)))
}

async fn starter(State(app): State<App>) -> ApiResult<Response> {
    let language = app.room.read(|engine| engine.state().world.settings.language).await?;
    Ok(download("classic-fantasy", &Pack::starter(language)))
}

fn download(name: &str, pack: &Pack) -> Response {
    let json = serde_json::to_string_pretty(pack).expect("a pack is plain data") + "\n";
    files::attachment("application/json", &format!("{name}.json"), json.into())
}

async fn import(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Query(ImportQuery { mode }): Query<ImportQuery>,
    file: Bytes,
) -> ApiResult<Json<Pack>> {
    let pack = Pack::read(&files::json(&file)?)?;
    let library = app.library();
    let importing = app.act(&caller, move |turn| {
        require_files(&library, turn, &serde_json::json!({"gathering": pack}))?;
        pack.import(turn, mode).map(|()| turn.settings())
    });
    let settings = importing.await??;
    Ok(Json(Pack::of_settings(&settings)))
}
