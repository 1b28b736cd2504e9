//! From the printed link to a barrier on screen, and the Connections page.

use anyhow::Result;
use rampart_tests::Server;
use rampart_tests::mocks::Peer;
use rampart_tests::mocks::chaturbate::Chaturbate;
use rampart_tests::mocks::twitch::{CHANNEL, Twitch};
use rampart_tests::overlay::OverlayPage;
use rampart_tests::panel::{PASSWORD, Panel, holding};
use serde_json::json;

const TAB: char = '\u{E004}';

#[tokio::test]
async fn an_owner_gets_from_the_printed_link_to_a_cheer_striking_their_own_goal() -> Result<()> {
    let (server, twitch) = (Server::start().await, Twitch::start().await);
    let panel = Panel::start(&server).await?;
    panel.goto(&server.printed_link().unwrap()).await?;
    panel.until_true("document.activeElement.autocomplete == 'username'").await?;
    panel.active_element().await?.send_keys(&format!("Marlow{TAB}{PASSWORD}\n")).await?;

    panel.press("Twitch").await?;
    panel.fill("Channel", &format!("https://www.twitch.tv/{CHANNEL}")).await?;
    panel.press("Advanced").await?;
    panel.fill("Chat address", &twitch.mock().url("ws", "/")).await?;
    panel.press("Save").await?;
    panel.until_text(".connection", "Connected").await?;
    panel.press("Next").await?;

    panel.choose("Your currency", "EUR").await?;
    panel.fill("Time zone", "Europe/Berlin\n").await?;

    panel.fill("Goal 1", "Sea shanty").await?;
    panel.fill("Goal 3", "").await?;
    panel.press("Next").await?;

    panel.until_text("main", "Waiting for OBS").await?;
    let address = panel.value("Overlay address").await?;
    let overlay = OverlayPage::open(&address).await?;
    overlay.until_text(".barrier", "Sea shanty").await?;
    assert_eq!(overlay.barrier_health().await?, [1000, 1000]);
    panel.until_text("main", "The overlay is on screen").await?;
    overlay.until_text(".barrier", "25 bits").await?;
    assert_eq!(server.get("/api/settings").await["time"], json!({"zone": "Europe/Berlin", "day_starts_at": 5}));
    twitch.cheer("pebble", 25);
    overlay.until_health(0, |health| health < 1000).await?;

    // Before signing in, the page asks who is there and is told nobody.
    let errors = panel.errors().await?;
    assert!(errors.iter().all(|error| error.contains("/api/session")), "{errors:?}");
    Ok(())
}

#[tokio::test]
async fn a_connection_is_made_edited_without_its_secret_and_removed() -> Result<()> {
    let (server, room) = (Server::start().await, Chaturbate::start().await);
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel.press("Connections").await?;
    panel.press("Chaturbate").await?;
    panel.press("Save").await?;
    panel.until_text("[data-setting='/url'] .fault", "is needed").await?;
    panel.fill("Events API URL", room.config()["url"].as_str().unwrap()).await?;
    panel.press("Save").await?;
    panel.until_text(".connection", "Connected").await?;

    panel.press("Edit chaturbate").await?;
    assert_eq!(panel.value("Events API URL").await?, "");
    panel.press("Advanced").await?;
    panel.fill("Stream delay", "9\n").await?;
    panel.until_true("!document.querySelector('dialog[open]')").await?;
    assert_eq!(server.connection("chaturbate").await["config"]["stream_delay_seconds"], 9);
    server.until_state("chaturbate", "connected").await;
    room.send(&server, 1).await;
    panel.until_text(".connection", "Last event").await?;

    panel.press("Edit chaturbate").await?;
    panel.fill("Events API URL", &format!("{}\n", room.config()["url"].as_str().unwrap())).await?;
    panel.until_true("!document.querySelector('dialog[open]')").await?;

    panel.press("Remove chaturbate").await?;
    panel.press("Remove").await?;
    panel.until_text("main", "Nothing is connected yet").await.map(drop)
}

