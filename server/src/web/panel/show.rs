//! Running the show. Each of these answers with the state that it leaves.

use axum::extract::{Path, State};
use axum::{Extension, Json};
use rampart_engine::games::barrier::control;
use rampart_engine::games::{duel, gathering};
use rampart_engine::outcome::Ruling;
use rampart_engine::report::StateReport;
use rampart_engine::{Turn, show};
use rampart_shared::Role;
use rampart_shared::panel::show::{BarrierAction, ShowAction};

use crate::web::common::App;
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiResult, Body};
use crate::web::common::route::Route;

pub fn routes() -> Vec<Route> {
    let routes = [
        Route::new(
            "POST /api/show",
            Role::Moderator,
            "Pauses, resumes, ends or starts the show, or blanks the overlay.",
            run,
        )
        .body::<ShowAction>(),
        Route::new("POST /api/barriers/{id}", Role::Moderator, "Sets, changes or restores a barrier's health.", mend)
            .body::<BarrierAction>(),
        Route::new("DELETE /api/to-perform/{id}", Role::Moderator, "Ticks off a goal or prize.", tick_off),
        Route::new("DELETE /api/duels/{id}", Role::Moderator, "Calls off a duel, at no cost to anyone.", cancel_duel),
        Route::new("DELETE /api/runs/{id}", Role::Moderator, "Calls off a run, at no cost to its player.", cancel_run),
    ];
    routes.map(Route::answer::<StateReport>).into()
}

async fn act(
    app: App,
    caller: Caller,
    action: impl FnOnce(&mut Turn) -> Ruling + Send + 'static,
) -> ApiResult<Json<StateReport>> {
    app.room.act(caller.name, action).await??;
    Ok(Json(app.room.read(|engine| engine.report()).await?))
}

async fn run(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Body(action): Body<ShowAction>,
) -> ApiResult<Json<StateReport>> {
    act(app, caller, move |turn| {
        match action {
            ShowAction::Pause => show::pause(turn),
            ShowAction::Resume => show::resume(turn),
            ShowAction::End => show::end(turn),
            ShowAction::Start { barriers } => show::start(turn, barriers),
            ShowAction::Blank { blank } => show::set_blank(turn, blank),
        }
        Ok(())
    })
    .await
}

async fn mend(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<u32>,
    Body(action): Body<BarrierAction>,
) -> ApiResult<Json<StateReport>> {
    let health = move |current: u32, full: u32| match action {
        BarrierAction::Set { health } => health.into(),
        BarrierAction::Change { by } => i64::from(current) + i64::from(by),
        BarrierAction::Reset => full.into(),
    };
    act(app, caller, move |turn| control::set_health(turn, id, health)).await
}

async fn tick_off(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<u64>,
) -> ApiResult<Json<StateReport>> {
    act(app, caller, move |turn| control::tick_off(turn, id)).await
}

async fn cancel_duel(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<u64>,
) -> ApiResult<Json<StateReport>> {
    act(app, caller, move |turn| duel::cancel_duel(turn, id)).await
}

async fn cancel_run(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<u64>,
) -> ApiResult<Json<StateReport>> {
    act(app, caller, move |turn| gathering::cancel_run(turn, id)).await
}
