use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use rampart_tests::events::{chat, steady_battle, tip};
use rampart_tests::{Server, eventually};
use serde_json::{Value, json};

async fn boost_left(server: &Server) -> i64 {
    server.get("/api/players/shop/booster").await["boost_ms_left"].as_i64().unwrap()
}

#[tokio::test]
async fn a_repeated_tip_counts_once_also_after_a_restart() {
    let mut server = Server::with_settings(steady_battle()).await;
    let event = tip("Mira", 25);
    let first = server.send(event.clone()).await;
    server.restart().await;
    assert_eq!(server.send(event).await, json!({"status": "duplicate", "seq": first["seq"], "replies": []}));
    assert_eq!(server.send(tip("Mira", 25)).await["status"], "applied");
    assert_eq!(server.health(0).await, 999_980);
}

/// Sends `tips` and kills the server at a random point among them. Returns how many were acknowledged.
async fn kill_in_a_burst(server: &mut Server, tips: &[Value]) -> usize {
    let (mut sink, mut stream) = server.ingest().await.0.split();
    let frames: Vec<_> = tips.iter().map(|tip| Ok(tip.to_string().into())).collect();
    let sending = tokio::spawn(async move { sink.send_all(&mut futures_util::stream::iter(frames)).await });
    let (mut acknowledged, kill_at) = (0, rand::random_range(1..tips.len() / 3));
    while let Some(Ok(answer)) = stream.next().await {
        acknowledged += usize::from(answer.is_text());
        if acknowledged == kill_at {
            tokio::time::sleep(Duration::from_millis(rand::random_range(0..8))).await;
            server.kill();
        }
    }
    sending.abort();
    acknowledged
}

/// `RAMPART_KILLS=200` makes this a long run.
#[tokio::test]
async fn after_kills_in_bursts_every_acknowledged_tip_is_there_exactly_once() {
    const BURST: u64 = 9000;
    let kills = std::env::var("RAMPART_KILLS").map_or(3, |kills| kills.parse().unwrap());
    let mut server = Server::with_settings(steady_battle()).await;
    server.set(json!({"barrier": {"goals": [{"name": "Moon", "trigger": 25, "health": 2_000_000_000}]}})).await;
    server.send(chat("Mira", "!class ranger")).await;
    let mut oldest = None;
    for round in 1..=kills {
        let tips: Vec<_> = (0..BURST).map(|n| tip(&format!("V{}", n % 500), 25)).collect();
        let acknowledged = kill_in_a_burst(&mut server, &tips).await;
        server.restart().await;

        let mut statuses = Vec::new();
        for batch in tips.chunks(1000) {
            let results = server.ok("POST /api/events", batch.into()).await["results"].take();
            statuses.extend(results.as_array().unwrap().iter().map(|result| result["status"].clone()));
        }
        assert!(statuses[..acknowledged].iter().all(|status| status == "duplicate"), "kill {round} lost a tip");
        assert_eq!(server.send(oldest.get_or_insert(tips[0].clone()).clone()).await["status"], "duplicate");
        assert_eq!(server.health(0).await, 2_000_000_000 - 10 * BURST * round);
        assert_eq!(server.get("/api/players/shop/v7").await["tipped"], 25 * BURST / 500 * round);
        assert_eq!(server.get("/api/players/shop/mira").await["class"], "ranger");
    }
}

#[tokio::test]
async fn a_boost_resumes_within_a_second_of_where_a_kill_left_it() {
    let mut server = Server::with_settings(json!({"barrier": {"boost": {"seconds": 600}}})).await;
    server.send(tip("Booster", 100)).await;
    eventually("the boost to run for a while", async || (boost_left(&server).await < 597_500).then_some(())).await;
    let asked = Instant::now();
    let before = boost_left(&server).await;
    server.kill();
    let ran_before = asked.elapsed();
    // Time that the server is off must not count.
    tokio::time::sleep(Duration::from_millis(1500)).await;
    let restarted = Instant::now();
    server.restart().await;
    let after = boost_left(&server).await;
    let ran = (ran_before + restarted.elapsed()).as_millis() as i64;
    assert!((before - ran - 10..=before + 1000).contains(&after), "{before} ms became {after} ms");
}

#[tokio::test]
async fn when_nothing_can_be_stored_the_answer_is_503_and_the_socket_closes_with_1013() {
    use sqlx::Connection;
    let server = Server::with_settings(steady_battle()).await;
    let mut database =
        sqlx::SqliteConnection::connect(&format!("sqlite:{}/rampart.db", server.folder().display())).await.unwrap();
    // Another program's lock fails each commit, and is not damage that the server would stop to repair.
    sqlx::query("BEGIN IMMEDIATE").execute(&mut database).await.unwrap();

    let event = tip("Mira", 25);
    assert_eq!(server.call("POST /api/events", event.clone()).await.0, 503);
    let mut socket = server.ingest().await;
    socket.send(&event).await;
    let close = socket.0.next().await.unwrap().unwrap();
    assert!(
        matches!(close, tokio_tungstenite::tungstenite::Message::Close(Some(frame)) if u16::from(frame.code) == 1013)
    );

    sqlx::query("ROLLBACK").execute(&mut database).await.unwrap();
    let retry =
        async || Some(server.call("POST /api/events", event.clone()).await).filter(|(status, _)| status.is_success());
    let answer: Value = eventually("the room to recover", retry).await.1;
    assert_eq!((&answer["results"][0]["status"], server.health(0).await), (&json!("applied"), 999_990));
}
