//! Managing members, invites, tokens and the public address.

use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::{Extension, Json};
use rampart_shared::Role::Admin;
use rampart_shared::panel::team::{InviteLink, NewInvite, NewToken, PublicUrl, RoleChange, Roster, TokenSecret};

use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiResult, Body};
use crate::web::common::route::Route;
use crate::web::common::{App, site};

pub fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /api/team", Admin, "Members, open invites, tokens and addresses.", roster).answer::<Roster>(),
        Route::new("PATCH /api/team/members/{id}", Admin, "Gives a member another role.", set_role)
            .body::<RoleChange>(),
        Route::new("DELETE /api/team/members/{id}", Admin, "Removes a member, at once.", remove_member),
        Route::new("POST /api/team/members/{id}/reset", Admin, "Makes a one-use link to a new password.", reset)
            .answer::<InviteLink>(),
        Route::new("POST /api/team/invites", Admin, "Makes a one-use link that lasts a week.", invite)
            .body::<NewInvite>()
            .answer::<InviteLink>(),
        Route::new("DELETE /api/team/invites/{id}", Admin, "Withdraws an invite.", withdraw_invite),
        Route::new("POST /api/team/tokens", Admin, "Makes a named token.", make_token)
            .body::<NewToken>()
            .answer::<TokenSecret>(),
        Route::new("DELETE /api/team/tokens/{id}", Admin, "Revokes a token, at once.", revoke_token),
        Route::new("PUT /api/team/public-url", Admin, "Sets or clears the public address.", set_public_url)
            .body::<PublicUrl>(),
    ]
}

type Actor = Extension<Caller>;

async fn roster(State(app): State<App>) -> ApiResult<Json<Roster>> {
    Ok(Json(app.team.roster().await?))
}

async fn set_role(State(app): State<App>, actor: Actor, Path(id): Path<i64>, body: Body<RoleChange>) -> ApiResult<()> {
    Ok(app.team.set_role(&actor, id, body.0.role).await?)
}

async fn remove_member(State(app): State<App>, actor: Actor, Path(id): Path<i64>) -> ApiResult<()> {
    Ok(app.team.remove_member(&actor, id).await?)
}

async fn reset(
    State(app): State<App>,
    actor: Actor,
    headers: HeaderMap,
    Path(id): Path<i64>,
) -> ApiResult<Json<InviteLink>> {
    Ok(Json(InviteLink { link: app.team.password_link(&actor, id, &site::origin(&app, &headers)).await? }))
}

async fn invite(
    State(app): State<App>,
    actor: Actor,
    headers: HeaderMap,
    Body(invite): Body<NewInvite>,
) -> ApiResult<Json<InviteLink>> {
    Ok(Json(InviteLink { link: app.team.invite(&actor, &invite, &site::origin(&app, &headers)).await? }))
}

async fn withdraw_invite(State(app): State<App>, actor: Actor, Path(id): Path<i64>) -> ApiResult<()> {
    Ok(app.team.withdraw_invite(&actor, id).await?)
}

async fn make_token(State(app): State<App>, actor: Actor, Body(token): Body<NewToken>) -> ApiResult<Json<TokenSecret>> {
    Ok(Json(TokenSecret { token: app.team.make_token(&actor, token).await? }))
}

async fn revoke_token(State(app): State<App>, actor: Actor, Path(id): Path<i64>) -> ApiResult<()> {
    Ok(app.team.revoke_token(&actor, id).await?)
}

async fn set_public_url(State(app): State<App>, actor: Actor, Body(public): Body<PublicUrl>) -> ApiResult<()> {
    Ok(app.team.set_public_url(&actor.name, &public.url.unwrap_or_default()).await?)
}
