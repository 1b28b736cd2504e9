use axum::http::StatusCode;
use rampart_tests::events::{chat, with};
use rampart_tests::mocks::Peer;
use rampart_tests::mocks::receiver::{Receiver, critical_hit};
use rampart_tests::{Socket, eventually};
use serde_json::{Value, json};

use super::common::Rig;

// A webhook holds no link, so its faults come with an event and have tests of their own.
common_suite!(Receiver: normal_flow, repeats, restart);

#[tokio::test]
async fn a_webhook_is_tried_until_it_is_taken_unless_it_is_the_event_that_is_refused() {
    let Rig { server, peer } = Rig::<Receiver>::start().await;
    peer.fail_next(StatusCode::UNPROCESSABLE_ENTITY, 1);
    peer.fail_next(StatusCode::TOO_MANY_REQUESTS, 1);
    peer.fail_next(StatusCode::BAD_GATEWAY, 4);
    let seqs = [critical_hit(&server, 1).await["seq"].take(), critical_hit(&server, 2).await["seq"].take()];
    eventually("the second event", async || (peer.counted(&server).await == 1).then_some(())).await;
    let tried: Vec<_> = peer.posts().into_iter().map(|(body, _)| body["seq"].clone()).collect();
    assert_eq!(tried, [0, 1, 1, 1, 1, 1, 1].map(|which| seqs[which].clone()));
}

#[tokio::test]
async fn what_waits_outlasts_a_crash_and_names_nobody_who_was_erased_meanwhile() {
    let Rig { mut server, peer } = Rig::<Receiver>::start().await;
    peer.fail_next(StatusCode::BAD_GATEWAY, 100);
    for number in [1, 2] {
        let seq = &critical_hit(&server, number).await["seq"];
        server.until_stored(&format!(r#"\"id\":\"{seq}-0\""#)).await;
    }
    let player = server.get("/api/erase?name=mira").await["player"].take();
    server.ok(&format!("POST /api/erase/{player}"), Value::Null).await;
    assert!(!server.stored().await.holds("Mira"));
    server.kill();
    peer.recover();
    server.restart().await;
    eventually("both events", async || (peer.counted(&server).await == 2).then_some(())).await;
    assert!(peer.posts().iter().all(|(body, status)| !status.is_success() || body["player"] != "Mira"));
}

#[tokio::test]
async fn a_webhook_outlasts_a_stalled_link_and_a_refusal() {
    let rig = Rig::<Receiver>::with(json!({"stall_seconds": 2})).await;
    let Rig { server, peer } = &rig;
    for number in [1, 2] {
        let seq = critical_hit(server, number).await["seq"].take();
        eventually("the event", async || peer.posts().into_iter().find(|(body, _)| body["seq"] == seq)).await;
        peer.mock().relay.stall();
    }
    peer.revoke();
    critical_hit(server, 3).await;
    eventually("a refusal", async || peer.posts().into_iter().find(|(_, status)| *status == 401)).await;
    peer.recover();
    eventually("the third event", async || (peer.counted(server).await == 3).then_some(())).await;
    rig.assert_no_secret_shows().await;
}

#[tokio::test]
async fn a_new_address_does_not_inherit_the_secret() {
    let (Rig { server, peer }, elsewhere) = (Rig::<Receiver>::start().await, Receiver::start().await);
    let without_secret = |receiver: &Receiver| with(receiver.config(), json!({"secret": ""}));
    assert_eq!(
        server.ok("PUT /api/connections/peer", without_secret(&peer)).await["secrets"],
        json!(["secret", "url"])
    );
    let moved = server.ok("PUT /api/connections/peer", without_secret(&elsewhere)).await;
    assert_eq!((&moved["secrets"], &moved["health"]["state"]), (&json!(["url"]), &json!("failed")));
}

#[tokio::test]
async fn the_feed_tells_of_milestones_to_whoever_has_its_key() {
    let Rig { server, .. } = Rig::<Receiver>::unconnected().await;
    server.set(json!({"barrier": {"goals": [{"name": "Karaoke song", "trigger": 25, "health": 20}]}})).await;
    let (_, refusal) = server.call("PUT /api/connections/tools", json!({"kind": "feed", "key": "short"})).await;
    assert_eq!(refusal["error"], "key: needs 16 characters or more");
    server.connect("tools", json!({"kind": "feed", "key": "feed-key-0123456789"})).await;
    let url = |key| format!("ws://{}/hooks/tools?key={key}", server.address);
    assert!(Socket::connect(&url("wrong"), None).await.is_err());
    let mut socket = Socket::connect(&url("feed-key-0123456789"), None).await.unwrap();

    let seq = critical_hit(&server, 1).await["seq"].take();
    for (place, kind) in ["critical_hit", "goal_reached"].into_iter().enumerate() {
        let notice = socket.next().await.unwrap();
        let expected = json!({"id": format!("{seq}-{place}"), "seq": seq, "at": notice["at"].as_u64().unwrap(),
            "kind": kind, "player": "Mira", "subject": "Karaoke song", "amount": 20});
        assert_eq!(notice, expected);
    }
    let mut hit = socket.next().await.unwrap();
    let fields = hit["fields"].take();
    let expected = json!({"id": format!("{seq}-2"), "seq": seq, "at": hit["at"], "kind": "barrier_hit",
        "player": "Mira", "subject": "Karaoke song", "amount": 20, "fields": null});
    assert_eq!((hit, &fields["class"], &fields["critical"]), (expected, &json!("ranger"), &json!(true)));
    server.ok("DELETE /api/connections/tools", Value::Null).await;
    while socket.next().await.is_some() {}
}

#[tokio::test]
async fn a_happening_is_sent_once_and_names_nobody_who_is_hidden() {
    let Rig { server, .. } = Rig::<Receiver>::unconnected().await;
    server.connect("tools", json!({"kind": "feed", "key": "feed-key-0123456789"})).await;
    let url = format!("ws://{}/hooks/tools?key=feed-key-0123456789", server.address);
    let mut socket = Socket::connect(&url, None).await.unwrap();
    for (name, line) in [("Bo", "hello"), ("Mod", "!games hide bo"), ("Ada", "!challenge bo")] {
        server.send(chat(name, line)).await;
    }
    let challenge =
        eventually("the challenge", async || socket.next().await.filter(|it| it["kind"] == "duel_challenged")).await;
    assert_eq!([&challenge["player"], &challenge["fields"]["target"]], ["Ada", "Someone"]);

    server.set(json!({"reactions": {"rules": [{"when": "command", "command": "hug", "do": [{"wait": 1}]}]}})).await;
    server.send(chat("Ada", "!hug")).await;
    server.ok("POST /api/show", json!({"action": "end"})).await;
    let mut commands = Vec::new();
    while let Some(notice) = socket.next().await.filter(|it| it["kind"] != "show_ended") {
        commands.extend((notice["kind"] == "command").then(|| notice["fields"].clone()));
    }
    assert_eq!(commands, [json!({"player": "Ada", "command": "hug"})]);
}
