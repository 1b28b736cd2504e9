//! The real binary under a wrong date.

use rampart_tests::Server;
use rampart_tests::events::{chat, steady_battle, tip};
use rampart_tests::mocks::streamelements::{self, StreamElements};
use rampart_tests::mocks::{Peer, in_seconds};
use rampart_tests::panel::PASSWORD;
use reqwest::Method;
use serde_json::json;

/// Unlike opening the panel, this does not prolong the session.
async fn is_signed_in(server: &Server, cookie: &str) -> bool {
    server.request(Method::GET, "/api/state").header("cookie", cookie).send().await.unwrap().status() == 200
}

async fn is_on_offer(server: &Server, link: &str) -> bool {
    let code = link.split_once("#invite=").unwrap().1;
    server.call("POST /api/invite/offer", json!({"code": code})).await.0 == 200
}

async fn say(server: &Server, who: &str, text: &str) -> String {
    let result = server.send(chat(who, text)).await;
    assert_eq!(result["status"], "applied", "{result}");
    result["replies"].to_string()
}

/// Sam's points this week, month and year, and then his tips on this month's board.
async fn totals(server: &Server) -> serde_json::Value {
    let points = &server.get("/api/players/shop/sam").await["points"];
    let tips = server.get("/api/leaderboard?game=tips&period=month").await;
    json!([points["week"], points["month"], points["year"], tips["entries"][0]["points"]])
}

#[tokio::test]
async fn totals_return_when_the_date_is_corrected() {
    for (days, while_running) in [(1500, false), (1500, true), (35, false), (-2900, false), (-20_000, true)] {
        let mut server = Server::start().await;
        server.send(tip("Sam", 40)).await;
        let before = server.get("/api/players/shop/sam").await["points"]["all"].as_i64().unwrap();
        say(&server, "Manager", "!points add sam 900").await;
        for _ in 0..2 {
            server.restart_days_ahead(days).await;
            say(&server, "Manager", "!points add sam 25").await;
        }
        if while_running {
            server.set_days_ahead(0)
        } else {
            server.restart_days_ahead(0).await
        }
        let expected = json!([before + 950, before + 950, before + 950, 40]);
        assert_eq!(totals(&server).await, expected, "{days} days");
        server.restart().await;
        assert_eq!(totals(&server).await, expected, "{days} days");
        server.restart_days_ahead(400).await;
        assert_eq!(totals(&server).await, json!([0, 0, 0, null]), "{days} days");
    }
}

#[tokio::test]
async fn a_shield_from_the_future_ends_for_good() {
    let mut server =
        Server::with_settings(json!({"social": {"odds": {"rescue": {"failure": 0, "backfire": 0}}}})).await;
    server.send(chat("Alex", "hello")).await;
    server.restart_days_ahead(1500).await;
    say(&server, "Kim", "!rescue alex").await;
    for (days, is_shielded) in [(1500, true), (0, false), (1500, false)] {
        server.restart_days_ahead(days).await;
        let scoreboard = say(&server, "Alex", "!scoreboard").await;
        assert_eq!(scoreboard.to_lowercase().contains("shield"), is_shielded, "{days} days: {scoreboard}");
    }
}

#[tokio::test]
async fn a_connection_made_under_a_wrong_date_catches_up_on_just_its_own_tips() {
    for days in [1500, 3, -3, -2900] {
        let (mut server, peer) = (Server::with_settings(steady_battle()).await, StreamElements::start().await);
        let early = streamelements::tip(0, "Early", json!({"createdAt": in_seconds(-60)}));
        peer.change(|world| world.history.push(early));
        server.restart_days_ahead(days).await;
        server.connect("peer", peer.config()).await;
        peer.send(&server, 1).await;
        server.until_tips(1).await;
        server.signal("TERM");
        server.exit_status().await;

        peer.change(|world| world.history.push(streamelements::tip(2, "Missed", json!({"createdAt": in_seconds(2)}))));
        server.restart_days_ahead(0).await;
        server.until_tips(2).await;
        assert!(server.knows("streamelements/missed").await && !server.knows("streamelements/early").await);
    }
}

#[tokio::test]
async fn a_session_and_an_invite_from_the_future_end_for_good() {
    for days in [3, 1500] {
        let mut server = Server::start().await;
        server.restart_days_ahead(days).await;
        let (cookie, link) = (server.member("Marlow", "admin").await, server.invite_link("manager").await);
        assert!(is_signed_in(&server, &cookie).await && is_on_offer(&server, &link).await);

        server.set_days_ahead(0);
        assert!(!is_signed_in(&server, &cookie).await && !is_on_offer(&server, &link).await);
        assert_eq!(server.get("/api/team").await["invites"], json!([]));

        server.restart().await;
        let sign_in = server.call("POST /api/session", json!({"name": "Marlow", "password": PASSWORD}));
        assert_eq!(sign_in.await.0, 200);
        server.restart_days_ahead(days).await;
        assert!(!is_signed_in(&server, &cookie).await && !is_on_offer(&server, &link).await);
    }
}

#[tokio::test]
async fn setting_the_date_back_revives_no_session_or_invite() {
    let mut server = Server::start().await;
    let (cookie, link) = (server.member("Marlow", "admin").await, server.invite_link("manager").await);
    for (days, signed_in, on_offer) in [(6, true, true), (8, true, false), (31, false, false), (1, false, false)] {
        server.restart_days_ahead(days).await;
        let found = (is_signed_in(&server, &cookie).await, is_on_offer(&server, &link).await);
        assert_eq!(found, (signed_in, on_offer), "{days} days on");
    }
}

#[tokio::test]
async fn an_invite_gains_no_time_when_the_date_steps_back_within_its_term() {
    let mut server = Server::start().await;
    let link = server.invite_link("manager").await;
    server.restart_days_ahead(4).await;
    server.member("Marlow", "admin").await;
    // It is four days old, so it has three left.
    for (days, on_offer) in [(1, true), (3, true), (5, false)] {
        server.restart_days_ahead(days).await;
        assert_eq!(is_on_offer(&server, &link).await, on_offer, "{days} days on");
    }
}
