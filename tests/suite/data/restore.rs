//! What a restore takes back, and what outlasts it.

use rampart_tests::events::{steady_battle, tip};
use rampart_tests::mocks::Peer;
use rampart_tests::mocks::chaturbate::Chaturbate;
use rampart_tests::mocks::kofi::Kofi;
use rampart_tests::mocks::streamelements::StreamElements;
use rampart_tests::mocks::youtube::YouTube;

use super::harm::*;
use super::*;

const FULL_HEALTH: u64 = 1_000_000;

/// One tip of 25 tokens is in the backup, whose name is returned, and five came after it. Each dealt 10.
async fn tips_after_a_backup<P: Peer>() -> (Server, P, String) {
    let (server, peer) = (Server::with_settings(steady_battle()).await, P::start().await);
    server.connect("peer", peer.config()).await;
    peer.send(&server, 1).await;
    server.until_tips(1).await;
    let backup = back_up(&server).await;
    for number in 2..=6 {
        peer.send(&server, number).await;
    }
    server.until_tips(6).await;
    assert_eq!(server.health(0).await, FULL_HEALTH - 60);
    (server, peer, backup)
}

/// A feed keeps its order, so once a new tip is in, any replay would have come before it.
async fn assert_only_a_new_tip_plays(server: &Server, peer: &impl Peer, tips: u64) {
    server.until_state("peer", "connected").await;
    peer.send(server, 7).await;
    server.until_tips(tips + 1).await;
    assert_eq!(server.health(0).await, FULL_HEALTH - 20);
}

async fn later_tips_stay_on_record_and_off_air<P: Peer>() {
    let (server, peer, backup) = tips_after_a_backup::<P>().await;
    assert_says(&restore(&server, &backup).await["summary"], &["not played in the games: 5 tips, worth 125 tokens"]);
    assert_eq!((server.tips().await, server.health(0).await), (6, FULL_HEALTH - 10));
    assert_eq!(server.get("/api/tips?flagged=true").await["tips"].as_array().unwrap().len(), 5);
    peer.send(&server, 6).await;
    assert_only_a_new_tip_plays(&server, &peer, 6).await;
}

async fn a_feed_that_is_read_again_stays_off_air<P: Peer>() {
    let (mut server, peer, _) = tips_after_a_backup::<P>().await;
    ruin(&mut server).await;
    assert_says(restore_as_offered(&server, &refusal(&server)), &["the connections come from the backup"]);
    server.restart().await;
    let on_record = async || exported(&server, "tips").await.lines().count() - 1;
    rampart_tests::eventually("the feed's tips", async || (on_record().await == 6).then_some(())).await;
    assert_only_a_new_tip_plays(&server, &peer, server.tips().await).await;
}

#[tokio::test]
async fn a_restore_replays_no_platforms_tips_and_loses_none() {
    tokio::join!(
        later_tips_stay_on_record_and_off_air::<Chaturbate>(),
        later_tips_stay_on_record_and_off_air::<StreamElements>(),
        later_tips_stay_on_record_and_off_air::<YouTube>(),
        later_tips_stay_on_record_and_off_air::<Kofi>(),
    );
}

#[tokio::test]
async fn a_restore_over_a_ruined_database_records_what_the_feeds_still_have_and_plays_none() {
    tokio::join!(
        a_feed_that_is_read_again_stays_off_air::<Chaturbate>(),
        a_feed_that_is_read_again_stays_off_air::<StreamElements>(),
        a_feed_that_is_read_again_stays_off_air::<YouTube>(),
    );
}

#[tokio::test]
async fn a_removed_connection_stays_removed_even_when_the_database_is_ruined() {
    let (mut server, peer) = (Server::start().await, Chaturbate::start().await);
    server.send(tip("Mira", 25)).await;
    server.connect("peer", peer.config()).await;
    let backup = back_up(&server).await;
    server.ok("DELETE /api/connections/peer", Value::Null).await;
    for is_ruined in [false, true] {
        if is_ruined {
            ruin(&mut server).await;
            let file = server.folder().join("backups").join(&backup);
            command(server.folder(), &["restore", file.to_str().unwrap()]).unwrap();
            server.restart().await;
        } else {
            restore(&server, &backup).await;
        }
        assert_eq!(server.get("/api/connections").await["connections"], json!([]));
        assert!(!server.stored().await.holds(&peer.secrets()[0]));
    }
}

#[tokio::test]
async fn a_download_that_is_restored_elsewhere_says_what_has_to_be_entered_again() {
    let (server, outside) = (Server::start().await, tempfile::tempdir().unwrap());
    server.ok("PUT /api/connections/peer", Kofi::start().await.config()).await;
    let file = outside.path().join("copy.db");
    std::fs::write(&file, server.download("/api/backup").await).unwrap();
    let told = command(&outside.path().join("new"), &["restore", file.to_str().unwrap()]).unwrap();
    assert_says(told, &["the connections come from the backup", "no platform secrets", "overlay gets a new address"]);
}

