//! Invites, passwords, sessions and tokens.

use anyhow::Result;
use rampart_tests::events::tip;
use rampart_tests::panel::{PASSWORD, Panel, session_cookie};
use rampart_tests::{Server, Socket, rampart};
use reqwest::{Method, Response};
use serde_json::{Value, json};

pub async fn sign_in(server: &Server, name: &str, password: &str) -> Response {
    let body = json!({"name": name, "password": password});
    server.request(Method::POST, "/api/session").json(&body).send().await.unwrap()
}

/// The role that a session has, or null.
pub async fn role_of(server: &Server, cookie: &str) -> Value {
    let response = server.request(Method::GET, "/api/session").header("cookie", cookie).send().await.unwrap();
    response.json::<Value>().await.unwrap()["role"].take()
}

/// The path of a member or token.
pub async fn path_of(server: &Server, list: &str, name: &str) -> String {
    let roster = server.get("/api/team").await;
    let entry = roster[list].as_array().unwrap().iter().find(|entry| entry["name"] == name).unwrap();
    format!("/api/team/{list}/{}", entry["id"])
}

pub fn invite_from_terminal(server: &Server, role: &str) -> String {
    let output = rampart().args(["invite", "--role", role, "--data"]).arg(server.folder()).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test]
async fn a_link_is_printed_at_each_start_until_there_is_an_admin() {
    let mut server = Server::start().await;
    let stale = server.printed_link().unwrap();
    server.restart().await;
    assert_eq!(server.join(&stale, "Marlow", PASSWORD).await.status(), 404);
    let cookie = session_cookie(&server.join(&server.printed_link().unwrap(), "Marlow", PASSWORD).await);
    server.restart().await;
    assert_eq!(server.printed_link(), None);
    assert_eq!(role_of(&server, &cookie).await, "admin");
}

#[tokio::test]
async fn an_invite_is_spent_once_and_only_by_joining() {
    let server = Server::start().await;
    server.member("Marlow", "admin").await;
    let link = server.invite_link("manager").await;
    assert_eq!(rampart_tests::http().get(&link).send().await.unwrap().status(), 200);
    for (name, password) in
        [("Fern", "short"), (" \u{200b}", PASSWORD), ("MARLOW", PASSWORD), ("admin token", PASSWORD)]
    {
        assert_eq!(server.join(&link, name, password).await.status(), 400, "{name}");
    }
    let (first, second) = tokio::join!(server.join(&link, "Fern", PASSWORD), server.join(&link, "Pip", PASSWORD));
    let mut statuses = [first.status().as_u16(), second.status().as_u16()];
    statuses.sort();
    assert_eq!(statuses, [200, 404]);
}

#[tokio::test]
async fn a_locked_out_owner_gets_back_in_from_the_terminal() {
    let server = Server::start().await;
    let old = server.member("Marlow", "admin").await;
    for _ in 0..5 {
        assert_eq!(sign_in(&server, "Marlow", "forgotten").await.status(), 401);
    }
    assert_eq!(sign_in(&server, "marlow", PASSWORD).await.status(), 429);

    let lesser = invite_from_terminal(&server, "moderator");
    assert_eq!(server.join(&lesser, "Marlow", "a new password").await.status(), 400);
    let link = invite_from_terminal(&server, "admin");
    assert!(link.starts_with(&server.url("/panel#invite=")), "{link}");
    assert_eq!(server.join(&link, "marlow", "a new password").await.status(), 200);
    assert_eq!(role_of(&server, &old).await, Value::Null);
    assert_eq!(role_of(&server, &session_cookie(&sign_in(&server, "Marlow", "a new password").await)).await, "admin");
}

#[tokio::test]
async fn a_new_password_ends_the_other_sessions() {
    let server = Server::start().await;
    let here = server.member("Fern", "moderator").await;
    let elsewhere = session_cookie(&sign_in(&server, "Fern", PASSWORD).await);
    for (current, status) in [("not the password", 400), (PASSWORD, 200)] {
        let request = server.request(Method::PUT, "/api/session/password").header("cookie", &here);
        let response = request.json(&json!({"current": current, "new": "a new password"})).send().await.unwrap();
        assert_eq!(response.status(), status);
    }
    assert_eq!([role_of(&server, &here).await, role_of(&server, &elsewhere).await], [json!("moderator"), Value::Null]);
    assert_eq!(sign_in(&server, "Fern", PASSWORD).await.status(), 401);
}

