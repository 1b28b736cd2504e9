//! Gathering, played by chat from what the overlay shows.

use anyhow::Result;
use rampart_tests::events::chat;
use rampart_tests::overlay::OverlayPage;
use rampart_tests::{ADMIN_TOKEN, Server};
use reqwest::{Method, StatusCode};
use serde_json::{Value, json};

/// One activity whose only loot is rare, with windows that outlast a slow machine.
async fn serving(minigame: &str) -> Server {
    let location = json!({
        "name": "Deep Pit",
        "loot": [{"item": "pearl"}],
        "grid": {"tries": 16, "finds": 8, "hazards": 1},
        "timing": {"attempts": 2, "window_ms": 30_000},
        "find_it": {"rounds": 2, "seconds": 60},
    });
    Server::with_settings(json!({"gathering": {
        "activities": [{"name": "Dig", "minigame": minigame, "locations": [location]}],
        "items": [{"name": "Pearl", "emoji": "🦪", "rarity": "rare", "price": 10}],
        "busy_idle_seconds": 300,
        "tuning": {"pull_seconds": 60},
    }}))
    .await
}

async fn watch(server: &Server) -> Result<OverlayPage> {
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    page.execute(ENDINGS, Vec::new()).await?;
    Ok(page)
}

/// Keeps each reveal and result, since a slow test could look too late to see one.
const ENDINGS: &str = "new MutationObserver(() => document.querySelectorAll('.run-haul li, .run-result')
    .forEach(node => passed.push(node.cloneNode(true)))).observe(document, {childList: true, subtree: true})";

/// Types a command that must be applied, and waits until the overlay shows its effect.
async fn play(server: &Server, page: &OverlayPage, who: &str, text: &str) -> Result<()> {
    let result = server.send(chat(who, text)).await;
    assert_eq!(result["status"], "applied", "{result}");
    page.until_seq(result["seq"].as_u64().unwrap()).await
}

async fn tiles(page: &OverlayPage, condition: &str) -> Result<Vec<String>> {
    let names =
        format!("[...document.querySelectorAll('.tile')].filter(tile => {condition}).map(tile => tile.dataset.tile)");
    Ok(serde_json::from_value(page.eval(&names).await?)?)
}

async fn is_running(server: &Server) -> bool {
    server.get("/api/state").await["runs"] != json!([])
}

async fn pearls(server: &Server) -> u64 {
    server.get("/api/players/shop/fern").await["bag"][0]["amount"].as_u64().unwrap_or(0)
}

async fn assert_two_pearls_revealed(server: &Server, page: &OverlayPage) -> Result<()> {
    assert!(!is_running(server).await);
    assert_eq!(pearls(server).await, 2);
    assert_eq!(page.until_passed("li[data-rarity]", "Pearl").await?, "🦪Pearl×2rare");
    assert_eq!(page.until_passed(".run-result", "Fern").await?, "Fern🦪2+20 XP");
    page.until_true("!document.querySelector('.run, .run-result')").await?;
    assert_eq!(page.errors().await?, [""; 0]);
    Ok(())
}

#[tokio::test]
async fn a_grid_is_played_to_its_end() -> Result<()> {
    let server = serving("grid").await;
    let page = watch(&server).await?;
    play(&server, &page, "Fern", "!gather dig").await?;
    page.until_text(".run h2", "Fern is gathering").await?;
    page.until_text(".run-prompt", "!pick B3").await?;
    assert_eq!(page.texts(".run-board > b").await?.concat(), "ABCD1234");
    assert_eq!(page.texts(".run-bolts .spent").await?.len(), 1);

    let mut found = 0;
    for tile in tiles(&page, "true").await? {
        let reply = server.send(chat("Fern", &format!("!pick {}", tile.to_lowercase()))).await;
        let said = reply["replies"][0]["text"].as_str().unwrap();
        found += u64::from(said.starts_with("Fern: Found"));
        if !is_running(&server).await {
            assert_eq!(pearls(&server).await, if said.contains("Hazard!") { found.div_ceil(2) } else { 8 });
            break;
        }
        let state = if said.starts_with("Fern: Found") { "found" } else { "empty" };
        page.until_true(&format!("document.querySelector('[data-tile={tile}][data-state={state}]')")).await?;
    }
    assert!(!is_running(&server).await);
    page.until_passed(".run-result", "+20 XP").await.map(drop)
}

#[tokio::test]
async fn a_timing_run_is_played_to_its_end() -> Result<()> {
    let server = serving("timing").await;
    let page = watch(&server).await?;
    play(&server, &page, "Fern", "!gather").await?;
    // Each attempt is the signal and a rare find's two pulls.
    for _ in 0..6 {
        let command = page.until_text(".run-prompt", "Type").await?.replace("Type ", "");
        let beat = if command == "!now" { "signal" } else { &command[1..] };
        page.until_true(&format!(
            "document.querySelector('[data-beat={beat}]') && document.querySelector('.run-timer.shown')"
        ))
        .await?;
        play(&server, &page, "Fern", &command).await?;
    }
    assert_two_pearls_revealed(&server, &page).await
}

