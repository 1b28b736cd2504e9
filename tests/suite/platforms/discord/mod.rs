//! Discord, against a stand-in that fails a test whenever one of Discord's limits is broken.

mod connection;
mod duels;
mod gathering;
mod languages;
mod siege;
mod social;

use rampart_tests::Server;
use rampart_tests::mocks::discord::{Discord, user_id};
use serde_json::Value;

type Rig = super::common::Rig<Discord>;

common_suite!(Discord);

async fn player(server: &Server, login: &str) -> Value {
    server.get(&format!("/api/players/discord/{}", user_id(login))).await
}

/// Kills the server and starts it again, once it has stored which message a game is in.
async fn crash(Rig { server, peer }: &mut Rig, message: &str) {
    let is_stored = async || server.stored().await.holds(message).then_some(());
    rampart_tests::eventually("the message to be stored", is_stored).await;
    peer.change(|world| world.expire_tokens());
    server.restart().await;
    server.until_state("peer", "connected").await;
}
