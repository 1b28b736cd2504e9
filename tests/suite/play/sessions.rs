//! Signing in, pressing, and every way that a session ends.

use rampart_tests::Server;
use rampart_tests::events::{chat, tip};
use rampart_tests::phone::Phone;
use serde_json::{Value, json};

fn is_ended(frame: &Value) -> bool {
    frame["type"] == "ended"
}

#[tokio::test]
async fn a_page_is_told_nothing_until_its_code_is_typed_and_a_code_works_once() {
    let server = Server::with_page().await;
    let session = server.new_session().await;
    let mut phone = Phone::open(&server, &session["token"]).await;
    assert_eq!(phone.until(|_| true).await, json!({"type": "waiting"}));
    server.send(tip("Pip", 25)).await;
    assert_eq!(phone.press("gather mining").await["status"], "refused");
    assert_eq!(phone.frames.len(), 2);

    let line = format!("!play {}", session["code"].as_str().unwrap().to_lowercase());
    assert_eq!(server.send(chat("Mira", &line)).await["status"], "applied");
    assert_eq!(phone.until(|frame| frame["type"] == "state").await["name"], "Mira");
    assert_eq!(server.send(chat("Pip", &line)).await["status"], "refused");
    assert!(is_ended(&Phone::open(&server, &json!("made up")).await.until(|_| true).await));
}

#[tokio::test]
async fn a_press_counts_once_across_a_restart_and_a_refused_one_is_not_stored() {
    let mut server = Server::with_page().await;
    let mut phone = Phone::signed_in(&server, "Mira").await;
    let stored = server.get("/api/state").await["seq"].take();
    assert_eq!(phone.press_as("1", "pick A1").await["status"], "refused");
    assert_eq!(phone.press_as("2", "hello").await["status"], "ignored");
    assert_eq!(server.get("/api/state").await["seq"], stored);

    let result = phone.press_as("3", "gather mining").await;
    assert_eq!(result["status"], "applied");
    assert!(result["replies"][0]["text"].as_str().unwrap().contains("Mira"), "{result}");
    assert_eq!(phone.press_as("3", "gather mining").await["status"], "duplicate");

    server.restart().await;
    let mut phone = Phone::open(&server, &phone.token).await;
    assert_eq!(phone.until(|frame| frame["type"] == "state").await["standing"]["is_playing"], true);
    assert_eq!(phone.press_as("3", "gather mining").await["status"], "duplicate");
    phone.applied("leave").await;
}

#[tokio::test]
async fn a_new_sign_in_signing_out_and_a_ban_each_close_the_open_page() {
    let server = Server::with_page().await;
    let mut first = Phone::signed_in(&server, "Mira").await;
    let mut second = Phone::signed_in(&server, "Mira").await;
    first.until(is_ended).await;

    let mut other_tab = Phone::open(&server, &second.token).await;
    second.until(|frame| frame["type"] == "replaced").await;
    other_tab.until(|frame| frame["type"] == "state").await;
    server.send(chat("Mira", "!play off")).await;
    other_tab.until(is_ended).await;

    let mut not_me = Phone::signed_in(&server, "Mira").await;
    not_me.applied("play off").await;
    not_me.until(is_ended).await;

    let mut banned = Phone::signed_in(&server, "Mira").await;
    assert_eq!(server.send(chat("Admin", "!games ban mira")).await["status"], "applied");
    banned.until(is_ended).await;
}

#[tokio::test]
async fn a_run_on_the_page_shows_on_the_overlay_and_the_page_follows_a_tip() {
    let server = Server::with_page().await;
    let mut phone = Phone::signed_in(&server, "Mira").await;
    let before = phone.until(|frame| frame["type"] == "room").await;
    server.send(tip("Pip", 25)).await;
    assert_ne!(phone.until(|frame| frame["type"] == "room").await, before);

    phone.applied("gather mining").await;
    let snapshot = server.overlay_socket().await.next().await.unwrap();
    assert_eq!(snapshot["view"]["runs"]["cards"][0]["player"], "Mira");
}

#[tokio::test]
async fn a_page_that_was_cut_off_is_told_how_its_game_ended() {
    let server = Server::with_page().await;
    let mut phone = Phone::signed_in(&server, "Mira").await;
    phone.applied("gather mining").await;
    let token = phone.token.take();
    drop(phone);
    server.send(chat("Mira", "!leave")).await;
    let state = Phone::open(&server, &token).await.until(|frame| frame["type"] == "state").await;
    assert!(state["ending"].to_string().contains("The run is over"), "{state}");
}
