//! Reactions in the chats, the panel and the overlay. Their rules are tested with the games, and OBS with the platforms.

use anyhow::Result;
use rampart_tests::events::{chat, steady_battle, tip, with};
use rampart_tests::mocks::Peer;
use rampart_tests::mocks::chaturbate::{self, Chaturbate};
use rampart_tests::mocks::irc::Irc;
use rampart_tests::mocks::obs::PretendObs;
use rampart_tests::overlay::OverlayPage;
use rampart_tests::panel::{Panel, holding};
use rampart_tests::{Server, eventually};
use serde_json::{Value, json};

async fn with_rules(server: Server, rules: Value) -> Server {
    server.set(with(steady_battle(), json!({"reactions": {"rules": rules}}))).await;
    server
}

/// All that the bot has said, once it has answered a later command.
async fn said(irc: &Irc) -> String {
    irc.push("@account=last :last!l@h PRIVMSG #demo :!class ranger");
    let said = async || irc.heard("PRIVMSG").into_iter().map(|(_, line)| line + "\n").collect::<String>();
    eventually("the last reply", async || Some(said().await).filter(|said| said.contains("last"))).await
}

#[tokio::test]
async fn a_line_reaches_every_chat_as_text_unless_its_cause_is_not_shared() {
    let steps = json!([{"say": "{player} paid {paid}"}, {"wait": 1}, {"say": "Once more, {tokens}!"}]);
    let server = with_rules(Server::start().await, json!([{"when": "payment", "do": steps}])).await;
    let (irc, room) = (Irc::start().await, Chaturbate::start().await);
    server.connect("chat", irc.config()).await;
    server.connect("room", room.config()).await;
    room.push([chaturbate::tip("zq_private", 26)]);
    server.until_tips(1).await;
    server.send(tip("!ban {paid}", 25)).await;
    irc.until_heard("PRIVMSG #demo :Once more, 25!").await;
    let said = said(&irc).await;
    assert!(said.contains(":» !ban {paid} paid 25 tokens") && !said.contains("26"), "{said}");
}

#[tokio::test]
async fn neither_a_rehearsal_nor_the_demo_reaches_obs_or_chat() {
    let rules = json!([{"when": "payment", "do": [{"obs_scene": "Party"}, {"say": "Reacted"}, {"banner": "Shown"}]}]);
    let (server, obs, irc) =
        (with_rules(Server::start().await, rules.clone()).await, PretendObs::start().await, Irc::start().await);
    server.connect("obs", obs.config()).await;
    server.connect("chat", irc.config()).await;
    server.ok("PUT /api/rehearsal", json!({})).await;
    let played =
        server.ok("POST /api/rehearsal/events", json!({"type": "tip", "name": "Tester", "amount": "25"})).await;
    assert_eq!(played["replies"][1], "Reacted");
    assert!(!said(&irc).await.contains("Reacted") && obs.asked("SetCurrentProgramScene").is_empty());
    drop(server);

    let (demo, irc) = (Server::with_arguments(&["demo"]).await, Irc::start().await);
    let is_on = async || (demo.get("/api/settings").await["reactions"]["rules"][0]["enabled"] == true).then_some(());
    eventually("the demo to switch its examples on", is_on).await;
    demo.set(json!({"reactions": {"rules": rules}})).await;
    demo.ok("PUT /api/connections/obs", obs.config()).await;
    assert!(demo.until_state("obs", "failed").await["message"].as_str().unwrap().contains("demo"));
    demo.connect("chat", irc.config()).await;
    demo.send(chat("Mira", "!class ranger")).await;
    assert!(demo.send(tip("Mira", 25)).await["replies"].to_string().contains("Reacted"));
    assert!(!said(&irc).await.contains("Reacted") && obs.asked("SetCurrentProgramScene").is_empty());
}

#[tokio::test]
async fn banners_take_turns_on_the_overlay_and_a_name_stays_text() -> Result<()> {
    let rules = json!([{"when": "payment", "do": [{"banner": "Thank you, {player}!", "seconds": 2}]}]);
    let server = with_rules(Server::start().await, rules).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    let watch = "(window.seen = []) && new MutationObserver(() => {
        const now = [...document.querySelectorAll('.reaction-banner')].map(it => it.textContent).join('+');
        if (now && now != seen.at(-1)) seen.push(now);
    }).observe(document, {childList: true, subtree: true, characterData: true})";
    page.eval(watch).await?;
    server.ok("POST /api/events", json!([tip("<b>Mira</b>", 25), tip("Ada", 25)])).await;
    page.until_true("seen.length > 1 && !document.querySelector('.reaction-banner')").await?;
    assert_eq!(page.eval("seen").await?, json!(["Thank you, <b>Mira</b>!", "Thank you, Ada!"]));

    let long = "Thank you so very much for {paid}, {player}, and welcome to the keep and to all of its halls!";
    server.set(json!({"reactions": {"rules": [{"when": "payment", "do": [{"banner": long, "seconds": 300}]}]}})).await;
    server.send(tip("Bartholomew_the_Bold", 25)).await;
    page.until_text(".reaction-banner", "its halls!").await?;
    page.until_readable().await?;
    assert_eq!(page.errors().await?, [""; 0]);
    Ok(())
}

