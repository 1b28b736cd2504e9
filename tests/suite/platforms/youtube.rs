use std::time::{Duration, Instant};

use rampart_tests::events::with;
use rampart_tests::eventually;
use rampart_tests::mocks::youtube::{YouTube, message, super_chat, text};
use rampart_tests::mocks::{Peer, in_seconds};
use serde_json::{Value, json};

use super::common::Rig;

common_suite!(YouTube: normal_flow, repeats, stalled_link, bad_credentials, rate_limit, restart);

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

    peer.world.send_modify(|world| world.refusals.push_back("pageTokenInvalid"));
    peer.send(&server, 2).await;
    server.until_tips(2).await;
    assert_eq!(server.health(0).await, 999_980);
}

#[tokio::test]
async fn the_quota_sets_the_pace_whatever_youtube_offers() {
    // A unit then lasts 200 ms, so three polls and the look at the video before them are 2.2 seconds.
    let Rig { server, peer } = Rig::<YouTube>::unconnected().await;
    let started = Instant::now();
    server.connect("peer", with(peer.config(), json!({"daily_quota": 150_000}))).await;
    let third_poll = eventually("three polls", async || peer.mock().requests().get(3).copied()).await;
    assert!(third_poll - started >= Duration::from_millis(2200));
}

#[tokio::test]
async fn each_reason_for_not_reading_is_told() {
    let rig = Rig::<YouTube>::unconnected().await;
    let Rig { server, peer } = &rig;
    for (details, refusal, state, words) in [
        (json!({"actualStartTime": null, "scheduledStartTime": in_seconds(3600)}), None, "retrying", "not started"),
        (json!({"actualEndTime": in_seconds(0)}), None, "failed", "has ended"),
        (json!({}), Some("quotaExceeded"), "retrying", "midnight Pacific"),
        (json!({}), Some("liveChatDisabled"), "retrying", "switched off"),
    ] {
        peer.world.send_modify(|world| world.details = details.as_object().unwrap().clone());
        peer.world.send_modify(|world| world.refusals.extend(refusal));
        server.ok("PUT /api/connections/peer", peer.config()).await;
        assert!(server.until_state("peer", state).await["message"].as_str().unwrap().contains(words), "{words}");
    }
    assert_eq!(peer.world.borrow().pages.len(), 2);
    rig.assert_no_secret_shows().await;
}

#[tokio::test]
async fn a_stream_that_ends_unread_leaves_a_gap_and_one_read_to_its_end_does_not() {
    for (last, gaps) in [(text("pebble", "hello"), 1), (message("chatEndedEvent", "host", json!({})), 0)] {
        let Rig { mut server, peer } = Rig::<YouTube>::start().await;
        peer.push([last, super_chat("pebble", "250000")]);
        server.until_tips(1).await;
        server.kill();
        peer.world.send_modify(|world| drop(world.details.insert("actualEndTime".into(), in_seconds(1).into())));
        server.restart().await;
        server.until_state("peer", "failed").await;
        server.ok("PUT /api/connections/peer", peer.config()).await;
        assert_eq!(server.until_state("peer", "failed").await["gaps"].as_array().unwrap().len(), gaps);
    }
}
