//! The links that let someone in: for a forgotten password, from the terminal, and at the public address.

use anyhow::Result;
use rampart_tests::Server;
use rampart_tests::panel::{PASSWORD, Panel, holding, session_cookie};
use serde_json::{Value, json};

use crate::team::{invite_from_terminal, path_of, role_of, sign_in};

#[tokio::test]
async fn a_password_link_works_once_for_its_own_member_and_ends_with_them() {
    let server = Server::start().await;
    let (_, old) = (server.member("Marlow", "admin").await, server.member("Fern", "moderator").await);
    let fern = path_of(&server, "members", "Fern").await;
    let make =
        async || server.ok(&format!("POST {fern}/reset"), Value::Null).await["link"].as_str().unwrap().to_owned();
    let (replaced, link) = (make().await, make().await);
    assert_eq!(server.join(&replaced, "", "a new password").await.status(), 404);
    assert_eq!(role_of(&server, &old).await, "moderator");

    server.ok(&format!("PATCH {fern}"), json!({"role": "manager"})).await;
    let new = session_cookie(&server.join(&link, "Marlow", "a new password").await);
    assert_eq!([role_of(&server, &old).await, role_of(&server, &new).await], [Value::Null, json!("manager")]);
    assert_eq!(sign_in(&server, "Fern", "a new password").await.status(), 200);
    assert_eq!(sign_in(&server, "Marlow", PASSWORD).await.status(), 200);
    assert_eq!(server.join(&link, "", "another password").await.status(), 404);

    let link = make().await;
    server.ok(&format!("DELETE {fern}"), Value::Null).await;
    assert_eq!(server.join(&link, "Fern", PASSWORD).await.status(), 404);
}

#[tokio::test]
async fn a_forgotten_password_is_reset_from_the_team_page_or_the_terminal() -> Result<()> {
    let server = Server::start().await;
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel.open("team").await?;
    panel.until_text("[aria-label=Members]", "Marlow").await?;
    server.member("Fern", "moderator").await;
    panel.press("Reset the password of Fern").await?;
    panel.press("Make the link").await?;
    panel.goto(&panel.value("Password link").await?).await?;
    panel.until_text("main", "that Fern signs in with").await?;
    panel.fill("Password", "a new password\n").await?;
    panel.until_text(".me", "Fernmoderator").await?;

    panel.goto(invite_from_terminal(&server, "admin").trim()).await?;
    panel.fill("Name", "Marlo").await?;
    panel.fill("Password", "a new password\n").await?;
    panel.until_text(".problem", "the names are Fern, Marlow").await?;
    panel.fill("Name", "marlow\n").await?;
    panel.until_text(".me", "Marlowadmin").await?;
    assert_eq!(server.get("/api/team").await["members"].as_array().unwrap().len(), 2);
    Ok(())
}

#[tokio::test]
async fn what_is_typed_into_an_invite_stays_when_the_page_learns_late_who_is_there() -> Result<()> {
    let server = Server::start().await;
    let panel = Panel::start(&server).await?;
    panel.load_with(&holding("/api/session"), &server.invite_link("moderator").await).await?;
    panel.fill("Name", "Fern").await?;
    panel.release().await?;
    assert_eq!(panel.value("Name").await?, "Fern");
    Ok(())
}

#[tokio::test]
async fn an_address_that_failed_its_check_is_marked_and_kept_out_of_links() -> Result<()> {
    let (mut server, other) = (Server::start().await, Server::start().await);
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel.open("team").await?;
    panel.until_text("[aria-label=Members]", "Marlow").await?;
    panel.fill("Address", &format!("{}\n", other.url(""))).await?;
    panel.until_text(".problem", "leads to another server").await?;
    server.restart().await;
    panel.open("team").await?;
    panel.until_text(".problem", "leads to another server").await?;
    assert!(server.invite_link("moderator").await.starts_with(&server.url("/panel#")));

    panel.fill("Address", &format!("{}\n", server.url(""))).await?;
    panel.until_text(".chip", "It leads to this server").await?;
    assert_eq!(server.get("/api/team").await["public_fault"], Value::Null);
    Ok(())
}
