//! Starting, feeding and ending the rehearsal.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use rampart_core::event::EventKind;
use rampart_core::text::clean_name;
use rampart_shared::Role;
use rampart_shared::panel::rehearsal::{Pretend, RehearsalPlan, RehearsalStatus};
use rampart_shared::panel::tips::Played;

use super::tips;
use crate::web::common::error::{ApiError, ApiResult, Body};
use crate::web::common::route::Route;
use crate::web::common::{App, event};
use crate::{crowd, rehearsal};

pub fn routes() -> Vec<Route> {
    let route = Route::answer::<RehearsalStatus>;
    let run_summary = "Starts a rehearsal on throwaway data unless one is running, and sends the demo crowd in or out.";
    vec![
        route(Route::new("GET /api/rehearsal", Role::Moderator, "Whether a rehearsal is running.", status)),
        route(Route::new("PUT /api/rehearsal", Role::Moderator, run_summary, run).body::<RehearsalPlan>()),
        route(Route::new("DELETE /api/rehearsal", Role::Moderator, "Ends the rehearsal and deletes its data.", end)),
        Route::new("POST /api/rehearsal/events", Role::Moderator, "Plays a pretend tip or line of chat.", pretend)
            .body::<Pretend>()
            .answer::<Played>(),
    ]
}

impl App {
    pub fn rehearsal_status(&self) -> RehearsalStatus {
        let crowd = self.rehearsals.has_crowd();
        let key = rehearsal::key_from(&self.overlay_key.borrow());
        RehearsalStatus { running: crowd.is_some(), crowd: crowd == Some(true), key }
    }
}

async fn status(State(app): State<App>) -> Json<RehearsalStatus> {
    Json(app.rehearsal_status())
}

async fn run(app: State<App>, Body(plan): Body<RehearsalPlan>) -> ApiResult<Json<RehearsalStatus>> {
    app.rehearsals.run(plan.crowd).await?;
    Ok(status(app).await)
}

async fn end(app: State<App>) -> Json<RehearsalStatus> {
    app.rehearsals.end().await;
    status(app).await
}

async fn pretend(State(app): State<App>, Body(pretend): Body<Pretend>) -> ApiResult<Json<Played>> {
    let (name, kind) = match pretend {
        Pretend::Chat { name, text } => {
            event::within("text", &text, event::LONGEST_TEXT).map_err(ApiError::bad_request)?;
            (name, EventKind::Chat(text))
        }
        Pretend::Tip { name, amount, currency } => (name, EventKind::Tip(tips::typed(&amount, &currency)?)),
    };
    let name = clean_name(&name);
    if name.is_empty() {
        return Err(ApiError::bad_request("name: cannot be empty"));
    }
    let room = app.rehearsals.enter().await?;
    let room = room.ok_or_else(|| ApiError::new(StatusCode::CONFLICT, "no rehearsal is running; start one first"))?;
    tips::play(&room, crowd::event(&name, kind)).await
}
