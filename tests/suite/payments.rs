//! Waiting payments, voids, the Citadel and stream events, through the API and the panel.

use anyhow::Result;
use rampart_tests::Server;
use rampart_tests::events::{chat, steady_battle, tip, with};
use rampart_tests::panel::Panel;
use reqwest::Method;
use serde_json::{Value, json};

fn paid(name: &str, amount: &str, currency: &str) -> Value {
    with(tip(name, amount), json!({"currency": currency}))
}

fn stream(id: &str, live: bool) -> Value {
    json!({"id": id, "source": "shop", "type": "stream", "live": live})
}

#[tokio::test]
async fn a_stream_event_needs_a_moderator_counts_once_and_starts_a_show() {
    let server = Server::start().await;
    server.ok("POST /api/show", json!({"action": "end"})).await;
    let request = server.request(Method::POST, "/api/events").bearer_auth(server.token("viewer").await);
    let refused: Value = request.json(&stream("s-1", true)).send().await.unwrap().json().await.unwrap();
    assert_eq!(refused["results"][0]["error"], "type: this needs a moderator's token");
    assert_eq!(
        server.send(json!({"id": "s-0", "source": "shop", "type": "stream"})).await["error"],
        "live: is required"
    );

    server.send(tip("Mira", 25)).await;
    assert_eq!(server.send(stream("s-1", true)).await["status"], "applied");
    assert_eq!(server.send(stream("s-1", true)).await["status"], "duplicate");
    let show = server.get("/api/state").await["show"].take();
    assert_eq!(json!([show["phase"], show["tips"], show["waiting"]]), json!(["running", 1, 1]));

    server.set(json!({"show": {"break_minutes": 0}})).await;
    server.send(stream("s-2", false)).await;
    assert_eq!(server.get("/api/state").await["show"]["phase"], "ended");
}

#[tokio::test]
async fn a_tip_that_played_late_is_given_back_after_a_kill() {
    let mut server = Server::start().await;
    server.ok("POST /api/show", json!({"action": "pause"})).await;
    let seq = server.send(paid("Mira", "2500", "USD")).await["seq"].take();
    let state = server.ok("POST /api/show", json!({"action": "resume"})).await;
    assert!(state["citadel"]["level"].as_u64() > Some(10), "{}", state["citadel"]);
    assert_eq!((&state["citadel"]["holder"], &state["barriers"][2]["health"]), (&json!("Mira"), &json!(0)));
    server.kill();
    server.restart().await;

    server.ok(&format!("POST /api/tips/{seq}"), json!({"action": "void", "give_back": true})).await;
    let state = server.get("/api/state").await;
    assert_eq!(json!([state["citadel"], state["to_perform"], state["show"]["tokens"]]), json!([null, [], 0]));
    assert_eq!([server.health(0).await, server.health(1).await, server.health(2).await], [1000; 3]);
    assert_eq!(server.get("/api/players/shop/mira").await["points"]["all"], 0);
}

#[tokio::test]
async fn a_preview_names_a_misspelt_player_and_refuses_a_misspelt_currency() {
    let server = Server::with_settings(steady_battle()).await;
    server.send(chat("Mira", "hello")).await;
    let ask = |name, currency| {
        server.call("POST /api/tip-preview", json!({"id": "a", "name": name, "amount": "5", "currency": currency}))
    };
    assert_eq!(
        ask("Mria", "eur").await.1["lines"],
        json!([
            "Nobody is called Mria, so €5, worth $5.50, is credited to a new player of that name.",
            "It should deal about 220 damage to Karaoke song.",
            "It plays on stream at once.",
        ])
    );
    let (status, refusal) = ask("mira", "UDS").await;
    assert!(status == 400 && refusal["error"].as_str().unwrap().starts_with("currency: UDS has no rate"));
    assert_eq!(server.tips().await, 0);

    let seq = server.ok("POST /api/tips", json!({"id": "b", "amount": "25"})).await["seq"].take();
    let named = server.ok(&format!("POST /api/tips/{seq}"), json!({"action": "reassign", "name": "mira"})).await;
    assert_eq!(named["name"], "Mira", "a tip that was entered with no name can be given one");
}

