//! StreamElements' socket and its history of tips.

use std::collections::HashMap;

use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Query, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::sync::{broadcast, watch};

use super::{EMAIL, Mock, Peer, in_seconds};
use crate::Server;
use crate::events::with;

/// Its middle part says `{"channel":"c1"}`.
const TOKEN: &str = "seHeader.eyJjaGFubmVsIjoiYzEifQ.seSignature0123456789";

#[derive(Default)]
pub struct World {
    pub history: Vec<Value>,
    pub history_is_down: bool,
    pub history_is_garbled: bool,
    /// What a subscription is answered with.
    pub error: Option<&'static str>,
    revoked: bool,
}

#[derive(Clone)]
struct Shared {
    world: watch::Sender<World>,
    frames: broadcast::Sender<Value>,
}

pub struct StreamElements {
    mock: Mock,
    shared: Shared,
}

/// A tip of 25 cents, with `changes` made to it.
pub fn tip(number: u64, name: &str, changes: Value) -> Value {
    let donation =
        json!({"user": {"username": name, "email": EMAIL}, "message": "go", "amount": 0.25, "currency": "USD"});
    let usual = json!({"_id": format!("{number:024x}"), "channel": "c1", "provider": "paypal", "approved": "allowed",
        "status": "success", "createdAt": in_seconds(0), "donation": donation});
    with(usual, changes)
}

impl StreamElements {
    pub fn change(&self, change: impl FnOnce(&mut World)) {
        self.shared.world.send_modify(change);
    }

    pub fn publish(&self, topic: &str, data: Value) {
        let id = rand::random::<u64>().to_string();
        self.send_frame(json!({"id": id, "type": "message", "topic": topic, "room": "c1", "data": data}));
    }

    pub fn send_frame(&self, frame: Value) {
        let _ = self.shared.frames.send(frame);
    }
}

impl Peer for StreamElements {
    const CATCHES_UP: bool = true;

    async fn start() -> StreamElements {
        let shared = Shared { world: watch::Sender::default(), frames: broadcast::Sender::new(64) };
        let routes = Router::new().route("/", get(upgrade)).route("/v2/channels/me", get(me));
        let routes = routes.route("/v2/tips/c1", get(history)).with_state(shared.clone());
        StreamElements { mock: Mock::serve(routes).await, shared }
    }

    fn mock(&self) -> &Mock {
        &self.mock
    }

    fn config(&self) -> Value {
        let (url, api_url) = (self.mock.url("ws", "/"), self.mock.url("http", "/v2"));
        json!({"kind": "streamelements", "token": TOKEN, "url": url, "api_url": api_url})
    }

    fn secrets(&self) -> Vec<String> {
        vec![TOKEN.into(), EMAIL.into()]
    }

    async fn send(&self, _: &Server, number: u64) {
        let tip = tip(number, "Pebble", json!({}));
        self.change(|world| world.history.push(tip.clone()));
        self.publish("channel.tips", tip);
    }

    fn revoke(&self) {
        self.change(|world| world.revoked = true);
    }
}

fn authorise(world: &World, headers: &HeaderMap) -> Result<(), StatusCode> {
    let is_allowed = headers["authorization"] == format!("Bearer {TOKEN}") && !world.revoked;
    is_allowed.then_some(()).ok_or(StatusCode::UNAUTHORIZED)
}

async fn me(State(shared): State<Shared>, headers: HeaderMap) -> Result<Json<Value>, StatusCode> {
    authorise(&shared.world.borrow(), &headers)?;
    Ok(Json(json!({"_id": "c1", "provider": "twitch", "username": "demo", "email": EMAIL})))
}

async fn history(
    State(shared): State<Shared>,
    Query(query): Query<HashMap<String, String>>,
    headers: HeaderMap,
) -> Result<Json<Value>, StatusCode> {
    let world = shared.world.borrow();
    authorise(&world, &headers)?;
    let number = |name: &str| query[name].parse::<usize>().unwrap();
    let made = |tip: &Value| tip["createdAt"].as_str().unwrap().parse::<jiff::Timestamp>().unwrap().as_millisecond();
    let tips = world.history.iter().filter(|tip| made(tip) as usize >= number("after"));
    let page = json!({"docs": tips.skip(number("offset")).take(number("limit").min(100)).collect::<Vec<_>>()});
    let page = if world.history_is_garbled { json!({"message": "try later"}) } else { page };
    if world.history_is_down { Err(StatusCode::BAD_GATEWAY) } else { Ok(Json(page)) }
}

async fn upgrade(State(shared): State<Shared>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async |socket| {
        serve(shared, socket).await;
    })
}

async fn serve(shared: Shared, mut socket: WebSocket) -> Option<()> {
    let (mut frames, mut topics) = (shared.frames.subscribe(), vec![Value::Null]);
    socket.send(Message::text(json!({"type": "welcome", "data": {}}).to_string())).await.ok()?;
    loop {
        let frame = tokio::select! {
            frame = frames.recv() => frame.ok()?,
            frame = socket.recv() => {
                let Ok(asked) = serde_json::from_slice::<Value>(&frame?.ok()?.into_data()) else { continue };
                let is_allowed = asked["data"]["token"] == TOKEN && asked["data"]["room"] == "c1";
                let error = if is_allowed { shared.world.borrow().error } else { Some("err_unauthorized") };
                topics.extend(error.is_none().then(|| asked["data"]["topic"].clone()));
                json!({"type": "response", "nonce": asked["nonce"], "error": error, "data": {"message": TOKEN}})
            }
        };
        if topics.contains(&frame["topic"]) {
            socket.send(Message::text(frame.to_string())).await.ok()?;
        }
    }
}
