//! The overlay in a browser as old as the one in OBS 28.

use std::collections::BTreeSet;

use rampart_tests::Server;
use rampart_tests::events::{chat, steady_battle, tip, with};
use rampart_tests::old_chromium::OldChromium;
use serde_json::{Value, json};

struct Show {
    server: Server,
    browser: OldChromium,
    seen: BTreeSet<String>,
}

impl Show {
    async fn start(settings: Value) -> Show {
        let (server, mut browser) = (Server::with_page().await, OldChromium::start());
        server.set(steady_battle()).await;
        server.set(settings).await;
        browser.ask("load", server.overlay_url().await.into()).await;
        browser.until("!!document.querySelector('#stage[data-link=up][data-seq]')").await;
        Show { server, browser, seen: BTreeSet::new() }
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
            self.browser.ask("screenshot", format!("{folder}/old-chromium-{widget}.png").into()).await;
        }
    }

    async fn end(mut self) -> BTreeSet<String> {
        assert_eq!(self.browser.ask("errors", Value::Null).await, json!([]));
        self.seen
    }
}

#[tokio::test]
async fn every_widget_is_drawn() {
    let rules = json!([{"when": "command", "command": "hello", "do": [{"banner": "Hello, {player}!", "seconds": 60}]}]);
    let mut show = Show::start(json!({"reactions": {"rules": rules}})).await;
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
    show.server.ok("POST /api/show", json!({"action": "last_call"})).await;
    show.see("last_call", ".plate").await;
    show.server.ok("POST /api/show", json!({"action": "end"})).await;
    show.see("credits", ".plate").await;

    let widgets = show.server.get("/api/settings").await["overlay"]["widgets"].take();
    assert_eq!(show.end().await, widgets.as_object().unwrap().keys().cloned().collect(), "add each new widget here");
}
