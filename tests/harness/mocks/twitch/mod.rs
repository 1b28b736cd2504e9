//! Twitch: its chat, its sign-in, Helix and EventSub.

mod account;
mod chat;
mod eventsub;

use std::collections::VecDeque;

use axum::Router;
use axum::routing::{get, post};
pub use chat::{line, user_id};
pub use eventsub::{BITS_USED, REDEEMED};
use serde_json::{Value, json};
use tokio::sync::{broadcast, watch};

use super::{Mock, Peer};
use crate::Server;

/// The only channel that exists, apart from `other`.
pub const CHANNEL: &str = "demo";
pub const CLIENT_ID: &str = "exampleclientid0123456789";
pub const USER_CODE: &str = "ABCDEFGH";

/// What the mock has seen, and how it is to behave.
#[derive(Default)]
pub struct World {
    /// Every line that chat clients have sent.
    pub heard: Vec<String>,
    pub refuses_logins: bool,
    /// Joins wait while this is set.
    pub holds_joins: bool,
    pub code_entered_by: Option<String>,
    /// Polls for a token before the code was entered.
    pub early_polls: u32,
    /// Who is signed in. Taking it away withdraws the tokens.
    pub account: Option<String>,
    /// How many pairs of tokens have been given out. Only the last pair works.
    pub grants: u32,
    pub is_expired: bool,
    pub expires_in: Option<u32>,
    pub validations: u32,
    /// The lines that were posted.
    pub said: Vec<String>,
    /// The code and the reason for not posting each of the next lines.
    pub drops: VecDeque<(&'static str, &'static str)>,
    /// An app of this type signs in without its secret, and cannot refresh without it.
    pub is_confidential: bool,
    pub is_suspended: bool,
    pub is_live: bool,
    /// How many EventSub sockets have opened, and what the last is subscribed to.
    pub sessions: u32,
    pub subscriptions: Vec<String>,
    scopes: String,
}

impl World {
    fn allows(&self, scope: &str) -> bool {
        self.scopes.split(' ').any(|granted| granted == scope)
    }
}

#[derive(Clone)]
struct Shared {
    world: watch::Sender<World>,
    chat: broadcast::Sender<String>,
    eventsub: broadcast::Sender<Value>,
}

impl Shared {
    fn with<T>(&self, act: impl FnOnce(&mut World) -> T) -> T {
        let mut result = None;
        self.world.send_modify(|world| result = Some(act(world)));
        result.unwrap()
    }
}

pub struct Twitch {
    mock: Mock,
    shared: Shared,
}

impl Twitch {
    /// Sends the lines in one frame to whoever has joined.
    pub fn push(&self, lines: impl IntoIterator<Item = String>) {
        let _ = self.shared.chat.send(lines.into_iter().map(|line| line + "\r\n").collect());
    }

    pub fn say(&self, login: &str, text: &str) {
        self.push([line("PRIVMSG", login, "", text)]);
    }

    pub fn cheer(&self, login: &str, bits: u64) {
        self.push([line("PRIVMSG", login, &format!("bits={bits}"), &format!("Cheer{bits}"))]);
    }

    /// Sends an EventSub notification, if its type is subscribed to.
    pub fn notify(&self, id: &str, kind: &str, event: Value) {
        let mut message = eventsub::message(id, "notification", json!({ "event": event }));
        message["metadata"]["subscription_type"] = kind.into();
        if self.shared.world.borrow().subscriptions.contains(&kind.into()) {
            let _ = self.shared.eventsub.send(message);
        }
    }

    /// Asks the EventSub client to move to another socket.
    pub fn move_eventsub(&self) {
        let session = json!({"status": "reconnecting", "reconnect_url": self.mock.url("ws", "/ws?moved=1")});
        let _ =
            self.shared.eventsub.send(eventsub::message("move", "session_reconnect", json!({ "session": session })));
    }

    pub fn change(&self, change: impl FnOnce(&mut World)) {
        self.shared.world.send_modify(change);
    }

    /// Waits until `look` finds something.
    pub async fn until<T>(&self, what: &str, look: impl Fn(&World) -> Option<T>) -> T {
        crate::eventually(what, async || look(&self.shared.world.borrow())).await
    }
}

impl Peer for Twitch {
    const CATCHES_UP: bool = false;

    async fn start() -> Twitch {
        let shared = Shared {
            world: watch::Sender::default(),
            chat: broadcast::Sender::new(4096),
            eventsub: broadcast::Sender::new(256),
        };
        let routes = Router::new()
            .route("/", get(chat::upgrade))
            .route("/ws", get(eventsub::upgrade))
            .route("/oauth2/device", post(account::device))
            .route("/oauth2/token", post(account::token))
            .route("/oauth2/validate", get(account::validate))
            .route("/helix/users", get(account::users))
            .route("/helix/streams", get(account::streams))
            .route("/helix/chat/messages", post(account::send))
            .route("/helix/eventsub/subscriptions", post(eventsub::subscribe));
        Twitch { mock: Mock::serve(routes.with_state(shared.clone())).await, shared }
    }

    fn mock(&self) -> &Mock {
        &self.mock
    }

    fn config(&self) -> Value {
        json!({
            "kind": "twitch",
            "channel": CHANNEL,
            "chat_url": self.mock.url("ws", "/"),
            "eventsub_url": self.mock.url("ws", "/ws"),
            "oauth_url": self.mock.url("http", "/oauth2/"),
            "api_url": self.mock.url("http", "/helix"),
        })
    }

    fn secrets(&self) -> Vec<String> {
        ["access-secret", "refresh-secret", "device-secret"].map(String::from).into()
    }

    async fn send(&self, _: &Server, number: u64) {
        self.push([line("PRIVMSG", "pebble", &format!("id=cheer-{number};bits=25"), "Cheer25")]);
    }

    fn revoke(&self) {
        self.change(|world| world.refuses_logins = true);
    }
}