#[tokio::test]
async fn the_pages_title_and_address_go_to_a_new_computer_and_replace_none() {
    let (server, outside) = (Server::with_page().await, tempfile::tempdir().unwrap());
    let page = json!({"title": "The Keep", "address": format!("http://{}", server.page_address())});
    server.ok("PATCH /api/page", page.clone()).await;
    let (file, new) = (outside.path().join("copy.db"), outside.path().join("new"));
    std::fs::write(&file, server.download("/api/backup").await).unwrap();
    let restored = || {
        command(&new, &["restore", file.to_str().unwrap()]).unwrap();
        serde_json::from_slice::<Value>(&std::fs::read(new.join("viewers-page.json")).unwrap()).unwrap()
    };
    assert_eq!(restored(), page);
    std::fs::write(new.join("viewers-page.json"), r#"{"title": "Mine"}"#).unwrap();
    assert_eq!(restored(), json!({"title": "Mine"}));
}

#[tokio::test]
async fn the_audit_log_keeps_each_later_line_once() {
    let server = Server::start().await;
    server.member("Owner", "admin").await;
    server.member("Leaver", "moderator").await;
    let backup = back_up(&server).await;
    server.member("Joiner", "moderator").await;
    let members = server.get("/api/team").await["members"].take();
    let leaver = &members.as_array().unwrap().iter().find(|member| member["name"] == "Leaver").unwrap()["id"];
    server.ok(&format!("DELETE /api/team/members/{leaver}"), Value::Null).await;
    server.set(json!({"social": {"per_minute": 9}})).await;
    let (team, before) = (server.get("/api/team").await["members"].take(), exported(&server, "audit").await);

    assert_says(&restore(&server, &backup).await["summary"], &["keeps its 4 later lines"]);
    restore(&server, &backup).await;
    let after = exported(&server, "audit").await;
    assert_eq!(Vec::from_iter(after.lines().skip(3)), Vec::from_iter(before.lines().skip(1)));
    assert_eq!(server.get("/api/audit?action=restore").await["entries"].as_array().unwrap().len(), 2);
    assert_eq!(server.get("/api/team").await["members"], team);
}

#[tokio::test]
async fn a_run_of_restores_keeps_the_undo_of_its_first() {
    let server = Server::start().await;
    server.send(tip("Mira", 25)).await;
    let backup = back_up(&server).await;
    server.send(chat("Manager", "!points add mira 50")).await;
    let first_undo = restore(&server, &backup).await["kept"].take();
    for _ in 0..8 {
        server.ok(&format!("POST /api/restore?name={backup}"), Value::Null).await;
    }
    restore(&server, first_undo.as_str().unwrap()).await;
    assert_eq!(points(&server, "shop/mira").await, 2 + 50);
}

#[tokio::test]
async fn a_run_of_resets_keeps_the_undo_of_its_first() {
    let server = Server::start().await;
    let reset = async |whom: &str| {
        server.send(chat("Manager", "!points add ada 1")).await;
        let result = server.send(chat("Admin", &format!("!games reset-scores confirm:yes {whom}"))).await;
        assert_eq!(result["status"], "applied", "{result}");
    };
    server.ok("POST /api/events", json!([tip("Mira", 1), tip("Ada", 1), chat("Manager", "!points add mira 50")])).await;
    reset("").await;
    for _ in 0..8 {
        reset("user:ada").await;
    }
    restore(&server, stored(&server, "reset").await.last().unwrap()).await;
    assert_eq!(points(&server, "shop/mira").await, 50);
}

#[tokio::test]
async fn undoing_a_restore_twice_counts_every_tip_once() {
    let server = Server::with_settings(steady_battle()).await;
    server.send(tip("Mira", 25)).await;
    let mut backup = back_up(&server).await;
    server.ok("POST /api/events", json!([tip("Mira", 25), chat("Manager", "!points add mira 50")])).await;
    let points_before = points(&server, "shop/mira").await.as_u64().unwrap();
    // Each step lands one more tip, in the room that the next step leaves.
    for (step, hits) in [(0, 1), (1, 2), (2, 2), (3, 3)] {
        backup = restore(&server, &backup).await["kept"].as_str().unwrap().into();
        assert_eq!(server.health(0).await, FULL_HEALTH - 10 * hits, "step {step}");
        assert_eq!((server.tips().await, tipped(&server, "mira").await), (2 + step, json!(25 * (2 + step))));
        assert_eq!(points(&server, "shop/mira").await.as_u64() >= Some(points_before), step % 2 == 1, "step {step}");
        server.send(tip("Mira", 25)).await;
    }
}

/// Each tip as its owner, note and standing, newest first.
async fn tips(server: &Server) -> Vec<Value> {
    let row = |tip: &Value| json!([tip["name"], tip["tokens"], tip["note"], tip["void"], tip["reassigned"], tip["at"]]);
    server.get("/api/tips").await["tips"].as_array().unwrap().iter().map(row).collect()
}

#[tokio::test]
async fn later_tips_keep_their_owners_notes_and_amendments() {
    let mut server = Server::start().await;
    server.ok("POST /api/events", json!([tip("Mira", 1), tip("Ada", 2), tip("zq_gone", 3)])).await;
    let backup = back_up(&server).await;
    let pay =
        async |name, tokens: u64, note| server.send(with(tip(name, tokens), json!({"text": note}))).await["seq"].take();
    void(&server, &pay("Mira", 10, "charged back").await).await;
    reassign(&server, &pay("Mira", 20, "for ada").await, "ada").await;
    pay("Newcomer", 40, "first time").await;
    pay("zq_gone", 80, "zq-note").await;
    reassign(&server, &pay("Ada", 160, "zq-gift").await, "zq_gone").await;
    reassign(&server, &pay("zq_gone", 320, "zq-other").await, "newcomer").await;
    server.send(with(tip("", 640), json!({"anonymous": true, "user": null, "text": "guess who"}))).await;
    erase(&server, "zq_gone").await;
    let (before, show) = (tips(&server).await, server.get("/api/state").await["show"].take());

    let restored = restore(&server, &backup).await;
    assert_says(&restored["summary"], &["7 tips, worth 1260 tokens", "stays erased: 1 player"]);
    server.restart().await;
    let mut after = tips(&server).await;
    // With its payer erased, this one is simply its owner's.
    after[1][4] = true.into();
    assert_eq!(after, before);
    let totals = [tipped(&server, "mira").await, tipped(&server, "ada").await, tipped(&server, "newcomer").await];
    assert_eq!(totals, [1, 22, 360]);
    let now = server.get("/api/state").await["show"].take();
    assert_eq!([&now["tips"], &now["tokens"]], [&show["tips"], &show["tokens"]]);
    assert!(!server.stored().await.holds("zq_gone") && !server.stored().await.holds("zq-"));
}

#[tokio::test]
async fn tips_in_the_backup_keep_their_later_corrections_through_any_run_of_restores() {
    let server = Server::with_settings(steady_battle()).await;
    let pay = async |name, tokens: u64| server.send(tip(name, tokens)).await["seq"].take();
    let (charged_back, for_ada, cleared) = (pay("Mira", 25).await, pay("Mira", 2).await, pay("Ada", 4).await);
    void(&server, &cleared).await;
    let (backup, health) = (back_up(&server).await, server.health(0).await);
    server.ok(&format!("POST /api/tips/{charged_back}"), json!({"action": "void", "give_back": true})).await;
    reassign(&server, &for_ada, "ada").await;
    server.ok(&format!("POST /api/tips/{cleared}"), json!({"action": "restore"})).await;
    let before = tips(&server).await;
    for _ in 0..2 {
        assert_says(&restore(&server, &backup).await["summary"], &["still holds for 3 earlier tips"]);
        assert_eq!(tips(&server).await, before);
        assert_eq!([tipped(&server, "mira").await, tipped(&server, "ada").await], [0, 6]);
        assert_eq!(server.health(0).await, health + 10);
    }
}

#[tokio::test]
async fn a_tip_that_is_voided_after_a_restore_stays_void_when_that_is_undone() {
    let server = Server::start().await;
    server.send(tip("Mira", 1)).await;
    let backup = back_up(&server).await;
    server.send(tip("Mira", 10)).await;
    let undo = restore(&server, &backup).await["kept"].take();
    void(&server, &server.get("/api/tips").await["tips"][0]["seq"]).await;
    restore(&server, undo.as_str().unwrap()).await;
    assert_eq!(tipped(&server, "mira").await, 1);
}

#[tokio::test]
async fn a_later_tip_from_a_linked_account_goes_to_the_account_that_paid() {
    let server = Server::start().await;
    server.send(tip("Mira", 1)).await;
    let backup = back_up(&server).await;
    link(&server, "member", "Mira").await;
    server
        .ok("POST /api/events", json!([tip("Mira", 10), with(tip("member", 20), json!({"source": "discord"}))]))
        .await;
    restore(&server, &backup).await;
    // The link is undone with the games, and an account that the backup lacks has nobody else to go to.
    assert_eq!(tipped(&server, "mira").await, 31);
    assert_eq!(server.get("/api/state").await["show"]["tokens"], 31);
}

#[tokio::test]
async fn a_preview_changes_nothing_and_tells_of_waiting_tips_and_of_voids_that_still_hold() {
    let server = Server::with_settings(steady_battle()).await;
    let early = server.send(tip("Mira", 25)).await["seq"].take();
    server.ok("POST /api/events", json!([chat("Mod", "!games pause"), tip("Ada", 25)])).await;
    let backup = back_up(&server).await;
    server.send(chat("Mod", "!games resume")).await;
    void(&server, &early).await;
    let backups = server.get("/api/backups").await;
    let preview = server.ok(&format!("POST /api/restore?preview=true&name={backup}"), Value::Null).await;
    assert_says(&preview["summary"], &["not running then", "1 tip was waiting", "still holds for 1 earlier tip"]);
    assert_eq!((tipped(&server, "mira").await, server.get("/api/backups").await), (json!(0), backups));

    restore(&server, &backup).await;
    let show = server.get("/api/state").await["show"].take();
    assert_eq!(json!([show["phase"], show["held_tips"], tipped(&server, "mira").await]), json!(["paused", 1, 0]));
}
