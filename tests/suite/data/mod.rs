//! Backups, restores, repairs, upgrades, imports, exports and erasure.

mod backups;
mod damage;
mod erase;
mod export;
mod fixture;
mod harm;
mod import;
mod panel;
mod recovery;
mod restore;
mod shows;
mod size;
mod upgrade;

use std::path::{Path, PathBuf};

use rampart_tests::events::{chat, tip, with};
use rampart_tests::{ADMIN_TOKEN, Server, rampart};
use reqwest::{Method, StatusCode};
use serde_json::{Value, json};
use sqlx::Connection;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(name)
}

/// Imports a file for the source `shop`.
async fn import(server: &Server, file: impl Into<reqwest::Body>) -> Value {
    let (status, report) = server.upload("/api/import?source=shop&apply=true", file).await;
    assert_eq!(status, 200, "{report}");
    report
}

async fn exported(server: &Server, table: &str) -> String {
    String::from_utf8(server.download(&format!("/api/export/{table}")).await).unwrap()
}

/// What a command on `folder` prints, or its complaint.
fn command(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    let output = rampart().args(arguments).arg("--data").arg(folder).output().unwrap();
    let [printed, complaint] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    if output.status.success() { Ok(printed) } else { Err(complaint) }
}

async fn edit_database(file: &Path, sql: &'static str) {
    let mut connection = sqlx::SqliteConnection::connect(file.to_str().unwrap()).await.unwrap();
    sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

/// For plain text. What a database holds is mostly compressed, and takes a [`rampart_tests::Stored`].
fn holds(file: &[u8], text: &str) -> bool {
    String::from_utf8_lossy(file).to_lowercase().contains(&text.to_lowercase())
}

#[track_caller]
fn assert_says(told: impl ToString, parts: &[&str]) {
    let told = told.to_string();
    for part in parts {
        assert!(told.contains(part), "{part:?} is not in: {told}");
    }
}

async fn warnings(server: &Server) -> String {
    serde_json::from_value::<Vec<String>>(server.get("/api/warnings").await).unwrap().join(" ")
}

/// Sends so many tips of one token.
async fn tip_times(server: &Server, name: &str, count: usize) {
    server.ok("POST /api/events", (0..count).map(|_| tip(name, 1)).collect()).await;
}

/// Returns the new backup's name.
async fn back_up(server: &Server) -> String {
    server.ok("POST /api/backups", Value::Null).await;
    stored(server, "manual").await.remove(0)
}

/// Restores a stored backup, which must do what its preview said.
async fn restore(server: &Server, name: &str) -> Value {
    let preview = server.ok(&format!("POST /api/restore?preview=true&name={name}"), Value::Null).await;
    let restored = server.ok(&format!("POST /api/restore?name={name}"), Value::Null).await;
    assert_eq!(preview["summary"], restored["summary"]);
    restored
}

/// `account` is as `shop/mira`.
async fn points(server: &Server, account: &str) -> Value {
    server.get(&format!("/api/players/{account}")).await["points"]["all"].take()
}

async fn tipped(server: &Server, login: &str) -> Value {
    server.get(&format!("/api/players/shop/{login}")).await["tipped"].take()
}

/// The names of the stored backups that were taken for `reason`, newest first.
async fn stored(server: &Server, reason: &str) -> Vec<String> {
    let all = server.get("/api/backups").await;
    let wanted = all.as_array().unwrap().iter().filter(|backup| backup["reason"] == reason);
    wanted.map(|backup| backup["name"].as_str().unwrap().into()).collect()
}

/// Restoring the present leaves a checkpoint, with saved pages and event ids.
async fn checkpoint(server: &Server) {
    assert_eq!(server.upload("/api/restore", server.download("/api/backup").await).await.0, 200);
}

async fn erase(server: &Server, name: &str) -> Value {
    let player = server.get(&format!("/api/erase?name={name}")).await["player"].take();
    server.ok(&format!("POST /api/erase/{player}"), Value::Null).await
}

async fn void(server: &Server, tip: &Value) {
    server.ok(&format!("POST /api/tips/{tip}"), json!({"action": "void"})).await;
}

async fn reassign(server: &Server, tip: &Value, name: &str) {
    server.ok(&format!("POST /api/tips/{tip}"), json!({"action": "reassign", "name": name})).await;
}

/// Links `member` on Discord with `viewer` in the shop.
async fn link(server: &Server, member: &str, viewer: &str) {
    let on_discord = |text: &str| with(chat(member, text), json!({"source": "discord"}));
    let offer = server.send(on_discord("!link")).await;
    let code = offer["replies"][0]["text"].as_str().and_then(|text| text.split("!link ").nth(1)?.split(' ').next());
    let code = code.unwrap_or_else(|| panic!("no code: {offer}"));
    let confirm = |other: &str| format!("!link confirm {other}");
    for step in [chat(viewer, &format!("!link {code}")), chat(viewer, &confirm(member)), on_discord(&confirm(viewer))] {
        let result = server.send(step).await;
        assert_eq!(result["status"], "applied", "{result}");
    }
}
