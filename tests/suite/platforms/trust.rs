//! A certificate in the system's store, such as an antivirus's, is trusted by every kind of link.
#![cfg(target_os = "linux")]

use rampart_tests::events::with;
use rampart_tests::mocks::discord::Discord;
use rampart_tests::mocks::streamelements::StreamElements;
use rampart_tests::mocks::{Peer, inspector};
use serde_json::json;

use super::common::Rig;

#[tokio::test]
async fn by_requests_and_sockets_and_until_then_the_failure_says_what_to_do() {
    let Rig { mut server, peer } = Rig::<StreamElements>::unconnected().await;
    let address = inspector::before(peer.mock().relay.address, server.folder()).await;
    let addresses = json!({"url": format!("wss://{address}/"), "api_url": format!("https://{address}/v2")});
    server.ok("PUT /api/connections/peer", with(peer.config(), addresses)).await;
    let health = server.until_state("peer", "retrying").await;
    assert!(health["message"].as_str().unwrap().contains("certificate"), "{health}");
    server.restart().await;
    server.until_state("peer", "connected").await;
}

#[tokio::test]
async fn by_discords_gateway() {
    let Rig { mut server, peer } = Rig::<Discord>::unconnected().await;
    let address = inspector::before(peer.mock().relay.address, server.folder()).await;
    peer.change(|world| world.gateway_url = format!("wss://{address}"));
    server.restart().await;
    server.connect("peer", with(peer.config(), json!({"api_url": format!("https://{address}")}))).await;
}
