//! Nobody watches over a browser source, so the overlay must find its own way back.

use anyhow::Result;
use futures_util::{SinkExt, StreamExt};
use rampart_tests::events::{steady_battle, tip};
use rampart_tests::overlay::OverlayPage;
use rampart_tests::{Server, http};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

#[tokio::test]
async fn the_loader_opens_the_overlay_once_the_server_has_started() -> Result<()> {
    let mut server = Server::with_settings(steady_battle()).await;
    let address = server.overlay_url().await + "&widgets=barriers,feed";
    let download = http().get(address.replace("/overlay?", "/overlay/loader?")).send().await?;
    assert!(download.headers()["content-disposition"].to_str()?.starts_with("attachment"));
    let file = server.folder().join("rampart-overlay.html");
    std::fs::write(&file, download.bytes().await?)?;
    server.kill();

    let page = OverlayPage::blank().await?;
    page.goto(&format!("file://{}", file.display())).await?;
    page.until("a failed knock", async || page.errors().await, |errors| !errors.is_empty()).await?;
    assert_eq!(page.eval("document.body.innerText").await?, "");

    server.restart().await;
    page.until_health(0, |health| health == 1_000_000).await?;
    assert_eq!(page.current_url().await?.as_str(), address);
    Ok(())
}

#[tokio::test]
async fn the_picture_stays_through_a_restart_and_nothing_is_replayed() -> Result<()> {
    let mut server = Server::with_settings(steady_battle()).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    server.send(tip("Mira", 25)).await;
    page.until_feed("Mira").await?;
    page.until_health(0, |health| health == 999_990).await?;

    server.kill();
    page.until_disconnected().await?;
    assert_eq!(page.barrier_health().await?, [999_990]);

    server.restart().await;
    page.until_seq(0).await?;
    server.send(tip("Pip", 25)).await;
    page.until_health(0, |health| health == 999_980).await?;
    page.until_feed("Pip").await?;
    assert_eq!(page.passed(".feed-line").await?, ["Mira hits Karaoke song25 tokens", "Pip hits Karaoke song25 tokens"]);
    Ok(())
}

#[tokio::test]
async fn a_link_that_stalls_without_closing_is_noticed_and_replaced() -> Result<()> {
    let server = Server::with_settings(steady_battle()).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    server.signal("STOP");
    page.until_disconnected().await?;

    server.signal("CONT");
    server.send(tip("Mira", 25)).await;
    page.until_health(0, |health| health == 999_990).await.map(drop)
}

#[tokio::test]
async fn a_tip_in_a_room_that_has_been_quiet_still_has_its_moment() -> Result<()> {
    let server = Server::with_settings(steady_battle()).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    let mut socket = server.overlay_socket().await;
    for kind in ["snapshot", "ping", "ping"] {
        assert_eq!(socket.next().await.unwrap()["type"], kind);
    }
    server.send(tip("Mira", 25)).await;
    page.until_passed(".number", "10").await.map(drop)
}

#[tokio::test]
async fn a_page_from_another_build_reloads_once() -> Result<()> {
    let server = Server::start().await;
    let page = OverlayPage::blank().await?;
    let first_load_is_older = "sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
        if (sessionStorage.loads == 1) addEventListener('DOMContentLoaded', () => document.documentElement.dataset.build = 'older')";
    page.devtools("Page.addScriptToEvaluateOnNewDocument", json!({"source": first_load_is_older})).await?;
    page.load(&server.overlay_url().await).await?;
    assert_eq!(page.eval("sessionStorage.loads").await?, "2");
    Ok(())
}

#[tokio::test]
async fn a_wrong_key_puts_nothing_on_air() -> Result<()> {
    let server = Server::start().await;
    let page = OverlayPage::blank().await?;
    page.goto(&server.url("/overlay?key=wrong")).await?;
    page.until("the refusal", async || page.errors().await, |errors| errors.concat().contains("/ws/overlay")).await?;
    assert_eq!(page.texts("#stage").await?, [""]);
    Ok(())
}

#[tokio::test]
async fn a_socket_that_asks_for_a_hold_gets_one_frame_and_others_get_each_at_once() -> Result<()> {
    let server = Server::with_settings(steady_battle()).await;
    let (mut holding, mut other) = (server.overlay_socket().await, server.overlay_socket().await);
    holding.next().await;
    holding.send(&json!(5000)).await;
    // The answer to a ping shows that the server has read what came before it.
    holding.0.send(Message::Ping(Default::default())).await?;
    while !holding.0.next().await.unwrap()?.is_pong() {}

    for name in ["Mira", "Pip", "Fern"] {
        other.frames_until(&server.send(tip(name, 25)).await["seq"]).await;
    }
    server.ok("POST /api/show", json!({"action": "pause"})).await;
    let frame = holding.next().await.unwrap();
    assert_eq!(frame["view"]["barriers"][0]["health"], 999_970);
    assert_eq!(frame["view"]["show"]["phase"], "paused");
    assert_eq!(frame["cues"]["list"].as_array().unwrap().iter().filter(|cue| cue.get("feed").is_some()).count(), 3);
    Ok(())
}
