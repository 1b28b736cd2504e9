//! Other languages on the overlay, and the streamer's own words in the panel.

use std::collections::BTreeSet;

use anyhow::Result;
use rampart_core::words::{Tag, vocabulary, words_in};
use rampart_tests::Server;
use rampart_tests::events::{chat, tip};
use rampart_tests::overlay::OverlayPage;
use rampart_tests::panel::Panel;
use serde_json::json;

const LAYOUTS: [(&str, u32, u32); 4] =
    [("full", 1920, 1080), ("compact", 1920, 1080), ("compact", 1080, 1920), ("full", 1080, 1920)];
/// Each is about a third of a second.
const LOOKS_AT_A_LAYOUT: usize = 30;

/// Keeps every text that passes, and each fault that lasts longer than anything takes to slide in.
fn watcher() -> String {
    let reading = include_str!("../harness/reading.js");
    format!(
        "(() => {{
            Object.assign(window, {{seen: new Set(), lasting: new Set(), looks: 0}});
            let ages = new Map();
            setInterval(() => {{
                const walker = document.createTreeWalker(document.getElementById('stage'), NodeFilter.SHOW_TEXT);
                while (walker.nextNode()) seen.add(walker.currentNode.data.replace('http://', ''));
                const faults = {reading};
                ages = new Map(faults.map(fault => [fault, (ages.get(fault) ?? 0) + 1]));
                ages.forEach((age, fault) => age > 5 && lasting.add(fault));
                looks++;
            }}, 300);
        }})()"
    )
}

async fn watch(page: &OverlayPage, looks: usize) -> Result<()> {
    page.eval("looks = 0").await?;
    for count in 1..=looks {
        page.until_true(&format!("looks >= {count}")).await?;
    }
    Ok(())
}

async fn the_demo_is_all_in_its_language_with_nothing_cut_off(language: &str) -> Result<()> {
    let server = Server::with_arguments(&["demo", "--language", language]).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    page.eval(&watcher()).await?;
    for (layout, width, height) in LAYOUTS {
        server.set(json!({"overlay": {"layout": layout}})).await;
        page.resize(width, height).await?;
        watch(&page, LOOKS_AT_A_LAYOUT).await?;
        if let Ok(folder) = std::env::var("RAMPART_SCREENSHOTS") {
            page.save_screenshot(format!("{folder}/demo-{language}-{layout}-{width}x{height}.png")).await?;
        }
    }
    for action in ["last_call", "end"] {
        server.ok("POST /api/show", json!({"action": action})).await;
        watch(&page, 10).await?;
    }
    assert_eq!(page.eval("[...lasting]").await?, json!([]));

    let known = vocabulary(language.parse::<Tag>().unwrap());
    let seen: Vec<String> = serde_json::from_value(page.eval("[...seen]").await?)?;
    let strange = BTreeSet::from_iter(seen.iter().filter(|text| words_in(text).any(|word| !known.contains(&word))));
    assert!(seen.len() > 60 && strange.is_empty(), "{strange:#?} among {}", seen.len());
    Ok(())
}

#[tokio::test]
async fn the_spanish_demo_is_all_spanish_with_nothing_cut_off() -> Result<()> {
    the_demo_is_all_in_its_language_with_nothing_cut_off("es").await
}

#[tokio::test]
async fn the_portuguese_demo_is_all_portuguese_with_nothing_cut_off() -> Result<()> {
    the_demo_is_all_in_its_language_with_nothing_cut_off("pt-BR").await
}

#[tokio::test]
async fn the_german_demo_is_all_german_with_nothing_cut_off() -> Result<()> {
    the_demo_is_all_in_its_language_with_nothing_cut_off("de").await
}

#[tokio::test]
async fn an_open_overlay_follows_a_change_of_language_and_draws_names_in_other_scripts() -> Result<()> {
    let server = Server::start().await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    server.set(json!({"language": "de"})).await;
    page.until_text(".barrier", "Karaoke-Lied").await?;
    page.until_text(".barrier", "0,25\u{A0}$").await?;
    for name in ["Жанна", "さくら", "Δάφνη", "ليلى"] {
        server.send(tip(name, 25)).await;
        page.until_feed(&format!("{name} ")).await?;
    }
    // A letter that no font has is drawn like one that Unicode leaves unassigned.
    let missing = "(() => {
        const drawn = letter => {
            const pen = document.createElement('canvas').getContext('2d');
            pen.font = getComputedStyle(document.querySelector('.name')).font;
            pen.fillText(letter, 10, 40);
            return pen.canvas.toDataURL();
        };
        return [...'ЖさΔل'].filter(letter => drawn(letter) == drawn('\\u0378'));
    })()";
    assert_eq!(page.eval(missing).await?, json!([]));
    page.until_readable().await
}

