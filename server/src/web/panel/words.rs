//! What the panel needs for choosing a language and rewording its lines. Both are saved as settings.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::http::header::ACCEPT_LANGUAGE;
use rampart_core::players::ANONYMOUS;
use rampart_core::settings::Settings;
use rampart_core::words::{Examples, Rewording, Tag, check_line};
use rampart_shared::panel::words::{Languages, LinePreview, WordLine};
use rampart_shared::{PlayerId, Role};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::web::common::App;
use crate::web::common::error::ApiResult;
use crate::web::common::route::Route;

pub fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /api/languages", Role::Moderator, "The languages that there are.", languages)
            .answer::<Languages>(),
        Route::new("GET /api/words", Role::Moderator, "Every line that can be reworded, with its placeholders.", lines)
            .query::<LinesQuery>()
            .answer::<Vec<WordLine>>(),
        Route::new("GET /api/words/preview", Role::Moderator, "How a wording would read, or its fault.", preview)
            .query::<PreviewQuery>()
            .answer::<LinePreview>(),
    ]
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct LinesQuery {
    /// Left out, it is the room's.
    language: Option<Tag>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PreviewQuery {
    /// Left out, it is the room's.
    language: Option<Tag>,
    key: String,
    text: String,
}

async fn settings(app: &App) -> ApiResult<Arc<Settings>> {
    Ok(app.room.settings().await?)
}

async fn languages(State(app): State<App>, headers: HeaderMap) -> ApiResult<Json<Languages>> {
    let wishes = headers.get(ACCEPT_LANGUAGE).and_then(|header| header.to_str().ok());
    // The first player is whoever tips anonymously.
    let read = app.room.read(|engine| {
        (engine.state().world.settings.language, engine.state().players.get(PlayerId(ANONYMOUS.0 + 1)).is_none())
    });
    let (current, is_new) = read.await?;
    Ok(Json(Languages {
        current: current.to_string(),
        preferred: wishes.and_then(Tag::preferred).filter(|_| is_new).unwrap_or(current).to_string(),
        all: Tag::all().map(|tag| (tag.to_string(), tag.name())).collect(),
    }))
}

async fn lines(State(app): State<App>, Query(query): Query<LinesQuery>) -> ApiResult<Json<Vec<WordLine>>> {
    let settings = settings(&app).await?;
    let tag = query.language.unwrap_or(settings.language);
    let (language, command) = (settings.language_for(tag), |declared: &str| settings.command(declared));
    Ok(Json(Examples::new(tag, &language, &command).lines(settings.words.rewording(tag).lines)))
}

async fn preview(State(app): State<App>, Query(query): Query<PreviewQuery>) -> ApiResult<Json<LinePreview>> {
    let (settings, PreviewQuery { language, key, text }) = (settings(&app).await?, query);
    let tag = language.unwrap_or(settings.language);
    if let Err(problem) = check_line(tag, &key, &text) {
        return Ok(Json(LinePreview { examples: Vec::new(), problem: Some(problem) }));
    }
    let saved = settings.words.rewording(tag);
    let mut lines: BTreeMap<_, _> = saved.lines.cloned().unwrap_or_default();
    lines.insert(key.clone(), text);
    let language = Rewording { lines: Some(&lines), ..saved }.of(tag);
    let examples = Examples::new(tag, &language, &|declared| settings.command(declared)).of(&key);
    Ok(Json(LinePreview { examples, problem: None }))
}
