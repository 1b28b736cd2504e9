use anyhow::Result;
use rampart_tests::Server;
use rampart_tests::events::{chat, tip};
use rampart_tests::panel::Panel;
use serde_json::{Value, json};

/// Has someone say hello, and returns the path of their profile.
async fn join(server: &Server, name: &str) -> String {
    server.send(chat(name, "hello")).await;
    format!("/api/roster/{}", server.get(&format!("/api/players/shop/{}", name.to_lowercase())).await["id"])
}

async fn add(server: &Server, player: &str, amount: &str) -> Value {
    server.ok(&format!("POST {player}/points"), json!({"action": "add", "amount": amount, "reason": "quiz"})).await
}

/// The error of a call, or null.
async fn refusal(server: &Server, token: &str, line: &str, body: Value) -> Value {
    let (method, path) = line.split_once(' ').unwrap();
    let response = server.request(method.parse().unwrap(), path).bearer_auth(token).json(&body).send().await.unwrap();
    response.json::<Value>().await.unwrap()["error"].take()
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[tokio::test]
async fn a_search_covers_everyone_and_puts_a_whole_name_first() {
    let server = Server::start().await;
    let first = join(&server, "Viewer42").await;
    for thousand in 0..5 {
        let crowd = (0..1000).map(|number| chat(&format!("Viewer{}", thousand * 1000 + number), "hello"));
        server.ok("POST /api/events", crowd.collect()).await;
    }
    let found = server.get("/api/roster?search=%40VIEWER42+").await;
    assert_eq!(
        json!([found["total"], found["players"][0]["name"], found["players"][1]["name"]]),
        json!([111, "Viewer42", "Viewer4299"])
    );
    assert_eq!(server.get("/api/roster?page=1").await["players"][0]["name"], "Viewer4949");
    for (search, total) in [("Shop:viewer4949", 1), ("twitch:viewer4949", 0)] {
        assert_eq!(server.get(&format!("/api/roster?search={search}")).await["total"], total, "{search}");
    }
    add(&server, &first, "5").await;
    server.send(tip("Viewer7", 3)).await;
    assert_eq!(server.get("/api/roster?order=points").await["players"][0]["name"], "Viewer42");
    assert_eq!(server.get("/api/roster?order=tipped").await["players"][0]["name"], "Viewer7");
    server.ok(&format!("PATCH {first}"), json!({"banned": true})).await;
    assert_eq!(column(&server.get("/api/roster?only=banned").await["players"], "name"), json!(["Viewer42"]));
    for (path, status) in [("?page=200", 400), ("/0", 404), ("/99999", 404), ("/1/ledger?from=x", 400)] {
        assert_eq!(server.call(&format!("GET /api/roster{path}"), Value::Null).await.0, status, "{path}");
    }
}

#[tokio::test]
async fn the_ledger_is_paged_and_a_line_is_undone_once() {
    let server = Server::start().await;
    let mira = join(&server, "Mira").await;
    for _ in 0..26 {
        add(&server, &mira, "1,000").await;
    }
    let first = server.get(&format!("{mira}/ledger")).await;
    let second = server.get(&format!("{mira}/ledger?from={}", first["next"].as_str().unwrap())).await;
    assert_eq!((column(&second["lines"], "what"), &second["next"]), (json!(["Bonus: quiz"]), &Value::Null));

    let (line, undo) = (format!("POST {mira}/points"), json!({"action": "undo", "seq": first["lines"][0]["seq"]}));
    assert_eq!(server.ok(&line, undo.clone()).await["points"]["all"], 25_000);
    assert_eq!(server.call(&line, undo).await.1["error"], "That has already been undone.");
    assert_eq!(server.ok(&line, json!({"action": "remove", "amount": "50"})).await["points"]["all"], 24_950);
    assert_eq!(
        server.call(&line, json!({"action": "add", "amount": "-50"})).await.1["error"],
        "amount: must be more than zero"
    );

    server.send(chat("Admin", "!games reset-scores confirm:yes")).await;
    let lines = server.get(&format!("{mira}/ledger")).await["lines"].take();
    assert_eq!(
        json!([lines[0]["what"], lines[3]["undone"], lines[4]["undoable"]]),
        json!(["Scores reset in every game", true, false])
    );
}

#[tokio::test]
async fn a_combine_does_what_its_preview_says_and_keeps_both_histories() {
    let server = Server::start().await;
    let (mira, alt) = (join(&server, "Mira").await, join(&server, "Alt").await);
    add(&server, &mira, "5").await;
    let source = add(&server, &alt, "7").await["id"].take();
    let preview = server.ok(&format!("POST {mira}/combine"), json!({"source": source})).await;
    assert_eq!(server.get(&alt).await["name"], "Alt");
    server.ok(&format!("POST {mira}/combine"), json!({"source": source, "apply": true})).await;
    let combined = server.get(&alt).await;
    assert_eq!((&combined["name"], &combined["points"]), (&json!("Mira"), &preview["points"]));
    assert_eq!(column(&server.get(&format!("{mira}/ledger")).await["lines"], "points"), json!([null, 7, 5]));
}

#[tokio::test]
async fn nobody_grants_above_their_own_role_or_touches_a_higher_one() {
    let server = Server::start().await;
    let manager = server.token("manager").await;
    let (_, admin) = (join(&server, "Mira").await, join(&server, "Admin").await);
    server.ok("POST /api/tips", json!({"id": "1", "name": "Stranger", "amount": "1"})).await;
    for (account, role, error) in [
        ("shop/mira", "admin", json!("You cannot give a role above your own.")),
        ("shop/admin", "viewer", json!("You cannot change the role of someone above you.")),
        (
            "panel/stranger",
            "moderator",
            json!("Anyone can type that name into a tip service, so it cannot carry a role."),
        ),
        ("shop/mira", "moderator", Value::Null),
    ] {
        let line = format!("PUT /api/players/{account}/role");
        assert_eq!(refusal(&server, &manager, &line, json!({"role": role})).await, error);
    }
    assert_eq!(server.send(chat("Mira", "!games pause")).await["status"], "applied");
    let ban = refusal(&server, &manager, &format!("PATCH {admin}"), json!({"banned": true})).await;
    assert_eq!(ban, "You can ban only someone whose role is below yours.");
}

#[tokio::test]
async fn an_admin_finds_a_player_and_puts_their_record_right() -> Result<()> {
    let server = Server::start().await;
    let (mira, _) = (join(&server, "Mira").await, join(&server, "Alt").await);
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel.open("players").await?;
    panel.fill("Search", "MIR").await?;
    panel.until_text(".player-list header", "1 player").await?;
    panel.press("Mira").await?;
    panel.press("Add points").await?;
    panel.fill("Points", "1,500").await?;
    panel.fill("Reason", "Trivia\n").await?;
    panel.until_text(".player-scores tfoot", "1,500").await?;
    panel.press("Undo Bonus: Trivia").await?;
    panel.until_text("dialog[open]", "loses the 1,500 points").await?;
    panel.press("Undo").await?;
    panel.until_text(".player-ledger", "undone").await?;
    panel.press("Exclude from boards").await?;
    panel.until_text(".player-heading", "off the boards").await?;
    panel.choose("Role of shop:mira", "moderator").await?;
    panel.until_text(".player-heading", "moderator").await?;
    panel.press("Combine").await?;
    panel.press("Choose shop:alt").await?;
    panel.until_text("dialog[open]", "shop:mira, shop:alt").await?;
    panel.press("Combine for good").await?;
    panel.until_text(".player-ledger", "Took over Alt").await?;
    assert_eq!(server.get(&mira).await["points"]["all"], 0);

    // The open profile follows what someone else does, and leaves a dialog as it is.
    panel.press("Remove points").await?;
    panel.fill("Points", "40").await?;
    add(&server, &mira, "77").await;
    panel.until_text(".player-scores tfoot", "77").await?;
    panel.fill("Reason", "Typo\n").await?;
    panel.press("Undo Bonus: Typo").await?;
    panel.until_text("dialog[open]", "gets back the 40 points").await?;
    Ok(())
}

#[tokio::test]
async fn a_name_with_a_blocked_word_is_listed_as_hidden_and_can_be_allowed() {
    let server = Server::start().await;
    server.set(json!({"chat": {"blocked_words": ["turnip"]}})).await;
    server.send(rampart_tests::events::chat("TurnipFan", "hi")).await;
    let listed = server.get("/api/roster?only=hidden").await["players"][0].take();
    assert_eq!(listed["blocked"], true);
    let allowed = server.ok(&format!("PATCH /api/roster/{}", listed["id"]), json!({"hidden": false})).await;
    assert_eq!(allowed["blocked"], false);
    assert_eq!(server.get("/api/roster?only=hidden").await["total"], 0);
}
