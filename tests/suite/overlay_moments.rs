//! Falls, rises, the Citadel and the last call, in Chromium.

use anyhow::Result;
use rampart_tests::Server;
use rampart_tests::events::{steady_battle, tip};
use rampart_tests::overlay::OverlayPage;
use serde_json::{Value, json};

/// Notes each change of the barriers' names, stages and crown, and each sound.
const CAMERA: &str = "(window.film = [], window.sounds = [],
    HTMLMediaElement.prototype.play = async function () { sounds.push(this.src.match(/(\\w+).wav/)[1]) },
    new MutationObserver(() => {
        const shot = [...document.querySelectorAll('.barrier, .crown')].map(it => it.matches('.crown') ? it.textContent
            : [it.querySelector('h2').textContent, it.dataset.health > 0 ? 'up' : 'down'].join(' ')).join(', ');
        if (shot != film.at(-1)) film.push(shot)
    }).observe(document, {childList: true, attributes: true, characterData: true, subtree: true}), null)";

async fn show_with(goals: Value) -> Result<(Server, OverlayPage)> {
    let server = Server::with_settings(steady_battle()).await;
    let citadel = json!({"first_percent": 10, "attack_price": 25});
    server.set(json!({"barrier": {"goals": goals, "expected_earnings": 10_000, "citadel": citadel}})).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    Ok((server, page))
}

#[tokio::test]
async fn one_payment_gives_each_goal_and_the_citadel_its_moment() -> Result<()> {
    let song = json!({"name": "Song", "trigger": 25, "health": 10, "then": [{"name": "Duet", "health": 10}]});
    let (server, page) = show_with(json!([song])).await?;
    assert_eq!(page.texts(".tab").await?, ["Next: Duet"]);
    page.eval(CAMERA).await?;
    server.send(tip("Mira", 1200)).await;

    page.until_text(".barrier-outcome", "Broken by Mira").await?;
    page.until_text(".price", "1,200 tokens").await?;
    page.until_text(".tab", "Level 2").await?;
    let film = [
        "Song down",
        "Duet up",
        "Duet down",
        "Duet down, The Citadel up",
        "Duet down, The Citadel down",
        "Duet down, The Citadel down, Mira reigns",
        "Duet down, The Citadel up, Mira reigns",
    ];
    assert_eq!(page.eval("film.filter(shot => shot != 'Song up')").await?, json!(film));
    let sounds = page.eval("sounds.filter(sound => /shatter|rise|crown/.test(sound))").await?;
    assert_eq!(sounds, json!(["shatter", "rise", "shatter", "rise", "shatter", "crown", "rise"]));

    page.until_true(
        "!document.getAnimations().some(it => it.playState == 'running' && it.effect.target.closest('.barriers'))",
    )
    .await?;
    page.until_readable().await?;
    assert_eq!(page.errors().await?, [""; 0]);
    Ok(())
}

#[tokio::test]
async fn a_shatters_debris_stays_within_the_source() -> Result<()> {
    // Steps through the flight, and finds how far any corner of a piece gets outside the page.
    let reach = "new MutationObserver(() => document.querySelectorAll('.shatter > i').forEach(shard => {
        if (shard.firstElementChild) return;
        const corners = getComputedStyle(shard).clipPath.match(/[\\d.]+% [\\d.]+%/g).map(corner => {
            const [left, top] = corner.split(' '), mark = shard.appendChild(document.createElement('b'));
            Object.assign(mark.style, {position: 'absolute', left, top});
            return mark
        });
        for (let ms = 0; ms < 1000; ms += 50) {
            shard.parentNode.getAnimations({subtree: true}).forEach(animation => animation.currentTime = ms);
            for (const {x, y} of corners.map(corner => corner.getBoundingClientRect()))
                window.outside = Math.max(window.outside ?? -99, -x, -y, x - innerWidth, y - innerHeight)
        }
    })).observe(document, {childList: true, subtree: true})";
    for (options, width, height) in [("", 1920, 1080), ("&widgets=barriers", 408, 600)] {
        let (server, page) = show_with(json!([{"name": "Song", "trigger": 25, "health": 10}])).await?;
        page.resize(width, height).await?;
        page.load(&format!("{}{options}", server.overlay_url().await)).await?;
        page.eval(reach).await?;
        server.send(tip("Mira", 25)).await;
        let outside =
            page.until("debris", async || page.eval("window.outside ?? null").await, Value::is_number).await?;
        assert!(outside.as_f64() <= Some(0.0), "{outside} px outside with {options:?}");
    }
    Ok(())
}

#[tokio::test]
async fn the_last_call_counts_down_beside_what_is_left_to_pay() -> Result<()> {
    let (server, page) = show_with(json!([{"name": "Song", "trigger": 25, "health": 100}])).await?;
    server.ok("POST /api/show", json!({"action": "last_call"})).await;
    page.until_text(".last-call .ring", "4:5").await?;
    page.until_text(".last-call p", "About $2.50 to go").await?;
    server.send(tip("Mira", 25)).await;
    page.until_text(".paid", "25 tokens").await?;
    page.until_text(".last-call p", "About $2.30 to go").await?;
    page.until_readable().await
}
