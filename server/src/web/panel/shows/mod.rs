//! The record of past shows, and of the one that is on.

mod csv;

use axum::Json;
use axum::extract::{Path, Query, State};
use rampart_shared::panel::shows::{ShowDetail, ShowPage};
use rampart_shared::{Role, Seq};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::platforms::KINDS;
use crate::web::common::App;
use crate::web::common::error::{ApiError, ApiResult};
use crate::web::common::route::Route;

const USUAL_PAGE: u32 = 25;
const LONGEST_PAGE: u32 = 200;
const MOST_LISTED: u32 = 50;
/// The room looks up this many names between two events.
const NAMES_AT_ONCE: usize = 4096;

pub fn routes() -> Vec<Route> {
    let moderator = Role::Moderator;
    vec![
        Route::new("GET /api/shows", moderator, "Every show with its totals, newest first.", list)
            .query::<Paging>()
            .answer::<ShowPage>(),
        Route::new("GET /api/shows.csv", moderator, "Downloads the totals of every show.", csv::all),
        Route::new("GET /api/shows/{id}", moderator, "One show's takings, chart, goals and supporters.", one)
            .answer::<ShowDetail>(),
        Route::new("GET /api/shows/{id}/csv", moderator, "Downloads one show, with every supporter.", csv::one),
    ]
}

#[derive(Deserialize, JsonSchema)]
struct Paging {
    /// The `next` of the page before.
    before: Option<Seq>,
    /// From 1 to 200. It is 25 if left out.
    limit: Option<u32>,
}

async fn list(State(app): State<App>, Query(Paging { before, limit }): Query<Paging>) -> ApiResult<Json<ShowPage>> {
    let limit = limit.unwrap_or(USUAL_PAGE);
    if !(1..=LONGEST_PAGE).contains(&limit) {
        return Err(ApiError::bad_request(format!("limit: must be from 1 to {LONGEST_PAGE}")));
    }
    Ok(Json(app.shows.page(before.unwrap_or(Seq::MAX), limit).await?))
}

async fn one(State(app): State<App>, Path(id): Path<Seq>) -> ApiResult<Json<ShowDetail>> {
    named_detail(&app, id, MOST_LISTED).await.map(Json)
}

async fn named_detail(app: &App, id: Seq, most: u32) -> ApiResult<ShowDetail> {
    let found = app.shows.detail(id, most).await?.filter(|found| found.show.id == id);
    let mut found = found.ok_or_else(|| ApiError::not_found("no show has that number"))?;
    for takings in &mut found.takings {
        let kind = KINDS.iter().find(|kind| kind.about.kind == takings.source);
        takings.platform = match kind {
            Some(kind) => kind.about.label.into(),
            None if takings.source == super::missed_tips::BY_HAND => "Entered by hand".into(),
            None => takings.source.clone(),
        };
    }
    let mut players: Vec<_> = found.supporters.iter_mut().map(|supporter| &mut supporter.player).collect();
    players.extend(found.goals.iter_mut().filter_map(|goal| goal.by.as_mut()).chain(&mut found.crown));
    for players in players.chunks_mut(NAMES_AT_ONCE) {
        let ids: Vec<_> = players.iter().map(|player| player.id).collect();
        let named = app.room.read(move |engine| {
            let all = &engine.state().players;
            ids.into_iter().map(|id| all.current(id)).map(|id| (id, all[id].name().to_owned())).collect::<Vec<_>>()
        });
        for (player, (id, name)) in players.iter_mut().zip(named.await?) {
            (player.id, player.name) = (id, name);
        }
    }
    Ok(found)
}
