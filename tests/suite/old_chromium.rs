//! The overlay in a browser as old as the one in OBS 28.

use std::collections::BTreeSet;
use std::time::Duration;

use rampart_tests::events::{chat, steady_battle, tip, with};
use rampart_tests::old_chromium::OldChromium;
use rampart_tests::{Server, eventually};
use serde_json::{Value, json};

/// What OBS 28 drops without an error, and the bundler cannot rewrite for it, as it reads in a minified sheet.
const TOO_NEW: &str = ":has( color-mix( @container container-type cqw cqh cqi dvh svh lvh oklch( linear( sin( cos( \
    text-wrap @starting-style subgrid {translate: ;translate: {scale: ;scale: {rotate: ;rotate: &";

struct Show {
    /// Its screenshots go by this.
    name: &'static str,
    server: Server,
    browser: OldChromium,
    seen: BTreeSet<String>,
}

impl Show {
    async fn start(name: &'static str, settings: Value) -> Show {
        let (server, mut browser) = (Server::with_page().await, OldChromium::start());
        server.set(steady_battle()).await;
        server.set(settings).await;
        browser.ask("load", server.overlay_url().await.into()).await;
        browser.until("!!document.querySelector('#stage[data-link=up][data-seq]')").await;
        Show { name, server, browser, seen: BTreeSet::new() }
    }

    async fn say(&self, lines: &[(&str, &str)]) {
        for (name, line) in lines {
            assert_ne!(self.server.send(chat(name, line)).await["status"], "refused", "{line}");
        }
    }

    /// Waits for a part of a widget to be on the screen.
    async fn see(&mut self, widget: &str, part: &str) {
        self.browser.until_painted(&format!("[data-widget={widget}] {part}")).await;
        self.seen.insert(widget.into());
        if let Ok(folder) = std::env::var("RAMPART_SCREENSHOTS") {
            self.browser.ask("screenshot", format!("{folder}/old-chromium-{}-{widget}.png", self.name).into()).await;
        }
    }

    /// Its warning is long enough for any machine to draw it.
    async fn see_a_siege(&mut self) {
        self.server.set(json!({"siege": {"warning_seconds": 300}})).await;
        self.server.ok("POST /api/siege", Value::Null).await;
        self.see("siege", ".siege-health").await;
        self.see("siege", ".siege-monster").await;
        self.server.ok("DELETE /api/siege", Value::Null).await;
        self.browser.until("!document.querySelector('.siege-field')").await;
    }

    async fn win_a_siege(&self) {
        let quick = json!({"warning_seconds": 1, "wave_seconds": 3, "late_seconds": 1, "health_percent": 100});
        self.server.set(json!({"siege": quick})).await;
        self.server.ok("POST /api/siege", Value::Null).await;
        let fight = async || {
            let siege = self.server.get("/api/state").await["siege"].take();
            for name in ["Cy", "Dee", "Eli"] {
                self.server.send(chat(name, &format!("!{}", siege["move"].as_str().unwrap_or("attack")))).await;
            }
            // Any faster, and the fighters would be taken for a flood.
            tokio::time::sleep(Duration::from_millis(200)).await;
            siege.is_null().then_some(())
        };
        eventually("the end of the siege", fight).await;
    }

    async fn end(mut self) -> BTreeSet<String> {
        assert_eq!(self.browser.ask("errors", Value::Null).await, json!([]));
        self.seen
    }
}

