//! The compact layout: how much of the screen it covers, and that it can still be read and played.

use anyhow::Result;
use rampart_tests::events::{chat, tip, with};
use rampart_tests::overlay::OverlayPage;
use rampart_tests::panel::Panel;
use rampart_tests::{Server, eventually};
use serde_json::{Value, json};

const SHAPES: [(u32, u32); 2] = [(1080, 1920), (1920, 1080)];
const LONG_NAME: &str = "Maximiliana_Wolfeschlegelstein";
/// Text of no size is hidden.
const SMALL_TEXT: &str = "[...document.querySelectorAll('#stage *:not(.icon)')].filter(it => {
    const size = parseFloat(getComputedStyle(it).fontSize);
    return size > 0 && size < 22 && it.offsetWidth && [...it.childNodes].some(node => node.data?.trim());
}).map(it => it.outerHTML)";

fn compact(goals: u32) -> Value {
    let goal = |number: u32| json!({"name": format!("Spicy noodle challenge {number}"), "trigger": 25 + number, "health": 90_000, "then": [{"name": "Cosplay stream", "health": 9}]});
    let classes = json!([{"name": "ranger", "crit_percent": 100}]);
    json!({"overlay": {"layout": "compact"}, "barrier": {"goals": Vec::from_iter((0..goals).map(goal)), "classes": classes}})
}

#[tokio::test]
async fn at_rest_it_covers_a_twentieth_of_the_screen_at_most() -> Result<()> {
    let server = Server::start().await;
    let page = OverlayPage::blank().await?;
    for (goals, theme) in [(3, "rampart"), (6, "starhold"), (4, "sugar_keep")] {
        server.set(compact(goals)).await;
        server.set(json!({"overlay": {"theme": theme}})).await;
        for (width, height) in SHAPES {
            page.resize(width, height).await?;
            page.load(&server.overlay_url().await).await?;
            page.until_text(".hint kbd", "!help").await?;
            page.until_readable().await?;
            assert_eq!(page.texts(".strip-goal > h2").await?.len(), goals as usize);
            assert_eq!(page.eval(SMALL_TEXT).await?, json!([]));
            let covered = page.covered_percent().await?;
            println!("{goals} goals at {width}×{height} cover {covered:.2} %");
            assert!((2.0..=5.0).contains(&covered), "{goals} goals at {width}×{height} cover {covered} %");
        }
    }
    Ok(())
}

#[tokio::test]
async fn with_everything_going_on_it_covers_fifteen_percent_at_most_and_says_what_to_type() -> Result<()> {
    let server = Server::with_settings(compact(3)).await;
    server.set(json!({"gathering": {"busy_idle_seconds": 300}})).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    let lines = [
        ("Mira", "!gather mining"),
        ("Pip", "!gather mining"),
        ("Quin", "!gather mining"),
        (LONG_NAME, "!duel challenge ada"),
        ("Ada", "!duel accept"),
    ];
    server.send(chat("Ada", "!class ranger")).await;
    server.ok("POST /api/events", lines.map(|(who, text)| chat(who, text)).into()).await;
    page.until_text(".duel-prompts", "!equip").await?;
    page.until_text(".run-queue", "Quin").await?;
    assert_eq!(page.texts(".run-prompt kbd:first-of-type").await?.len(), 2);

    let mut most: f64 = 0.0;
    for (width, height) in SHAPES {
        page.resize(width, height).await?;
        page.until_readable().await?;
        for asker in ["Bo", "Cy", "Dee"] {
            let asker = format!("{asker}{width}");
            let raid = with(chat(&asker, ""), json!({"type": "raid", "viewers": 4, "text": null}));
            let events = [tip(&asker, 100), tip(LONG_NAME, 26), chat(&asker, "!barriers"), chat(&asker, "!bag"), raid];
            server.ok("POST /api/events", events.into()).await;
            page.until_text(".strip-card:not(.resting) .striker", LONG_NAME).await?;
            most = most.max(page.covered_percent().await?);
        }
        assert_eq!(page.eval(SMALL_TEXT).await?, json!([]));
    }
    println!("a busy screen is {most:.2} % covered");
    assert!((10.0..=15.0).contains(&most), "{most} % is covered");
    page.until_true("!document.querySelector('.strip-card:not(.resting)')").await?;

    server.ok("POST /api/show", json!({"action": "end"})).await;
    page.until_true("document.querySelector('.credits')").await?;
    page.until("the credits alone", async || page.covered_percent().await, |covered| (5.0..=15.0).contains(covered))
        .await?;
    assert_eq!(page.errors().await?, [""; 0]);
    Ok(())
}

