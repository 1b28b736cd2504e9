use std::time::{Duration, Instant};

use rampart_tests::events::with;
use rampart_tests::eventually;
use rampart_tests::mocks::youtube::{World, YouTube, message, super_chat, text};
use rampart_tests::mocks::{Peer, in_seconds};
use serde_json::{Value, json};

use super::common::Rig;

common_suite!(YouTube: normal_flow, repeats, bad_credentials, rate_limit, restart);

/// Between polls a dropped link is only replaced, so the state need not change.
#[tokio::test]
async fn dropped_link() {
    let Rig { server, peer } = Rig::<YouTube>::start().await;
    for number in 1..=3 {
        peer.mock().relay.cut();
        peer.send(&server, number).await;
        server.until_tips(number).await;
    }
    assert!(peer.mock().relay.links() > 1);
}

/// A silent call is only replaced too, since a quiet chat looks the same.
#[tokio::test]
async fn stalled_link() {
    let Rig { server, peer } = Rig::<YouTube>::with(json!({"stall_seconds": 2})).await;
    until_calls(&peer, 2).await;
    peer.mock().relay.stall();
    peer.send(&server, 1).await;
    server.until_tips(1).await;
}

async fn until_calls(peer: &YouTube, calls: usize) {
    eventually("calls for chat", async || (peer.world.borrow().pages.len() >= calls).then_some(())).await;
}

#[tokio::test]
async fn chat_comes_down_one_call_and_is_polled_where_that_is_refused() {
    for refuses_streaming in [false, true] {
        let Rig { server, peer } = Rig::<YouTube>::unconnected().await;
        peer.world.send_modify(|world| world.refuses_streaming = refuses_streaming);
        server.connect("peer", peer.config()).await;
        until_calls(&peer, 2).await;
        for number in 1..=3 {
            peer.send(&server, number).await;
            server.until_tips(number).await;
        }
        assert_eq!(peer.world.borrow().pages.len() == 2, !refuses_streaming);
    }
}

#[tokio::test]
async fn each_nights_stream_is_found_from_the_channel_or_from_an_old_link() {
    for config in [YouTube::config, YouTube::config_with_link] {
        let rig = Rig::<YouTube>::unconnected().await;
        let Rig { server, peer } = &rig;
        server.connect("peer", config(peer)).await;
        peer.send(server, 1).await;
        server.until_tips(1).await;
        peer.world.send_modify(World::end_stream);
        server.until_health("peer", "the wait", |health| health["prompt"].is_object()).await;
        let tell =
            async |live| peer.world.send_modify(if live { World::start_another_stream } else { World::end_stream });
        rig.assert_shows_follow_the_stream(tell).await;
        tell(true).await;
        peer.send(server, 2).await;
        server.until_player("youtube/UCpebble", |player| player["tipped"] == 50).await;
        assert_eq!(server.connection("peer").await["health"]["gaps"], json!([]));
    }
}

#[tokio::test]
async fn a_super_chat_after_the_stream_has_gone_offline_counts() {
    let Rig { server, peer } = Rig::<YouTube>::start().await;
    peer.world.send_modify(|world| world.offline_at = Some(in_seconds(-30)));
    for number in 1..=2 {
        peer.send(&server, number).await;
        server.until_tips(number).await;
    }
}

#[tokio::test]
async fn a_stream_that_has_not_started_is_waited_for_without_reading_its_chat() {
    // At this quota a unit lasts 576 ms, where it usually lasts 58 seconds.
    let Rig { server, peer } = Rig::<YouTube>::unconnected().await;
    peer.world.send_modify(|world| drop(world.details.insert("actualStartTime".into(), Value::Null)));
    let started = Instant::now();
    let health = server.connect("peer", with(peer.config(), json!({"daily_quota": 1_000_000}))).await;
    assert!(health["prompt"]["text"].as_str().unwrap().starts_with("No stream is live."));
    eventually("a second look", async || (peer.world.borrow().units > 3).then_some(())).await;
    assert!(started.elapsed() >= Duration::from_millis(3 * 576) && peer.world.borrow().pages.is_empty());
}

