//! Nothing on the overlay is cut off or too faint, and every card says what to type.

use anyhow::Result;
use rampart_tests::Server;
use rampart_tests::events::{chat, tip};
use rampart_tests::overlay::OverlayPage;
use serde_json::{Value, json};

const LONG_NAME: &str = "Maximiliana_Wolfeschlegelstein";

/// One activity of each minigame, with the longest wording allowed and windows that outlast a slow machine.
fn wordy_activities() -> Value {
    let long = "Look very carefully for a big";
    let wording = json!({"search": long, "choose": long, "waiting": long, "doing": "catching bugs"});
    let location = json!({
        "name": "The Whispering Meadows",
        "loot": [{"item": "moth"}],
        "timing": {"window_ms": 30_000},
        "find_it": {"seconds": 60},
    });
    let activities = [("Bug catching", "find_it"), ("Digging", "grid"), ("Angling", "timing")].map(|(name, minigame)| {
        json!({"name": name, "emoji": ":butterfly:", "minigame": minigame, "wording": wording, "locations": [location]})
    });
    json!({"activities": activities, "items": [{"name": "Moth", "emoji": "🦋", "price": 3}], "busy_idle_seconds": 300, "cards": 6})
}

#[tokio::test]
async fn every_run_card_shows_its_command_its_activity_and_what_to_find() -> Result<()> {
    let server = Server::with_settings(json!({"gathering": wordy_activities()})).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    let seen = |selector: &str| {
        format!("[...document.querySelectorAll('{selector}')].filter(it => it.offsetWidth > 20).length")
    };
    let players = [LONG_NAME, "Bo", "Cy", "Dee", "Eve", "Flo"];
    for (count, (who, activity)) in (1..).zip(players.into_iter().zip(["bug catching", "digging", "angling"].repeat(2)))
    {
        server.send(chat(who, &format!("!gather {activity}"))).await;
        page.until_true(&format!("{} == {count}", seen(".run-prompt kbd:first-of-type"))).await?;
        page.until_true(&format!("{} == {count}", seen(".run header > .icon[style*=basket]"))).await?;
        page.until_true(&format!("{} > 0", seen(".seeking .icon"))).await?;
        page.until_readable().await?;
    }
    assert_eq!(page.texts(".seeking .icon").await?[0], "🦋");
    page.until_text(".run-note", "Bug catching 1 · The Whispering Meadows").await?;

    for who in ["Al", &LONG_NAME.replace('M', "W")] {
        server.send(chat(who, "!gather digging")).await;
    }
    page.until_text(".run-queue", "Waximiliana").await?;
    page.until_readable().await?;

    server.ok("POST /api/events", json!([chat("Al", "!leave"), chat(&LONG_NAME.replace('M', "W"), "!leave")])).await;
    server.ok("POST /api/events", json!([chat(LONG_NAME, "!leave"), chat("Mod", "!games pause")])).await;
    page.until_text(".over .run-prompt", "!gather bug catching").await?;
    page.until_readable().await
}

#[tokio::test]
async fn a_busy_screen_can_be_read_in_every_theme_and_shape_and_on_light_plates() -> Result<()> {
    let server = Server::start().await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    let lines = [
        ("Mira", "!gather mining"),
        ("Pip", "!gather fishing"),
        ("Ada", "!class ranger"),
        (LONG_NAME, "!duel challenge ada"),
        ("Ada", "!duel accept"),
        ("Ada", "!equip longsword, plate"),
        (LONG_NAME, "!equip oak staff, robe"),
        ("Ada", "!ready"),
        (LONG_NAME, "!ready"),
    ];
    let events = lines.map(|(who, text)| chat(who, text)).into_iter().chain([tip("Ada", 25), tip("Mira", 100)]);
    server.ok("POST /api/events", events.collect()).await;
    page.until_text(".duel-prompts", "Defending adds").await?;

    for (theme, plate) in
        [("rampart", ""), ("starhold", ""), ("sugar_keep", ""), ("rampart", "#fff"), ("starhold", "#f7c6d9")]
    {
        server.set(json!({"overlay": {"theme": theme, "colours": {"plate": plate}}})).await;
        page.until_true(&format!("document.documentElement.dataset.theme == '{theme}'")).await?;
        for (width, height) in [(1080, 1920), (1920, 1080)] {
            page.resize(width, height).await?;
            page.until_readable().await?;
        }
    }
    Ok(())
}

#[tokio::test]
async fn a_burst_of_sales_shows_every_one() -> Result<()> {
    let location = json!({"name": "Pit", "loot": [{"item": "stone"}], "grid": {"tries": 1, "finds": 15, "hazards": 1}});
    let server = Server::with_settings(json!({"gathering": {
        "activities": [{"name": "Dig", "minigame": "grid", "locations": [location]}],
        "items": [{"name": "Stone", "price": 2}],
        "cards": 6,
    }}))
    .await;
    let sellers = ["Ada", "Bo", "Cy", "Dee", "Eve", "Flo"];
    for who in sellers {
        // One pick in sixteen is the hazard.
        for _ in 0..5 {
            server.ok("POST /api/events", json!([chat(who, "!gather"), chat(who, "!pick a1")])).await;
        }
    }
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    server.ok("POST /api/events", sellers.map(|who| chat(who, "!sell all")).into()).await;
    for who in sellers {
        page.until_feed(&format!("{who} sells Stone")).await?;
    }
    Ok(())
}
