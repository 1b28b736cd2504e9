//! Duels typed in chat, as the overlay shows them and through a crash.

use anyhow::Result;
use rampart_tests::events::{chat, steady_battle, tip};
use rampart_tests::overlay::OverlayPage;
use rampart_tests::{Server, eventually};
use serde_json::{Value, json};

/// Types a command that must be applied, and returns its result.
async fn say(server: &Server, who: &str, text: &str) -> Value {
    let result = server.send(chat(who, text)).await;
    assert_eq!(result["status"], "applied", "{who}: {text}: {result}");
    result
}

async fn challenge(server: &Server, challenger: &str, target: &str) {
    server.send(chat(target, "hello")).await;
    say(server, challenger, &format!("!challenge @{target}")).await;
}

async fn begin(server: &Server, challenger: &str, target: &str) {
    challenge(server, challenger, target).await;
    say(server, target, "!duel accept").await;
    for (who, weapon) in [(challenger, 1), (target, 2)] {
        say(server, who, &format!("!equip weapon {weapon} armour 1")).await;
        say(server, who, "!ready").await;
    }
}

/// Gear with no luck in it: the first weapon is quick and deals 20, the second deals 30, and a guard stops 20.
fn steady_duels() -> Value {
    let weapon = |name, damage, weight| json!({"name": name, "min_damage": damage, "max_damage": damage, "accuracy": 100, "weight": weight});
    json!({"duel": {
        "dodge_percent": 0, "spell_accuracy": 100,
        "weapons": [weapon("Knife", 30, 0), weapon("Maul", 40, 3)],
        "armours": [{"name": "Vest", "min_defence": 10, "max_defence": 10}],
    }})
}

/// The oldest duel in progress, or null.
async fn duel(server: &Server) -> Value {
    server.get("/api/state").await["duels"][0].clone()
}

fn of_both(duel: &Value, field: &str) -> Value {
    json!([duel["fighters"][0][field], duel["fighters"][1][field]])
}

async fn until_health(page: &OverlayPage, health: &Value) -> Result<()> {
    let wanted = [health[0].to_string(), health[1].to_string()];
    page.until("the health bars", async || page.texts(".fighter-health").await, |seen| *seen == wanted).await.map(drop)
}

#[tokio::test]
async fn a_whole_duel_typed_in_chat_plays_out_in_chromium() -> Result<()> {
    let server = Server::start().await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    challenge(&server, "BrambleFox", "MoonMoth").await;
    page.until_text(".duel-prompts", "!duel accept").await?;
    assert_eq!(page.texts(".fighter h3").await?, ["BrambleFox", "MoonMoth"]);

    say(&server, "MoonMoth", "!duel accept").await;
    page.until_text(".duel-prompts", "longsword").await?;
    for typed in ["!equip weapon longsword", "!equip armor plate", "!ready"] {
        say(&server, "BrambleFox", typed).await;
    }
    page.until_text("[data-corner='0'] .fighter-mark", "Ready").await?;
    say(&server, "MoonMoth", "!equip oak staff, robe, wizard").await;
    say(&server, "MoonMoth", "!ready").await;
    page.until_text(".duel-round", "Round 1").await?;
    assert_eq!(page.texts(".fighter-gear").await?, ["LongswordPlate", "Oak staffRobe"]);
    assert_eq!(page.texts(".fighter-class .name").await?, ["Knight", "Wizard"]);

    let mut ending = say(&server, "Mod", "!games pause").await;
    for spell in ["!ability", "!defend"].into_iter().chain(std::iter::repeat("!magic")) {
        let state = duel(&server).await;
        if state.is_null() {
            break;
        }
        say(&server, "Mod", "!games resume").await;
        until_health(&page, &of_both(&state, "health")).await?;
        say(&server, "BrambleFox", "!attack").await;
        page.until_text("[data-corner='0'] .fighter-mark", "Locked in").await?;
        // A pause holds the victory screen for as long as a slow machine needs.
        let events = json!([chat("MoonMoth", spell), chat("Mod", "!games pause")]);
        ending = server.ok("POST /api/events", events).await["results"][0].take();
    }

    let headline = page.until_text(".duel-result .ribbon", " wins!").await?;
    let winner = headline.trim_end_matches(" wins!");
    assert!(ending["replies"][0]["text"].as_str().unwrap().contains(&format!("{winner} defeats")), "{ending}");
    page.until_text(".duel-rewards", "+10 XP").await?;
    assert_eq!(page.texts("[data-mark=lost] .fighter-health").await?, ["0"]);
    assert_eq!(server.get(&format!("/api/players/shop/{}", winner.to_lowercase())).await["points"]["all"], 15);

    say(&server, "Mod", "!games resume").await;
    page.until_true("!document.querySelector('.duel')").await?;
    assert_eq!(page.errors().await?, [""; 0]);
    Ok(())
}

