//! Sieges and the catapult on the real server: the API, a crash, the overlay and the panel.

use anyhow::Result;
use rampart_tests::events::{chat, tip, with};
use rampart_tests::overlay::OverlayPage;
use rampart_tests::panel::Panel;
use rampart_tests::{Server, eventually};
use serde_json::{Value, json};

async fn siege(server: &Server) -> Value {
    server.get("/api/state").await["siege"].take()
}

/// Returns the wave's move.
async fn until_wave(server: &Server, wave: u64) -> String {
    let shown = async || Some(siege(server).await).filter(|siege| siege["wave"].as_u64() >= Some(wave));
    format!("!{}", eventually("the wave", shown).await["move"].as_str().unwrap())
}

#[tokio::test]
async fn a_siege_survives_a_kill_and_keeps_no_line_of_chat() {
    let mut server = Server::with_settings(json!({"siege": {"warning_seconds": 1, "wave_seconds": 300}})).await;
    assert!(siege(&server).await.is_null());
    let started = server.ok("POST /api/siege", json!(null)).await["siege"].take();
    assert_eq!([&started["percent_left"], &started["damage"], &started["fighters"]], [100, 0, 0]);
    assert!(server.call("POST /api/siege", json!(null)).await.0.is_client_error());

    let shown = until_wave(&server, 1).await;
    assert_eq!(server.send(chat("Ada", &shown)).await["status"], "applied");
    assert_eq!(server.send(chat("Bo", "my cat is called Marzipan")).await["status"], "ignored");
    let before = siege(&server).await;
    assert!(before["fighters"] == 2 && before["damage"].as_u64() >= Some(12), "{before}");
    server.kill();
    server.restart().await;
    server.send(chat("Bo", "am I still in?")).await;
    assert_eq!(siege(&server).await, before);
    assert!(!server.stored().await.holds("Marzipan"));

    assert!(server.ok("DELETE /api/siege", json!(null)).await["siege"].is_null());
    assert!(server.get("/api/players/shop/ada").await["coins"].as_u64() >= Some(10));
}

#[tokio::test]
async fn the_overlay_shows_a_raids_siege_to_its_win_and_then_who_fires_the_catapult() -> Result<()> {
    let quick = json!({"warning_seconds": 2, "wave_seconds": 3, "late_seconds": 1, "health_percent": 100});
    let server = Server::with_settings(json!({"siege": quick})).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    server.send(with(chat("NoodleCat", ""), json!({"type": "raid", "text": null, "viewers": 400}))).await;
    page.until_text(".allies-cloth", "×400").await?;

    let fight = async {
        while let Some(shown) = Some(siege(&server).await).filter(|siege| !siege.is_null()) {
            for name in ["Ada", "Bo", "Cy"] {
                server.send(chat(name, &format!("!{}", shown["move"].as_str().unwrap_or("attack")))).await;
            }
            tokio::time::sleep(std::time::Duration::from_millis(200)).await;
        }
    };
    let (_, tagged) = tokio::join!(fight, page.until_text(".siege-field", "Cy"));
    tagged?;
    page.until_text(".siege-field[data-step=won] .ribbon", "The keep stands").await?;
    page.until_true("!document.querySelector('.siege-field') && !('siege' in document.documentElement.dataset)")
        .await?;

    page.until_text(".catapult", "Loaded by 3 players").await?;
    server.send(tip("Mira", 25)).await;
    let shot = page.until_text(".catapult-shot", "Mira fires the catapult!").await?;
    assert!(shot.contains("Loaded by Cy, Bo and one other"), "{shot}");
    assert_eq!(page.errors().await?, [""; 0]);
    Ok(())
}

#[tokio::test]
async fn a_moderator_starts_and_ends_one_on_the_live_page() -> Result<()> {
    let server = Server::with_settings(json!({"siege": {"warning_seconds": 300}})).await;
    let panel = Panel::signed_in(&server, "Wren", "moderator").await?;
    panel.until_text(".live-siege", "The next is due in 30 min").await?;
    panel.press("Start a siege").await?;
    server.send(chat("Ada", "hello")).await;
    panel.until_text(".live-siege", "Warning").await?;
    panel.press("End the siege").await?;
    panel.press("End it").await?;
    panel.until_text(".live-siege", "The keep is quiet").await?;
    assert!(siege(&server).await.is_null());
    Ok(())
}

#[tokio::test]
async fn a_monster_and_a_raffle_use_the_streamers_own_picture_and_sounds() -> Result<()> {
    let server = Server::start().await;
    let (picture, sound) = (server.add_media("red.png").await, server.add_media("beep.mp3").await);
    let (own, sounds) = (json!({"picture": picture}), json!({"drums": sound, "raffle_open": sound}));
    let monsters = json!({"troll": own, "dragon": own, "slime": own});
    server.set(json!({"siege": {"warning_seconds": 3, "monsters": monsters}, "overlay": {"sounds": sounds}})).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    page.eval("(window.heard = [], HTMLMediaElement.prototype.play = async function () { heard.push(this.src) }, 0)")
        .await?;
    let last_heard = format!("heard.length > 0 && heard[heard.length - 1].includes('{sound}')");

    server.ok("POST /api/raffle", json!({"action": "open"})).await;
    page.until_true(&last_heard).await?;
    page.eval("heard.length = 0").await?;
    server.ok("POST /api/siege", json!(null)).await;
    page.until_true(&format!("document.querySelector('.own .monster-picture[style*=\"{picture}\"]')")).await?;
    page.until_true(&last_heard).await?;
    assert_eq!(page.errors().await?, [""; 0]);
    Ok(())
}

#[tokio::test]
async fn in_the_compact_layout_the_replies_and_the_goals_stay_on_screen_above_the_field() -> Result<()> {
    let settings = json!({"overlay": {"layout": "compact"}, "siege": {"warning_seconds": 300}});
    let server = Server::with_settings(settings).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    server.ok("POST /api/siege", json!(null)).await;
    page.until_true("'siege' in document.documentElement.dataset").await?;
    for (width, height, shape) in [(1080, 1920, "tall"), (1920, 1080, "wide")] {
        page.resize(width, height).await?;
        page.until_true(&format!("document.querySelector('#stage[data-shape={shape}]')")).await?;
        page.until_true(
            "['replies', 'barriers', 'boosts'].every(name => {
                const box = it => document.querySelector(`[data-widget=${it}]`).getBoundingClientRect();
                return box(name).top >= 0 && box(name).bottom <= box('siege').top;
            })",
        )
        .await?;
    }
    Ok(())
}