#[tokio::test]
async fn naming_the_goals_keeps_what_someone_else_changed_meanwhile() -> Result<()> {
    let server = Server::start().await;
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel.open("start/goals").await?;
    panel.fill("Goal 1", &format!("{}\n", "la ".repeat(21))).await?;
    panel.until_text(".problem", "goal's name can have at most 60 characters").await?;
    let mut goals = server.get("/api/settings").await["barrier"]["goals"].take();
    (goals[0]["health"], goals[1]["name"]) = (json!(700), json!("Dance"));
    server.set(json!({"barrier": {"goals": goals}})).await;
    panel.fill("Goal 1", "Sea shanty\n").await?;
    panel.until_text("main", "Waiting for OBS").await?;
    goals[0]["name"] = json!("Sea shanty");
    assert_eq!(server.get("/api/settings").await["barrier"]["goals"], goals);
    Ok(())
}

#[tokio::test]
async fn two_admins_do_not_overwrite_each_others_connection() -> Result<()> {
    let (server, room) = (Server::start().await, Chaturbate::start().await);
    let (put, mut config) = ("PUT /api/connections/chaturbate", room.config());
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel.press("Connections").await?;
    panel.press("Chaturbate").await?;
    panel.fill("Events API URL", config["url"].as_str().unwrap()).await?;
    server.ok(put, config.clone()).await;
    panel.press("Save").await?;
    panel.until_text("dialog .problem", "was added while this form was open").await?;
    panel.press("Close").await?;

    panel.press("Edit chaturbate").await?;
    panel.press("Advanced").await?;
    config["enabled"] = json!(false);
    server.ok(put, config.clone()).await;
    panel.fill("Stream delay", "9\n").await?;
    panel.until_true("!document.querySelector('dialog[open]')").await?;
    let saved = server.connection("chaturbate").await["config"].take();
    assert_eq!((&saved["stream_delay_seconds"], &saved["enabled"]), (&json!(9), &json!(false)));

    panel.press("Edit chaturbate").await?;
    panel.press("Advanced").await?;
    config["stream_delay_seconds"] = json!(7);
    server.ok(put, config).await;
    panel.fill("Stream delay", "5\n").await?;
    panel.until_text("dialog", "has just changed this to 7").await?;
    assert_eq!(server.connection("chaturbate").await["config"]["stream_delay_seconds"], 7);
    panel.press("Save").await?;
    panel.until_true("!document.querySelector('dialog[open]')").await?;
    assert_eq!(server.connection("chaturbate").await["config"]["stream_delay_seconds"], 5);
    Ok(())
}

#[tokio::test]
async fn a_connection_is_saved_though_its_form_is_closed_at_once() -> Result<()> {
    let (server, room) = (Server::start().await, Chaturbate::start().await);
    server.ok("PUT /api/connections/chaturbate", room.config()).await;
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel.press("Connections").await?;
    panel.press("Edit chaturbate").await?;
    panel.press("Advanced").await?;
    panel.eval(&holding("/api/connections")).await?;
    panel.fill("Stream delay", "9\n").await?;
    panel.press("Close").await?;
    panel.until_true("!document.querySelector('dialog form')").await?;
    panel.release().await?;
    let delay = async || anyhow::Ok(server.connection("chaturbate").await["config"]["stream_delay_seconds"].take());
    panel.until("the new delay", delay, |delay| *delay == 9).await.map(drop)
}

#[tokio::test]
async fn one_optional_secret_is_deleted_and_the_other_stays() -> Result<()> {
    let server = Server::start().await;
    let config = json!({"kind": "irc", "enabled": false, "server": "irc://127.0.0.1:1", "channels": ["#show"], "nick": "bot",
        "password": "first-secret", "channel_key": "second-secret"});
    server.ok("PUT /api/connections/irc", config).await;
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel.press("Connections").await?;
    panel.press("Edit irc").await?;
    panel.press("Channel key: delete the saved one").await?;
    panel.press("Save").await?;
    panel.until_true("!document.querySelector('dialog[open]')").await?;
    assert_eq!(server.connection("irc").await["secrets"], json!(["password"]));
    Ok(())
}