#[tokio::test]
async fn a_moderator_plays_and_dismisses_what_waits_and_makes_the_last_call() -> Result<()> {
    let server = Server::with_settings(steady_battle()).await;
    let panel = Panel::signed_in(&server, "Marlow", "moderator").await?;
    server.ok("POST /api/events", json!([paid("Mira", "3", "XTS"), paid("Ada", "4", "XTS")])).await;
    panel.until_text(".page-header", "2 waiting").await?;
    panel.press("Play 3 XTS from Mira now").await?;
    panel.until_text(".toast", "Add a rate for XTS").await?;
    server.set(json!({"money": {"rates": {"XTS": 25}}, "show": {"last_call_seconds": 2}})).await;
    panel.press("Play 3 XTS from Mira now").await?;
    panel.until_text(".live-barriers", "999,970").await?;
    panel.until_text(".live-events .tip", "3 XTS · Played after a wait").await?;
    panel.press("Dismiss 4 XTS from Ada").await?;
    panel.press("Dismiss").await?;
    panel.until_true("!document.querySelector('.live-waiting')").await?;

    panel.press("Last call").await?;
    panel.until_text(".page-header", "Ended with 2 tips and $0.75").await?;
    panel.press("Pause all games").await?;
    panel.press("Resume games").await?;
    panel.until_text("button.pause", "Pause all games").await?;
    assert_eq!(server.get("/api/state").await["show"]["phase"], "ended");
    server.set(json!({"barrier": {"enabled": false}})).await;
    panel.until_text(".live-barriers", "Barrier Battle is off").await.map(drop)
}

#[tokio::test]
async fn a_new_goal_is_listed_above_old_prizes_and_the_tips_say_when_they_hold_still() -> Result<()> {
    let classes = json!([{"name": "ranger", "min_damage": 10, "max_damage": 10, "crit_percent": 100}]);
    let server = Server::with_settings(json!({"barrier": {"classes": classes}})).await;
    server.ok("POST /api/events", ["A", "B", "C", "D", "E"].into_iter().map(|name| tip(name, 75)).collect()).await;
    server.send(paid("Mira", "13", "USD")).await;
    let panel = Panel::signed_in(&server, "Marlow", "manager").await?;
    panel.until_text(".live-owed li:first-child", "Goal reached by Mira").await?;
    panel.until_true("(list => list.children.length == 6 && list.scrollHeight <= list.clientHeight)(document.querySelector('.live-owed .rows'))").await?;
    panel
        .eval("document.querySelector('.live-tips .rows').parentElement.dispatchEvent(new Event('pointerenter'))")
        .await?;
    panel.until_text(".live-tips header", "Holding still").await.map(drop)
}

#[tokio::test]
async fn setup_prices_the_goals_and_keeps_them_when_another_step_is_pressed() -> Result<()> {
    let server = Server::with_settings(json!({"money": {"currency": "EUR"}, "barrier": {"goals": []}})).await;
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel.open("start/goals").await?;
    panel.fill("Goal 1", "Song").await?;
    for (label, name) in [("Goal 2", "Dance"), ("Goal 3", "Hat")] {
        panel.press("Add a goal").await?;
        panel.fill(label, name).await?;
    }
    panel.fill("What does a good stream earn, in EUR?", "€500").await?;
    panel.until_text(".setup-goal", "About 220 EUR to break").await?;
    panel.press("Add the overlay to OBS").await?;
    let left = async || {
        let barriers = server.get("/api/state").await["barriers"].take();
        barriers
            .as_array()
            .filter(|all| !all.is_empty())
            .map(|all| json!(all.iter().map(|it| &it["left"]).collect::<Vec<_>>()))
    };
    assert_eq!(rampart_tests::eventually("the goals to be saved", left).await, json!(["€48", "€130", "€220"]));

    server.send(tip("Mira", 25)).await;
    panel.open("barrier").await?;
    panel.fill("Dance (EUR)", "60\n").await?;
    panel.until_text(".toast", "Saved").await?;
    assert_eq!(server.get("/api/state").await["barriers"][1]["left"], "€60");
    panel.press("Song").await?;
    panel.press("Remove goal").await?;
    panel.until_text(".problem", "damage to “Song”").await.map(drop)
}
