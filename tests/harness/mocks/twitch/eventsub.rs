//! EventSub over WebSocket.

use std::collections::HashMap;
use std::time::Duration;

use axum::Json;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Query, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use serde_json::{Value, json};

use super::account::{Answer, refuse};
use super::{CHANNEL, Shared};

pub const BITS_USED: &str = "channel.bits.use";
pub const REDEEMED: &str = "channel.channel_points_custom_reward_redemption.add";

pub(super) fn message(id: &str, kind: &str, payload: Value) -> Value {
    json!({"metadata": {"message_id": id, "message_type": kind}, "payload": payload})
}

pub(super) async fn subscribe(
    State(shared): State<Shared>,
    headers: HeaderMap,
    Json(body): Json<Value>,
) -> Result<StatusCode, Answer> {
    shared.with(|world| {
        let (scope, version) = match body["type"].as_str().unwrap() {
            REDEEMED => (Some("channel:read:redemptions"), "1"),
            BITS_USED => (Some("bits:read"), "1"),
            "channel.follow" if body["condition"]["moderator_user_id"].is_string() => {
                (Some("moderator:read:followers"), "2")
            }
            "channel.unban" => (Some("channel:moderate"), "1"),
            "stream.online" | "stream.offline" => (None, "1"),
            _ => (None, "none"),
        };
        if body["version"] != version {
            return Err(refuse(400, "invalid subscription type and version"));
        }
        let caller = world.helix_caller(&headers)?;
        if scope.is_some_and(|scope| caller != CHANNEL || !world.allows(scope)) {
            return Err(refuse(403, "subscription missing proper authorization"));
        }
        if body["transport"]["session_id"] != format!("S{}", world.sessions)
            || body["condition"]["broadcaster_user_id"] != "1001"
        {
            return Err(refuse(400, "websocket transport session does not exist"));
        }
        world.subscriptions.push(body["type"].as_str().unwrap().into());
        Ok(StatusCode::ACCEPTED)
    })
}

pub(super) async fn upgrade(
    State(shared): State<Shared>,
    Query(query): Query<HashMap<String, String>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade.on_upgrade(async move |socket| {
        serve(shared, socket, query.contains_key("moved")).await;
    })
}

async fn serve(shared: Shared, mut socket: WebSocket, keeps_subscriptions: bool) -> Option<()> {
    let mut messages = shared.eventsub.subscribe();
    let number = shared.with(|world| {
        world.subscriptions.retain(|_| keeps_subscriptions);
        world.sessions += 1;
        world.sessions
    });
    let session = json!({"id": format!("S{number}"), "status": "connected", "keepalive_timeout_seconds": 10});
    let mut next = message("welcome", "session_welcome", json!({ "session": session }));
    loop {
        socket.send(Message::text(next.to_string())).await.ok()?;
        next = tokio::select! {
            message = messages.recv() => message.ok()?,
            () = tokio::time::sleep(Duration::from_secs(5)) => message("alive", "session_keepalive", json!({})),
            // A client may send nothing.
            _ = socket.recv() => return None,
        };
    }
}
