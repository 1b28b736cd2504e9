//! A connection's traffic, as it is downloaded for a bug report.

use rampart_tests::eventually;
use rampart_tests::mocks::chaturbate::Chaturbate;
use rampart_tests::mocks::discord::Discord;
use rampart_tests::mocks::kick::Kick;
use rampart_tests::mocks::kofi::Kofi;
use rampart_tests::mocks::streamelements::StreamElements;
use rampart_tests::mocks::streamlabs::Streamlabs;
use rampart_tests::mocks::twitch::{Twitch, user_id};
use rampart_tests::mocks::youtube::YouTube;
use rampart_tests::mocks::{EMAIL, Peer, irc};
use serde_json::json;

use super::common::Rig;

async fn assert_holds<P: Peer>(rig: Rig<P>, kept: &str) {
    let Rig { server, peer } = &rig;
    peer.send(server, 1).await;
    eventually("the event", async || (peer.counted(server).await == 1).then_some(())).await;
    let traffic = server.get("/api/connections/peer/traffic").await.to_string();
    assert!(traffic.contains(kept), "{traffic}");
    let private = [EMAIL, "pebble", "go & win", "Cheer25", "shield-minutes", "@staff", &user_id("pebble")];
    for private in peer.secrets().iter().map(String::as_str).chain(private) {
        assert!(!traffic.to_lowercase().contains(&private.to_lowercase()), "{private} in {traffic}");
    }
}

#[tokio::test]
async fn it_keeps_kinds_and_amounts_and_no_secret_name_or_word() {
    tokio::join!(
        async { assert_holds(Rig::signed_in("demo", json!({})).await as Rig<Twitch>, r#""bits":"25""#).await },
        async { assert_holds(Rig::<YouTube>::start().await, r#""amountMicros":"250000""#).await },
        async { assert_holds(Rig::<Kick>::start().await, r#""amount":25"#).await },
        async { assert_holds(Rig::<Chaturbate>::start().await, r#""tokens":25"#).await },
        async { assert_holds(Rig::<Kofi>::start().await, r#""amount":"0.25""#).await },
        async { assert_holds(Rig::<Streamlabs>::start().await, r#""type":"donation""#).await },
        async { assert_holds(Rig::<StreamElements>::start().await, r#""currency":"USD""#).await },
        async { assert_holds(Rig::<Discord>::start().await, "INTERACTION_CREATE").await },
        async { assert_holds(Rig::<irc::Irc>::start().await, "PRIVMSG").await },
    );
}
