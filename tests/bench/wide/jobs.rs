//! Each long job once, with tips sent all the while to show whether it holds them up.

use std::time::Instant;

use rampart_tests::{ADMIN_TOKEN, Server};
use serde_json::Value;

use super::Notes;
use crate::link::{Link, chat};

/// The most rows that a file may have.
const MOST_IMPORTED: usize = 499_999;

pub async fn time(server: &mut Server, link: &mut Link, players: usize, notes: &mut Notes) {
    let rows = (0..players.min(MOST_IMPORTED)).map(|player| format!("player{},{}\n", 2 * player, player % 5000 + 1));
    let file: String = ["Username,Points\n".into()].into_iter().chain(rows).collect();
    let unbuilt = format!("[{},{}]", chat(1, "!leaderboard all year"), chat(1, "!scoreboard player1 all year"));
    for (what, routes, mut body) in [
        ("building every board for a period", "POST /api/events", unbuilt),
        ("searching the players", "GET /api/roster?search=yer1", String::new()),
        ("a backup", "POST /api/backups", String::new()),
        ("exporting players", "GET /api/export/players", String::new()),
        ("exporting the ledger", "GET /api/export/ledger", String::new()),
        ("importing a row for each player", "POST /api/import?source=bench&apply=true", file),
        ("erasing a player", "POST /api/erase/9", String::new()),
        // The list of shows waits for the same sums as the credits do.
        ("ending the show, with its recap", "POST /api/show; GET /api/shows", r#"{"action":"end"}"#.into()),
    ] {
        let mut took = None;
        let job = async {
            let started = Instant::now();
            for (method, path) in routes.split("; ").map(|route| route.split_once(' ').unwrap()) {
                let request = server.request(method.parse().unwrap(), path).bearer_auth(ADMIN_TOKEN);
                let request = request.header("content-type", "application/json").body(std::mem::take(&mut body));
                let mut response = request.send().await.unwrap().error_for_status().unwrap();
                while response.chunk().await.unwrap().is_some() {}
            }
            took = Some(started.elapsed());
        };
        for waited in link.tips_during(players, job).await {
            notes.add(format!("Job: {what}; a tip during it"), waited);
        }
        notes.add(format!("Job: {what}"), took.unwrap());
    }

    let backups = server.ok("POST /api/backups", Value::Null).await;
    let started = Instant::now();
    server.ok(&format!("POST /api/restore?name={}", backups[0]["name"].as_str().unwrap()), Value::Null).await;
    server.get("/api/state").await;
    notes.add("Job: restoring, until the room is back".into(), started.elapsed());

    server.kill();
    let started = Instant::now();
    server.restart().await;
    notes.add("Start after `kill -9`".into(), started.elapsed());
}
