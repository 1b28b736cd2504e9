//! A show's credits on the overlay, and the Shows page.

use anyhow::Result;
use rampart_tests::Server;
use rampart_tests::events::{chat, steady_battle, tip, with};
use rampart_tests::overlay::OverlayPage;
use rampart_tests::panel::Panel;
use serde_json::json;

/// Mira breaks the goal, and Ada gives the most and wins the crown.
async fn evening() -> Server {
    let server = Server::with_settings(steady_battle()).await;
    server.set(json!({"barrier": {"goals": [{"name": "Karaoke song", "trigger": 25, "health": 20}]}})).await;
    for (name, dollars) in [("Mira", 1), ("Ada", 50), ("Troll", 2)] {
        server.send(with(tip(name, dollars), json!({"currency": "USD"}))).await;
    }
    server
}

#[tokio::test]
async fn credits_follow_the_last_call_outlast_a_reload_obey_moderators_and_go_with_the_next_show() -> Result<()> {
    let mut server = evening().await;
    let url = server.overlay_url().await;
    let page = OverlayPage::open(&url).await?;
    server.set(json!({"show": {"last_call_seconds": 1}})).await;
    server.ok("POST /api/show", json!({"action": "last_call"})).await;
    page.until_text(".credits-totals", "$53").await?;
    assert_eq!(page.texts(".credits-supporter .name").await?, ["Ada", "Troll", "Mira"]);
    assert_eq!(page.texts(".credits-crown .name, .credits-goal .name").await?, ["Ada", "Karaoke song", "Mira"]);

    server.send(chat("Mod", "!games hide troll")).await;
    page.until_text(".credits-more", "and 1 more").await?;
    server.restart().await;
    page.load(&url).await?;
    page.until_text(".credits-more", "and 1 more").await?;
    assert_eq!(page.texts(".credits-supporter .name").await?, ["Ada", "Mira"]);
    let newest = server.get("/api/tips").await["tips"][0]["seq"].take();
    server.ok(&format!("POST /api/tips/{newest}"), json!({"action": "void"})).await;
    page.until_text(".credits-totals", "$51").await?;

    server.ok("POST /api/show", json!({"action": "start", "barriers": "reset"})).await;
    page.until_true("!document.querySelector('.credits')").await?;
    server.ok("POST /api/events", (0..40).map(|number| tip(&format!("Fan{number}"), 1)).collect()).await;
    server.ok("POST /api/show", json!({"action": "end"})).await;
    page.until_text(".credits-window.rolling", "Fan39").await.map(drop)
}

#[tokio::test]
async fn an_open_shows_page_stays_current_and_leads_to_earlier_shows() -> Result<()> {
    let server = evening().await;
    let panel = Panel::signed_in(&server, "Marlow", "moderator").await?;
    panel.press("Shows").await?;
    panel.until_text(".show-figures", "$53").await?;
    panel.until_text(".show-cards", "Broken by Mira").await?;

    server.ok("POST /api/show", json!({"action": "end"})).await;
    server.ok("POST /api/show", json!({"action": "start", "barriers": "reset"})).await;
    server.send(with(tip("Mira", 106), json!({"currency": "USD"}))).await;
    panel.until_text(".show-figures", "▲ 100%").await?;
    panel.until_text(".show-figures", "0 new · 1 returning").await?;
    panel.eval("document.querySelector('.show-list li:last-child a').click()").await?;
    panel.until_text(".show-figures", "3 new · 0 returning").await?;
    panel.resize(390, 844).await?;
    panel.until_true("document.documentElement.scrollWidth <= innerWidth").await?;

    panel.open("players").await?;
    panel.choose("Order", "Most shows").await?;
    panel.until_true("document.querySelector('tbody td')?.textContent == '2'").await?;
    Ok(())
}