#[tokio::test]
async fn demoting_and_removing_close_a_members_sockets_and_withdraw_their_invites() {
    let server = Server::start().await;
    let (owner, cookie) = (server.member("Marlow", "admin").await, server.member("Fern", "admin").await);
    let open = async |cookie| {
        Socket::with_header(&format!("ws://{}/ws/ingest", server.address), Some(("cookie", cookie))).await.unwrap()
    };
    let (mut bystander, mut socket) = (open(owner).await, open(cookie.clone()).await);
    let invite = server.request(Method::POST, "/api/team/invites").header("cookie", &cookie);
    let invite: Value = invite.json(&json!({"role": "admin"})).send().await.unwrap().json().await.unwrap();

    let fern = path_of(&server, "members", "Fern").await;
    server.ok(&format!("PATCH {fern}"), json!({"role": "moderator"})).await;
    assert_eq!(socket.next().await, None);
    assert_eq!(role_of(&server, &cookie).await, "moderator");
    assert_eq!(server.join(invite["link"].as_str().unwrap(), "Fern again", PASSWORD).await.status(), 404);

    socket = open(cookie.clone()).await;
    server.ok(&format!("DELETE {fern}"), Value::Null).await;
    assert_eq!(socket.next().await, None);
    assert_eq!(role_of(&server, &cookie).await, Value::Null);
    bystander.send(&tip("Mira", 25)).await;
    assert!(bystander.next().await.is_some(), "another member's socket was closed too");
}

#[tokio::test]
async fn the_last_admin_stays() {
    let server = Server::start().await;
    server.member("Marlow", "admin").await;
    let marlow = path_of(&server, "members", "Marlow").await;
    for (method, body) in [("DELETE", Value::Null), ("PATCH", json!({"role": "manager"}))] {
        let (_, answer) = server.call(&format!("{method} {marlow}"), body).await;
        assert_eq!(answer["error"], "Marlow is the last admin; make someone else an admin first");
    }
}

#[tokio::test]
async fn a_token_keeps_to_its_terms_until_it_is_revoked() {
    let server = Server::start().await;
    let cases = [
        (json!({"name": "till", "sources": ["shop"], "may_tip": true}), Value::Null),
        (json!({"name": "bot", "sources": ["shop"]}), json!("type: this token may not send tips")),
        (
            json!({"name": "bridge", "sources": ["kick"], "may_tip": true}),
            json!("source: this needs a token that may speak for that source"),
        ),
    ];
    for (mut terms, error) in cases {
        terms["role"] = "viewer".into();
        let token = server.ok("POST /api/team/tokens", terms.clone()).await;
        let url = format!("ws://{}/ws/ingest", server.address);
        let mut socket = Socket::connect(&url, token["token"].as_str()).await.unwrap();
        socket.send(&tip("Mira", 25)).await;
        assert_eq!(socket.next().await.unwrap()["results"][0]["error"], error);

        let path = path_of(&server, "tokens", terms["name"].as_str().unwrap()).await;
        server.ok(&format!("DELETE {path}"), Value::Null).await;
        assert_eq!(socket.next().await, None);
        assert!(Socket::connect(&url, token["token"].as_str()).await.is_err());
    }
}

#[tokio::test]
async fn no_secret_is_stored_as_it_is() {
    let server = Server::start().await;
    let (cookie, link) = (server.member("Marlow", "admin").await, server.invite_link("admin").await);
    let token = server.token("admin").await;
    let stored = server.stored().await;
    assert!(stored.holds("$argon2id$"));
    for secret in [PASSWORD, &token, cookie.split_once('=').unwrap().1, link.split_once('=').unwrap().1] {
        assert!(!stored.holds(secret), "{secret}");
    }
}

#[tokio::test]
async fn the_audit_page_shows_old_and_new_values_and_filters_them() -> Result<()> {
    let server = Server::start().await;
    let panel = Panel::signed_in(&server, "<b>Fern</b>", "moderator").await?;
    server.ok(&format!("PATCH {}", path_of(&server, "members", "<b>Fern</b>").await), json!({"role": "manager"})).await;
    let mut goals = server.get("/api/settings").await["barrier"]["goals"].take();
    goals[0]["health"] = 1234.into();
    server.set(json!({"barrier": {"goals": goals}})).await;

    panel.open("audit").await?;
    panel.until_text(".change", "barrier › goals › Karaoke song › health1000 → 1234").await?;
    panel.fill("Action", "ROLE").await?;
    let rows = async || panel.texts(".target, .change").await;
    panel.until("one row", rows, |cells| cells == &["<b>Fern</b>", "rolemoderator → manager"]).await?;
    Ok(())
}

#[tokio::test]
async fn the_audit_log_is_searched_in_any_case_and_by_the_name_of_a_goal() {
    let server = Server::start().await;
    server.member("Émile", "moderator").await;
    let mut goals = server.get("/api/settings").await["barrier"]["goals"].take();
    (goals[0]["health"], goals[1]["name"]) = (1234.into(), "Dance".into());
    server.set(json!({"barrier": {"goals": goals}})).await;
    let third = goals[2]["name"].as_str().unwrap();
    for (filter, count) in
        [("actor=émile", 1), ("target=karaoke", 1), ("target=DANCE", 1), (&format!("target={third}"), 0)]
    {
        assert_eq!(
            server.get(&format!("/api/audit?{filter}")).await["entries"].as_array().unwrap().len(),
            count,
            "{filter}"
        );
    }
}

