//! Raids and follows, from the API to the screen, the Live page and other tools.

use anyhow::Result;
use rampart_tests::events::{chat, with};
use rampart_tests::mocks::Peer;
use rampart_tests::mocks::receiver::Receiver;
use rampart_tests::overlay::OverlayPage;
use rampart_tests::panel::Panel;
use rampart_tests::{Server, eventually, http};
use serde_json::{Value, json};

fn raid(name: &str, viewers: u32) -> Value {
    with(chat(name, ""), json!({"type": "raid", "text": null, "viewers": viewers}))
}

fn follow(name: &str) -> Value {
    with(chat(name, ""), json!({"type": "follow", "text": null}))
}

#[tokio::test]
async fn each_counts_once_and_is_told_everywhere() -> Result<()> {
    let mut server = Server::with_settings(json!({"siege": {"enabled": false}})).await;
    let tool = Receiver::start().await;
    server.connect("tool", tool.config()).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    server.send(chat("Mira", "!points")).await;
    let events = [raid("Noodle", 1200), follow("Mira")];
    for event in &events {
        assert_eq!(server.send(event.clone()).await["status"], "applied");
    }
    assert!(page.until_text(".raid", "Noodle").await?.contains("1,200"));
    page.until_feed("Mira follows").await?;
    let posts = eventually("two posts", async || Some(tool.posts()).filter(|posts| posts.len() == 2)).await;
    let told = Value::from_iter(posts.iter().map(|(it, _)| json!([it["kind"], it["player"], it["amount"]])));
    assert_eq!(told, json!([["raid", "Noodle", 1200], ["follow", "Mira", 1]]));

    let panel = Panel::signed_in(&server, "Marlow", "moderator").await?;
    assert!(panel.until_text(".live-events", "Mira followed").await?.contains("Noodle raided with 1,200 viewers"));
    server.restart().await;
    for event in events {
        assert_eq!(server.send(event).await["status"], "duplicate");
    }
    Ok(())
}

#[tokio::test]
async fn a_raid_needs_a_token_that_may_tip() -> Result<()> {
    let server = Server::start().await;
    let token = server.ok("POST /api/team/tokens", json!({"name": "bot", "role": "viewer"})).await["token"].take();
    for (event, is_taken) in [(raid("Noodle", 5), false), (follow("Mira"), true)] {
        let sent = http().post(server.url("/api/events")).bearer_auth(token.as_str().unwrap()).json(&event);
        assert_eq!(sent.send().await?.text().await?.contains("applied"), is_taken, "{event}");
    }
    Ok(())
}

#[tokio::test]
async fn follow_bots_and_a_blocked_raider_get_no_name_on_screen() -> Result<()> {
    let server = Server::with_settings(json!({"chat": {"blocked_words": ["rude"]}})).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    server.ok("POST /api/events", Value::from_iter((0..200).map(|bot| follow(&format!("Spam{bot}"))))).await;
    server.send(raid("RudeRaider", 9)).await;
    assert!(!page.until_text(".raid", "9").await?.contains("Rude"));
    page.until_feed("A new follower").await?;
    let lines = page.passed(".feed-line, .reply").await?;
    assert!(lines.len() <= 11 && !lines.concat().contains("Spam") && !lines.concat().contains("Rude"), "{lines:?}");
    assert!(!server.knows("shop/spam199").await);
    Ok(())
}
