use anyhow::Result;
use rampart_tests::events::{chat, steady_battle, tip, with};
use rampart_tests::panel::Panel;
use rampart_tests::{ADMIN_TOKEN, Server, Socket};
use serde_json::{Value, json};

async fn watch(server: &Server, token: &str) -> Socket {
    Socket::connect(&format!("ws://{}/ws/live", server.address), Some(token)).await.unwrap()
}

/// The frames up to the one that lists the event `seq`.
async fn frames_until_listed(socket: &mut Socket, seq: &Value) -> Vec<Value> {
    let mut frames: Vec<Value> = Vec::new();
    while frames.last().is_none_or(|frame| frame["events"][0]["seq"].as_u64() < seq.as_u64()) {
        frames.push(socket.next().await.unwrap());
    }
    frames
}

fn events(frames: &[Value]) -> impl Iterator<Item = &Value> {
    frames.iter().flat_map(|frame| frame["events"].as_array().unwrap().iter().rev())
}

async fn tipped(server: &Server, login: &str) -> Value {
    server.get(&format!("/api/players/shop/{login}")).await["tipped"].take()
}

#[tokio::test]
async fn a_panel_that_opens_later_sees_what_each_event_did_and_nothing_private() {
    let server = Server::with_settings(steady_battle()).await;
    server.set(json!({"barrier": {"other_amounts": "ignore"}})).await;
    server.send(tip("Mira", 25)).await;
    server.send(tip("Hazel", 15)).await;
    server.send(chat("Pip", "!class bard")).await;
    server.send(with(tip("Secretive", 25), json!({"anonymous": true}))).await;
    let private = server.send(chat("Mira", "!scoreboard private:yes")).await;
    assert_eq!(private["replies"][0]["private"], true);

    let frames = frames_until_listed(&mut watch(&server, ADMIN_TOKEN).await, &private["seq"]).await;
    let told: Vec<_> =
        events(&frames).skip(2).map(|row| json!([row["player"]["name"], row["detail"], row["value"]])).collect();
    let expected = json!([
        ["Mira", "25 tokens", "−10"],
        ["Hazel", "15 tokens · Hit nothing: no standing barrier or boost has this price", ""],
        ["Pip", "Refused, so it did nothing", ""],
        [null, "25 tokens", "−10"],
        ["Mira", "The reply was private", ""],
    ]);
    assert_eq!(json!(told), expected);
    let everything = json!([frames, server.get("/api/tips").await]).to_string().to_lowercase();
    assert!(!everything.contains("secretive") && !everything.contains("bard"), "{everything}");
    let minutes = frames.last().unwrap()["room"]["minutes"].as_array().unwrap();
    assert_eq!(minutes.iter().map(|minute| minute["tokens"].as_u64().unwrap()).sum::<u64>(), 65);
}

#[tokio::test]
async fn a_flood_is_counted_and_not_listed_whole() {
    let server = Server::with_settings(steady_battle()).await;
    let mut socket = watch(&server, ADMIN_TOKEN).await;
    socket.next().await;
    let flood: Vec<_> = (0..1000).map(|number| tip(&format!("Viewer{number}"), 25)).collect();
    let results = server.ok("POST /api/events", json!(flood)).await;
    let frames = frames_until_listed(&mut socket, &results["results"][999]["seq"]).await;
    // A slow machine commits the flood in parts, which reach the page in several frames.
    let tips = |frames| events(frames).filter(|row| row["topic"] == "tips");
    assert_eq!(frames.chunks(1).map(|frame| tips(frame).count()).max(), Some(50));
    assert_eq!(tips(&frames).map(|row| 1 + row["unlisted"].as_u64().unwrap()).sum::<u64>(), 1000);
}

#[tokio::test]
async fn revoking_a_token_closes_its_socket() {
    let server = Server::start().await;
    let mut socket = watch(&server, &server.token("moderator").await).await;
    socket.next().await.unwrap();
    let id = server.get("/api/team").await["tokens"][0]["id"].take();
    server.ok(&format!("DELETE /api/team/tokens/{id}"), Value::Null).await;
    while socket.next().await.is_some() {}
}

#[tokio::test]
async fn a_missed_tip_counts_once_however_often_it_is_sent() {
    let mut server = Server::with_settings(steady_battle()).await;
    server.send(chat("Mira", "hello")).await;
    let missed = json!({"id": "once", "name": " @mira", "amount": "25"});
    let (one, other) =
        tokio::join!(server.ok("POST /api/tips", missed.clone()), server.ok("POST /api/tips", missed.clone()));
    assert_ne!(one["duplicate"], other["duplicate"]);
    server.restart().await;
    assert_eq!(server.ok("POST /api/tips", missed).await["duplicate"], true);
    assert_eq!((tipped(&server, "mira").await, server.health(0).await), (json!(25), 999_990));
    assert_eq!(server.get("/api/tips").await["tips"][0]["entered_by"], "admin token");
    assert_eq!(server.get("/api/audit?action=tip").await["entries"].as_array().unwrap().len(), 1);

    let (status, answer) = server.call("POST /api/tips", json!({"id": "bad", "amount": "5,00"})).await;
    assert!(status == 400 && answer["error"].as_str().unwrap().starts_with("amount: "), "{answer}");
}

