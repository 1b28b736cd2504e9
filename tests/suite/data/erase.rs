use rampart_tests::events::{chat, steady_battle, tip, with};
use serde_json::json;

use super::*;

fn assert_gone(server: &Server, personal: &[&str]) {
    for file in ["rampart.db", "rampart.db-wal"] {
        let bytes = std::fs::read(server.folder().join(file)).unwrap();
        personal.iter().for_each(|text| assert!(!holds(&bytes, text), "{text} is in {file}"));
    }
}

#[tokio::test]
async fn an_erased_player_is_nowhere_in_the_database_and_their_tips_still_count_once() {
    let mut server = Server::with_settings(steady_battle()).await;
    let as_user = |event, login: &str| with(event, json!({"user": {"id": "zq-account", "login": login}}));
    let paid = with(as_user(tip("", 25), "zq_former"), json!({"text": "zq-note"}));
    let events = json!([
        paid,
        as_user(chat("", "!class ranger"), "zq_present"),
        tip("zq_alt", 25),
        tip("Ada", 25),
        chat("Manager", "!points add zq_present 50 zq-reason"),
        chat("Admin", "!points combine zq_present zq_alt"),
        as_user(chat("", "!challenge ada"), "zq_present"),
    ]);
    server.ok("POST /api/events", events).await;
    checkpoint(&server).await;
    let (before, found) = (server.get("/api/state").await, server.get("/api/erase?name=@ZQ_present").await);
    assert_eq!(found["accounts"], json!(["shop:zq_present", "shop:zq_alt"]));
    let spared = erase(&server, "zq_present").await["not_erased_from"].take();
    assert!(spared.as_array().unwrap().contains(&stored(&server, "restore").await[0].as_str().into()), "{spared}");

    assert_gone(&server, &["zq-account", "zq_former", "zq_present", "zq_alt", "zq-note", "zq-reason"]);
    server.restart().await;
    assert_eq!(server.send(paid).await["status"], "duplicate");
    assert!(!server.knows("shop/zq-account").await);
    let after = server.get("/api/state").await;
    assert_eq!(
        [&after["show"], &after["barriers"], &after["duels"]],
        [&before["show"], &before["barriers"], &json!([])]
    );
    assert_eq!(exported(&server, "tips").await.matches("\"Anonymous\",25,").count(), 2);
    assert_eq!(tipped(&server, "ada").await, 25);
    assert_eq!(server.get("/api/audit?action=points+add").await["entries"][0]["target"], "an erased player");
}

#[tokio::test]
async fn erasing_reaches_an_undone_link_and_a_voided_tip_and_spares_the_other_player() {
    for (gone, spared) in [("zq_member", "shop/zq_viewer"), ("zq_viewer", "discord/zq_member")] {
        let mut server = Server::start().await;
        link(&server, "zq_member", "zq_viewer").await;
        checkpoint(&server).await;
        assert_eq!(server.send(chat("zq_viewer", "!unlink")).await["status"], "applied");
        let source = if gone == "zq_member" { "discord" } else { "shop" };
        let paid = server.send(with(tip(gone, 3), json!({"source": source, "text": "zq-note"}))).await;
        void(&server, &paid["seq"]).await;
        erase(&server, gone).await;

        assert_gone(&server, &[gone, "zq-note"]);
        server.restart().await;
        assert_eq!(server.get(&format!("/api/players/{spared}")).await["name"], spared.split_once('/').unwrap().1);
    }
}
