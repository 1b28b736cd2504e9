//! Chaturbate's Events API.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::sync::watch;

use super::{Mock, Peer, now_ms};
use crate::Server;

pub const TOKEN: &str = "cbSecretToken0123456789";
pub const ROOM: &str = "demo_room";

#[derive(Default)]
struct Feed {
    events: Vec<Value>,
    numbered: HashMap<u64, Value>,
    revoked: bool,
    is_walled_off: bool,
    /// Answers that take the place of the next polls'.
    scripted: VecDeque<(StatusCode, HeaderMap, Value)>,
    /// The cursor of each poll.
    cursors: Vec<Option<String>>,
}

pub struct Chaturbate {
    mock: Mock,
    feed: watch::Sender<Feed>,
}

pub fn tip(username: &str, tokens: u64) -> Value {
    event("tip", username, json!({"tip": {"tokens": tokens, "isAnon": false, "message": ""}}))
}

/// `method` is `chatMessage` or `privateMessage`.
pub fn message(method: &str, username: &str, text: &str) -> Value {
    event(method, username, json!({"message": {"message": text, "color": "", "bgColor": null, "font": "default"}}))
}

pub fn event(method: &str, username: &str, mut object: Value) -> Value {
    object["broadcaster"] = ROOM.into();
    object["user"] = json!({"username": username, "inFanclub": false, "hasTokens": true, "isMod": false,
        "recentTips": "some", "gender": "f", "subgender": "", "isBroadcasting": true});
    json!({"method": method, "id": format!("{}-{}", now_ms(), rand::random::<u32>()), "object": object})
}

impl Chaturbate {
    pub fn url(&self) -> String {
        self.mock.url("http", &format!("/events/{ROOM}/{TOKEN}/"))
    }

    pub fn push(&self, events: impl IntoIterator<Item = Value>) {
        self.feed.send_modify(|feed| feed.events.extend(events));
    }

    pub fn answer_once(&self, status: u16, headers: HeaderMap, body: Value) {
        self.feed.send_modify(|feed| feed.scripted.push_back((status.try_into().unwrap(), headers, body)));
    }

    /// While on, the firewall turns every poll away, whatever its token.
    pub fn wall_off(&self, on: bool) {
        self.feed.send_modify(|feed| feed.is_walled_off = on);
        self.mock.relay.cut();
    }

    pub fn cursors(&self) -> Vec<Option<String>> {
        self.feed.borrow().cursors.clone()
    }
}

impl Peer for Chaturbate {
    const CATCHES_UP: bool = true;

    async fn start() -> Chaturbate {
        let feed = watch::Sender::default();
        let routes = Router::new().route("/events/{room}/{token}/", get(poll)).with_state(feed.clone());
        Chaturbate { mock: Mock::serve(routes).await, feed }
    }

    fn mock(&self) -> &Mock {
        &self.mock
    }

    fn config(&self) -> Value {
        json!({"kind": "chaturbate", "url": self.url()})
    }

    fn secrets(&self) -> Vec<String> {
        vec![TOKEN.into()]
    }

    async fn send(&self, _: &Server, number: u64) {
        self.feed.send_modify(|feed| {
            let tip = feed.numbered.entry(number).or_insert_with(|| tip("pebble42", 25)).clone();
            feed.events.push(tip);
        });
    }

    fn revoke(&self) {
        self.feed.send_modify(|feed| feed.revoked = true);
    }
}

/// A cursor here counts the events so far, since a test may repeat an id.
async fn poll(
    State(feed): State<watch::Sender<Feed>>,
    Path((room, token)): Path<(String, String)>,
    Query(query): Query<HashMap<String, String>>,
    headers: HeaderMap,
) -> Response {
    let cursor = query.get("i");
    feed.send_modify(|feed| feed.cursors.push(cursor.cloned()));
    if feed.borrow().is_walled_off {
        return (StatusCode::FORBIDDEN, Html("<!DOCTYPE html><title>Attention required</title>")).into_response();
    }
    if token != TOKEN || feed.borrow().revoked {
        return (StatusCode::UNAUTHORIZED, Json(json!({"status": "Unauthorized"}))).into_response();
    }
    let read: usize = cursor.and_then(|cursor| cursor.rsplit('-').next()?.parse().ok()).unwrap_or(0);
    let wait = Duration::from_secs(query.get("timeout").map_or(10, |seconds| seconds.parse().unwrap()));
    let has_news = |feed: &Feed| feed.events.len() > read || !feed.scripted.is_empty();
    let _ = tokio::time::timeout(wait, feed.subscribe().wait_for(has_news)).await;

    let mut scripted = None;
    feed.send_modify(|feed| scripted = feed.scripted.pop_front());
    if let Some((status, headers, body)) = scripted {
        return (status, headers, Json(body)).into_response();
    }
    let events = &feed.borrow().events;
    let host = headers["host"].to_str().unwrap();
    let next = format!("http://{host}/events/{room}/{token}/?i=0-{}&timeout=10", events.len());
    Json(json!({"events": events[read..], "nextUrl": next})).into_response()
}
