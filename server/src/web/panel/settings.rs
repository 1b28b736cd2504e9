//! Reading and changing the settings, and what the panel needs to draw them.

use axum::extract::State;
use axum::{Extension, Json};
use rampart_core::commands::{self, Registered};
use rampart_core::settings::{self, Denial, Settings};
use rampart_core::words::english;
use rampart_shared::Role;
use rampart_shared::form::CommandHelp;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::web::common::App;
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiResult, Body};
use crate::web::common::media::require_files;
use crate::web::common::route::Route;

pub fn routes() -> Vec<Route> {
    let schema = async || Json(&*settings::SCHEMA);
    vec![
        Route::new("GET /api/settings", Role::Moderator, "All settings.", read).answer::<Settings>(),
        Route::new(
            "PATCH /api/settings",
            Role::Moderator,
            "Applies a JSON merge patch whole, or refuses it whole. A setting's x-role says who may change it.",
            patch,
        )
        .body::<Patch>()
        .answer::<Settings>(),
        Route::new("GET /api/settings/schema", Role::Moderator, "The JSON schema of the settings.", schema),
        Route::new("GET /api/commands", Role::Moderator, "Every chat command.", list_commands)
            .answer::<Vec<CommandHelp>>(),
    ]
}

#[derive(Deserialize, JsonSchema)]
#[serde(expecting = "a patch, which must be a JSON object")]
#[schemars(rename = "SettingsPatch")]
struct Patch {
    /// Any part of the settings as you read it. If it differs by now, the answer is 409.
    expected: Option<Map<String, Value>>,
    #[serde(flatten)]
    #[schemars(with = "Settings")]
    changes: Map<String, Value>,
}

async fn read(State(app): State<App>) -> ApiResult<Json<Value>> {
    let current = app.room.settings().await?;
    Ok(Json(settings::to_json(&current)))
}

async fn patch(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Body(patch): Body<Patch>,
) -> ApiResult<Json<Value>> {
    let (changes, expected) = (Value::from(patch.changes), patch.expected.map(Value::from));
    let (role, library) = (caller.role, app.library());
    let patching = app.act(&caller, move |turn| {
        require_files(&library, turn, &changes).map_err(Denial::Invalid)?;
        settings::patch_as(turn, role, &changes, expected.as_ref()).map(|()| turn.settings())
    });
    let patched = patching.await??;
    Ok(Json(settings::to_json(&patched)))
}

async fn list_commands(State(app): State<App>) -> ApiResult<Json<Vec<CommandHelp>>> {
    let settings = app.room.settings().await?;
    let help = |Registered { command, .. }: Registered| CommandHelp {
        name: command.name.into(),
        usage: commands::spell(&settings, &command.usage()).into(),
        built_in_names: commands::built_in_names(settings.language, command).into_iter().map(String::from).collect(),
        help: command.help().to_text(english()),
    };
    Ok(Json(commands::all().map(help).collect()))
}
