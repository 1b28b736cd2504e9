//! A tool that takes Rampart's webhooks.

use std::collections::{HashSet, VecDeque};

use aws_lc_rs::hmac;
use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::routing::post;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::{Mock, Peer, now_ms};
use crate::Server;
use crate::events::{tip, with};

const SECRET: &str = "signing-secret-0123456789";
const PATH: &str = "/in/path-secret";

#[derive(Default)]
struct Inbox {
    /// Every correctly signed body, with the status that it was given.
    posts: Vec<(Value, StatusCode)>,
    first_request: Option<(HeaderMap, String)>,
    failures: VecDeque<StatusCode>,
}

pub struct Receiver {
    mock: Mock,
    inbox: watch::Sender<Inbox>,
}

/// Sends a tip from Mira that is a critical hit of 20. The same number again is the same tip.
pub async fn critical_hit(server: &Server, number: u64) -> Value {
    let class = json!({"name": "ranger", "attack_text": "shoots", "min_damage": 10, "max_damage": 10,
        "crit_percent": 100, "crit_multiplier": 2});
    server.set(json!({"barrier": {"classes": [class]}})).await;
    server.send(with(tip("Mira", 25), json!({"id": number.to_string()}))).await
}

impl Receiver {
    pub fn fail_next(&self, status: StatusCode, times: usize) {
        self.inbox.send_modify(|inbox| inbox.failures.extend(vec![status; times]));
    }

    pub fn recover(&self) {
        self.inbox.send_modify(|inbox| inbox.failures.clear());
    }

    pub fn first_request(&self) -> Option<(HeaderMap, String)> {
        self.inbox.borrow().first_request.clone()
    }

    pub fn posts(&self) -> Vec<(Value, StatusCode)> {
        self.inbox.borrow().posts.clone()
    }
}

impl Peer for Receiver {
    const CATCHES_UP: bool = true;

    async fn start() -> Receiver {
        let inbox = watch::Sender::default();
        Receiver { mock: Mock::serve(Router::new().route(PATH, post(take)).with_state(inbox.clone())).await, inbox }
    }

    fn mock(&self) -> &Mock {
        &self.mock
    }

    fn config(&self) -> Value {
        json!({"kind": "webhook", "url": self.mock.url("http", PATH), "secret": SECRET, "every_happening": false})
    }

    fn secrets(&self) -> Vec<String> {
        vec![SECRET.into(), PATH.into()]
    }

    async fn send(&self, server: &Server, number: u64) {
        critical_hit(server, number).await;
    }

    fn revoke(&self) {
        self.fail_next(StatusCode::UNAUTHORIZED, 100);
    }

    async fn counted(&self, _: &Server) -> u64 {
        // An event comes again if Rampart was stopped before it heard the answer.
        let taken = self.posts().into_iter().filter(|(_, status)| status.is_success());
        HashSet::<String>::from_iter(taken.map(|(body, _)| body["id"].to_string())).len() as u64
    }
}

async fn take(State(inbox): State<watch::Sender<Inbox>>, headers: HeaderMap, body: String) -> StatusCode {
    let header = |name: &str| headers[name].to_str().unwrap();
    let (seconds, hex) = (header("rampart-timestamp"), header("rampart-signature").strip_prefix("sha256=").unwrap());
    let signature: Vec<_> = (0..64).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect();
    let key = hmac::Key::new(hmac::HMAC_SHA256, SECRET.as_bytes());
    let is_signed = hmac::verify(&key, format!("{seconds}.{body}").as_bytes(), &signature).is_ok();
    if !is_signed || (now_ms() / 1000).abs_diff(seconds.parse().unwrap()) > 300 {
        return StatusCode::UNAUTHORIZED;
    }
    let mut status = StatusCode::NO_CONTENT;
    inbox.send_modify(|inbox| {
        inbox.first_request.get_or_insert((headers.clone(), body.clone()));
        status = inbox.failures.pop_front().unwrap_or(status);
        inbox.posts.push((serde_json::from_str(&body).unwrap(), status));
    });
    status
}
