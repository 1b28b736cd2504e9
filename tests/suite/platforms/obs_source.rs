//! The overlay's browser source, against a stand-in, since Debian's OBS has none.

use anyhow::Result;
use rampart_tests::mocks::obs::PretendObs;
use rampart_tests::panel::Panel;
use rampart_tests::{Server, eventually};
use serde_json::{Value, json};

const ADD: &str = "POST /api/connections/obs/overlay";

async fn until_address(obs: &PretendObs, source: &str, url: &str) {
    eventually(url, async || (obs.sources()[source]["url"] == url).then_some(())).await;
}

#[tokio::test]
async fn one_button_adds_the_overlay_once_at_the_canvas_size_with_its_sound() -> Result<()> {
    let (server, obs) = (Server::start().await, PretendObs::start().await);
    assert_eq!(server.call(ADD, Value::Null).await.0, 404);
    obs.add_source("Rampart", &obs.mock.url("http", "/alerts"));
    server.connect("obs", obs.config()).await;
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel.press("Connections").await?;
    panel.press("Add the overlay to OBS").await?;
    panel.until_text(".toast", "in the scene “Main”, as the source “Rampart 2”").await?;
    let source = json!({"url": server.overlay_url().await, "width": 2560, "height": 1440, "reroute_audio": true});
    assert_eq!(obs.sources(), json!({"Rampart": {"url": obs.mock.url("http", "/alerts")}, "Rampart 2": source}));
    assert_eq!(obs.asked("CreateInput")[1]["inputKind"], "browser_source");

    server.ok(ADD, Value::Null).await;
    obs.switch_to("Party");
    assert_eq!(server.ok(ADD, Value::Null).await, json!({"source": "Rampart 2", "scene": "Party"}));
    assert_eq!(obs.asked("CreateSceneItem"), [json!({"sceneName": "Party", "sourceName": "Rampart 2"})]);
    assert_eq!(obs.asked("CreateInput").len(), 2);
    Ok(())
}

#[tokio::test]
async fn each_source_of_the_overlay_follows_its_key_and_is_refreshed_at_a_start() {
    let (mut server, obs) = (Server::start().await, PretendObs::start().await);
    let (first, foreign) = (server.overlay_url().await, obs.mock.url("http", "/overlay?key=theirs"));
    let by_proxy = |url: &str| url.replace(&format!("http://{}", server.address), "https://show.example");
    let proxied = by_proxy(&first);
    obs.add_source("Board", &format!("{first}&widgets=leaderboard,feed"));
    obs.add_source("Far", &proxied);
    obs.add_source("Other", &foreign);
    server.connect("obs", obs.config()).await;
    let refreshes = async |count| {
        let pressed = async || Some(obs.asked("PressInputPropertiesButton")).filter(|all| all.len() >= count);
        eventually("a refresh", pressed).await
    };
    let button = |name| json!({"inputName": name, "propertyName": "refreshnocache"});
    assert_eq!(refreshes(2).await, [button("Board"), button("Far")]);

    server.ok("POST /api/overlay/key", Value::Null).await;
    let second = server.overlay_url().await;
    until_address(&obs, "Board", &format!("{second}&widgets=leaderboard,feed")).await;
    until_address(&obs, "Far", &by_proxy(&second)).await;
    let traffic = server.get("/api/connections/obs/traffic").await.to_string();
    assert!(!traffic.contains(first.rsplit('=').next().unwrap()) && !traffic.contains("theirs"), "{traffic}");

    // The key changes while OBS is away.
    let config = server.connection("obs").await["config"].take();
    server.ok("PUT /api/connections/obs", rampart_tests::events::with(config.clone(), json!({"enabled": false}))).await;
    server.ok("POST /api/overlay/key", Value::Null).await;
    server.connect("obs", config).await;
    until_address(&obs, "Far", &by_proxy(&server.overlay_url().await)).await;
    assert_eq!((&obs.sources()["Other"]["url"], refreshes(2).await.len()), (&json!(foreign), 2));

    server.restart().await;
    assert_eq!(refreshes(4).await[2..], [button("Board"), button("Far")]);
    // A link that is only made again reloads nothing on air.
    let asked = obs.asked("GetInputSettings").len();
    obs.mock.relay.cut();
    eventually("another look", async || (obs.asked("GetInputSettings").len() >= asked + 3).then_some(())).await;
    assert_eq!(refreshes(4).await.len(), 4);
}
