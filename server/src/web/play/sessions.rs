//! Giving a page a token, and the code that makes it a viewer's.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use rampart_core::Engine;
use rampart_core::event::EventKind;
use rampart_core::sign_in::{CODE_LENGTH, CODE_LETTERS, CODE_SECONDS};
use rampart_shared::Text;
use rampart_shared::page::NewSession;
use serde::Deserialize;

use super::host::{Host, session_key};
use crate::room::Submission;
use crate::web::common::error::{ApiError, ApiResult, Body};
use crate::{crowd, secret};

pub async fn create(State(host): State<Arc<Host>>, request: HeaderMap) -> ApiResult<Json<NewSession>> {
    admit(&host, &request)?;
    let token = Text::from(secret::generate());
    Ok(Json(host.room.read(move |engine| offer(engine, token)).await?))
}

fn admit(host: &Host, request: &HeaderMap) -> ApiResult<()> {
    let busy =
        || ApiError::new(StatusCode::TOO_MANY_REQUESTS, "too many are signing in at once; try again in a moment");
    host.limits.admits_session(request).then_some(()).ok_or_else(busy)
}

fn offer(engine: &mut Engine, token: Text) -> NewSession {
    let (key, now) = (session_key(&token), engine.now().utc);
    loop {
        let letter = |_| char::from(CODE_LETTERS[rand::random_range(0..CODE_LETTERS.len())]);
        let code: Text = (0..CODE_LENGTH).map(letter).collect();
        if engine.entrance.offer(code.clone(), key, now) {
            let line = engine.state().command(&format!("play {code}")).as_str().into();
            return NewSession { code, token, line, seconds: CODE_SECONDS };
        }
    }
}

#[derive(Deserialize)]
pub struct Guest {
    code: String,
}

/// The demo has no chat, so a new pretend viewer types the code.
pub async fn sign_in_as_guest(
    State(host): State<Arc<Host>>,
    request: HeaderMap,
    Body(Guest { code }): Body<Guest>,
) -> ApiResult<StatusCode> {
    admit(&host, &request)?;
    let name = format!("Guest{}", rand::random_range(100..1000));
    let line = host.room.phones().settings().command(&format!("play {code}")).as_str().to_owned();
    host.room.submit(Submission::of(vec![crowd::event(&name, EventKind::Chat(line))])).await?;
    Ok(StatusCode::NO_CONTENT)
}
