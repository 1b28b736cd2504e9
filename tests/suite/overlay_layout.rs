//! Where widgets go, and how the streamer's settings dress them.

use anyhow::Result;
use rampart_tests::overlay::OverlayPage;
use rampart_tests::{Server, http};
use serde_json::{Value, json};

/// The credits and a reaction are left out, since they take the middle for a while, and so is the siege, for which the
/// others make room.
const BOXES: &str = "[...document.querySelectorAll('.slot')]
    .filter(slot => !['credits', 'reaction', 'siege'].includes(slot.dataset.widget))
    .map(slot => Object.assign(slot.getBoundingClientRect().toJSON(), {name: slot.dataset.widget}))";

/// Waits until no slot is left of which `fault`, a JavaScript test of `box`, holds.
async fn until_no_slot(page: &OverlayPage, fault: &str) -> Result<()> {
    let faulty = format!("{BOXES}.filter(box => {fault})");
    page.until(fault, async || page.eval(&faulty).await, |faulty| *faulty == json!([])).await.map(drop)
}

#[tokio::test]
async fn up_to_six_barriers_fit_any_source_without_touching_another_widget() -> Result<()> {
    let server = Server::start().await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    let outside = "box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight";
    // A reply is meant to cover the hint, and the last call and a raffle have the duel's place until there is one.
    // A raid's banner steps aside only once the catapult is loaded.
    let overlaps = format!(
        "{BOXES}.some(other => other.name != box.name && !['hint,replies', 'duels,last_call', 'duels,raffle', 'last_call,raffle', 'catapult,raid'].includes([box.name, other.name].sort().join())
            && other.left < box.right && box.left < other.right
            && other.top < box.bottom && box.top < other.bottom)"
    );
    for count in [3, 4, 6] {
        let goals =
            (1..=count).map(|goal| json!({"name": "A goal with a rather long name", "trigger": goal, "health": 9}));
        server.set(json!({"barrier": {"goals": Value::from_iter(goals)}})).await;
        page.until_true(&format!("document.querySelectorAll('.barrier').length == {count}")).await?;
        for (width, height) in [(800, 600), (1080, 1920), (640, 360), (3440, 1440), (1000, 1001), (1920, 1080)] {
            page.resize(width, height).await?;
            until_no_slot(&page, &format!("{outside} || {overlaps}")).await?;
        }
    }
    // A raid's banner and the catapult are there for a while, the QR code only with a public address, and only a stack
    // of several replies rises above the hint.
    let in_the_middle =
        "!['raid', 'catapult', 'join'].includes(box.name) && box.right > 385 && box.left < 1535 && box.bottom > 185
        && box.top < (box.name == 'replies' ? 860 : 995)";
    until_no_slot(&page, in_the_middle).await
}

#[tokio::test]
async fn each_shape_has_its_own_places_and_no_size_leaves_the_screen() -> Result<()> {
    let server = Server::start().await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    let vertical = json!({"x": 0, "y": 100, "scale_percent": 150});
    server.set(json!({"overlay": {"widgets": {"feed": {"x": 50, "y": 0, "vertical": vertical}}}})).await;
    until_no_slot(&page, "box.name == 'feed' && (box.left != 788 || box.top != 24 || box.width != 344)").await?;
    page.resize(1080, 1920).await?;
    until_no_slot(&page, "box.name == 'feed' && (box.left != 24 || box.bottom != 1896 || box.width != 516)").await?;

    let mut widgets = server.get("/api/settings").await["overlay"]["widgets"].take();
    for widget in widgets.as_object_mut().unwrap().values_mut() {
        (widget["scale_percent"], widget["vertical"]["scale_percent"]) = (json!(200), json!(200));
    }
    server.set(json!({"overlay": {"widgets": widgets}})).await;
    for (width, height) in [(1080, 1920), (1920, 1080)] {
        page.resize(width, height).await?;
        until_no_slot(&page, "box.name == 'runs' && box.width < 600").await?;
        until_no_slot(&page, "box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight")
            .await?;
    }
    Ok(())
}

