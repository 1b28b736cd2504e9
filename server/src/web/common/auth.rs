//! Who is calling, and whether they may.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use rampart_shared::Role;

use super::error::{ApiError, ApiResult};
use super::{App, repeats, session_cookie, site};
pub use crate::team::Caller;

pub async fn guard(State((app, needed)): State<(App, Role)>, mut request: Request, next: Next) -> ApiResult<Response> {
    let mut caller = identify(&app, request.headers())?;
    app.limits.admit(&caller)?;
    if caller.role < needed {
        return Err(ApiError::new(StatusCode::FORBIDDEN, format!("this needs the {needed} role")));
    }
    let action = repeats::action_of(&caller.name, &request)?;
    caller.action = action;
    request.extensions_mut().insert(caller);
    let mut response = match action {
        Some(action) => app.repeats.once(action, next.run(request)).await?,
        None => next.run(request).await,
    };
    // A proxy's cache must not hand one caller's answer to the next.
    response.headers_mut().entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    Ok(response)
}

fn identify(app: &App, headers: &HeaderMap) -> ApiResult<Caller> {
    let refuse = |reason| ApiError::new(StatusCode::UNAUTHORIZED, reason);
    // No browser sends a token by itself, so where the request came from does not matter.
    if let Some(token) = bearer(headers) {
        return app.team.by_token(token).ok_or_else(|| refuse("that token is not valid"));
    }
    let cookie = session_cookie::read(app, headers)
        .ok_or_else(|| refuse("sign in, or send a token in the header Authorization: Bearer TOKEN"))?;
    site::check(app, headers)?;
    app.team.by_session(&cookie).ok_or_else(|| refuse("this session has ended; sign in again"))
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}
