//! The real binary under a wrong date.

use rampart_tests::Server;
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