#[tokio::test]
async fn every_widget_is_drawn() {
    let rules = json!([{"when": "command", "command": "hello", "do": [{"banner": "Hello, {player}!", "seconds": 60}]}]);
    let mut show = Show::start("full", json!({"reactions": {"rules": rules}})).await;
    println!("Chromium {}", show.browser.ask("version", Value::Null).await);
    show.see("barriers", ".barrier").await;
    show.see("hint", ".plate").await;
    show.server.ok("PATCH /api/page", json!({"address": format!("http://{}", show.server.page_address())})).await;
    show.server.ok("POST /api/page/check", Value::Null).await;
    show.see("join", ".join-code").await;
    show.server.send(tip("Mira", 25)).await;
    show.browser.until("!!document.querySelector('.barrier[data-health=\"999990\"]')").await;
    show.see("feed", ".feed-line").await;
    show.see("leaderboard", ".plate").await;
    show.say(&[("Mira", "!points")]).await;
    show.see("replies", ".plate").await;
    let boost = show.server.get("/api/settings").await["barrier"]["boost"]["amounts"][0].take();
    show.server.send(tip("Ada", boost)).await;
    show.see("boosts", "*").await;
    show.say(&[("Ada", "!challenge mira"), ("Mira", "!duel accept"), ("Fern", "!gather mining"), ("Bo", "!hello")])
        .await;
    show.see("duels", ".plate").await;
    show.see("runs", ".plate").await;
    show.see("reaction", ".reaction-banner").await;
    show.server.send(with(chat("NoodleCat", ""), json!({"type": "raid", "viewers": 3, "text": null}))).await;
    show.see("raid", ".raid-cloth").await;
    show.say(&[("Mod", "!raffle open A poster")]).await;
    show.see("raffle", ".plate").await;
    show.say(&[("Mod", "!raffle close")]).await;
    show.see_a_siege().await;
    show.win_a_siege().await;
    show.browser.until("!document.querySelector('.siege-field')").await;
    show.see("catapult", ".catapult > .plate").await;
    show.server.ok("POST /api/show", json!({"action": "last_call"})).await;
    show.see("last_call", ".plate").await;
    show.server.ok("POST /api/show", json!({"action": "end"})).await;
    show.see("credits", ".plate").await;

    let widgets = show.server.get("/api/settings").await["overlay"]["widgets"].take();
    assert_eq!(show.end().await, widgets.as_object().unwrap().keys().cloned().collect(), "add each new widget here");
}

#[tokio::test]
async fn the_compact_layout_is_drawn() {
    let rules =
        json!([{"when": "command", "command": "hello", "do": [{"banner": "Hello, {player}!", "seconds": 300}]}]);
    let settings = json!({"overlay": {"layout": "compact"}, "reactions": {"rules": rules}});
    let mut show = Show::start("compact", settings).await;
    show.see("barriers", ".strip-goal").await;
    show.say(&[("Mod", "!raffle open A poster")]).await;
    show.see("raffle", ".plate").await;
    show.say(&[("Mod", "!raffle close")]).await;
    show.see_a_siege().await;
    show.say(&[("Bo", "!hello")]).await;
    show.see("reaction", ".reaction-banner").await;
    show.end().await;
}

#[tokio::test]
async fn the_streamers_own_pictures_and_videos_are_drawn() {
    let mut show = Show::start("own", json!({})).await;
    let (picture, video) = (show.server.add_media("red.png").await, show.server.add_media("red.webm").await);
    let goals = json!([
        {"name": "Old van", "trigger": 25, "health": 40, "pictures": {"intact": picture}},
        {"name": "Fire", "trigger": 50, "health": 40, "pictures": {"intact": video}},
    ]);
    let rules = json!([{"when": "command", "command": "hello", "do": [{"show": picture, "seconds": 300}]}]);
    show.server.set(json!({"barrier": {"goals": goals}, "reactions": {"rules": rules}})).await;
    show.browser.until("document.querySelector('.current > video')?.currentTime > 0").await;
    show.see("barriers", ".current > video").await;
    show.server.send(tip("Mira", 25)).await;
    show.see("barriers", ".current > img[data-wear=chipped]").await;
    show.say(&[("Bo", "!hello")]).await;
    show.see("reaction", ".reaction-visual > img").await;
    show.end().await;
}

#[tokio::test]
async fn no_style_needs_a_newer_browser() {
    let mut show = Show::start("styles", json!({})).await;
    let fetch = "fetch(document.querySelector('link[rel=stylesheet]').href)
        .then(answer => answer.text()).then(text => window.sheet = text) && null";
    show.browser.ask("eval", fetch.into()).await;
    let sheet = show.browser.until("window.sheet").await;
    let sheet = sheet.as_str().unwrap();
    assert!(sheet.contains(".reaction-banner") && sheet.contains(".siege-field"));
    let found: Vec<_> = TOO_NEW.split_whitespace().filter(|feature| sheet.contains(feature)).collect();
    assert_eq!(found, [""; 0]);
}