#[tokio::test]
async fn on_a_full_screen_a_paid_reaction_and_a_raffles_draw_are_still_seen() -> Result<()> {
    let server = Server::with_settings(compact(3)).await;
    let banner = "Thank you, {player}! That is very kind of you, and the whole castle is cheering for you tonight.";
    let rules = json!([{"when": "payment", "do": [{"banner": banner, "seconds": 60}]}]);
    server.set(json!({"gathering": {"busy_idle_seconds": 300}, "reactions": {"rules": rules}})).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    let lines = [
        ("Mira", "!gather mining"),
        ("Pip", "!gather mining"),
        ("Ada", "!class ranger"),
        (LONG_NAME, "!duel challenge ada"),
        ("Ada", "!duel accept"),
        ("Mod", "!raffle open A poster"),
        ("Mod", "!raffle"),
    ];
    server.ok("POST /api/events", lines.map(|(who, text)| chat(who, text)).into()).await;
    page.until_text(".duel-prompts", "!equip").await?;

    let events = [tip(LONG_NAME, 26), chat("Bo", "!barriers"), chat("Cy", "!bag"), chat("Mod", "!raffle draw")];
    server.ok("POST /api/events", events.into()).await;
    page.until_true("document.querySelector('.paid-for') && document.querySelector('.raffle:not([data-stage=open])')")
        .await?;
    page.until_true("document.querySelector('[data-gives-way]:is([data-widget=duels], [data-widget=runs])')").await?;
    let covered = page.covered_percent().await?;
    assert!(covered <= 15.0, "{covered} % is covered");
    let hidden =
        "document.querySelectorAll(':is([data-widget=reaction], [data-widget=raffle])[data-gives-way]').length";
    assert_eq!(page.eval(hidden).await?, json!(0));
    Ok(())
}

#[tokio::test]
async fn setup_offers_it_and_each_layout_and_shape_has_places_of_its_own() -> Result<()> {
    let server =
        Server::with_settings(json!({"overlay": {"widgets": {"barriers": {"x": 40, "scale_percent": 50}}}})).await;
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    let until_set = async |pointer: &str, wanted: Value| {
        eventually(pointer, async || {
            (server.get("/api/settings").await.pointer(pointer) == Some(&wanted)).then_some(())
        })
        .await;
    };
    panel.open("start/obs").await?;
    panel.press("Compact").await?;
    until_set("/overlay/layout", json!("compact")).await;

    panel.open("overlay").await?;
    panel.until_true("document.querySelector('iframe')?.contentDocument.querySelector('.strip')?.getBoundingClientRect().left < 150").await?;
    panel.press("Vertical").await?;
    panel
        .until_true("document.querySelector('iframe')?.contentDocument.querySelector('[data-shape=tall] .strip')")
        .await?;
    panel.fill("Down", "0\t").await?;
    until_set("/overlay/widgets/barriers/compact_vertical/y", json!(0)).await;
    let barriers = server.get("/api/settings").await["overlay"]["widgets"]["barriers"].take();
    assert_eq!([&barriers["y"], &barriers["vertical"]["y"], &barriers["compact"]["y"]], [&Value::Null; 3]);
    Ok(())
}

#[tokio::test]
async fn the_address_a_raffle_and_a_reaction_keep_to_the_limits_in_every_language() -> Result<()> {
    let apart = "(() => {
        const [strip, address] = ['.strip > .plate', '.join-address'].map(it => document.querySelector(it)?.getBoundingClientRect());
        return strip && address && (strip.right <= address.left || strip.bottom <= address.top)
            && !document.querySelector('[data-widget=join][data-gives-way]');
    })()";
    let page = OverlayPage::blank().await?;
    for language in ["en", "es", "pt-BR", "de"] {
        let server = Server::with_page().await;
        let rules = json!([{"when": "payment", "do": [{"banner": "{player}", "seconds": 60}]}]);
        server.set(compact(3)).await;
        server.set(json!({"language": language, "reactions": {"rules": rules}})).await;
        server.ok("PATCH /api/page", json!({"address": format!("http://{}", server.page_address())})).await;
        server.ok("POST /api/page/check", Value::Null).await;

        for (width, height) in SHAPES {
            page.resize(width, height).await?;
            page.load(&server.overlay_url().await).await?;
            page.until_true(apart).await?;
            page.until_readable().await?;
            let covered = page.covered_percent().await?;
            assert!(covered <= 5.0, "{language} at {width}×{height} covers {covered} % at rest");
        }

        server.send(tip("Mira", 25)).await;
        server.send(chat("Mod", "!raffle open A poster")).await;
        page.until_text("[data-widget=reaction]:not([data-gives-way]) .reaction-banner", "Mira").await?;
        page.until_text("[data-widget=raffle]:not([data-gives-way]) h2", "A poster").await?;
        for (width, height) in SHAPES {
            page.resize(width, height).await?;
            page.until_readable().await?;
            assert_eq!(page.eval(SMALL_TEXT).await?, json!([]), "{language}");
            let covered = page.covered_percent().await?;
            assert!(covered <= 15.0, "{language} at {width}×{height} covers {covered} % when busy");
        }
    }
    Ok(())
}
