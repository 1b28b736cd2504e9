use futures_util::{SinkExt, StreamExt};
use rampart_tests::events::{steady_battle, tip, with};
use rampart_tests::{ADMIN_TOKEN, Server, Socket, eventually};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::tungstenite::Message;

const TOO_LARGE: usize = (4 << 20) + 1;

#[tokio::test]
async fn a_body_over_four_megabytes_is_refused() {
    let server = Server::start().await;
    let request = server.request(Method::POST, "/api/events").bearer_auth(ADMIN_TOKEN).body(" ".repeat(TOO_LARGE));
    let response = request.send().await.unwrap();
    assert_eq!(response.status(), 413);
    assert!(response.json::<Value>().await.unwrap()["error"].as_str().unwrap().contains("limit"));
}

#[tokio::test]
async fn a_frame_over_four_megabytes_is_refused_on_its_header() {
    let server = Server::start().await;
    let mut socket = server.ingest().await;
    socket.send(&tip("Mira", 25)).await;
    let header = [&[0x81, 0xFF][..], &(TOO_LARGE as u64).to_be_bytes(), &[0; 4]].concat();
    socket.0.get_mut().write_all(&header).await.unwrap();
    assert_eq!(socket.next().await.unwrap()["results"][0]["status"], "applied");
    let close = socket.0.next().await.unwrap().unwrap();
    assert!(matches!(&close, Message::Close(Some(frame)) if u16::from(frame.code) == 1009), "{close:?}");
}

#[tokio::test]
async fn sockets_past_the_limit_are_refused_until_one_closes() {
    let server = Server::start().await;
    let mut open = Vec::new();
    for _ in 0..256 {
        open.push(server.ingest().await);
    }
    let url = format!("ws://{}/ws/ingest", server.address);
    assert!(Socket::connect(&url, Some(ADMIN_TOKEN)).await.err().unwrap().to_string().contains("429"));
    open.pop();
    eventually("a place to come free", async || Socket::connect(&url, Some(ADMIN_TOKEN)).await.ok()).await;
}

#[tokio::test]
async fn a_caller_past_the_request_rate_is_refused_and_others_are_not() {
    let server = Server::start().await;
    let (token, other) = (server.token("viewer").await, server.token("moderator").await);
    let status =
        async |token: &str| server.request(Method::GET, "/metrics").bearer_auth(token).send().await.unwrap().status();
    let flood = async || {
        let statuses = futures_util::future::join_all((0..100).map(|_| status(&token))).await;
        statuses.iter().any(|status| *status == 429).then_some(())
    };
    eventually("the limit", flood).await;
    assert_eq!(status(&other).await, 200);
}

#[tokio::test]
async fn clients_that_stop_reading_delay_nobody() {
    let server = Server::with_settings(steady_battle()).await;
    let _deaf_overlay = server.overlay_socket().await;
    let mut deaf_sender = server.ingest().await;
    // Each answer is far longer than its frame, so the answers soon have nowhere to go.
    let frame = Message::text(Value::from(vec![0; 1000]).to_string());
    let flood = tokio::spawn(async move { while deaf_sender.0.send(frame.clone()).await.is_ok() {} });

    let mut overlay = server.overlay_socket().await;
    for _ in 0..200 {
        let result = server.send(tip("Mira", 25)).await;
        overlay.frames_until(&result["seq"]).await;
    }
    assert_eq!(server.health(0).await, 1_000_000 - 2000);
    flood.abort();
}

async fn post(server: &Server, path: &str, body: String) -> (u16, String) {
    let response = server.request(Method::POST, path).bearer_auth(ADMIN_TOKEN).body(body).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

#[tokio::test]
async fn routes_without_a_token_take_only_small_bodies() {
    let server = Server::start().await;
    for (path, most, status) in [
        ("/api/session", 16 << 10, 400),
        ("/api/invite/offer", 16 << 10, 400),
        ("/api/invite/join", 16 << 10, 400),
        ("/hooks/nobody", 128 << 10, 404),
    ] {
        assert_eq!(post(&server, path, " ".repeat(most)).await.0, status, "{path}");
        assert_eq!(post(&server, path, " ".repeat(most + 1)).await.0, 413, "{path}");
    }
}

#[tokio::test]
async fn settings_and_packs_with_endless_lists_are_refused_unread() {
    let server = Server::start().await;
    let list = |entry: &str, length| format!("[{}]", vec![entry; length].join(","));
    for (activities, reason) in [
        (list("{}", 1_000_000), "1000 entries in one list"),
        (list(&format!(r#"{{"locations":{}}}"#, list("{}", 1000)), 1000), "30000 lists and objects"),
        (list(&format!(r#"{{"aliases":{}}}"#, list(r#""""#, 1000)), 1000), "200000 values"),
    ] {
        let pack = format!(r#"{{"activities":{activities}}}"#);
        let refusal = (413, format!(r#"{{"error":"this JSON has more than {reason}"}}"#));
        assert_eq!(post(&server, "/api/import/settings", format!(r#"{{"gathering":{pack}}}"#)).await, refusal);
        assert_eq!(post(&server, "/api/gathering/pack", pack).await, refusal);
    }
    let in_a_string = json!({"items": [{"name": format!("\"{}", "[,".repeat(40_000))}]});
    assert_eq!(post(&server, "/api/gathering/pack", in_a_string.to_string()).await.0, 400);
}

#[tokio::test]
async fn voiding_72_tips_of_a_billion_pounds_gives_zero() {
    let mut server = Server::start().await;
    let tips = (0..72).map(|_| with(tip("Mira", 1_000_000_000), json!({"currency": "GBP"})));
    let results = server.ok("POST /api/events", tips.collect()).await["results"].take();
    assert_eq!(server.get("/api/state").await["show"]["flagged_tips"], 3);
    for result in results.as_array().unwrap() {
        server.ok(&format!("POST /api/tips/{}", result["seq"]), json!({"action": "void"})).await;
    }
    server.restart().await;
    let (show, mira) = (server.get("/api/state").await["show"].take(), server.get("/api/players/shop/mira").await);
    assert_eq!(json!([show["tips"], show["tokens"], show["largest_tip"], mira["tipped"]]), json!([0, 0, 0, 0]));
}
