//! The OBS connection, against the real OBS.

use rampart_tests::events::{chat, tip, with};
use rampart_tests::obs::{Obs, PASSWORD};
use rampart_tests::{Server, eventually};
use serde_json::{Value, json};

fn command(name: &str, steps: Value) -> Value {
    json!({"when": "command", "command": name, "cooldown_seconds": 0, "do": steps})
}

async fn faults(server: &Server, count: usize) -> Vec<Value> {
    let faults = async || server.get("/api/state").await["reactions"]["faults"].as_array().cloned();
    eventually("the faults", async || faults().await.filter(|faults| faults.len() == count)).await
}

async fn until_phase(server: &Server, phase: &str) {
    eventually(phase, async || (server.get("/api/state").await["show"]["phase"] == phase).then_some(())).await;
}

#[tokio::test]
async fn it_signs_in_only_with_the_right_password_and_comes_back_after_obs_does() {
    let (server, mut obs) = (Server::start().await, Obs::start().await);
    for (password, advice) in
        [(Value::Null, "asks for a password"), (json!("not-the-password"), "refused the password")]
    {
        server.ok("PUT /api/connections/obs", with(obs.config(), json!({"password": password}))).await;
        let health = server.until_state("obs", "failed").await;
        assert!(health["message"].as_str().unwrap().contains(advice), "{health}");
    }
    server.connect("obs", obs.config()).await;
    assert_eq!(server.get("/api/obs").await["scenes"], json!(["Scene"]));
    let (status, refusal) = server.call("POST /api/connections/obs/overlay", Value::Null).await;
    assert!(status == 409 && refusal["error"].as_str().unwrap().contains("no browser source"), "{refusal}");

    obs.kill();
    server.until_state("obs", "retrying").await;
    assert_eq!(server.get("/api/obs").await["connected"], false);
    server
        .set(json!({"reactions": {"rules": [command("party", json!([{"obs_scene": "Party"}, {"say": "Party!"}]))]}}))
        .await;
    assert_eq!(server.send(chat("Mira", "!party")).await["replies"][0]["text"], "Party!");
    assert_eq!(faults(&server, 1).await[0]["reason"], "OBS is not answering. Check that it is running.");

    obs.restart().await;
    obs.ask("CreateScene", json!({"sceneName": "Party"})).await;
    assert_eq!(server.until_state("obs", "connected").await["gaps"], json!([]));
    assert_eq!(obs.scene().await, "Scene", "what failed is not played late");
    server.send(chat("Mira", "!party")).await;
    obs.until_scene("Party").await;
    faults(&server, 0).await;
    assert!(!format!("{}{}", server.output(), server.get("/api/connections").await).contains(PASSWORD));
}

#[tokio::test]
async fn reactions_switch_scenes_show_sources_and_save_replays_and_put_things_back() {
    let (mut server, obs) = (Server::start().await, Obs::start().await);
    for scene in ["Party", "Break"] {
        obs.ask("CreateScene", json!({"sceneName": scene})).await;
    }
    let confetti = json!({"sceneName": "Scene", "inputName": "Confetti", "inputKind": "color_source_v3", "sceneItemEnabled": false});
    let item = with(obs.ask("CreateInput", confetti).await, json!({"sceneName": "Scene"}));
    let is_visible = async || obs.ask("GetSceneItemEnabled", item.clone()).await["sceneItemEnabled"] == true;
    let rules = json!([
        {"when": "goal_reached", "do": [{"obs_scene": "Renamed"}, {"obs_replay": true}, {"obs_source": "Gone", "seconds": 1},
            {"obs_scene": "Party", "seconds": 300}, {"obs_source": "Confetti", "seconds": 300}, {"say": "We did it!"}]},
        command("party", json!([{"obs_scene": "Party", "seconds": 300}])),
        command("blink", json!([{"obs_scene": "Party", "seconds": 1}])),
        command("clip", json!([{"obs_replay": true}])),
    ]);
    let goals = json!([{"name": "Song", "trigger": 25, "health": 1}]);
    server.set(json!({"reactions": {"rules": rules}, "barrier": {"goals": goals}})).await;
    server.connect("obs", obs.config()).await;

    server.send(chat("Mira", "!class ranger")).await;
    assert_eq!(server.send(tip("Mira", 25)).await["replies"][1]["text"], "We did it!");
    obs.until_scene("Party").await;
    eventually("the source to show", async || is_visible().await.then_some(())).await;
    let reasons: Vec<_> =
        faults(&server, 3).await.iter().map(|it| format!("{} {}", it["step"], it["reason"])).collect();
    assert!(reasons[0].starts_with("0 \"OBS has no scene called “Renamed”"), "{reasons:?}");
    assert!(
        reasons[1].starts_with("1 \"The replay buffer is not running") && reasons[2].contains("“Gone”"),
        "{reasons:?}"
    );

    // The way back outlasts a crash, and stopping a reaction takes it at once.
    server.restart().await;
    server.until_state("obs", "connected").await;
    assert!(obs.scene().await == "Party" && is_visible().await);
    server.ok("DELETE /api/reactions", Value::Null).await;
    obs.until_scene("Scene").await;
    eventually("the source to hide", async || (!is_visible().await).then_some(())).await;

    // A streamer who has moved on stays where they went.
    let is_settled = async || (!server.stored_cursors().await.contains("switched")).then_some(());
    server.send(chat("Mira", "!party")).await;
    obs.until_scene("Party").await;
    obs.ask("SetCurrentProgramScene", json!({"sceneName": "Break"})).await;
    server.ok("DELETE /api/reactions", Value::Null).await;
    eventually("the way back to be dropped", is_settled).await;
    assert_eq!(obs.scene().await, "Break");

    // Left alone, it goes back when its time is up.
    let last_event = server.connection("obs").await["health"]["last_event"].take();
    server.send(chat("Mira", "!blink")).await;
    server.until_health("obs", "the switch", |health| health["last_event"] != last_event).await;
    obs.until_scene("Break").await;

    obs.ask("StartReplayBuffer", json!({})).await;
    let is_running = async || obs.ask("GetReplayBufferStatus", json!({})).await["outputActive"] == true;
    eventually("the buffer to run", async || is_running().await.then_some(())).await;
    server.send(chat("Mod", "!clip")).await;
    eventually("a replay", async || obs.has_saved_a_replay().then_some(())).await;
}

#[tokio::test]
async fn the_show_starts_and_ends_with_the_stream() {
    let (mut server, obs) = (Server::with_settings(json!({"show": {"break_minutes": 0}})).await, Obs::start().await);
    server.ok("POST /api/show", json!({"action": "end"})).await;
    server.connect("obs", obs.config()).await;
    obs.ask("StartStream", json!({})).await;
    until_phase(&server, "running").await;
    obs.ask("StopStream", json!({})).await;
    until_phase(&server, "ended").await;

    // A stream that began while Rampart was off is found when it connects.
    server.kill();
    obs.ask("StartStream", json!({})).await;
    let is_live = async || (obs.ask("GetStreamStatus", json!({})).await["outputActive"] == true).then_some(());
    eventually("OBS to stream", is_live).await;
    server.restart().await;
    until_phase(&server, "running").await;
}
