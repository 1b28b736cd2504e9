//! The API's routes.

use std::time::Instant;

use rampart_tests::{ADMIN_TOKEN, Server};
use reqwest::Method;
use serde_json::{Value, json};

use super::Notes;

/// Every GET route that the server declares.
pub async fn time_reads(server: &Server, player: usize, notes: &mut Notes) {
    let document = server.get("/api/openapi.json").await;
    let paths = document["paths"].as_object().unwrap().iter().filter(|(_, methods)| methods.get("get").is_some());
    let declared = paths
        .map(|(path, _)| path.as_str())
        .filter(|path| !["/ws/", "/hooks/"].iter().any(|root| path.starts_with(root)) && *path != "/api/backup");
    let queries =
        ["/api/roster?search=yer7", "/api/tips?flagged=true", "/api/words/preview?key=raffle-title&text=Draw"];
    // It is the first of these that works the shows out from the journal.
    let started = Instant::now();
    let show = format!("shows/{}", server.get("/api/shows").await["shows"][0]["id"]);
    notes.add("`GET /api/shows`".into(), started.elapsed());
    for route in declared.chain(queries) {
        let path = about(player, route).replace("shows/{id}", &show);
        if !path.contains('{') {
            let started = Instant::now();
            let response = server.request(Method::GET, &path).bearer_auth(ADMIN_TOKEN).send().await.unwrap();
            if response.status().is_success() && response.bytes().await.is_ok() {
                notes.add(format!("`GET {route}`"), started.elapsed());
            }
        }
    }
}

/// The routes that change the room, apart from the long jobs. The player before `player` is combined into them.
pub async fn time_writes(server: &Server, player: usize, notes: &mut Notes) {
    let mut time = async |route: &str, id: &Value, body: Value| {
        let started = Instant::now();
        let answer = server.ok(&about(player, route).replace("{id}", &id.to_string()), body).await;
        notes.add(format!("`{route}`"), started.elapsed());
        answer
    };
    let none = &Value::Null;
    let tip = json!({"id": player.to_string(), "name": format!("player{player}"), "amount": "25"});
    let tip = time("POST /api/tips", none, tip).await;
    time("POST /api/tips/{id}", &tip["seq"], json!({"action": "void"})).await;
    let goal = &server.get("/api/settings").await["barrier"]["goals"][0]["id"];
    time("POST /api/barriers/{id}", goal, json!({"action": "change", "by": -50})).await;
    let state = server.get("/api/state").await;
    if let Some(order) = state["to_perform"].as_array().unwrap().iter().find(|line| line["what"] == "Song") {
        time("POST /api/to-perform/{id}/decline", &order["id"], Value::Null).await;
    }
    time("POST /api/reactions/{id}/test", &json!(1), Value::Null).await;
    for (route, body) in [
        ("POST /api/siege", Value::Null),
        ("DELETE /api/siege", Value::Null),
        ("POST /api/raffle", json!({"action": "open"})),
        ("POST /api/raffle", json!({"action": "close"})),
        ("POST /api/roster/{player}/coins", json!({"action": "add", "amount": "10"})),
        ("PATCH /api/settings", json!({"words": {"points": {"many": format!("stars{player}")}}})),
        ("PATCH /api/roster/{player}", json!({"hidden": true})),
        ("POST /api/roster/{player}/points", json!({"action": "add", "amount": "10"})),
        ("POST /api/roster/{player}/combine", json!({"source": player, "apply": true})),
        ("PUT /api/players/{source}/{id}/role", json!({"role": "moderator"})),
        ("PATCH /api/settings", json!({"leaderboard": {"length": 3 + player / 2 % 2}})),
        ("POST /api/show", json!({"action": "pause"})),
        ("POST /api/show", json!({"action": "resume"})),
        ("POST /api/overlay/key", Value::Null),
        ("POST /api/team/invites", json!({"role": "moderator"})),
        ("POST /api/team/tokens", json!({"name": format!("bench{player}"), "role": "viewer"})),
        ("PUT /api/rehearsal", json!({"crowd": false})),
        ("POST /api/rehearsal/events", json!({"type": "tip", "name": "Tester", "amount": "25"})),
        ("DELETE /api/rehearsal", Value::Null),
    ] {
        time(route, none, body).await;
    }

    let started = Instant::now();
    let file = server.add_media("red.png").await;
    notes.add("`POST /api/media`".into(), started.elapsed());
    let started = Instant::now();
    server.download(&format!("/media/{file}")).await;
    notes.add("`GET /media/{id}`".into(), started.elapsed());
    server.ok(&format!("DELETE /api/media/{file}"), Value::Null).await;
}

/// Accounts are numbered from 0 and players from 1, in the same order.
fn about(player: usize, route: &str) -> String {
    route.replace("{source}/{id}", &format!("bench/{player}")).replace("{player}", &(player + 1).to_string())
}
