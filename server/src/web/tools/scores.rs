//! Leaderboards and ranks.

use axum::extract::{Path, Query, State};
use axum::{Extension, Json};
use rampart_core::board_report::{BoardEntry, BoardReport, RankReport};
use rampart_core::boards::LONGEST_TOP;
use rampart_core::outcome::Ruling;
use rampart_core::reader::{Reader, concealed};
use rampart_shared::Role;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::web::common::App;
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult};
use crate::web::common::route::Route;

const DEFAULT_LIMIT: usize = 10;

pub fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /api/leaderboard", Role::Viewer, "The top of a board.", leaderboard)
            .query::<Top>()
            .answer::<BoardReport>(),
        Route::new("GET /api/players/{source}/{id}/rank", Role::Viewer, "One player's place on a board.", rank)
            .query::<Board>()
            .answer::<RankReport>(),
    ]
}

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
struct Board {
    /// `all` (the default), a game that is on, or `tips`.
    game: String,
    /// `day`, `week`, `month`, `year` or `all` (the default).
    period: String,
}

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
struct Top {
    #[serde(flatten)]
    board: Board,
    /// From 1 to 100. The default is 10.
    #[schemars(with = "usize")]
    limit: String,
}

async fn leaderboard(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Query(top): Query<Top>,
) -> ApiResult<Json<BoardReport>> {
    let limit = if top.limit.is_empty() { Some(DEFAULT_LIMIT) } else { top.limit.parse().ok() };
    let limit = limit
        .filter(|limit| (1..=LONGEST_TOP).contains(limit))
        .ok_or_else(|| ApiError::bad_request(format!("limit: must be a whole number from 1 to {LONGEST_TOP}")))?;
    let reader = app.reader(&caller);
    let report = app.room.read_boards(move |engine| -> Ruling<_> {
        let mut report = engine.report_board(&top.board.game, &top.board.period, limit)?;
        report.entries.iter_mut().for_each(|entry| conceal(engine.state(), &reader, entry));
        Ok(report)
    });
    Ok(Json(report.await??))
}

async fn rank(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path((source, id)): Path<(String, String)>,
    Query(board): Query<Board>,
) -> ApiResult<Json<RankReport>> {
    let reader = app.reader(&caller);
    let report = app.room.read_boards(move |engine| {
        let (player, _) = engine.state().players.by_account(&source, &id)?;
        let mut report = engine.report_rank(&board.game, &board.period, player);
        report.iter_mut().for_each(|report| conceal(engine.state(), &reader, &mut report.entry));
        Some(report)
    });
    Ok(Json(report.await?.ok_or_else(|| ApiError::not_found("no account has that source and id"))??))
}

fn conceal(state: &rampart_core::State, reader: &Reader, entry: &mut BoardEntry) {
    if !reader.may_know(state, entry.player) {
        (entry.name, entry.avatar) = (concealed(state.language()).into(), None);
    }
}