#[tokio::test]
async fn a_find_it_run_is_played_to_its_end_through_a_restart() -> Result<()> {
    let mut server = serving("find_it").await;
    let page = watch(&server).await?;
    play(&server, &page, "Fern", "!gather").await?;
    for round in ["Round 1 of 2", "Round 2 of 2"] {
        page.until_text(".run-progress", round).await?;
        let [wrong, target] =
            [tiles(&page, "tile.textContent != '🦪'").await?, tiles(&page, "tile.textContent == '🦪'").await?];
        assert_eq!((wrong.len(), target.len()), (15, 1));
        play(&server, &page, "Fern", &format!("!pick {}", wrong[0])).await?;
        page.until_text(".run-status", "Not there! Find 🦪").await?;
        server.restart().await;
        play(&server, &page, "Fern", &format!("!pick {}", target[0])).await?;
    }
    // The restarts are in the console, as sockets that could not connect.
    page.errors().await?;
    assert_eq!(server.get("/api/players/shop/fern").await["skills"]["dig"]["xp"], 20);
    assert_two_pearls_revealed(&server, &page).await
}

#[tokio::test]
async fn further_runs_wait_in_view_and_every_card_fits_the_slot() -> Result<()> {
    let server = serving("grid").await;
    let page = watch(&server).await?;
    for who in ["Fern", "<b>Bo</b> with a very long name indeed", "Cy", "Dee"] {
        play(&server, &page, who, "!gather").await?;
        page.until_true(
            "[...document.querySelectorAll('.runs > *')].every(part => part.offsetLeft == 0
                && part.offsetTop + part.offsetHeight <= part.parentNode.offsetHeight)",
        )
        .await?;
    }
    page.until_text(".run-queue", "Dee").await?;
    page.until_text(".run h2", "<b>Bo</b>").await?;
    assert_eq!(server.get("/api/players/shop/dee").await["energy"], json!({"dig": 10}));

    play(&server, &page, "Fern", "!leave").await?;
    page.until_text(".run h2", "Dee").await?;
    assert_eq!(server.get("/api/players/shop/dee").await["energy"], json!({"dig": 9}));
    Ok(())
}

#[tokio::test]
async fn six_cards_stay_in_their_column() -> Result<()> {
    let server = serving("grid").await;
    server.set(json!({"gathering": {"cards": 6}})).await;
    let page = watch(&server).await?;
    for who in 0..7 {
        play(&server, &page, &format!("Digger{who}"), "!gather").await?;
        page.until_true(
            "[...document.querySelectorAll('.runs > *')].every(part => part.offsetLeft >= 0
                && part.offsetLeft + part.offsetWidth <= 340 && part.offsetTop + part.offsetHeight <= 550)",
        )
        .await?;
    }
    assert_eq!(page.texts(".run").await?.len(), 6);
    Ok(())
}

#[tokio::test]
async fn the_api_and_the_socket_show_a_run_and_none_of_its_tiles() {
    let server = Server::start().await;
    let mut socket = server.overlay_socket().await;
    let result = server.send(chat("Fern", "!gather mining")).await;
    let frames = socket.frames_until(&result["seq"]).await;
    assert_eq!(frames.last().unwrap()["view"]["runs"]["cards"][0]["field"], json!({"tiles": vec!["hidden"; 16]}));
    assert_eq!(
        server.get("/api/state").await["runs"],
        json!([{"id": result["seq"], "player": "Fern", "activity": "mining", "location": "Old Quarry", "minigame": "grid", "finds": 0}])
    );
    assert_eq!(
        server.get("/api/players/shop/fern").await["energy"],
        json!({"mining": 9, "fishing": 10, "foraging": 10})
    );
}

async fn import(server: &Server, query: &str, file: Vec<u8>) -> (StatusCode, Value) {
    let request = server.request(Method::POST, &format!("/api/gathering/pack{query}")).bearer_auth(ADMIN_TOKEN);
    let response = request.body(file).send().await.unwrap();
    (response.status(), response.json().await.unwrap())
}

#[tokio::test]
async fn a_pack_moves_between_servers_however_it_was_saved() {
    let (theirs, ours) = (serving("grid").await, Server::start().await);
    let pack = theirs.get("/api/gathering/pack").await;
    let text = format!("\u{FEFF}{pack:#}").replace('\n', "\r\n");

    let (_, added) = import(&ours, "", text.clone().into()).await;
    assert_eq!((&added["activities"][0]["id"], &added["activities"][3]), (&json!("mining"), &pack["activities"][0]));
    let utf_16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(import(&ours, "?mode=replace", utf_16).await, (StatusCode::OK, pack));
    assert_eq!(ours.send(chat("Fern", "!gather dig")).await["status"], "applied");

    let starter = ours.get("/api/gathering/pack/classic-fantasy").await;
    assert_eq!(import(&ours, "?mode=replace", starter.to_string().into()).await.1, starter);
}

#[tokio::test]
async fn a_bad_pack_is_refused_and_changes_nothing() {
    let server = Server::start().await;
    let before = server.get("/api/gathering/pack").await;
    let lootless = json!({"activities": [{"name": "Baking", "locations": [{"name": "Oven"}]}]});
    for (file, cause) in [
        (lootless.to_string().into_bytes(), "activities[0].locations[0].loot: Oven has an empty loot table"),
        (b"{\"items\": [{\"name\": \"Cr\xE8me\"}]}".to_vec(), "not UTF-8"),
        (Vec::new(), "not a pack's JSON file"),
    ] {
        let (status, answer) = import(&server, "", file).await;
        assert!(status == StatusCode::BAD_REQUEST && answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
    assert_eq!(server.get("/api/gathering/pack").await, before);
}
