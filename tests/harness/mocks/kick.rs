//! Kick's sign-in, API and signed webhooks.

use std::collections::HashMap;
use std::sync::LazyLock;

use aws_lc_rs::digest::{SHA256, digest};
use aws_lc_rs::encoding::AsDer;
use aws_lc_rs::rand::SystemRandom;
use aws_lc_rs::rsa::{KeyPair, KeySize};
use aws_lc_rs::signature::{KeyPair as _, RSA_PKCS1_SHA256};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::routing::{get, post};
use axum::{Form, Json, Router};
use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use serde_json::{Value, json};
use tokio::sync::watch;

use super::{Caller, Mock, Peer, in_seconds, post_hook};
use crate::Server;
use crate::events::with;

const SECRET: &str = "kickClientSecret0123456789";
pub const BROADCASTER: u64 = 1001;
/// The account that signs in.
pub const BOT: u64 = 1002;

static KEY: LazyLock<KeyPair> = LazyLock::new(|| KeyPair::generate(KeySize::Rsa2048).unwrap());

type Shared = State<watch::Sender<World>>;
type Answer = Result<Json<Value>, StatusCode>;

#[derive(Default)]
pub struct World {
    pub subscriptions: Vec<Value>,
    pub said: Vec<String>,
    /// The number of the user's tokens. Only the latest work.
    pub grants: u32,
    pub access_has_expired: bool,
    pub is_live: bool,
    /// A subscription to this event is accepted, and then not listed.
    pub loses: Option<&'static str>,
    revoked: bool,
}

pub struct Kick {
    mock: Mock,
    pub world: watch::Sender<World>,
}

pub fn user(id: u64, name: &str) -> Value {
    json!({"is_anonymous": false, "user_id": id, "username": name, "identity": null})
}

/// A webhook for the channel, under a message id of its own.
pub fn signed(kind: &str, fields: Value) -> (HeaderMap, String) {
    let usual = json!({"broadcaster": user(BROADCASTER, "Demo"), "created_at": in_seconds(0)});
    let (id, at, body) = (format!("{:026X}", rand::random::<u64>()), in_seconds(0), with(usual, fields).to_string());
    let mut signature = vec![0; KEY.public_modulus_len()];
    KEY.sign(&RSA_PKCS1_SHA256, &SystemRandom::new(), format!("{id}.{at}.{body}").as_bytes(), &mut signature).unwrap();
    let signature = BASE64_STANDARD.encode(signature);
    let headers = [("message-id", &*id), ("message-timestamp", &at), ("signature", &signature), ("type", kind)];
    let headers = headers.map(|(name, value)| (format!("kick-event-{name}").parse().unwrap(), value.parse().unwrap()));
    (HeaderMap::from_iter(headers), body)
}

pub fn chat(sender: Value, text: &str) -> (HeaderMap, String) {
    signed(
        "chat.message.sent",
        json!({"message_id": rand::random::<u64>().to_string(), "sender": sender, "content": text}),
    )
}

impl Peer for Kick {
    const CATCHES_UP: bool = false;

    async fn start() -> Kick {
        let world = watch::Sender::default();
        let key = BASE64_STANDARD.encode(KEY.public_key().as_der().unwrap().as_ref());
        let key = format!("-----BEGIN PUBLIC KEY-----\n{}\n{}\n-----END PUBLIC KEY-----", &key[..64], &key[64..]);
        let routes = Router::new()
            .route("/oauth/token", post(token))
            .route("/v1/channels", get(channels))
            .route("/v1/users", get(Json(json!({"data": [{"user_id": BOT, "name": "Helper"}]}))))
            .route("/v1/public-key", get(Json(json!({"data": {"public_key": key}}))))
            .route("/v1/events/subscriptions", get(subscriptions).post(subscribe))
            .route("/v1/chat", post(say));
        Kick { mock: Mock::serve(routes.with_state(world.clone())).await, world }
    }

    fn mock(&self) -> &Mock {
        &self.mock
    }

    fn config(&self) -> Value {
        json!({"kind": "kick", "channel": "kick.com/Demo", "client_id": "app", "client_secret": SECRET,
            "oauth_url": self.mock.url("http", "/oauth"), "api_url": self.mock.url("http", "/v1")})
    }

    fn secrets(&self) -> Vec<String> {
        [SECRET, "kickAppToken", "kickAccess", "kickRefresh"].map(String::from).into()
    }

    async fn send(&self, server: &Server, number: u64) {
        assert_eq!(post_hook(server, self.webhook(number)).await, 200);
    }

    fn revoke(&self) {
        self.world.send_modify(|world| world.revoked = true);
    }
}

impl Caller for Kick {
    fn webhook(&self, number: u64) -> (HeaderMap, String) {
        let (gift, at) = (json!({"amount": 25, "message": "go"}), format!("2026-01-01T00:00:00.{number:03}Z"));
        signed("kicks.gifted", json!({"sender": user(2002, "Pebble"), "gift": gift, "created_at": at}))
    }
}

/// A code here is the challenge that it was given for.
async fn token(State(world): Shared, Form(form): Form<HashMap<String, String>>) -> Answer {
    let challenge = |verifier: &str| BASE64_URL_SAFE_NO_PAD.encode(digest(&SHA256, verifier.as_bytes()));
    let grants = world.borrow().grants;
    match &*form["grant_type"] {
        _ if form["client_secret"] != SECRET || world.borrow().revoked => return Err(StatusCode::UNAUTHORIZED),
        "client_credentials" => return Ok(Json(json!({"access_token": "kickAppToken"}))),
        "authorization_code" if form["code"] == challenge(&form["code_verifier"]) => {}
        "refresh_token" if form["refresh_token"] == format!("kickRefresh{grants}") => {}
        _ => return Err(StatusCode::BAD_REQUEST),
    }
    let next = grants + 1;
    world.send_modify(|world| (world.grants, world.access_has_expired) = (next, false));
    Ok(Json(json!({"access_token": format!("kickAccess{next}"), "refresh_token": format!("kickRefresh{next}")})))
}

async fn channels(State(world): Shared) -> Json<Value> {
    let stream = json!({"is_live": world.borrow().is_live, "viewer_count": 0});
    Json(json!({"data": [{"broadcaster_user_id": BROADCASTER, "slug": "demo", "stream": stream}]}))
}

async fn subscriptions(State(world): Shared) -> Json<Value> {
    let world = world.borrow();
    Json(json!({"data": Vec::from_iter(world.subscriptions.iter().filter(|it| it["event"].as_str() != world.loses))}))
}

async fn subscribe(State(world): Shared, headers: HeaderMap, Json(asked): Json<Value>) -> Json<Value> {
    assert!(headers["authorization"] == "Bearer kickAppToken" && asked["method"] == "webhook");
    let held = |event: &Value| json!({"event": event["name"], "broadcaster_user_id": asked["broadcaster_user_id"]});
    world.send_modify(|world| world.subscriptions.extend(asked["events"].as_array().unwrap().iter().map(held)));
    Json(json!({"data": asked["events"]}))
}

async fn say(State(world): Shared, headers: HeaderMap, Json(line): Json<Value>) -> Answer {
    let token = format!("Bearer kickAccess{}", world.borrow().grants);
    if headers["authorization"] != token || world.borrow().access_has_expired {
        return Err(StatusCode::UNAUTHORIZED);
    }
    assert_eq!(line["broadcaster_user_id"], BROADCASTER);
    world.send_modify(|world| world.said.push(line["content"].as_str().unwrap().into()));
    Ok(Json(json!({"data": {"is_sent": true, "message_id": "m1"}})))
}