#[tokio::test]
async fn a_streamer_chooses_a_language_rewords_a_line_and_renames_a_command() -> Result<()> {
    let server = Server::start().await;
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    let said = async |typed: &str| server.send(chat("Lucía", typed)).await.to_string();
    panel.open("start/money").await?;
    panel.choose("Your viewers' language", "Español").await?;
    panel.press("Next").await?;
    let goal = async || panel.value("Goal 1").await;
    panel.until("the starter's goal", goal, |goal| goal == "Canción de karaoke").await?;

    panel.open("words").await?;
    panel.fill("Search lines", "ahora juega como propina").await?;
    panel.press("Reword barrier-class-chosen").await?;
    panel.until_text(".line-editor dl", "The viewer").await?;
    panel.fill("Your wording", "{jugador} ficha como ").await?;
    panel.until_text(".line-editor .problem", "there is no placeholder {jugador}").await?;
    panel.press("Save line").await?;
    panel.until_text(".line-editor .problem", "barrier-class-chosen").await?;
    panel.fill("Your wording", "{player} ficha como ").await?;
    panel.press("{class}").await?;
    panel.until_text(".examples", "Mira ficha como Caballero").await?;
    panel.press("Save line").await?;
    panel.until_true("!document.querySelector('.line-editor')").await?;
    assert!(said("!clase mago").await.contains("Lucía ficha como mago"));

    panel.fill("Names of points show", "tienda").await?;
    panel.press("Save").await?;
    panel.until_text(".command-names .problem", "is a name of the command shop").await?;
    panel.fill("Names of points show", "puntuación, score").await?;
    panel.fill("Several", "tuercas").await?;
    panel.press("Built-in jokes").await?;
    panel.save().await?;
    assert!(said("!puntuacion").await.contains("0 tuercas"));
    assert_eq!(server.get("/api/settings").await["words"]["jokes"], false);
    Ok(())
}

#[tokio::test]
async fn settings_that_are_exported_in_one_language_arrive_whole_in_a_room_of_another() {
    let (from, to) = (Server::start().await, Server::start().await);
    let goals = from.get("/api/settings").await["barrier"]["goals"].take();
    let exported = from.set(json!({"language": "es", "barrier": {"goals": goals}})).await;
    to.ok("POST /api/import/settings", exported.clone()).await;
    assert_eq!(to.get("/api/settings").await, exported);

    // A null language is English, and the names that the file states still stand.
    to.ok("POST /api/import/settings", json!({"language": null, "barrier": exported["barrier"]})).await;
    let settings = to.get("/api/settings").await;
    assert_eq!([&settings["language"], &settings["barrier"]], [&json!("en"), &exported["barrier"]]);
}

#[tokio::test]
async fn the_viewers_page_comes_in_the_phones_language_or_else_the_rooms() -> Result<()> {
    let server = Server::with_page().await;
    server.set(json!({"language": "es"})).await;
    for (wish, language) in [("de-AT,de;q=0.9", "de"), ("pt-PT", "pt-BR"), ("fr", "es")] {
        let request =
            rampart_tests::http().get(format!("http://{}/", server.page_address())).header("accept-language", wish);
        let page = request.send().await?.text().await?;
        assert!(page.contains(&format!("lang=\"{language}\"")), "{wish}");
    }
    Ok(())
}

#[tokio::test]
async fn a_line_being_reworded_outlasts_a_change_of_the_rooms_language() -> Result<()> {
    let server = Server::start().await;
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel.open("words").await?;
    panel.fill("Search lines", "barrier-class-chosen").await?;
    panel.press("Reword barrier-class-chosen").await?;
    panel.fill("Your wording", "{player} signs up").await?;
    server.set(json!({"language": "de"})).await;
    panel.until_true("document.querySelector('.line-filters select').value == 'de'").await?;
    panel.press("Save line").await?;
    panel.until_true("!document.querySelector('.line-editor')").await?;
    assert_eq!(server.get("/api/settings").await["words"]["lines"]["en"]["barrier-class-chosen"], "{player} signs up");
    Ok(())
}
