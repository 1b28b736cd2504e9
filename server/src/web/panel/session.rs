//! Signing in and out.

use axum::extract::{FromRequestParts, State};
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use rampart_shared::Role;
use rampart_shared::panel::team::{InviteCode, Join, Me, Offer, PasswordChange, SignIn};

use crate::team::TeamError;
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult, Body};
use crate::web::common::route::{Access, Route};
use crate::web::common::{App, session_cookie, site};

/// The longest that browsers allow. The server ends a session sooner, once it is no longer used.
const COOKIE_LASTS: Duration = Duration::days(400);

pub fn routes() -> Vec<Route> {
    vec![
        Route::new("POST /api/session", Access::Open, "Signs in, and sets the session cookie.", sign_in)
            .body::<SignIn>()
            .answer::<Me>(),
        Route::new("GET /api/session", Role::Viewer, "Who is calling.", me).answer::<Me>(),
        Route::new("DELETE /api/session", Role::Moderator, "Signs out.", sign_out),
        Route::new("PUT /api/session/password", Role::Moderator, "Changes your own password.", change_password)
            .body::<PasswordChange>(),
        Route::new("POST /api/invite/offer", Access::Open, "What an invite gives, without spending it.", offer)
            .body::<InviteCode>()
            .answer::<Offer>(),
        Route::new("POST /api/invite/join", Access::Open, "Spends an invite, and signs the new member in.", join)
            .body::<Join>()
            .answer::<Me>(),
    ]
}

/// A request from one of this server's own pages, or from no page at all.
struct Visitor {
    app: App,
    is_secure: bool,
}

impl FromRequestParts<App> for Visitor {
    type Rejection = ApiError;

    async fn from_request_parts(request: &mut Parts, app: &App) -> ApiResult<Visitor> {
        site::check(app, &request.headers)?;
        Ok(Visitor { app: app.clone(), is_secure: site::is_secure(&request.headers) })
    }
}

impl Visitor {
    fn with_cookie(&self, value: &str, lasts: Duration, answer: impl IntoResponse) -> Response {
        let cookie = Cookie::build((session_cookie::name(&self.app), value)).path("/").max_age(lasts);
        let cookie = cookie.http_only(true).same_site(SameSite::Strict).secure(self.is_secure);
        ([(header::SET_COOKIE, cookie.to_string())], answer).into_response()
    }

    fn admit(&self, session: &str) -> ApiResult<Response> {
        let Caller { name, role, .. } = self.app.team.by_session(session).ok_or(TeamError::WrongPassword)?;
        Ok(self.with_cookie(session, COOKIE_LASTS, Json(Me { name: name.into(), role })))
    }
}

async fn sign_in(visitor: Visitor, Body(sign_in): Body<SignIn>) -> ApiResult<Response> {
    visitor.admit(&visitor.app.team.sign_in(sign_in).await?)
}

async fn offer(visitor: Visitor, Body(invite): Body<InviteCode>) -> ApiResult<Json<Offer>> {
    Ok(Json(visitor.app.team.offer(&invite.code).await?))
}

async fn join(visitor: Visitor, Body(join): Body<Join>) -> ApiResult<Response> {
    visitor.admit(&visitor.app.team.join(join).await?)
}

async fn me(State(app): State<App>, Extension(caller): Extension<Caller>) -> Json<Me> {
    // The panel must still open when the disk is full, to say so.
    if let Err(error) = app.team.note_visit(&caller).await {
        tracing::warn!("a session could not be prolonged: {error:#}");
    }
    Json(Me { name: caller.name.into(), role: caller.role })
}

async fn sign_out(visitor: Visitor, Extension(caller): Extension<Caller>) -> ApiResult<Response> {
    visitor.app.team.sign_out(&caller).await?;
    Ok(visitor.with_cookie("", Duration::ZERO, ()))
}

async fn change_password(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Body(passwords): Body<PasswordChange>,
) -> ApiResult<()> {
    Ok(app.team.change_password(&caller, passwords).await?)
}
