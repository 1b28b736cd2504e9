//! Every game, played to its end by buttons at 390 × 844.

use anyhow::Result;
use fantoccini::key::Key;
use rampart_tests::events::chat;
use rampart_tests::phone::PhonePage;
use rampart_tests::{Server, eventually};
use serde_json::json;

const RUN_OVER: &str = "[data-section=run-next]";

/// Makes a move again and again, until there is something that matches `end`.
async fn play_until(page: &PhonePage, end: &str, make_move: impl AsyncFn() -> Result<bool>) -> Result<()> {
    let play = async || Ok(page.has(end).await? || make_move().await.map(|_| false)?);
    page.until(end, play, |is_over| *is_over).await.map(drop)
}

async fn put_run_away(page: &PhonePage) -> Result<()> {
    page.until_text("[data-section=run-earned]", "XP").await?;
    page.check_fit().await?;
    page.press(RUN_OVER, "Done").await
}

#[tokio::test]
async fn a_mining_run_goes_on_across_a_restart_and_its_loot_is_sold_for_a_tool() -> Result<()> {
    let mut server = Server::with_page().await;
    let mut gathering = server.get("/api/settings").await["gathering"].take();
    let place = &mut gathering["activities"][0]["locations"][0];
    (place["grid"], place["conditions"]) = (json!({"tries": 4, "finds": 15, "hazards": 1}), json!([]));
    for item in gathering["items"].as_array_mut().unwrap().iter_mut().filter(|item| item["shop_price"] == 0) {
        item["price"] = 5000.into();
    }
    server.set(json!({"gathering": gathering})).await;
    let page = PhonePage::signed_in(&server, "Mira").await?;
    page.check_fit().await?;
    page.press(".tiles", "Mining").await?;
    page.until_text("[data-section=run-haul]", "tries left").await?;
    page.check_fit().await?;

    server.restart_on_same_page().await;
    play_until(&page, RUN_OVER, async || page.try_press(".board", "").await).await?;
    // The one hazard may have come first.
    while !page.has("[data-section=run-haul] .figure").await? {
        page.press(RUN_OVER, "Again").await?;
        page.until_true("document.querySelector('.board')").await?;
        play_until(&page, RUN_OVER, async || page.try_press(".board", "").await).await?;
    }
    put_run_away(&page).await?;

    page.press("nav", "Bag").await?;
    page.press("main", "Sell all loot").await?;
    page.press("dialog", "Yes").await?;
    page.until_text("[data-section=bag]", "Gather to fill it").await?;
    page.press("[data-section=shop]", "").await?;
    page.check_fit().await?;
    page.press("dialog", "Yes").await?;
    page.until_text("[data-section=shop]", "Owned").await?;
    page.check_fit().await
}

#[tokio::test]
async fn fishing_and_foraging_are_played_to_their_ends() -> Result<()> {
    let server = Server::with_page().await;
    let mut activities = server.get("/api/settings").await["gathering"]["activities"].take();
    for activity in activities.as_array_mut().unwrap() {
        let place = &mut activity["locations"][0];
        (place["timing"]["attempts"], place["find_it"]["rounds"], place["conditions"]) =
            (1.into(), 1.into(), json!([]));
        (place["timing"]["window_ms"], place["find_it"]["seconds"]) = (20_000.into(), 30.into());
    }
    server.set(json!({"gathering": {"activities": activities}})).await;
    let page = PhonePage::signed_in(&server, "Mira").await?;

    page.press(".tiles", "Fishing").await?;
    let answer = async || {
        let pull = page.texts(".scene h2").await?.concat();
        match ["left", "right"].into_iter().position(|side| pull.contains(side)) {
            Some(side) => page.try_press(".moves", ["Left", "Right"][side]).await,
            None => page.try_press("[data-section=run-moves] :is(.blue, .orange)", "").await,
        }
    };
    play_until(&page, RUN_OVER, answer).await?;
    assert!(page.has("[data-section=run-haul] .figure").await?);
    put_run_away(&page).await?;

    page.press(".tiles", "Foraging").await?;
    let spot = async || match page.texts(".scene li + li .icon").await?.pop().filter(|it| !it.is_empty()) {
        Some(target) => page.try_press(".board", &target).await,
        None => Ok(false),
    };
    play_until(&page, RUN_OVER, spot).await?;
    assert!(page.has("[data-section=run-haul] .figure").await?);
    put_run_away(&page).await?;
    assert_eq!(page.errors().await?, [""; 0]);
    Ok(())
}