#[tokio::test]
async fn a_tip_is_reassigned_voided_and_restored_without_counting_twice() {
    let mut server = Server::with_settings(steady_battle()).await;
    server.send(chat("Ada", "hello")).await;
    let line = format!("POST /api/tips/{}", server.send(tip("Mira", 25)).await["seq"]);
    let steps = [
        (json!({"action": "reassign", "name": "ADA"}), [0, 25, 25]),
        (json!({"action": "void", "reason": "refunded"}), [0, 0, 0]),
        (json!({"action": "reassign", "name": "mira"}), [0, 0, 0]),
        (json!({"action": "restore"}), [25, 0, 25]),
    ];
    for (change, expected) in steps {
        server.ok(&line, change.clone()).await;
        server.restart().await;
        server.ok(&line, change.clone()).await;
        let show = server.get("/api/state").await["show"]["tokens"].take();
        assert_eq!(
            json!([tipped(&server, "mira").await, tipped(&server, "ada").await, show]),
            json!(expected),
            "{change}"
        );
    }
    assert_eq!(server.health(0).await, 999_990);
    assert_eq!(server.call(&line, json!({"action": "reassign", "name": "nobody"})).await.0, 400);
    assert_eq!(server.call("POST /api/tips/1", json!({"action": "void"})).await.0, 404);
}

#[tokio::test]
async fn tips_are_paged_and_flagged_ones_can_be_picked_out() {
    let server = Server::start().await;
    server.send(with(tip("Mira", 9), json!({"currency": "XTS"}))).await;
    server.ok("POST /api/events", (0..30).map(|_| tip("Pip", 1)).collect()).await;
    let first = server.get("/api/tips").await;
    let second = server.get(&format!("/api/tips?before={}", first["next"])).await;
    assert_eq!([&first, &second].map(|page| page["tips"].as_array().unwrap().len()), [25, 6]);
    let flagged = server.get("/api/tips?flagged=true").await;
    assert_eq!(flagged["tips"], json!([second["tips"][5]]));
    assert_eq!(flagged["tips"][0]["flag"], "Not played: this currency has no rate");
    assert_eq!(server.get("/api/state").await["show"]["flagged_tips"], 1);
}

#[tokio::test]
async fn a_duel_and_a_run_are_called_off_one_at_a_time() {
    let server = Server::start().await;
    let lines = [chat("Ada", "hello"), chat("Mira", "!challenge ada"), chat("Fern", "!gather mining")];
    server.ok("POST /api/events", json!(lines)).await;
    let state = server.get("/api/state").await;
    for (list, other_left) in [("duels", 1), ("runs", 0)] {
        let line = format!("DELETE /api/{list}/{}", state[list][0]["id"]);
        let after = server.ok(&line, Value::Null).await;
        assert_eq!((&after["duels"], after["runs"].as_array().unwrap().len()), (&json!([]), other_left));
        assert_eq!(server.call(&line, Value::Null).await.0, 400);
    }
}

#[tokio::test]
async fn a_moderators_evening() -> Result<()> {
    let server = Server::with_settings(steady_battle()).await;
    let panel = Panel::signed_in(&server, "Marlow", "moderator").await?;
    panel.until_text(".live-barriers", "1,000,000 / 1,000,000").await?;
    server.send(tip("Rude", 25)).await;
    panel.until_text(".live-tips", "Rude").await?;
    panel.press("Hide the name Rude").await?;
    panel.until_text(".toast", "off the screen").await?;
    assert_eq!(server.get("/api/players/shop/rude").await["hidden"], true);

    // The pointer is still on the list.
    server.send(tip("Mira", 25)).await;
    panel.until_text(".live-barriers", "999,980").await?;
    assert!(!panel.until_text(".live-events", "Holding still").await?.contains("Mira"));
    panel.press("Pause all games").await?;
    panel.until_text(".live-events", "Mira hits \"Karaoke song\"").await?;
    panel.until_text("button.pause", "Resume games").await?;
    server.send(tip("Pip", 25)).await;
    panel.until_text(".page-header", "1 waiting").await?;
    panel.open("players").await?;
    panel.press("Resume games").await?;
    panel.press("Live").await?;
    panel.until_text(".live-barriers", "999,970").await?;
    panel.until_text(".live-events", "Marlow hid a name").await?;

    panel.press("Set the health of Karaoke song").await?;
    panel.fill("Health", "0\n").await?;
    panel.press("Tick off Karaoke song").await?;
    panel.press("Undo “Karaoke song”").await?;
    panel.until_text(".live-owed", "Goal reached by a moderator").await?;
    panel.press("Revive Karaoke song").await?;
    panel.press("Damage Karaoke song").await?;
    panel.until_text(".live-barriers", "999,950").await?;

    server.send(chat("Mira", "!challenge pip")).await;
    panel.press("End Mira's duel").await?;
    panel.press("End it").await?;
    panel.until_text(".live-games", "No duel is on").await?;
    panel.press("Blank overlay").await?;
    panel.until_text(".chip", "blanked").await?;
    assert!(!panel.until_text(".live-tips", "Pip").await?.contains("Correct"));
    panel.press("End show").await?;
    panel.press("End the show").await?;
    panel.until_text(".page-header", "Ended with 3 tips and $0.75").await?;
    panel.press("Start show").await?;
    panel.press("Start the show").await?;
    panel.until_text(".live-barriers", "1,000,000 / 1,000,000").await.map(drop)
}