#[tokio::test]
async fn each_kind_of_deed_is_animated_and_other_duels_are_cards() -> Result<()> {
    let server = Server::with_settings(steady_duels()).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    begin(&server, "Ada", "Bo").await;
    page.until_text(".duel-round", "Round 1").await?;
    say(&server, "Ada", "!attack").await;
    say(&server, "Bo", "!defend").await;
    page.until_passed(".deed[data-kind=strike][data-landing=blocked]", "−10").await?;
    page.until_passed(".deed[data-kind=guard]", "Defend").await?;
    page.until_text("[data-corner='1'] .fighter-recap", "Focused").await?;
    say(&server, "Ada", "!magic").await;
    say(&server, "Bo", "!attack").await;
    page.until_passed(".deed[data-kind=spell][data-landing=hit]", "Magic").await?;
    page.until_passed(".deed.mighty[data-kind=strike][data-landing=hit]", "−54").await?;

    for number in 1..=4 {
        begin(&server, &format!("<b>Red{number}"), &format!("Blue{number}")).await;
    }
    page.until_text(".duel-cards > .badge", "+2").await?;
    assert_eq!(page.texts(".duel-card .name, .fighter h3").await?.len(), 6);
    page.until_text(".duels .name", "<b>Red1").await?;
    page.until_true(
        "[...document.querySelectorAll('.duels .plate')].every(it => it.getBoundingClientRect().bottom < 185)",
    )
    .await
}

#[tokio::test]
async fn every_result_is_told_amid_a_raid() -> Result<()> {
    let server = Server::with_settings(steady_duels()).await;
    server.set(steady_battle()).await;
    for number in 0..6 {
        begin(&server, &format!("Red{number}"), &format!("Blue{number}")).await;
    }
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    let raid = || (0..40).map(|viewer| tip(&format!("raider{viewer}"), 25));
    let surrenders = (0..6).map(|number| chat(&format!("Blue{number}"), "!surrender"));
    server.ok("POST /api/events", raid().chain(surrenders).chain(raid()).collect()).await;
    for number in 0..6 {
        page.until_feed(&format!("Red{number} defeats Blue{number}")).await?;
    }
    Ok(())
}

#[tokio::test]
async fn a_kill_in_the_second_round_loses_neither_the_chosen_move_nor_a_boost() {
    let mut server = Server::with_settings(steady_duels()).await;
    server.set(steady_battle()).await;
    server.set(json!({"barrier": {"boost": {"seconds": 3600}}})).await;
    begin(&server, "Ada", "Bo").await;
    server.send(tip("Ada", 100)).await;
    for (who, typed) in [("Ada", "!attack"), ("Bo", "!attack"), ("Bo", "!defend")] {
        say(&server, who, typed).await;
    }

    server.restart().await;
    let resumed = duel(&server).await;
    assert_eq!((&resumed["phase"], &resumed["round"]), (&json!("combat"), &json!(2)));
    assert_eq!((of_both(&resumed, "health"), of_both(&resumed, "locked_in")), (json!([70, 80]), json!([false, true])));
    server.send(tip("Ada", 25)).await;
    assert_eq!(server.health(0).await, 1_000_000 - 20, "the boost still doubles a hit");

    assert_eq!(server.send(chat("Bo", "!attack")).await["status"], "refused");
    let round = say(&server, "Ada", "!attack").await;
    assert!(round["replies"][0]["text"].as_str().unwrap().contains("10 through the guard. Bo defends."), "{round}");
}

#[tokio::test]
async fn a_timeout_that_was_running_at_a_kill_fires_once() {
    let mut server = Server::with_settings(steady_duels()).await;
    begin(&server, "Ada", "Bo").await;
    say(&server, "Ada", "!attack").await;
    server.set(json!({"duel": {"move_seconds": 5}})).await;
    // One request, so that no load on the machine can let the time run out before Bo has chosen.
    server.ok("POST /api/events", json!([chat("Bo", "!attack"), chat("Bo", "!attack")])).await;

    server.restart().await;
    eventually("Ada to run out of time", async || duel(&server).await.is_null().then_some(())).await;
    server.restart().await;
    let bo = server.get("/api/players/shop/bo").await;
    assert_eq!((&bo["duel"]["wins"], &bo["points"]["all"]), (&json!(1), &json!(15)));
}
