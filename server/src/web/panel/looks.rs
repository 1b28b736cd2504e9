//! Exporting and importing a look with its media.

use axum::body::Body;
use axum::extract::{Query, State};
use axum::response::Response;
use axum::{Extension, Json};
use rampart_core::Turn;
use rampart_core::settings::{self, Settings};
use rampart_shared::Role;
use rampart_shared::form::merge::difference;
use rampart_shared::panel::media::LookReport;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::media::Library;
use crate::media::look::{self, LARGEST_LOOK, Look};
use crate::store::Scratch;
use crate::store::backup::Reason;
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult};
use crate::web::common::media::require_files;
use crate::web::common::route::Route;
use crate::web::common::{App, files};

pub fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /api/look", Role::Manager, "Downloads the look with its media, as a ZIP.", export),
        Route::new("POST /api/look", Role::Manager, "Puts on the look that is the body, or refuses it whole.", import)
            .query::<Importing>()
            .answer::<LookReport>(),
    ]
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Importing {
    /// Lets the look's CSS take the place of the room's own.
    #[serde(default)]
    replace_css: bool,
}

async fn export(State(app): State<App>) -> ApiResult<Response> {
    let current = app.room.settings().await?;
    let (file, library) = (Scratch::file(app.database.folder())?, app.library());
    let pack = move || look::pack(&Look::of(&settings::to_json(&current), &library), &library, &file).map(|()| file);
    files::download("application/zip", "rampart-look.zip", files::off_thread(pack).await??).await
}

async fn import(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Query(Importing { replace_css }): Query<Importing>,
    body: Body,
) -> ApiResult<Json<LookReport>> {
    let (upload, folder) = (files::receive(&app.database, body, LARGEST_LOOK).await?, app.database.folder().to_owned());
    let checking = files::off_thread(move || {
        let unpacked = look::unpack(&upload)?;
        let text = files::json(&unpacked.manifest).map_err(|_| ApiError::bad_request(NOT_A_LOOK))?;
        let look = Look::read(&text).map_err(ApiError::bad_request)?;
        let media = unpacked.media(&look, || Scratch::file(&folder).map_err(std::io::Error::other))?;
        ApiResult::Ok((look, media))
    });
    let (look, media) = checking.await??;
    app.database.back_up(Reason::Import).await?;

    let (current, role) = (app.room.settings().await?, caller.role);
    let fitting = files::off_thread(move || Fitting::of(&look, &current, role, replace_css)).await?;
    let library = app.library();
    let added = files::off_thread(move || library.add(media)).await??;
    let library = app.library();
    let wearing = app.act(&caller, move |turn| match fitting.put_on(turn, role, &library) {
        Ok(left_out) => Ok(Json(LookReport { added: added.len(), left_out })),
        Err(refusal) => {
            added.iter().for_each(|id| drop(library.remove(id)));
            Err(refusal)
        }
    });
    wearing.await?
}

const NOT_A_LOOK: &str = "this is not a Rampart look, which is a ZIP with a look.json in UTF-8";
const CSS_KEPT: &str = "Your own CSS stays. To take the look's, import it again with “Replace my CSS” on.";

/// A look as a change to one room's settings.
struct Fitting {
    patch: Value,
    /// What the patch replaces.
    expected: Value,
    left_out: Vec<String>,
}

impl Fitting {
    /// This copies the settings for each picture, which is too slow for the room's turn.
    fn of(look: &Look, own: &Settings, role: Role, replace_css: bool) -> Fitting {
        let current = settings::to_json(own);
        let mut dressed = current.clone();
        let mut left_out = look.put_on(&mut dressed, role == Role::Admin);
        let own_css = own.overlay.css.as_str();
        if !replace_css && !own_css.trim().is_empty() && dressed["overlay"]["css"] != own_css {
            dressed["overlay"]["css"] = own_css.into();
            left_out.push(CSS_KEPT.into());
        }
        Fitting { patch: difference(&current, &dressed), expected: difference(&dressed, &current), left_out }
    }

    fn put_on(self, turn: &mut Turn, role: Role, library: &Library) -> ApiResult<Vec<String>> {
        require_files(library, turn, &self.patch)?;
        settings::patch_as(turn, role, &self.patch, Some(&self.expected))?;
        Ok(self.left_out)
    }
}
