//! An action that is sent twice counts once.

use anyhow::Result;
use rampart_tests::events::chat;
use rampart_tests::panel::Panel;
use rampart_tests::{ADMIN_TOKEN, Server};
use reqwest::Method;
use serde_json::{Value, json};

const MIRA: &str = "/api/roster/1";

async fn with_mira() -> Server {
    let server = Server::start().await;
    server.send(chat("Mira", "hello")).await;
    server
}

async fn post(server: &Server, path: &str, key: &str, body: Value) -> (u16, Value) {
    let request = server.request(Method::POST, path).bearer_auth(ADMIN_TOKEN).header("Idempotency-Key", key);
    let response = request.json(&body).send().await.unwrap();
    (response.status().as_u16(), response.json().await.unwrap())
}

async fn add(server: &Server, key: &str, amount: &str) -> (u16, Value) {
    post(server, &format!("{MIRA}/points"), key, json!({"action": "add", "amount": amount})).await
}

async fn points(server: &Server) -> Value {
    server.get(MIRA).await["points"]["all"].take()
}

#[tokio::test]
async fn points_with_one_key_are_added_once_even_across_a_crash_and_a_restore() {
    let mut server = with_mira().await;
    assert_eq!(add(&server, "a", "lots").await.0, 400);
    let (first, second) = tokio::join!(add(&server, "a", "200"), add(&server, "a", "200"));
    assert_eq!((first.0, &first.1["points"]["all"], &first), (200, &json!(200), &second));

    server.restart().await;
    let already_done = (409, json!({"error": "this has been done already", "already_done": true}));
    assert_eq!(add(&server, "a", "200").await, already_done);
    // A restore ends with a checkpoint, after which the key is no longer in memory.
    let backup = server.ok("POST /api/backups", Value::Null).await[0]["name"].take();
    server.ok(&format!("POST /api/restore?name={}", backup.as_str().unwrap()), Value::Null).await;
    assert_eq!(add(&server, "a", "200").await, already_done);
    assert_eq!(points(&server).await, 200);

    assert_eq!(add(&server, "b", "200").await.1["points"]["all"], 400);
    assert_eq!(add(&server, &"k".repeat(201), "200").await.0, 400);
}

#[tokio::test]
async fn a_repeat_gets_the_link_that_was_made_and_a_key_holds_for_one_route() {
    let server = with_mira().await;
    let invite = async || post(&server, "/api/team/invites", "a", json!({"role": "manager", "note": "Fern"})).await;
    assert_eq!(invite().await, invite().await);
    let invites = server.get("/api/team").await["invites"].take();
    assert_eq!(invites.as_array().unwrap().iter().filter(|invite| invite["note"] == "Fern").count(), 1);
    assert_eq!(add(&server, "a", "5").await.1["points"]["all"], 5);
}

#[tokio::test]
async fn pressing_add_again_after_a_lost_answer_adds_nothing_more() -> Result<()> {
    let mut server = with_mira().await;
    let panel = Panel::signed_in(&server, "Marlow", "manager").await?;
    let lose_an_answer = "const send = fetch;
        window.fetch = async (request, ...more) => {
            const response = await send(request, ...more);
            if (request.method != 'POST' || !window.loses) return response;
            window.loses = false;
            throw new TypeError('lost');
        }";
    panel.load_with(lose_an_answer, &server.url("/panel/players/1")).await?;
    for (restarts, total) in [(false, 200), (true, 400)] {
        panel.eval("window.loses = true").await?;
        panel.press("Add points").await?;
        panel.fill("Points", "200\n").await?;
        panel.until_text("dialog[open] .problem", "cannot be reached").await?;
        if restarts {
            server.restart().await;
        }
        panel.press("Add").await?;
        panel.until_true("!document.querySelector('dialog[open]')").await?;
        assert_eq!(points(&server).await, total);
    }
    Ok(())
}
