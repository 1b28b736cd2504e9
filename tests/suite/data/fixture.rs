//! Data that earlier releases wrote, which every later one must open whole.
//!
//! Each `fixtures/version-N` holds a live data file, and what its release answered for it. The server is started at
//! the moment when the file was made, so that links, shields and sessions are as fresh as they were then.

mod answers;
mod carry_on;
mod platforms;
mod script;
mod write;

use rampart_tests::Socket;
use rampart_tests::Start;
use rampart_tests::events::{chat, tip, with};
use rampart_tests::mocks::Peer;
use rampart_tests::mocks::chaturbate::Chaturbate;
use rampart_tests::panel::{PASSWORD, session_cookie};
use serde_json::json;

use super::*;

const DATA: &str = "rampart.db";
const ANSWERS: &str = "answers.json";

struct Fixture {
    file: PathBuf,
    /// When the file was made, in milliseconds since 1970.
    made_at: i64,
    /// What the team and the platforms hold, such as tokens.
    keys: Value,
    /// Events that have counted.
    repeats: Value,
    answers: Value,
}

fn fixtures() -> Vec<Fixture> {
    // A version has its data file once it is released.
    let folders =
        (1..).map(|version| fixture(&format!("version-{version}"))).take_while(|folder| folder.join(DATA).exists());
    let read = |folder: PathBuf| {
        let mut stored: Value = serde_json::from_slice(&std::fs::read(folder.join(ANSWERS)).unwrap()).unwrap();
        let [made_at, keys, repeats, answers] = ["made_at", "keys", "repeats", "answers"].map(|it| stored[it].take());
        Fixture { file: folder.join(DATA), made_at: made_at.as_i64().unwrap(), keys, repeats, answers }
    };
    let all: Vec<_> = folders.map(read).collect();
    assert!(!all.is_empty());
    all
}

impl Fixture {
    fn key(&self, name: &str) -> &str {
        self.keys[name].as_str().unwrap()
    }

    async fn open(&self) -> Server {
        Server::started(Start { data: Some(&self.file), date_ms: Some(self.made_at), ..Start::default() }).await
    }

    async fn assert_repeats_are_known(&self, server: &Server) {
        for event in self.repeats.as_array().unwrap() {
            assert_eq!(server.send(event.clone()).await["status"], "duplicate", "{event}");
        }
    }

    async fn assert_passwords_and_tokens_work(&self, server: &Server) {
        for (password, status) in [(PASSWORD, 200), ("not the password", 401)] {
            let sign_in = json!({"name": "Owner", "password": password});
            let answer = server.request(Method::POST, "/api/session").json(&sign_in).send().await.unwrap();
            assert_eq!(answer.status(), status);
        }
        let caller = async |token| {
            let answer = server.request(Method::GET, "/api/session").bearer_auth(self.key(token)).send().await.unwrap();
            answer.json::<Value>().await.unwrap()["role"].take()
        };
        assert_eq!([caller("token").await, caller("revoked_token").await], [json!("moderator"), Value::Null]);
    }
}

#[tokio::test]
async fn the_data_of_each_version_opens_whole_and_carries_on() {
    for fixture in fixtures() {
        let mut server = fixture.open().await;
        answers::assert_hold(&server, &fixture.answers).await;
        // The first start may upgrade the file, and the second reads what that wrote.
        server.restart().await;
        answers::assert_hold(&server, &fixture.answers).await;
        fixture.assert_repeats_are_known(&server).await;
        carry_on::every_game(&server, &fixture).await;
    }
}

#[tokio::test]
async fn the_data_of_each_version_restores_whole_and_carries_on() {
    for mut fixture in fixtures() {
        let server = Server::started(Start { date_ms: Some(fixture.made_at), ..Start::default() }).await;
        let (status, answer) = server.upload("/api/restore", std::fs::read(&fixture.file).unwrap()).await;
        assert_eq!(status, 200, "{answer}");
        // Invites and the public address belong to the server that had them.
        fixture.answers["team"].as_object_mut().unwrap().retain(|part, _| part == "members" || part == "tokens");
        answers::assert_hold(&server, &fixture.answers).await;
        fixture.assert_repeats_are_known(&server).await;
        carry_on::every_game(&server, &fixture).await;
        fixture.assert_passwords_and_tokens_work(&server).await;
    }
}

