//! The Connections page, in a browser.

use anyhow::Result;
use rampart_tests::Server;
use rampart_tests::events::{steady_battle, with};
use rampart_tests::mocks::Peer;
use rampart_tests::mocks::chaturbate::Chaturbate;
use rampart_tests::mocks::discord::Discord;
use rampart_tests::mocks::irc::Irc;
use rampart_tests::mocks::kick::Kick;
use rampart_tests::mocks::kofi::Kofi;
use rampart_tests::mocks::obs::PretendObs;
use rampart_tests::mocks::receiver::Receiver;
use rampart_tests::mocks::streamelements::StreamElements;
use rampart_tests::mocks::streamlabs::Streamlabs;
use rampart_tests::mocks::twitch::Twitch;
use rampart_tests::mocks::youtube::YouTube;
use rampart_tests::panel::Panel;
use serde_json::{Value, json};

use super::common::Rig;

async fn open(server: &Server) -> Result<Panel> {
    let panel = Panel::signed_in(server, "Marlow", "admin").await?;
    panel.press("Connections").await?;
    Ok(panel)
}

async fn save(panel: &Panel) -> Result<()> {
    panel.press("Save").await?;
    panel.until_true("!document.querySelector('dialog[open]')").await
}

#[tokio::test]
async fn each_platform_is_connected_through_its_form() -> Result<()> {
    let server = Server::with_settings(steady_battle()).await;
    let panel = open(&server).await?;
    let chats = (Twitch::start().await, YouTube::start().await, Kick::start().await, Chaturbate::start().await);
    let tips = (Kofi::start().await, Streamlabs::start().await, StreamElements::start().await);
    let others = (Discord::start().await, Irc::start().await, Receiver::start().await);
    let obs = PretendObs::start().await;
    let configs = [
        [chats.0.config(), chats.1.config(), chats.2.config(), chats.3.config()].as_slice(),
        &[tips.0.config(), tips.1.config(), tips.2.config()],
        &[
            others.0.config(),
            others.1.config(),
            others.2.config(),
            obs.config(),
            json!({"kind": "feed", "key": "feed-key-0123456789"}),
        ],
    ]
    .concat();
    for platform in server.get("/api/connection-kinds").await["kinds"].as_array().unwrap() {
        let mut config = configs.iter().find(|it| it["kind"] == platform["kind"]).expect("a stand-in").clone();
        let kind = config.as_object_mut().unwrap().remove("kind").unwrap();
        panel.press(platform["label"].as_str().unwrap()).await?;
        panel.press("Advanced").await?;
        for (key, value) in config.as_object().unwrap() {
            let typed = match value {
                Value::String(text) => text.clone(),
                Value::Array(list) => format!("{}\n", list[0].as_str().unwrap()),
                Value::Bool(_) => continue,
                number => number.to_string(),
            };
            panel.fill(platform["schema"]["properties"][key]["title"].as_str().unwrap(), &typed).await?;
        }
        save(&panel).await?;
        panel.until_text(&format!(".connection[aria-label={kind}] .chip"), "Connected").await?;
    }
    Ok(())
}

#[tokio::test]
async fn a_new_address_keeps_a_password_or_asks_for_it_and_never_deletes_it() -> Result<()> {
    let Rig { server, peer } = Rig::<Irc>::unconnected().await;
    let config = with(peer.config(), json!({"enabled": false, "server": "ircs://localhost:1"}));
    server.ok("PUT /api/connections/peer", config).await;
    let panel = open(&server).await?;
    panel.press("Edit peer").await?;
    panel.fill("Server", "ircs://localhost:2").await?;
    save(&panel).await?;
    assert_eq!(server.connection("peer").await["secrets"], json!(["password"]));

    panel.press("Edit peer").await?;
    panel.fill("Server", "irc://127.0.0.1:3").await?;
    panel.press("Save").await?;
    panel.until_text("dialog[open]", "typed again").await?;
    let saved = server.connection("peer").await;
    assert!(saved["secrets"] == json!(["password"]) && saved["config"]["server"].as_str().unwrap().contains(":2"));
    Ok(())
}

#[tokio::test]
async fn a_card_tells_of_its_gaps_and_of_what_to_do_about_a_failure() -> Result<()> {
    let Rig { server, peer } = Rig::<Streamlabs>::start().await;
    let panel = open(&server).await?;
    peer.mock().relay.cut();
    panel.until_text(".gaps", "1 gap in which tips may have been missed").await?;
    let health = server.until_state("peer", "connected").await;
    let [from, to] = ["from", "to"].map(|end| health["gaps"][0][end].as_u64().unwrap());
    panel.until_true("document.querySelector('a[download][href$=\"peer/traffic\"]')").await?;

    let gone = std::net::TcpListener::bind("127.0.0.1:0")?.local_addr()?;
    server.ok("PUT /api/connections/gone", with(peer.config(), json!({"url": format!("ws://{gone}")}))).await;
    panel.until_text(".connection[aria-label=gone]", "Check").await?;
    panel.open("live").await?;
    panel.until_text(".live-barriers", "Karaoke").await?;
    assert!(to - from >= 1000 || panel.texts(".gap").await?.is_empty());
    Ok(())
}
