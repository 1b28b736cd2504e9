//! The streamer's own media, from the panel to the overlay.

use anyhow::Result;
use rampart_tests::events::{chat, steady_battle, tip, with};
use rampart_tests::media::{sample, sample_path};
use rampart_tests::overlay::OverlayPage;
use rampart_tests::panel::Panel;
use rampart_tests::{Server, eventually};
use serde_json::json;

#[tokio::test]
async fn one_picture_shows_ever_more_damage_and_own_sounds_and_fonts_are_used() -> Result<()> {
    let server = Server::start().await;
    let (picture, emblem) = (server.add_media("red.png").await, server.add_media("blink.gif").await);
    let (sound, font) = (server.add_media("beep.mp3").await, server.add_media("grenze-latin-800.woff2").await);
    let mut settings = steady_battle();
    settings["barrier"]["goals"] =
        json!([{"name": "Old van", "trigger": 25, "health": 40, "pictures": {"intact": picture}}]);
    settings["barrier"]["classes"][0]["picture"] = json!(emblem);
    settings["overlay"] = json!({"sounds": {"sword": sound}, "fonts": {"text": font}, "css": ".barrier > :not(.barrier-scene), .attack, .spray, .barrier-flash { visibility: hidden }"});
    server.set(settings).await;
    let page = OverlayPage::open(&format!("{}&widgets=barriers&layout=stage", server.overlay_url().await)).await?;
    page.until_true("[...document.fonts].some(font => font.family == 'own-ui' && font.status == 'loaded')").await?;

    let mut before = page.until("the picture", async || page.covered_percent().await, |now| *now > 2.5).await?;
    for stage in ["chipped", "cracked", "breaking"] {
        server.send(tip("Mira", 25)).await;
        page.until_true(&format!("document.querySelector('.current > [data-wear={stage}]')")).await?;
        page.until_true("document.getAnimations().every(it => it.playState != 'running')").await?;
        before =
            page.until(stage, async || page.covered_percent().await, |now| (0.5..before - 0.1).contains(now)).await?;
    }
    page.until_true(&format!("passed.some(node => node.querySelector('.weapon[style*=\"{emblem}\"]'))")).await?;
    let loaded = page.eval("performance.getEntriesByType('resource').map(file => file.name)").await?.to_string();
    assert!(loaded.contains(&sound) && !loaded.contains("sword.wav"), "{loaded}");
    assert_eq!(page.errors().await?, [""; 0]);
    Ok(())
}

#[tokio::test]
async fn a_file_is_dropped_on_the_library_or_on_a_setting_and_chosen_from_a_picker() -> Result<()> {
    let server = Server::start().await;
    let panel = Panel::signed_in(&server, "Marlow", "manager").await?;
    let drop_on = async |target: &str, name: &str, file: Vec<u8>| {
        panel.until_true(&format!("document.querySelector('{target}')")).await?;
        let script = "const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(arguments[2])], arguments[1]));
            document.querySelector(arguments[0]).dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}))";
        anyhow::Ok(panel.execute(script, vec![json!(target), json!(name), json!(file)]).await?)
    };
    let until_set = async |pointer: &str| {
        eventually(pointer, async || server.get("/api/settings").await.pointer(pointer)?.as_str().map(String::from))
            .await
    };
    panel.open("media").await?;
    drop_on(".drop-zone", "horn.mp3", sample("beep.mp3")).await?;
    panel.until_text(".media-tiles", "horn.mp3").await?;
    panel.fill_file("Choose files", &sample_path("red.png")).await?;
    panel.until_text(".media-tiles", "32×20").await?;
    drop_on(".drop-zone", "logo.svg", b"<svg/>".into()).await?;
    panel.until_text(".toast", "export it as PNG").await?;

    panel.open("overlay").await?;
    panel.press("Critical hit").await?;
    panel.press("Use horn.mp3").await?;
    assert!(until_set("/overlay/sounds/crit").await.ends_with(".mp3"));
    drop_on("[data-setting=\"/overlay/fonts/titles\"] .drop-target", "Sign", sample("grenze-latin-700.woff2")).await?;
    assert!(until_set("/overlay/fonts/titles").await.ends_with(".woff2"));

    panel.open("media").await?;
    panel.press("Delete red.png").await?;
    panel.press("Delete").await?;
    panel.until_true("document.querySelectorAll('.media-tiles > li').length == 2").await
}

#[tokio::test]
async fn own_drawings_replace_the_logo_and_the_raiders() -> Result<()> {
    let server = Server::start().await;
    let (logo, figure) = (server.add_media("red.png").await, server.add_media("blink.gif").await);
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    let shows = |part: &str, file: &str| {
        format!(
            "[...document.querySelectorAll('{part}')].some(it => getComputedStyle(it).backgroundImage.includes('{file}'))"
        )
    };
    page.until_true(&shows(".hint > .icon", "logo.svg")).await?;

    server.set(json!({"overlay": {"drawings": {"logo": logo, "figure": figure}}})).await;
    page.until_true(&shows(".hint > .icon", &logo)).await?;
    server.send(with(chat("NoodleCat", ""), json!({"type": "raid", "viewers": 3, "text": null}))).await;
    page.until_true(&shows(".raid-party i", &figure)).await?;
    page.until_true(&shows(".raid-crest", &logo)).await
}

#[tokio::test]
async fn a_look_replaces_the_rooms_own_css_only_when_asked_to() {
    let server = Server::start().await;
    let import = async |path: &str, css: &str| {
        let look = json!({"rampart_look": 1, "overlay": {"css": css}, "pictures": [], "media": {}});
        let notes = server.upload(path, look.to_string()).await.1["left_out"].as_array().unwrap().len();
        (server.get("/api/settings").await["overlay"]["css"].take(), notes)
    };
    assert_eq!(import("/api/look", "h2{color:red}").await, (json!("h2{color:red}"), 0));
    assert_eq!(import("/api/look", "h2{color:blue}").await, (json!("h2{color:red}"), 1));
    assert_eq!(import("/api/look?replace_css=true", "").await, (json!("h2{color:red}"), 0));
    assert_eq!(import("/api/look?replace_css=true", "h2{color:blue}").await, (json!("h2{color:blue}"), 0));
}
