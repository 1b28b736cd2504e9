//! Twitch's OAuth service, and the part of Helix that sends chat.

use std::collections::HashMap;

use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::{Form, Json};
use serde_json::{Value, json};

use super::{CLIENT_ID, Shared, USER_CODE, World, line, user_id};

pub(super) type Answer = (StatusCode, Json<Value>);
type Fields = HashMap<String, String>;

pub(super) fn refuse(status: u16, message: &str) -> Answer {
    (status.try_into().unwrap(), Json(json!({"status": status, "message": message})))
}

fn ok(body: Value) -> Answer {
    (StatusCode::OK, Json(body))
}

impl World {
    /// The login behind a request's token.
    fn bearer(&self, headers: &HeaderMap, scheme: &str) -> Result<String, Answer> {
        let is_current = headers["authorization"] == format!("{scheme} access-secret-{}", self.grants);
        self.account
            .clone()
            .filter(|_| is_current && !self.is_expired)
            .ok_or_else(|| refuse(401, "invalid access token"))
    }

    pub(super) fn helix_caller(&self, headers: &HeaderMap) -> Result<String, Answer> {
        self.bearer(headers, "Bearer").and_then(|login| match headers["client-id"] == CLIENT_ID {
            true => Ok(login),
            false => Err(refuse(401, "Client ID and OAuth token do not match")),
        })
    }
}

pub(super) async fn device(State(shared): State<Shared>, Form(form): Form<Fields>) -> Answer {
    if form["client_id"] != CLIENT_ID {
        return refuse(400, "invalid client");
    }
    shared.with(|world| world.scopes = form["scopes"].clone());
    let address = format!("https://twitch.example/activate?device-code={USER_CODE}");
    ok(
        json!({"device_code": "device-secret", "user_code": USER_CODE, "verification_uri": address, "interval": 1, "expires_in": 1800}),
    )
}

pub(super) async fn token(State(shared): State<Shared>, Form(form): Form<Fields>) -> Answer {
    shared.with(|world| {
        if form["grant_type"] == "refresh_token" {
            if world.is_confidential {
                return refuse(400, "missing client secret");
            }
            if world.account.is_none() || form["refresh_token"] != format!("refresh-secret-{}", world.grants) {
                return refuse(400, "Invalid refresh token");
            }
        } else if form["device_code"] != "device-secret" {
            return refuse(400, "invalid device code");
        } else if world.code_entered_by.is_some() {
            world.account = world.code_entered_by.take();
        } else {
            world.early_polls += 1;
            return refuse(400, "authorization_pending");
        }
        (world.grants, world.is_expired) = (world.grants + 1, false);
        let [access, refresh] = ["access", "refresh"].map(|kind| format!("{kind}-secret-{}", world.grants));
        ok(json!({"access_token": access, "refresh_token": refresh, "expires_in": 14400, "token_type": "bearer"}))
    })
}

pub(super) async fn validate(State(shared): State<Shared>, headers: HeaderMap) -> Result<Answer, Answer> {
    shared.with(|world| {
        let login = world.bearer(&headers, "OAuth")?;
        world.validations += 1;
        let expires_in = world.expires_in.unwrap_or(14400);
        Ok(ok(json!({"client_id": CLIENT_ID, "login": login, "user_id": user_id(&login), "expires_in": expires_in})))
    })
}

pub(super) async fn users(
    State(shared): State<Shared>,
    Query(query): Query<Vec<(String, String)>>,
    headers: HeaderMap,
) -> Result<Answer, Answer> {
    shared.with(|world| world.helix_caller(&headers))?;
    let user = |(by, given): (String, String)| {
        let id = if by == "login" { user_id(&given) } else { given };
        json!({"id": id, "profile_image_url": format!("https://static-cdn.jtvnw.net/jtv_user_pictures/{id}.png")})
    };
    Ok(ok(json!({"data": Vec::from_iter(query.into_iter().map(user))})))
}

pub(super) async fn streams(State(shared): State<Shared>, headers: HeaderMap) -> Result<Answer, Answer> {
    shared.with(|world| {
        world.helix_caller(&headers)?;
        Ok(ok(json!({"data": Vec::from_iter(world.is_live.then(|| json!({"user_id": "1001", "type": "live"})))})))
    })
}

pub(super) async fn send(
    State(shared): State<Shared>,
    headers: HeaderMap,
    Json(body): Json<Value>,
) -> Result<Answer, Answer> {
    shared.with(|world| {
        let (login, text) = (world.helix_caller(&headers)?, body["message"].as_str().unwrap());
        if body["sender_id"] != user_id(&login) || body["broadcaster_id"] != "1001" || !world.allows("user:write:chat")
        {
            return Err(refuse(403, "The sender is not permitted"));
        } else if text.chars().count() > 500 {
            return Err(refuse(422, "The message is too large"));
        }
        let is_repeat = world.said.last().is_some_and(|last| last == text);
        if let Some((code, message)) = world.drops.pop_front().or(is_repeat.then_some(("msg_duplicate", "A repeat."))) {
            let reason = json!({"code": code, "message": message});
            return Ok(ok(json!({"data": [{"message_id": "", "is_sent": false, "drop_reason": reason}]})));
        }
        world.said.push(text.into());
        let _ = shared.chat.send(line("PRIVMSG", &login, "", text) + "\r\n");
        Ok(ok(json!({"data": [{"message_id": "1", "is_sent": true, "drop_reason": null}]})))
    })
}