#[tokio::test]
async fn a_rule_is_made_from_lists_and_tested_and_its_failure_is_shown() -> Result<()> {
    let (server, obs) = (with_rules(Server::start().await, json!([])).await, PretendObs::start().await);
    server.connect("obs", obs.config()).await;
    let panel = Panel::signed_in(&server, "Marlow", "manager").await?;
    panel.press("Reactions").await?;
    panel.press("New rule").await?;
    panel.choose("When", "A raid arrives").await?;
    panel.fill("At least (viewers)", "10").await?;
    panel.press("New step").await?;
    panel.choose("Do", "Switch scene").await?;
    panel.choose("Scene", "Party").await?;
    panel.fill("Back after (seconds)", "1").await?;
    panel.press("New step").await?;
    panel.fill("Line", "Hello, {raider}!").await?;
    panel.press("Test A raid arrives").await?;
    panel.until_text(".fault", "this trigger has no {raider}; it has {player}, {viewers}").await?;
    assert!(obs.asked("SetCurrentProgramScene").is_empty());

    panel.fill("Line", "Hello, {player}!").await?;
    panel.press("Test A raid arrives").await?;
    let switches =
        eventually("two switches", async || Some(obs.asked("SetCurrentProgramScene")).filter(|it| it.len() == 2)).await;
    assert_eq!(switches, [json!({"sceneName": "Party"}), json!({"sceneName": "Main"})]);
    let rule = server.get("/api/settings").await["reactions"]["rules"][0].take();
    assert_eq!(rule["do"], json!([{"obs_scene": "Party", "seconds": 1}, {"say": "Hello, {player}!"}]));
    assert_eq!((&rule["when"], &rule["at_least"]), (&json!("raid"), &json!(10)));

    server.ok("DELETE /api/connections/obs", Value::Null).await;
    panel.press("Test A raid arrives").await?;
    panel.until_text(".problem", "Step 1, switch scene: OBS is not connected. An admin can add it").await?;
    Ok(())
}

#[tokio::test]
async fn a_picture_is_picked_from_the_library_and_then_cannot_be_deleted() -> Result<()> {
    let server = with_rules(Server::start().await, json!([])).await;
    let picture = server.add_media("red.png").await;
    let panel = Panel::signed_in(&server, "Marlow", "manager").await?;
    panel.press("Reactions").await?;
    panel.press("New rule").await?;
    panel.choose("When", "Someone follows").await?;
    panel.press("New step").await?;
    panel.choose("Do", "Show a picture or video").await?;
    panel.fill("Seconds", "8").await?;
    panel.press("Picture or video").await?;
    panel.until_true(r#"document.querySelector('[aria-label="Use red.png"]')"#).await?;
    panel.eval(&holding("/api/media")).await?;
    panel.press("Use red.png").await?;
    panel.release().await?;
    panel.save().await?;
    assert_eq!(
        server.get("/api/settings").await["reactions"]["rules"][0]["do"],
        json!([{"show": picture, "seconds": 8}])
    );
    assert_eq!(server.get("/api/media").await["media"][0]["used_by"], json!(["reactions.rules[0].do[0].show"]));
    assert_eq!(server.call(&format!("DELETE /api/media/{picture}"), Value::Null).await.0, 409);
    Ok(())
}

#[tokio::test]
async fn a_sound_from_the_library_plays_until_the_overlay_is_blanked() -> Result<()> {
    let server = Server::start().await;
    let sound = server.add_media("beep.mp3").await;
    let rules = json!([{"when": "command", "command": "horn", "do": [{"sound": sound, "seconds": 300}]}]);
    let server = with_rules(server, rules).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    let listen = "(window.calls = []) && ['play', 'pause'].forEach(name => {
        const own = HTMLMediaElement.prototype[name];
        HTMLMediaElement.prototype[name] = function () {
            calls.push(name + ' ' + this.src.split('/').pop());
            return own.call(this);
        };
    })";
    page.eval(listen).await?;
    server.send(chat("Mira", "!horn")).await;
    page.until_true(&format!("calls.includes('play {sound}')")).await?;
    server.ok("POST /api/show", json!({"action": "blank", "blank": true})).await;
    page.until_true(&format!("calls.includes('pause {sound}')")).await
}

#[tokio::test]
async fn a_look_replaces_the_files_of_rules_of_the_same_name_and_removes_none() {
    let (server, other) = (Server::start().await, Server::start().await);
    let (new, old) = (server.add_media("red.png").await, other.add_media("red.jpg").await);
    let rule = |name: &str, file: &str| json!({"name": name, "when": "follow", "do": [{"wait": 1}, {"show": file}]});
    let server = with_rules(server, json!([rule("Wave", &new), rule("Dance", &new)])).await;
    let other = with_rules(other, json!([rule("Bow", &old), rule("Cheer", &old), rule("Wave", &old)])).await;

    let left_out = ["red.png is for “Dance”, which this room does not have. It is in the library."];
    let (_, imported) = other.upload("/api/look", server.download("/api/look").await).await;
    assert_eq!(imported, json!({"added": 1, "left_out": left_out}));
    let rules = other.get("/api/settings").await["reactions"]["rules"].take();
    let shown = [0_usize, 1, 2].map(|place| rules[place]["do"][1]["show"].as_str().unwrap());
    assert_eq!(shown, [old.as_str(), old.as_str(), new.as_str()]);
}
