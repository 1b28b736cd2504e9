//! The page's address is public.

use futures_util::SinkExt;
use rampart_tests::events::tip;
use rampart_tests::media::sample;
use rampart_tests::phone::{Phone, status_on_page};
use rampart_tests::{Server, http};
use reqwest::StatusCode;
use serde_json::json;

#[tokio::test]
async fn the_pages_listener_serves_nothing_else_even_to_the_admin() {
    let server = Server::with_page().await;
    assert_eq!(status_on_page(&server, "GET /").await, StatusCode::OK);
    assert_eq!(status_on_page(&server, "GET /assets/any/code/play.js").await, StatusCode::OK);
    let documented = server.get("/api/openapi.json").await["paths"].take();
    let routes = documented.as_object().unwrap().iter().flat_map(|(path, methods)| {
        methods.as_object().unwrap().keys().map(move |method| format!("{} {path}", method.to_uppercase()))
    });
    let pages = [
        "GET /panel",
        "GET /overlay",
        "GET /manual",
        "GET /manual/install",
        "GET /assets/any/manual/install.html",
        "GET /assets/any/code/panel.js",
        "GET /assets/any/pages/panel.html",
        "POST /demo",
    ];
    for line in routes.chain(pages.map(String::from)) {
        assert_eq!(status_on_page(&server, &line).await, StatusCode::NOT_FOUND, "{line}");
    }
}

#[tokio::test]
async fn of_the_media_library_it_serves_only_the_pictures_and_fonts_in_use() {
    let server = Server::with_page().await;
    let (picture, unused) = (server.add_media("red.png").await, server.add_media("blink.gif").await);
    let (sound, font) = (server.add_media("beep.mp3").await, server.add_media("grenze-latin-800.woff2").await);
    let barrier = json!({"classes": [{"name": "mechanic", "picture": picture}]});
    server.set(json!({"barrier": barrier, "overlay": {"sounds": {"sword": sound}, "fonts": {"text": font}}})).await;
    let mut phone = Phone::signed_in(&server, "Mira").await;
    phone.socket.send(&json!({"tab": "hero"})).await;
    phone.until(|frame| frame["tab"] == "hero" && frame["type"] == "changes").await;
    let sent = json!(phone.frames).to_string();
    assert!(sent.contains(&picture) && sent.contains(&format!("/media/{font}")), "{sent}");

    let client = http();
    let get = async |id: &str| client.get(format!("http://{}/media/{id}", server.page_address())).send().await.unwrap();
    assert_eq!(get(&font).await.bytes().await.unwrap(), sample("grenze-latin-800.woff2"));
    // This is more than may be open at once, so each must give its turn back.
    for _ in 0..300 {
        assert_eq!(get(&picture).await.bytes().await.unwrap(), sample("red.png"));
    }
    for id in [unused, sound, format!("{picture}.json")] {
        assert_eq!(get(&id).await.status(), StatusCode::NOT_FOUND, "{id}");
    }
}

#[tokio::test]
async fn a_session_that_floods_is_refused_and_then_closed_and_the_others_still_play() {
    let server = Server::with_page().await;
    let (mut rude, mut polite) = (Phone::signed_in(&server, "Pip").await, Phone::signed_in(&server, "Mira").await);
    let mut refusals = 0;
    for id in 0.. {
        rude.socket.send(&json!({"id": id.to_string(), "command": "hello"})).await;
        let result = loop {
            match rude.socket.next().await {
                Some(frame) if frame["type"] != "result" => {}
                last => break last,
            }
        };
        let Some(result) = result else { break };
        refusals += u32::from(result["replies"][0]["text"] == "Not so fast.");
    }
    assert!(refusals >= 100);
    polite.applied("gather mining").await;
    assert_eq!(server.send(tip("Fern", 25)).await["status"], "applied");
}

#[tokio::test]
async fn a_bad_frame_is_answered_and_a_huge_one_closes_the_socket() {
    let server = Server::with_page().await;
    let mut phone = Phone::signed_in(&server, "Mira").await;
    for bad in
        [json!([1]), json!({"command": "me"}), json!({"id": "x".repeat(65), "command": "me"}), json!({"tab": "panel"})]
    {
        phone.socket.send(&bad).await;
        assert_eq!(phone.until(|frame| frame["type"] == "result").await["status"], "invalid", "{bad}");
    }
    phone.applied("me").await;
    phone.socket.0.send("x".repeat(2000).into()).await.unwrap();
    while phone.socket.next().await.is_some() {}
}

#[tokio::test]
async fn one_client_behind_a_tunnel_cannot_use_up_everyones_codes() {
    let server = Server::with_page().await;
    let (client, url) = (http(), format!("http://{}/session", server.page_address()));
    let ask = async |from: &str| client.post(&url).header("x-forwarded-for", from).send().await.unwrap().status();
    let mut given = 0;
    while ask("192.0.2.1").await == StatusCode::OK {
        given += 1;
    }
    assert!((40..100).contains(&given), "{given}");
    assert_eq!(ask("192.0.2.2").await, StatusCode::OK);
}
