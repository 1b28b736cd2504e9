//! Running the show. Each of these answers with the state that it leaves.

use axum::extract::{FromRequest, Path, Request, State};
use axum::{Extension, Json};
use rampart_core::games::{Control, list};
use rampart_core::outcome::Ruling;
use rampart_core::report::StateReport;
use rampart_core::{Turn, show};
use rampart_shared::Role;
use rampart_shared::panel::show::ShowAction;
use serde_json::Value;

use crate::web::common::App;
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiResult, Body};
use crate::web::common::route::Route;

pub fn routes() -> Vec<Route> {
    let summary = "Pauses, resumes, ends or starts the show, makes the last call, or blanks the overlay.";
    let own = Route::new("POST /api/show", Role::Moderator, summary, run).body::<ShowAction>();
    // The first of the games that share a route describes it.
    let is_first = |(place, control): &(usize, &Control)| controls().take(*place).all(|it| it.route != control.route);
    let of_games = controls().enumerate().filter(is_first).map(|(_, &control)| {
        let handler = move |app, caller, id, request| use_control(control, app, caller, id, request);
        let mut route = Route::new(control.route, Role::Moderator, control.summary, handler);
        route.body = control.body;
        route
    });
    [own].into_iter().chain(of_games).map(Route::answer::<StateReport>).collect()
}

fn controls() -> impl Iterator<Item = &'static Control> {
    list::all().flat_map(|game| game.controls())
}

async fn act(
    app: App,
    caller: Caller,
    action: impl FnOnce(&mut Turn) -> Ruling + Send + 'static,
) -> ApiResult<Json<StateReport>> {
    app.act(&caller, action).await??;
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
            ShowAction::LastCall => show::call_last(turn)?,
            ShowAction::CancelLastCall => show::cancel_last_call(turn),
            ShowAction::Start { barriers } => show::start(turn, barriers),
            ShowAction::Blank { blank } => show::set_blank(turn, blank),
        }
        Ok(())
    })
    .await
}

async fn use_control(
    control: Control,
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    id: Option<Path<u64>>,
    request: Request,
) -> ApiResult<Json<StateReport>> {
    let body = match control.body {
        Some(_) => Body::from_request(request, &app).await?.0,
        None => Value::Null,
    };
    let id = id.map_or(0, |Path(id)| id);
    let owner = controls().filter(|it| it.route == control.route && it.first_id <= id).last();
    let run = owner.map_or(control.run, |owner| owner.run);
    act(app, caller, move |turn| run(turn, id, body)).await
}
