use rampart_tests::mocks::streamelements::{StreamElements, tip};
use rampart_tests::mocks::{Peer, in_seconds, kick, youtube};
use serde_json::json;

use super::common::Rig;

common_suite!(StreamElements);

#[tokio::test]
async fn a_long_outage_is_caught_up_and_the_time_before_the_connection_is_not() {
    let mut rig = Rig::<StreamElements>::unconnected().await;
    rig.peer.change(|world| world.history.push(tip(0, "Early", json!({"createdAt": in_seconds(-60)}))));
    rig.server.connect("peer", rig.peer.config()).await;
    assert_eq!(rig.server.connection("peer").await["subject"], "c1");
    rig.server.kill();
    rig.peer.change(|world| world.history.extend((1..=230).map(|number| tip(number, "Pebble", json!({})))));
    rig.server.restart().await;
    rig.server.until_tips(230).await;
    assert_eq!((rig.server.health(0).await, rig.server.knows("streamelements/early").await), (997_700, false));
    rig.assert_no_address_is_kept().await;
}

#[tokio::test]
async fn a_tip_counts_once_it_is_paid_and_judged() {
    let Rig { server, peer } = Rig::<StreamElements>::start().await;
    peer.publish("channel.activities", tip(1, "Cheerer", json!({"type": "cheer"})));
    for changes in [json!({"status": "pending"}), json!({"isMock": true}), json!({"approved": "pending"})] {
        peer.publish("channel.tips", tip(2, "Unpaid", changes));
    }
    peer.publish("channel.tips.moderation", tip(3, "Rude", json!({"approved": "rejected"})));
    peer.publish("channel.tips.moderation", tip(4, "Held", json!({"approved": "pending"})));
    for topic in ["channel.tips.moderation", "channel.tips"] {
        peer.publish(topic, tip(4, "Held", json!({})));
    }
    peer.send(&server, 5).await;
    server.until_player("streamelements/pebble", |player| player["tipped"] == 25).await;
    assert_eq!((server.tips().await, &server.get("/api/players/streamelements/held").await["tipped"]), (3, &json!(25)));
    assert!(!server.knows("streamelements/rude").await && !server.knows("streamelements/unpaid").await);
}

#[tokio::test]
async fn tips_flow_while_the_history_is_down_and_the_rest_follow() {
    let Rig { server, peer } = Rig::<StreamElements>::start().await;
    peer.change(|world| world.history_is_down = true);
    peer.change(|world| world.history.push(tip(1, "Missed", json!({}))));
    peer.send_frame(json!({"type": "reconnect", "data": {"reconnect_token": "x"}}));
    server.until_health("peer", "a warning", |health| health["warnings"] != json!([])).await;
    rampart_tests::eventually("a live tip", async || {
        peer.publish("channel.tips", tip(2, "Live", json!({})));
        (server.tips().await == 1).then_some(())
    })
    .await;
    peer.change(|world| world.history_is_down = false);
    server.until_tips(2).await;
}

#[tokio::test]
async fn a_refused_subscription_stops_the_connection() {
    let rig = Rig::<StreamElements>::unconnected().await;
    rig.peer.change(|world| world.error = Some("err_unauthorized"));
    rig.server.ok("PUT /api/connections/peer", rig.peer.config()).await;
    assert!(rig.server.until_state("peer", "failed").await["message"].as_str().unwrap().contains("token"));
    rig.assert_no_secret_shows().await;
}

#[tokio::test]
async fn a_history_that_cannot_be_read_is_not_taken_for_an_empty_one() {
    let Rig { server, peer } = Rig::<StreamElements>::start().await;
    peer.change(|world| world.history_is_garbled = true);
    peer.change(|world| world.history.push(tip(1, "Missed", json!({}))));
    peer.mock().relay.cut();
    server.until_health("peer", "a warning", |health| health["warnings"].to_string().contains("history")).await;
    peer.change(|world| world.history_is_garbled = false);
    server.until_tips(1).await;
}

#[tokio::test]
async fn an_imported_tip_is_recorded_and_not_played() {
    let Rig { server, peer } = Rig::<StreamElements>::start().await;
    peer.change(|world| world.history.push(tip(1, "Old", json!({"transactionId": "IMPORTED"}))));
    peer.mock().relay.cut();
    server.until_player("streamelements/old", |player| player["tipped"] == 25).await;
    assert_eq!((server.tips().await, server.health(0).await), (0, 1_000_000));
}

#[tokio::test]
async fn youtubes_chat_is_passed_on_and_counts_once_beside_its_own_connection() {
    let (Rig { server, peer }, direct) = (Rig::<StreamElements>::start().await, youtube::YouTube::start().await);
    peer.publish("channel.chat.message", youtube::super_chat("pebble", "250000"));
    server.until_player("youtube/UCpebble", |player| player["tipped"] == 25).await;

    server.connect("direct", direct.config()).await;
    let both = [youtube::super_chat("pebble", "250000"), youtube::text("host", "!points add pebble 1000")];
    both.iter().for_each(|message| peer.publish("channel.chat.message", message.clone()));
    direct.push(both.into_iter().chain([youtube::text("direct", "!class ranger")]));
    peer.publish("channel.chat.message", youtube::text("relayed", "!class ranger"));
    for name in ["direct", "relayed"] {
        server.until_player(&format!("youtube/UC{name}"), |_| true).await;
    }
    assert_eq!(server.get("/api/players/youtube/UCpebble").await["tipped"], 50);
    assert_eq!(server.get("/api/audit").await.to_string().matches("points add").count(), 1);
}

#[tokio::test]
async fn a_super_chat_is_passed_on_beside_a_youtube_connection_that_is_off() {
    let (Rig { server, peer }, direct) = (Rig::<StreamElements>::start().await, youtube::YouTube::start().await);
    let mut config = direct.config();
    config["enabled"] = json!(false);
    server.ok("PUT /api/connections/direct", config).await;
    peer.publish("channel.chat.message", youtube::super_chat("pebble", "250000"));
    server.until_player("youtube/UCpebble", |player| player["tipped"] == 25).await;
}

#[tokio::test]
async fn kicks_chat_and_the_streams_state_are_passed_on() {
    let rig = Rig::<StreamElements>::start().await;
    let (_, line) = kick::chat(kick::user(31, "Moss"), "!class ranger");
    rig.peer.publish("channel.chat.message", serde_json::from_str(&line).unwrap());
    rig.server.until_player("kick/31", |player| player["class"] == "ranger").await;
    rig.assert_shows_follow_the_stream(async |live| rig.peer.publish("channel.stream.status", json!({"isLive": live})))
        .await;
}
