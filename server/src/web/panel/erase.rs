//! Erasing a player.

use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use rampart_core::Engine;
use rampart_core::erase::erase;
use rampart_shared::panel::data::Erasable;
use rampart_shared::{Period, PlayerId, Role};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::players;
use crate::data::finish_erasures;
use crate::store::backup;
use crate::store::scrub::LogInUse;
use crate::web::common::App;
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult};
use crate::web::common::route::Route;

const NOT_FINISHED: &str = "the player is erased, but the database is too busy to drop their last traces; Rampart tries again within ten minutes";

pub fn routes() -> Vec<Route> {
    let admin = Role::Admin;
    vec![
        Route::new("GET /api/erase", admin, "Finds a player to erase.", find).query::<Typed>().answer::<Erasable>(),
        Route::new(
            "POST /api/erase/{player}",
            admin,
            "Erases a player, who stays erased through any restore.",
            erase_player,
        )
        .answer::<Erased>(),
    ]
}

#[derive(Deserialize, JsonSchema)]
struct Typed {
    /// A login, a display name, or such as `twitch:mira`.
    name: String,
}

#[derive(Serialize, JsonSchema)]
struct Erased {
    /// The stored backups from before now, whose files may still hold the player.
    not_erased_from: Vec<String>,
}

async fn find(State(app): State<App>, Query(Typed { name }): Query<Typed>) -> ApiResult<Json<Erasable>> {
    app.room.read(move |engine| erasable(engine, name.trim())).await?.map(Json)
}

fn erasable(engine: &Engine, name: &str) -> ApiResult<Erasable> {
    let player = players::named(engine.state(), name)?.ok_or_else(|| ApiError::not_found("no player has that name"))?;
    let found = &engine.state().players[player];
    let accounts = found.accounts.iter().map(|account| format!("{}:{}", account.source, account.login)).collect();
    let points = found.scores.total(Period::All, engine.now().day);
    Ok(Erasable { player, name: found.name().into(), accounts, points })
}

async fn erase_player(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(player): Path<PlayerId>,
) -> ApiResult<Json<Erased>> {
    app.act(&caller, move |turn| erase(turn, player)).await??;
    finish_erasures(&app.room, &app.database).await.map_err(|error| {
        if error.is::<LogInUse>() { ApiError::new(StatusCode::SERVICE_UNAVAILABLE, NOT_FINISHED) } else { error.into() }
    })?;
    Ok(Json(Erased { not_erased_from: backup::list(app.database.folder()).into_iter().map(|it| it.name).collect() }))
}
