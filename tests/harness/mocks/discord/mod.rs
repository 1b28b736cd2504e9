//! Discord: its gateway and its REST API, with the limits that it documents.

mod gateway;
mod limits;
mod member;
mod rest;
mod world;

use axum::Router;
use axum::routing::get;
pub use member::{Member, user_id};
use serde_json::{Value, json};
use tokio::sync::watch;
pub use world::{Message, World};

use super::{Mock, Peer, now_ms};
use crate::{Server, eventually};

const TOKEN: &str = "MTQwMDAwMDAwMDAwMDAwMDAwMg.mock.token";
pub const APPLICATION: &str = "1400000000000000002";
pub const GUILD: &str = "1300000000000000003";
/// The bot is in this server too.
pub const OTHER_GUILD: &str = "1300000000000000009";
pub const GAMES: &str = "1300000000000000004";
pub const NEWS: &str = "1300000000000000005";
/// Hidden from @everyone.
pub const STAFF: &str = "1300000000000000006";
/// A thread in [`GAMES`].
pub const THREAD: &str = "1300000000000000007";
/// A role, named Knights.
pub const KNIGHTS: &str = "1300000000000000008";

type Shared = watch::Sender<World>;

/// When dropped, it fails the test if the bot broke one of Discord's limits.
pub struct Discord {
    mock: Mock,
    world: Shared,
    started_ms: u64,
}

fn snowflake(ms: u64, count: u64) -> String {
    (((ms - 1_420_070_400_000) << 22) + count).to_string()
}

fn change<T>(world: &Shared, change: impl FnOnce(&mut World) -> T) -> T {
    let mut result = None;
    world.send_modify(|world| result = Some(change(world)));
    result.unwrap()
}

impl Discord {
    /// Someone in [`GAMES`]. The member `admin` is an administrator.
    pub fn member(&self, login: &str) -> Member<'_> {
        Member::new(self, login)
    }

    pub fn change<T>(&self, edit: impl FnOnce(&mut World) -> T) -> T {
        change(&self.world, edit)
    }

    /// The bot loses sight of a channel, and is told of it with a false name and one overwrite.
    pub fn obfuscate(&self, channel: &str) {
        let overwrites = json!([{"id": GUILD, "type": 0, "allow": "0", "deny": "1024"}]);
        let channel = json!({"id": channel, "guild_id": GUILD, "type": 0, "name": "___hidden___", "flags": 1 << 17,
            "permission_overwrites": overwrites});
        self.dispatch("CHANNEL_UPDATE", channel);
    }

    pub fn dispatch(&self, event: &str, data: Value) {
        self.change(|world| world.dispatch(event, data));
    }

    /// Waits until `look` finds something.
    pub async fn until<T>(&self, what: &str, look: impl Fn(&World) -> Option<T>) -> T {
        eventually(what, async || look(&self.world.borrow())).await
    }

    /// Waits for a public message in `channel` that holds `text`.
    pub async fn until_posted(&self, channel: &str, text: &str) -> Message {
        self.until(text, |world| world.public(channel).find(|message| message.text().contains(text)).cloned()).await
    }

    /// Waits for a message to be edited into what is wanted.
    pub async fn until_edited(&self, message: &Message, is_right: impl Fn(&Message) -> bool) -> Message {
        self.until("an edit", |world| world.messages.iter().find(|it| it.id == message.id && is_right(it)).cloned())
            .await
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        let breaches = self.world.borrow().breaches.clone();
        assert!(breaches.is_empty() || std::thread::panicking(), "{breaches:#?}");
    }
}

impl Peer for Discord {
    const CATCHES_UP: bool = true;

    async fn start() -> Discord {
        let world = Shared::default();
        let routes = Router::new().route("/", get(gateway::upgrade)).fallback(rest::serve);
        let mock = Mock::serve(routes.with_state(world.clone())).await;
        world.send_modify(|world| world.gateway_url = mock.url("ws", ""));
        Discord { mock, world, started_ms: now_ms() }
    }

    fn mock(&self) -> &Mock {
        &self.mock
    }

    fn config(&self) -> Value {
        json!({"kind": "discord", "token": TOKEN, "guilds": [GUILD], "api_url": self.mock.url("http", "")})
    }

    fn secrets(&self) -> Vec<String> {
        vec![TOKEN.into()]
    }

    async fn send(&self, _: &Server, number: u64) {
        let mut interaction = self.member("admin").command("points add", json!({"nick": "pebble", "amount": 1})).await;
        interaction["id"] = snowflake(self.started_ms, number).into();
        self.change(|world| world.interact(interaction));
    }

    fn revoke(&self) {
        self.change(|world| world.is_revoked = true);
    }

    async fn counted(&self, server: &Server) -> u64 {
        let (_, player) = server.call(&format!("GET /api/players/discord/{}", user_id("pebble")), Value::Null).await;
        player["points"]["all"].as_u64().unwrap_or(0)
    }
}