#[tokio::test]
async fn every_banked_token_and_flagged_tip_of_version_1_waits_to_be_played_by_hand() {
    let fixture = fixtures().remove(0);
    let mut server = fixture.open().await;
    let reports = fixture.answers["reports"].as_object().unwrap().values();
    let mut banks: Vec<_> =
        reports.map(|it| (it["id"].as_u64(), it["banked"].clone())).filter(|it| it.1 != 0).collect();
    banks.sort_by_key(|(player, _)| *player);
    banks.dedup();
    let is_flagged =
        |tip: &&Value| tip["void"] == false && tip["flag"].as_str().is_some_and(|why| !why.contains("before"));
    let flagged = fixture.answers["tips"].as_array().unwrap().iter().filter(is_flagged).count();
    assert!(!banks.is_empty() && flagged > 0);

    server.ok("POST /api/show", json!({"action": "resume"})).await;
    server.restart().await;
    let waiting = server.get("/api/waiting").await["payments"].take();
    let for_reason =
        |start| waiting.as_array().unwrap().iter().filter(move |it| it["reason"].as_str().unwrap().starts_with(start));
    assert_eq!(for_reason("Banked").map(|it| (it["player"].as_u64(), it["tokens"].clone())).collect::<Vec<_>>(), banks);
    assert_eq!(for_reason("Not played").count(), flagged);
    let settings = server.get("/api/settings").await;
    assert!(settings["barrier"]["other_amounts"] == "ignore" && settings["money"]["rates"]["ARS"].is_number());
}

#[tokio::test]
async fn the_keys_and_cursors_of_each_version_still_work() {
    for fixture in fixtures() {
        let server = fixture.open().await;
        fixture.assert_passwords_and_tokens_work(&server).await;
        let cookie = format!("rampart_{}={}", server.address.rsplit_once(':').unwrap().1, fixture.key("session"));
        let session = server.request(Method::GET, "/api/session").header("cookie", cookie);
        assert_eq!(session.send().await.unwrap().json::<Value>().await.unwrap()["name"], "Owner");
        session_cookie(&server.join(fixture.key("invite"), "Newcomer", PASSWORD).await);
        let overlay = format!("ws://{}/ws/overlay?key={}", server.address, fixture.key("overlay"));
        assert_eq!(Socket::connect(&overlay, None).await.unwrap().next().await.unwrap()["type"], "snapshot");

        let tips = server.tips().await;
        assert_eq!(platforms::pay_on_kofi(&server, 1, json!({})).await, 200);
        assert_eq!(platforms::pay_on_kofi(&server, 1000, json!({})).await, 200);
        assert_eq!(server.tips().await, tips + 1, "the first is a repeat");

        // The stand-in's cursor is a count of its events, so it needs as many as had been read.
        let (room, cursor) = (Chaturbate::start().await, fixture.key("chaturbate_cursor"));
        room.push(vec![Value::Null; cursor.rsplit('-').next().unwrap().parse().unwrap()]);
        server.connect("chaturbate", room.config()).await;
        assert_eq!(room.cursors()[0].as_deref(), Some(cursor));
    }
}

#[tokio::test]
async fn the_data_of_each_version_keeps_its_totals_years_later() {
    const TWO_YEARS_MS: i64 = 2 * 366 * 24 * 60 * 60 * 1000;
    for mut fixture in fixtures() {
        fixture.made_at += TWO_YEARS_MS;
        let server = fixture.open().await;
        for (account, then) in fixture.answers["reports"].as_object().unwrap() {
            let now = server.get(&format!("/api/players/{account}")).await;
            for total in ["/points/all", "/tipped", "/banked", "/coins", "/duel/wins"] {
                assert_eq!(now.pointer(total).unwrap(), then.pointer(total).unwrap(), "{total} of {account}");
            }
        }
    }
}

#[tokio::test]
async fn a_feed_from_the_first_release_keeps_to_the_milestones() {
    let server = fixtures()[0].open().await;
    let all = server.get("/api/connections").await["connections"].take();
    let feed = all.as_array().unwrap().iter().find(|it| it["kind"] == "feed").unwrap();
    assert_eq!(feed["config"]["every_happening"], false);
}

#[tokio::test]
async fn a_backup_from_the_first_release_opens_whole() {
    let (mut server, backup) = (Server::start().await, std::fs::read(fixture("first-release.db")).unwrap());
    server.signal("TERM");
    server.exit_status().await;
    std::fs::write(server.folder().join("rampart.db"), &backup).unwrap();
    server.restart().await;

    let (state, team) = (server.get("/api/state").await, server.get("/api/team").await);
    assert_eq!(
        json!([state["show"]["phase"], state["show"]["tips"], state["show"]["held_tips"]]),
        json!(["paused", 5, 1])
    );
    assert_eq!([&state["duels"][0]["phase"], &state["runs"][0]["player"]], ["equipment", "Ada"]);
    assert_eq!([&team["members"][0]["name"], &server.connection("room").await["kind"]], ["Owner", "chaturbate"]);
    let first_tip = with(tip("Mira", 25), json!({"id": "t-1", "text": "go!"}));
    assert_eq!(server.send(first_tip).await["status"], "duplicate");
    assert_eq!([tipped(&server, "mira").await, tipped(&server, "alt").await], [150, 592]);
    assert!(!server.knows("shop/gone").await);
    server.send(chat("Unseen", "hi")).await;
    for (account, all) in [("shop/mira", 1500), ("shop/ada", 30), ("shop/sam", 0), ("shop/unseen", 40)] {
        assert_eq!(points(&server, account).await, all, "{account}");
    }
    // A restore reads every entry of the journal and the audit log.
    assert_eq!(server.upload("/api/restore", backup).await.0, 200);
}