#[tokio::test]
async fn each_payment_counts_once_at_its_worth() {
    let Rig { server, peer } = Rig::<YouTube>::start().await;
    let jewels = |combo| {
        let gift = json!({"giftEventDetails": {"giftMetadata": {"jewelsAmount": 10, "comboCount": combo}}});
        with(message("giftEvent", "jeweller", gift), json!({"id": "combo"}))
    };
    peer.push([
        text("host", "!class ranger"),
        text("mod", "!class ranger"),
        message("membershipGiftingEvent", "giver", json!({"membershipGiftingDetails": {"giftMembershipsCount": 2}})),
        message("giftMembershipReceivedEvent", "lucky", json!({})),
        message("memberMilestoneChatEvent", "lucky", json!({})),
        message("newSponsorEvent", "member", json!({})),
        message(
            "superStickerEvent",
            "sticker",
            json!({"superStickerDetails": {"amountMicros": 990_000, "currency": "USD"}}),
        ),
        jewels(0),
        jewels(3),
        jewels(3),
        jewels(150),
        message("giftEvent", "jeweller", json!({"giftDetails": {"jewelsAmount": 2}})),
        message("somethingNew", "lucky", json!({})),
        Value::Null,
        super_chat("pebble", "5920000"),
    ]);
    let pebble = server.until_player("youtube/UCpebble", |player| player["tipped"] == 592).await;
    assert_eq!((&pebble["name"], &pebble["role"]), (&json!("pebble"), &json!("viewer")));
    let player = async |name| server.get(&format!("/api/players/youtube/UC{name}")).await;
    for (name, tipped) in [("giver", 1000), ("member", 500), ("sticker", 99), ("jeweller", 1502)] {
        assert_eq!(player(name).await["tipped"], tipped, "{name}");
    }
    assert!(player("host").await["role"] == "admin" && player("mod").await["role"] == "moderator");
    assert!(!server.knows("youtube/UClucky").await);
}

#[tokio::test]
async fn only_a_permanent_ban_takes_a_player_out_of_the_games() {
    let Rig { server, peer } = Rig::<YouTube>::start().await;
    for name in ["permanent", "temporary"] {
        let ban =
            json!({"banType": name, "bannedUserDetails": {"channelId": format!("UC{name}"), "displayName": name}});
        peer.push([message("userBannedEvent", "mod", json!({"userBannedDetails": ban})), text(name, "!class ranger")]);
    }
    server.until_player("youtube/UCtemporary", |player| player["class"] == "ranger").await;
    assert!(server.get("/api/players/youtube/UCpermanent").await["class"].is_null());
}

#[tokio::test]
async fn history_is_recorded_and_not_played_but_an_outages_tips_are() {
    let Rig { mut server, peer } = Rig::<YouTube>::unconnected().await;
    let mut old = [text("early", "!class ranger"), super_chat("early", "250000")];
    old.iter_mut().for_each(|message| message["snippet"]["publishedAt"] = in_seconds(-30).into());
    peer.push(old);
    server.connect("peer", peer.config()).await;
    let early = server.until_player("youtube/UCearly", |player| player["tipped"] == 25).await;
    assert_eq!((early["class"].is_null(), server.health(0).await), (true, 1_000_000));

    server.kill();
    peer.send(&server, 1).await;
    server.restart().await;
    server.until_tips(1).await;
    assert!(peer.world.borrow().pages[1..].iter().all(Option::is_some));

    server.kill();
    peer.world.send_modify(|world| world.refusals.push_back("pageTokenInvalid"));
    peer.send(&server, 2).await;
    server.restart().await;
    server.until_tips(2).await;
    assert_eq!(server.health(0).await, 999_980);
}

#[tokio::test]
async fn the_quota_sets_the_pace_whatever_youtube_offers() {
    // A call for chat then has to last a second.
    let Rig { server, peer } = Rig::<YouTube>::unconnected().await;
    peer.world.send_modify(|world| world.refuses_streaming = true);
    let started = Instant::now();
    server.connect("peer", with(peer.config(), json!({"daily_quota": 160_000}))).await;
    until_calls(&peer, 3).await;
    assert!(started.elapsed() >= Duration::from_secs(3));
}

#[tokio::test]
async fn each_reason_for_not_reading_is_told() {
    let rig = Rig::<YouTube>::unconnected().await;
    let Rig { server, peer } = &rig;
    for (options, refusal, state, words) in [
        (json!({"channel": "@nobody"}), None, "failed", "no channel @nobody"),
        (json!({"channel": "youtu.be/noSuchVideo"}), None, "failed", "Enter your channel"),
        (json!({}), Some("quotaExceeded"), "retrying", "midnight Pacific"),
        (json!({}), Some("liveChatDisabled"), "retrying", "switched off"),
    ] {
        peer.world.send_modify(|world| world.refusals.extend(refusal));
        server.ok("PUT /api/connections/peer", with(peer.config(), options)).await;
        assert!(server.until_state("peer", state).await["message"].as_str().unwrap().contains(words), "{words}");
    }
    assert_eq!(peer.world.borrow().pages.len(), 2);
    rig.assert_no_secret_shows().await;
}

#[tokio::test]
async fn a_stream_that_ends_unread_leaves_a_gap_and_one_read_to_its_end_does_not() {
    let is_waiting = |health: &Value| health["prompt"].is_object();
    for (is_read, gaps) in [(false, 1), (true, 0)] {
        let Rig { mut server, peer } = Rig::<YouTube>::start().await;
        peer.send(&server, 1).await;
        server.until_tips(1).await;
        if !is_read {
            server.kill();
        }
        peer.world.send_modify(World::end_stream);
        if is_read {
            server.until_health("peer", "the end", is_waiting).await;
        }
        server.restart().await;
        assert_eq!(server.until_health("peer", "the wait", is_waiting).await["gaps"].as_array().unwrap().len(), gaps);
    }
}
