//! The page's public address, with a stand-in for `cloudflared`.

use std::os::unix::fs::PermissionsExt;

use anyhow::Result;
use rampart_tests::events::chat;
use rampart_tests::overlay::OverlayPage;
use rampart_tests::panel::Panel;
use rampart_tests::{Server, eventually};
use reqwest::StatusCode;
use serde_json::{Value, json};

/// It logs as the real one does, with another address at each start, and stays until it is killed or its file goes.
const CLOUDFLARED: &str = r#"#!/bin/sh
echo "$@" > "$0.running"
echo "INF Requesting new quick Tunnel on trycloudflare.com..." >&2
echo "INF |  https://quiet-otter-$$.trycloudflare.com  |" >&2
while [ -e "$0.running" ]; do sleep 0.1; done
echo "ERR no more connections active" >&2
"#;

async fn on_overlay(server: &Server) -> String {
    server.overlay_socket().await.next().await.unwrap()["view"]["join"]["address"].as_str().unwrap().into()
}

async fn next_on_overlay(server: &Server, last: &str) -> String {
    eventually("a new address", async || Some(on_overlay(server).await).filter(|it| !it.is_empty() && it != last)).await
}

#[tokio::test]
async fn one_button_starts_a_quick_tunnel_and_the_qr_code_and_the_bot_follow_its_address() -> Result<()> {
    let mut server = Server::with_page().await;
    let program = server.programs().join("cloudflared");
    std::fs::create_dir(server.programs())?;
    std::fs::write(&program, CLOUDFLARED)?;
    std::fs::set_permissions(&program, PermissionsExt::from_mode(0o755))?;
    let panel = Panel::signed_in(&server, "Ada", "admin").await?;
    panel.open("phones").await?;
    panel.until_text(".card", "200 requests at a time").await?;
    panel.press("Start a quick tunnel").await?;
    panel.until_text(".chip", "The tunnel is open").await?;
    drop(panel);

    let (first, running) = (next_on_overlay(&server, "").await, program.with_extension("running"));
    assert_eq!(
        std::fs::read_to_string(&running)?,
        format!("tunnel --no-autoupdate --url http://{}\n", server.page_address())
    );
    assert!(server.send(chat("Mira", "!page")).await["replies"][0]["text"].as_str().unwrap().ends_with(&first));
    let overlay = OverlayPage::open(&server.overlay_url().await).await?;
    overlay.until_text(".join", "Scan to play").await?;
    assert_eq!(overlay.errors().await?, [""; 0]);
    drop(overlay);

    std::fs::remove_file(&running)?;
    let second = next_on_overlay(&server, &first).await;
    server.stop().await;
    server.restart().await;
    next_on_overlay(&server, &second).await;
    server.ok("PATCH /api/page", json!({"tunnel": false})).await;
    eventually("the QR code to go", async || on_overlay(&server).await.is_empty().then_some(())).await;
    assert_eq!(server.send(chat("Pip", "!page")).await["status"], "refused");
    Ok(())
}

#[tokio::test]
async fn an_address_is_given_out_only_while_it_leads_to_the_page() {
    let (server, other) = tokio::join!(Server::with_page(), Server::with_page());
    let check = async |address: String| {
        server.ok("PATCH /api/page", json!({"address": format!("http://{address}")})).await;
        server.call("POST /api/page/check", Value::Null).await.1["error"].as_str().unwrap_or_default().to_owned()
    };
    assert!(check(server.address.clone()).await.contains("the page's own port"));
    assert!(check(other.page_address()).await.contains("leads to another server"));
    assert_eq!(server.get("/api/page").await["url"], Value::Null);
    assert_eq!(check(server.page_address()).await, "");
    assert_eq!(next_on_overlay(&server, "").await, format!("http://{}", server.page_address()));

    // It is refused as it is typed, and nothing goes out to it.
    let (status, refusal) = server.call("PATCH /api/page", json!({"address": "203.0.113.9:7422"})).await;
    assert_eq!(status, StatusCode::BAD_REQUEST);
    assert!(refusal["error"].as_str().unwrap().contains("where you live"));
}