#[tokio::test]
async fn an_owner_invites_a_moderator_and_then_removes_them() -> Result<()> {
    let server = Server::start().await;
    let owner = Panel::signed_in(&server, "Marlow", "admin").await?;
    owner.press("Team").await?;
    owner.press("Invite someone").await?;
    owner.fill("Who is it for?", "Fern").await?;
    owner.press("Make the link").await?;
    let link = owner.value("Invite link").await?;

    let fern = Panel::start(&server).await?;
    fern.join(&link, "Fern").await?;
    fern.open("team").await?;
    fern.until_text("main", "This page needs the admin role").await?;
    fern.open("account").await?;
    fern.until_text("[aria-label='Other roles']", "Manager").await?;
    fern.press("Sign out").await?;
    fern.fill("Name", " fern ").await?;
    fern.fill("Password", "not the password").await?;
    fern.press("Sign in").await?;
    fern.until_text(".problem", "do not match").await?;
    fern.fill("Password", &format!("{PASSWORD}\n")).await?;
    fern.until_text(".me", "Fern").await?;
    fern.open("account").await?;

    let old_overlay = server.overlay_url().await;
    owner.press("Close").await?;
    owner.press("Remove Fern").await?;
    owner.press("Remove").await?;
    owner.until_text("dialog[open]", "Fern could see the overlay's address").await?;
    owner.press("Change the key").await?;
    owner.until_text(".toast", "The key is changed").await?;
    assert_ne!(server.overlay_url().await, old_overlay);
    owner
        .until("Fern to go", async || owner.texts("[aria-label=Members] b").await, |names| names == &["Marlow"])
        .await?;
    fern.until_text(".problem", "signed out").await?;
    Ok(())
}

#[tokio::test]
async fn a_signed_in_person_cannot_make_up_a_platforms_tip() {
    let server = Server::start().await;
    let request =
        server.request(Method::POST, "/api/events").header("cookie", server.member("Marlow", "moderator").await);
    let response = request.header("origin", server.url("")).json(&tip("Mira", 25)).send().await.unwrap();
    assert_eq!(response.json::<Value>().await.unwrap()["results"][0]["status"], "invalid");
    assert_eq!(server.health(0).await, 1000);
}

#[tokio::test]
async fn revoking_a_token_withdraws_the_invites_that_it_made() {
    let server = Server::start().await;
    let invite = server.request(Method::POST, "/api/team/invites").bearer_auth(server.token("admin").await);
    assert!(invite.json(&json!({"role": "admin"})).send().await.unwrap().status().is_success());
    let before = server.get("/api/team").await;
    server.ok(&format!("DELETE /api/team/tokens/{}", before["tokens"][0]["id"]), Value::Null).await;
    let count = |team: &Value| team["invites"].as_array().unwrap().len();
    assert_eq!(count(&server.get("/api/team").await), count(&before) - 1);
}

#[tokio::test]
async fn an_admin_who_leaves_keeps_no_token_however_it_was_made() {
    for (method, body) in [("DELETE", Value::Null), ("PATCH", json!({"role": "manager"}))] {
        let server = Server::start().await;
        server.member("Marlow", "admin").await;
        let (cookie, unrelated) = (server.member("Fern", "admin").await, server.token("admin").await);
        let make =
            |name: &str| server.request(Method::POST, "/api/team/tokens").json(&json!({"name": name, "role": "admin"}));
        let mut request = make("first").header("cookie", cookie).header("origin", server.url(""));
        let mut secrets = Vec::new();
        for next in ["second", "third", "unsent"] {
            let made: Value = request.send().await.unwrap().json().await.unwrap();
            let secret = made["token"].as_str().unwrap().to_owned();
            request = make(next).bearer_auth(&secret);
            secrets.push(secret);
        }
        server.ok(&format!("DELETE {}", path_of(&server, "tokens", "second").await), Value::Null).await;
        server.ok(&format!("{method} {}", path_of(&server, "members", "Fern").await), body).await;
        for (secret, status) in [(&secrets[0], 401), (&secrets[2], 401), (&unrelated, 200)] {
            let answer = server.request(Method::GET, "/api/team").bearer_auth(secret).send().await.unwrap();
            assert_eq!(answer.status(), status, "{method}");
        }
    }
}

#[tokio::test]
async fn a_token_enters_tips_by_hand_only_if_it_may_tip_for_the_panel() {
    let server = Server::start().await;
    for (source, may_tip, status) in [("panel", true, 200), ("shop", true, 403), ("panel", false, 403)] {
        let terms =
            json!({"name": format!("{source} {may_tip}"), "role": "manager", "sources": [source], "may_tip": may_tip});
        let token = server.ok("POST /api/team/tokens", terms).await["token"].take();
        let missed = json!({"id": "m1", "name": "mira", "amount": "25", "currency": "", "note": ""});
        let request = server.request(Method::POST, "/api/tips").bearer_auth(token.as_str().unwrap()).json(&missed);
        assert_eq!(request.send().await.unwrap().status(), status, "{source} {may_tip}");
    }
}
