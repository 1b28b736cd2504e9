use rampart_tests::events::{chat, steady_battle, tip, with};
use rampart_tests::mocks::Peer;
use rampart_tests::mocks::discord::{Discord, user_id};
use rampart_tests::{Start, Stored, eventually};
use serde_json::json;

use super::*;

async fn assert_gone(server: &Server, personal: &[&str]) {
    for stored in [server.stored().await, Stored::in_backup(&server.download("/api/backup").await).await] {
        personal.iter().for_each(|text| assert!(!stored.holds(text), "{text} is still stored"));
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

    assert_gone(&server, &["zq-account", "zq_former", "zq_present", "zq_alt", "zq-note", "zq-reason"]).await;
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

        assert_gone(&server, &[gone, "zq-note"]).await;
        server.restart().await;
        assert_eq!(server.get(&format!("/api/players/{spared}")).await["name"], spared.split_once('/').unwrap().1);
    }
}

#[tokio::test]
async fn a_viewer_who_chats_again_before_the_scrub_is_a_new_player_and_stays_one() {
    let mut server = Server::start().await;
    server.send(with(tip("Mira", 25), json!({"text": "zq-note"}))).await;
    // The scrub begins by writing this file, so it cannot begin.
    let in_the_way = server.folder().join("rampart.removed");
    std::fs::create_dir(&in_the_way).unwrap();
    assert_eq!(server.call("POST /api/erase/1", Value::Null).await.0, 503);
    server.ok("POST /api/events", json!([tip("Mira", 5), chat("Manager", "!points add mira 7")])).await;
    std::fs::remove_dir(in_the_way).unwrap();
    server.restart().await;
    eventually("the scrub", async || (!exported(&server, "tips").await.contains("zq-note")).then_some(())).await;

    // Without its checkpoint the room has only the scrubbed journal to go by.
    server.stop().await;
    harm::spoil(&harm::database(&server), harm::CHECKPOINT, harm::Harm::ManyBytes).await;
    server.restart().await;
    assert_eq!([tipped(&server, "mira").await, points(&server, "shop/mira").await], [5, 7]);
    assert_eq!(server.get("/api/audit?action=points+add").await["entries"][0]["target"], "mira (shop:mira)");
}

#[tokio::test]
async fn a_tip_that_was_reassigned_to_an_erased_player_loses_its_note_and_reason() {
    let server = Server::start().await;
    server.send(tip("zq_gone", 1)).await;
    server.send(with(tip("Ada", 2), json!({"text": "her own note"}))).await;
    let gift = server.send(with(tip("Ada", 25), json!({"text": "zq-note"}))).await["seq"].take();
    server
        .ok(&format!("POST /api/tips/{gift}"), json!({"action": "reassign", "name": "zq_gone", "reason": "zq-why"}))
        .await;
    assert!(server.stored().await.holds("zq-note"));
    erase(&server, "zq_gone").await;
    assert_gone(&server, &["zq_gone", "zq-note", "zq-why"]).await;
    assert!(server.stored().await.holds("her own note"));
}

#[tokio::test]
async fn the_notice_of_a_called_off_discord_run_keeps_no_name() {
    for is_paused in [false, true] {
        let (server, discord) = (Server::start().await, Discord::start().await);
        server.connect("discord", discord.config()).await;
        discord.member("zq_gone").slash("gather", json!({"activity": "mining"})).await;
        if is_paused {
            server.send(chat("Mod", "!games pause")).await;
        }
        assert_eq!(server.send(chat("Mod", "!games cancel zq_gone")).await["status"], "applied");
        assert!(server.stored().await.holds("notice_owed"));
        erase(&server, "zq_gone").await;
        assert_gone(&server, &["zq_gone", &user_id("zq_gone")]).await;
    }
}

async fn assert_banned(server: &Server, name: &str) {
    server.send(tip(name, 1)).await;
    let player = server.get(&format!("/api/erase?name={name}")).await["player"].take();
    assert_eq!(
        (tipped(server, name).await, &server.get(&format!("/api/roster/{player}")).await["banned"]),
        (json!(1), &json!(true))
    );
}

#[tokio::test]
async fn no_restore_brings_back_an_erased_player_or_lifts_their_ban() {
    for is_ruined in [false, true] {
        let mut server = Server::start().await;
        server
            .ok("POST /api/events", json!([with(tip("zq_gone", 25), json!({"text": "zq-note"})), tip("Ada", 5)]))
            .await;
        server.send(chat("Manager", "!points add zq_gone 50 zq-reason")).await;
        let backup = server.folder().join("backups").join(back_up(&server).await);
        server.ok("PATCH /api/roster/1", json!({"banned": true})).await;
        erase(&server, "zq_gone").await;
        if is_ruined {
            harm::ruin(&mut server).await
        } else {
            server.stop().await
        }
        let told = command(server.folder(), &["restore", backup.to_str().unwrap()]).unwrap();
        assert_says(told, &["stays erased: 1 player"]);
        server.restart().await;
        assert_gone(&server, &["zq_gone", "zq-note", "zq-reason"]).await;
        assert_eq!(server.get("/api/state").await["show"]["tokens"], 30);
        assert_banned(&server, "zq_gone").await;
    }
}

/// The first release wrote both files: a backup with a banned player, and the database once they had been erased.
#[tokio::test]
async fn a_player_erased_under_version_1_stays_erased_through_a_restore() {
    let [before, after] = ["before", "after"].map(|when| fixture(&format!("erased-in-version-1/{when}.db")));
    let server = Server::started(Start { data: Some(&after), ..Start::default() }).await;
    let (_, restored) = server.upload("/api/restore", std::fs::read(before).unwrap()).await;
    assert_says(restored, &["stays erased: 1 player", "1 tip, worth 7 tokens"]);
    assert_gone(&server, &["zq_gone", "zq-note", "zq-later"]).await;
    assert_eq!(tipped(&server, "ada").await, 30);
    assert_banned(&server, "zq_gone").await;
}