#[tokio::test]
async fn a_manager_enters_a_missed_tip_and_then_corrects_it() -> Result<()> {
    let server = Server::with_settings(steady_battle()).await;
    server.ok("POST /api/events", json!([chat("Mira", "hello"), chat("Ada", "hello")])).await;
    let panel = Panel::signed_in(&server, "Marlow", "manager").await?;
    panel.press("Enter a missed tip").await?;
    panel.fill("From", "mira").await?;
    panel.fill("Currency", "token").await?;
    panel.fill("Amount", "25\n").await?;
    panel.until_text("dialog[open]", "It is one attack on").await?;
    panel.press("Enter the tip").await?;
    panel.press("Correct the tip of 25 tokens from Mira").await?;
    panel.fill("Credit it to", "ada\n").await?;
    panel.press("Correct the tip of 25 tokens from Ada").await?;
    assert_eq!(tipped(&server, "ada").await, 25);
    panel.until_text("dialog[open]", "Give the barriers back what it took").await?;
    panel.press("Void the tip").await?;
    panel.until_text(".live-tips .tag", "Void").await?;
    assert_eq!((tipped(&server, "ada").await, server.health(0).await), (json!(0), 1_000_000));
    Ok(())
}

#[tokio::test]
async fn a_long_page_keeps_pause_in_reach_and_the_menu_counts_what_is_on() -> Result<()> {
    let server = Server::start().await;
    let panel = Panel::signed_in(&server, "Marlow", "moderator").await?;
    panel.open("chat").await?;
    for (who, typed) in [("Fern", "!gather mining"), ("Pip", "!gather mining"), ("Quill", "!challenge pip")] {
        server.send(chat(who, typed)).await;
    }
    panel.until_text(".sidebar [href$=duels] .badge", "1 in progress").await?;
    panel.until_text(".sidebar [href$=gathering] .badge", "2 in progress").await?;
    let at_the_foot = "(scrollTo(0, 1e6), scrollY > 1000)";
    panel
        .until_true(&format!("{at_the_foot} && document.querySelector('.pause').getBoundingClientRect().top > 0"))
        .await
}

#[tokio::test]
async fn the_audit_log_steps_back_and_a_search_starts_from_the_newest() -> Result<()> {
    let server = Server::start().await;
    server.send(chat("Mira", "hello")).await;
    for number in 0..60 {
        let mut add = chat("Ada", &format!("!points add mira 1 round-{number}."));
        add["user"]["role"] = "manager".into();
        server.send(add).await;
    }
    let panel = Panel::signed_in(&server, "Marlow", "moderator").await?;
    panel.open("audit").await?;
    panel.press("Older").await?;
    panel.until_text("tbody", "round-0.").await?;
    panel.until_text("tbody", "every period").await?;
    panel.fill("Target", "mira").await?;
    panel.until_text("tbody", "round-59.").await.map(drop)
}

#[tokio::test]
async fn a_tips_row_names_each_goal_in_full() -> Result<()> {
    let long = "Sing the whole of a sea shanty while standing on one leg";
    let server = Server::with_settings(steady_battle()).await;
    let goals = json!([{"name": long, "trigger": 25, "health": 20}, {"name": "Dance", "trigger": 30, "health": 1000}]);
    server.set(json!({"barrier": {"goals": goals, "other_amounts": "ignore"}})).await;
    let panel = Panel::signed_in(&server, "Fern", "moderator").await?;
    server.send(tip("Mira", 25)).await;
    server.send(with(tip("Hazel", 500), json!({"currency": "BITS"}))).await;
    server.send(tip("Pip", 25)).await;
    panel.until_text(".live-events p", &format!("\"{long}\" is already down")).await?;
    let rows = panel.texts(".live-events .tip > p").await?;
    assert_eq!(rows[1..], [format!("Hazel breaks \"{long}\" and hits \"Dance\""), format!("Mira hits \"{long}\"")]);
    let cut =
        "[...document.querySelectorAll('.live-events .tip > p')].some(it => it.scrollHeight > it.clientHeight + 2)";
    assert_eq!(panel.eval(cut).await?, false);
    Ok(())
}
