use rampart_tests::eventually;
use rampart_tests::mocks::Peer;
use rampart_tests::mocks::streamlabs::{Streamlabs, donation};
use serde_json::json;

use super::common::Rig;

common_suite!(Streamlabs);

#[tokio::test]
async fn tests_replays_and_relayed_cheers_are_not_money() {
    let rig = Rig::<Streamlabs>::start().await;
    let Rig { server, peer } = &rig;
    peer.emit("donation", json!([donation(1, json!({"isTest": true})), donation(2, json!({"repeat": true}))]));
    peer.emit("alertPlaying", donation(3, json!({"type": "donation"})));
    for kind in ["bits", "subscription", "subMysteryGift", "superchat", "somethingNew"] {
        peer.emit(kind, json!([donation(4, json!({}))]));
    }
    ["", "42", "42[", "42[\"event\",5]", "é"].into_iter().for_each(|frame| peer.send_frame(frame.into()));
    let dime = |number| donation(number, json!({"amount": 0.1, "name": "Moss"}));
    let padded = donation(8, json!({"id": null, "amount": "5.9200000000"}));
    peer.emit("donation", json!([dime(5), null, dime(6), dime(7), padded]));
    server.until_player("streamlabs/pebble", |player| player["tipped"] == 592).await;
    assert_eq!((server.tips().await, &server.get("/api/players/streamlabs/moss").await["tipped"]), (4, &json!(30)));
    rig.assert_no_address_is_kept().await;
}

#[tokio::test]
async fn the_client_keeps_the_heartbeat() {
    let rig = Rig::<Streamlabs>::with(json!({"stall_seconds": 600})).await;
    eventually("three pings", async || (rig.peer.pings() >= 3).then_some(())).await;
}

#[tokio::test]
async fn a_charity_gift_is_known_by_its_own_number_and_not_by_its_alerts() {
    let Rig { server, peer } = Rig::<Streamlabs>::start().await;
    for (gift, alert) in [("71", 1), ("72", 1), ("71", 2), ("71", 3)] {
        peer.emit("streamlabscharitydonation", json!([donation(alert, json!({"charityDonationId": gift}))]));
    }
    peer.emit("donation", json!([donation(1, json!({"name": "Last"}))]));
    server.until_player("streamlabs/last", |_| true).await;
    assert_eq!(server.get("/api/players/streamlabs/pebble").await["tipped"], 50);
}

#[tokio::test]
async fn a_gift_to_a_teammate_is_not_ours_and_one_that_may_be_waits() {
    for (own_name, rows, tipped) in [(json!("Demo"), 2, 25), (json!(null), 3, 0)] {
        let Rig { server, peer } = Rig::<Streamlabs>::with(json!({"charity_name": own_name})).await;
        for (number, to, amount) in [(1, "Teammate", "500.00"), (2, "demo", "0.25")] {
            let gift = json!({"charityDonationId": number, "memberId": number, "to": {"name": to}, "amount": amount});
            peer.emit("streamlabscharitydonation", json!([donation(number, gift)]));
        }
        peer.emit("donation", json!([donation(3, json!({"name": "Last"}))]));
        server.until_player("streamlabs/last", |_| true).await;
        assert_eq!(server.get("/api/players/streamlabs/pebble").await["tipped"], tipped);
        assert_eq!(server.tip_rows().await.len(), rows);
    }
}

#[tokio::test]
async fn a_deleted_donation_is_void() {
    let Rig { server, peer } = Rig::<Streamlabs>::start().await;
    peer.send(&server, 1).await;
    peer.send(&server, 2).await;
    server.until_tips(2).await;
    peer.emit("donationDelete", json!({"id": donation(1, json!({}))["id"]}));
    server.until_player("streamlabs/pebble", |player| player["tipped"] == 25).await;
    assert_eq!(Vec::from_iter(server.tip_rows().await.iter().map(|row| row["void"] == true)), [false, true]);
}
