use rampart_tests::events::{chat, with};
use rampart_tests::mocks::kofi::{Kofi, payment};
use rampart_tests::mocks::{EMAIL, post_hook};
use serde_json::json;

use super::common::Rig;

common_suite!(Kofi: normal_flow, repeats, dropped_hook, stalled_hook, burst_of_hooks, restart);

#[tokio::test]
async fn bad_credentials() {
    let rig = Rig::<Kofi>::start().await;
    for token in [json!("another"), json!(""), json!(null), json!(true)] {
        assert_eq!(post_hook(&rig.server, payment(1, json!({"verification_token": token}))).await, 401);
    }
    for body in ["", "data=%7B", "data=5"] {
        assert_eq!(post_hook(&rig.server, (Default::default(), body.into())).await, 400);
    }
    assert_eq!(rig.server.call("GET /hooks/peer", json!(null)).await.0, 200);
    let health = rig.server.connection("peer").await["health"].take();
    assert!(health["last_event"].is_null() && health["warnings"][0].as_str().unwrap().contains("token"), "{health}");
    assert_eq!(rig.server.tips().await, 0);
    assert_eq!(rig.server.call("PUT /api/connections/open", json!({"kind": "kofi"})).await.0, 400);
    rig.assert_no_secret_shows().await;
}

#[tokio::test]
async fn only_real_payments_count_and_private_ones_stay_private() {
    let rig = Rig::<Kofi>::start().await;
    let server = &rig.server;
    server.send(chat("Mira", "!class ranger")).await;
    let payments = [
        json!({"kofi_transaction_id": "00000000-1111-2222-3333-444444444444", "from_name": "Jo Example"}),
        json!({"type": "Shop Order"}),
        json!({"type": "Something New"}),
        json!({"amount": "lots"}),
        json!({"is_public": false, "from_name": "Shy"}),
        json!({"from_name": EMAIL, "message": format!("write to {EMAIL}!")}),
        json!({"from_name": format!("{EMAIL},@streamer"), "message": format!("{EMAIL},@streamer")}),
        json!({"from_name": null, "message": null}),
        json!({"from_name": " @MIRA", "type": "Tip", "amount": "5.92", "discord_userid": "1"}),
        json!({"from_name": "Moss", "type": "Subscription", "amount": 0.1}),
    ];
    for (number, changes) in (1..).zip(payments) {
        assert_eq!(post_hook(server, payment(number, changes)).await, 200);
    }
    assert_eq!(server.tips().await, 6);
    let typed = server.get("/api/tips").await["tips"][3].take();
    assert_eq!([&typed["name"], &typed["note"]], ["Anonymous", ",@streamer"]);
    assert_eq!(server.get("/api/players/shop/mira").await["tipped"], 592);
    assert_eq!(server.get("/api/players/kofi/moss").await["tipped"], 10);
    assert!(!server.knows("kofi/shy").await && !server.knows("kofi/pebble").await);
    assert!(server.connection("peer").await["health"]["warnings"][0].as_str().unwrap().contains("amount"));
    rig.assert_no_address_is_kept().await;
}

#[tokio::test]
async fn a_supporter_with_discord_is_credited_whatever_name_they_type() {
    let Rig { server, .. } = Rig::<Kofi>::start().await;
    server
        .send(with(chat("Mira", "!points"), json!({"source": "discord", "user": {"id": "4242", "login": "mira"}})))
        .await;
    post_hook(&server, payment(1, json!({"from_name": "M.", "discord_userid": "4242"}))).await;
    post_hook(&server, payment(2, json!({"discord_userid": "777"}))).await;
    for account in ["discord/4242", "kofi/pebble"] {
        assert_eq!(server.get(&format!("/api/players/{account}")).await["tipped"], 25);
    }
}