#[tokio::test]
async fn the_address_picks_widgets_and_a_lone_one_fills_its_source() -> Result<()> {
    let server = Server::with_settings(json!({"overlay": {"widgets": {"feed": {"enabled": false}}}})).await;
    let url = server.overlay_url().await;
    let page = OverlayPage::open(&url).await?;
    let names = format!("{BOXES}.map(box => box.name).sort()");
    assert!(!page.eval(&names).await?.to_string().contains("feed"));

    page.load(&format!("{url}&widgets=Barrier, feed,nonsense")).await?;
    assert_eq!(page.eval(&names).await?, json!(["barriers", "feed"]));

    page.resize(800, 600).await?;
    page.load(&format!("{url}&widgets=barriers")).await?;
    until_no_slot(&page, "box.name != 'barriers' || box.width < 740 || box.left < 0 || box.right > 800").await
}

#[tokio::test]
async fn a_theme_own_colours_and_places_apply_without_a_reload() -> Result<()> {
    let server = Server::start().await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    let widgets = json!({"boosts": {"x": 100, "y": 0, "scale_percent": 50}});
    let look =
        json!({"theme": "starhold", "colours": {"accent": "#abcdef"}, "css": "h2 { color: red }", "widgets": widgets});
    server.set(json!({"overlay": look})).await;

    let style = |selector, property| format!("getComputedStyle(document.querySelector('{selector}')).{property}");
    page.until_true(&format!("{}.includes('starhold/ward-intact')", style(".current", "backgroundImage"))).await?;
    assert_eq!(page.eval(&style(".hint kbd", "color")).await?, "rgb(171, 205, 239)");
    assert_eq!(page.eval(&style(".barrier h2", "color")).await?, "rgb(255, 0, 0)");
    until_no_slot(&page, "box.name == 'boosts' && (box.right != 1896 || box.top != 24 || box.width != 180)").await?;

    server.set(json!({"overlay": {"theme": "sugar_keep"}})).await;
    page.until_true("performance.getEntriesByType('resource').filter(art => /sugar_keep.(ward|gate|wall)/.test(art.name)).length == 15")
        .await?;
    assert_eq!(page.errors().await?, [""; 0]);
    Ok(())
}

#[tokio::test]
async fn the_page_is_never_cached_and_its_assets_are_for_good() -> Result<()> {
    let server = Server::start().await;
    let get = async |path: &str| http().get(server.url(path)).header("accept-encoding", "gzip").send().await;
    let page = http().get(server.url("/overlay")).send().await?;
    assert_eq!(page.headers()["cache-control"], "no-store");
    assert!(page.headers()["content-security-policy"].to_str()?.starts_with("default-src 'self';"));
    let build = server.overlay_socket().await.next().await.unwrap()["build"].take();
    let build = build.as_str().unwrap();
    assert!(page.text().await?.contains(&format!("/assets/{build}/css/bundles/overlay.css")));

    let module = get(&format!("/assets/{build}/code/overlay_bg.wasm")).await?;
    assert_eq!(module.headers()["content-type"], "application/wasm");
    assert!(module.headers()["cache-control"].to_str()?.contains("immutable"));
    let styles = format!("/assets/{build}/css/bundles/overlay.css");
    assert_eq!(get(&styles).await?.headers()["content-encoding"], "gzip");
    for refusal in ["identity", "br, gzip;q=0"] {
        let plain = http().get(server.url(&styles)).header("accept-encoding", refusal).send().await?.text().await?;
        assert!(plain.contains("url(../../art/effects/burst.svg)") && !plain.contains("@import"), "{refusal}");
    }
    assert_eq!(get("/assets/older/css/bundles/overlay.css").await?.headers()["cache-control"], "no-store");
    assert_eq!(get(&format!("/assets/{build}/missing.css")).await?.status(), 404);
    Ok(())
}
