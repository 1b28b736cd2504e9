//! A payment that cannot be read is never passed over in silence.

use rampart_tests::Server;
use rampart_tests::mocks::{Peer, chaturbate, kick, kofi, post_hook, youtube};
use serde_json::json;

use super::common::Rig;

async fn assert_warned<P: Peer>(send: impl AsyncFn(&P, &Server)) {
    let Rig { server, peer } = Rig::<P>::start().await;
    send(&peer, &server).await;
    server.until_health("peer", "a warning", |health| health["warnings"].to_string().contains("own records")).await;
    assert_eq!(server.tips().await, 0);
}

#[tokio::test]
async fn a_super_chat_without_an_amount() {
    assert_warned(async |peer: &youtube::YouTube, _| peer.push([youtube::super_chat("pebble", "lots")])).await;
}

#[tokio::test]
async fn a_chaturbate_tip_without_an_amount() {
    let mut tip = chaturbate::tip("pebble", 25);
    tip["object"]["tip"]["tokens"].take();
    assert_warned(async |peer: &chaturbate::Chaturbate, _| peer.push([tip.clone()])).await;
}

#[tokio::test]
async fn kicks_without_an_amount() {
    let hook = || kick::signed("kicks.gifted", json!({"sender": kick::user(2002, "Pebble"), "gift": {}}));
    assert_warned(async |_: &kick::Kick, server| assert_eq!(post_hook(server, hook()).await, 200)).await;
}

#[tokio::test]
async fn a_kofi_payment_of_a_new_kind() {
    let hook = || kofi::payment(1, json!({"type": "Something New"}));
    assert_warned(async |_: &kofi::Kofi, server| assert_eq!(post_hook(server, hook()).await, 200)).await;
}