#[tokio::test]
async fn a_viewer_on_the_page_duels_one_in_chat_to_the_end() -> Result<()> {
    let server = Server::with_page().await;
    let page = PhonePage::signed_in(&server, "Mira").await?;
    server.send(chat("Pip", "!challenge mira")).await;
    page.until_text(".pinned", "Pip challenges you").await?;
    page.check_fit().await?;
    page.press(".pinned", "Accept").await?;
    for slot in ["Weapon", "Armour"] {
        page.press("[data-section=duel-gear]", slot).await?;
        page.press("dialog", "Choose").await?;
    }
    page.check_fit().await?;
    page.press("[data-section=duel-ready]", "Ready").await?;
    server.send(chat("Pip", "!equip weapon 1 armour 1")).await;
    server.send(chat("Pip", "!ready")).await;
    page.press("[data-section=duel-moves]", "Attack").await?;
    page.until_text("[data-section=duel-moves] .marked", "Locked in").await?;
    page.check_fit().await?;

    let round = async || {
        server.send(chat("Pip", "!attack")).await;
        page.try_press("[data-section=duel-moves]", "Attack").await
    };
    play_until(&page, "[data-section=duel-next]", round).await?;
    let verdict = page.until_text(".versus h2", "").await?;
    assert!(["You win!", "You lose"].contains(&verdict.as_str()), "{verdict}");
    page.press("main", "Done").await?;
    page.until_text("main", "Challenge someone").await?;
    assert_eq!(page.errors().await?, [""; 0]);
    Ok(())
}

#[tokio::test]
async fn a_viewer_aims_chooses_a_class_plays_by_keyboard_sees_their_standing_and_signs_out() -> Result<()> {
    let server = Server::with_page().await;
    server.send(chat("Pip", "hello")).await;
    let page = PhonePage::signed_in(&server, "Mira").await?;
    page.press("[data-section=goals] li + li", "Aim here").await?;
    page.until_text("[data-section=goals] li + li", "Aimed").await?;

    page.until_true("document.querySelector('[data-section=social] button')").await?;
    page.eval("document.querySelector('[data-section=social] button').focus()").await?;
    page.active_element().await?.send_keys(&Key::Enter).await?;
    page.until_text("dialog[open] .people", "Pip").await?;
    page.check_fit().await?;
    page.eval("document.querySelector('dialog input').focus()").await?;
    page.active_element().await?.send_keys(&format!("pip{}", Key::Enter)).await?;
    page.until_text(".toast", "Pip").await?;
    page.until_text("[data-section=social]", "Wait ").await?;

    page.press("nav", "Hero").await?;
    page.press("[data-section=classes] li + li", "Choose").await?;
    let chosen = "[data-section=classes] li + .marked";
    play_until(&page, chosen, async || page.try_press("dialog", "Choose").await).await?;
    page.check_fit().await?;

    server.send(chat("Manager", "!points add mira 500")).await;
    page.press("nav", "Boards").await?;
    page.until_text("[data-section=board-0] .marked", "Mira").await?;
    page.check_fit().await?;

    server.send(chat("Mod", "!games pause")).await;
    page.until_text("header", "Paused").await?;
    page.refresh().await?;
    page.until_text(".tiles [aria-disabled=true]", "Mining").await?;
    page.press("nav", "Hero").await?;
    page.press("main", "Sign out").await?;
    page.press("dialog", "Sign out").await?;
    page.until_text(".to-type kbd", "!play ").await?;
    page.check_fit().await?;
    assert_eq!(page.errors().await?, [""; 0]);
    Ok(())
}

#[tokio::test]
async fn the_demo_is_tried_without_a_chat_in_the_phones_own_language() -> Result<()> {
    let server = Server::with_arguments(&["demo", "--play-listen", "127.0.0.1:0"]).await;
    let page = PhonePage::open(&server).await?;
    page.devtools("Emulation.setUserAgentOverride", json!({"userAgent": "phone", "acceptLanguage": "de-AT"})).await?;
    page.refresh().await?;
    page.press("main", "Ohne Chat ausprobieren").await?;
    page.until_text(".welcome", "Du spielst als").await?;
    page.until_text("[data-section=gather]", "Sammeln").await?;
    page.check_fit().await?;
    page.press(".welcome", "Bin ich nicht").await?;
    eventually("a new code", async || page.has(".to-type").await.ok()?.then_some(())).await;
    Ok(())
}
