//! Two people editing the same settings at once, each in a browser.

use anyhow::Result;
use rampart_tests::Server;
use rampart_tests::panel::Panel;
use serde_json::{Value, json};

const GOALS: &str = "[data-setting='/barrier/goals'] > .entries > li";

async fn with_goals() -> Server {
    let goal = |name, trigger| json!({"name": name, "trigger": trigger, "health": 1000});
    Server::with_settings(json!({"barrier": {"goals": [goal("Song", 21), goal("Noodles", 22), goal("Hat", 23)]}})).await
}

/// The name, the health and the revive price of each.
async fn goals(server: &Server) -> Value {
    let goals = server.get("/api/settings").await["barrier"]["goals"].take();
    goals.as_array().unwrap().iter().map(|goal| json!([goal["name"], goal["health"], goal["revive"]])).collect()
}

async fn until_listed(panel: &Panel, names: &[&str]) -> Result<()> {
    let listed = async || panel.texts(&format!("{GOALS} > .opener > b")).await;
    panel.until("the goals", listed, |listed| listed == names).await.map(drop)
}

#[tokio::test]
async fn two_browsers_edit_one_list_and_nothing_is_lost() -> Result<()> {
    let server = with_goals().await;
    let ada = Panel::signed_in(&server, "Ada", "manager").await?;
    let bo = Panel::signed_in(&server, "Bo", "manager").await?;
    ada.open("barrier").await?;
    bo.open("barrier").await?;

    // Bo is half way through a number, with a mistake on show, when Ada moves the goal.
    bo.press("Song").await?;
    bo.fill("Health", "lots\n").await?;
    bo.until_text(".save-bar", "Song › Health").await?;
    ada.press("Noodles").await?;
    ada.fill("Health", "700").await?;
    ada.press("Move up").await?;
    ada.save().await?;
    until_listed(&bo, &["Noodles", "Song", "Hat"]).await?;
    assert_eq!(bo.texts(&format!("{GOALS}.open:has(.fault) > .opener > b")).await?, ["Song"]);
    bo.until_true("document.activeElement.value == 'lots'").await?;
    bo.fill("Health", "1000").await?;
    bo.fill("Revive price", "210").await?;
    bo.save().await?;
    assert_eq!(goals(&server).await, json!([["Noodles", 700, 0], ["Song", 1000, 210], ["Hat", 1000, 0]]));

    // Ada removes what Bo is editing. His other edit stays, whichever way he settles that.
    bo.fill("Health", "500").await?;
    bo.press("Hat").await?;
    bo.fill("Name", "Wig").await?;
    ada.press("Song").await?;
    ada.until("Bo's price", async || ada.value("Revive price").await, |price| price == "210").await?;
    ada.press("Remove goal").await?;
    ada.save().await?;
    bo.until_text(".save-bar", "Goals › Song: they removed it, and you changed it").await?;
    bo.press("Use theirs").await?;
    bo.save().await?;
    assert_eq!(goals(&server).await, json!([["Noodles", 700, 0], ["Wig", 1000, 0]]));
    until_listed(&ada, &["Noodles", "Wig"]).await?;

    ada.open("audit").await?;
    ada.fill("Target", "song").await?;
    ada.until_text("tbody tr:first-child .change", "barrier › goals › Songremoved").await?;
    assert_eq!(ada.texts("tbody tr:first-child .change p").await?.len(), 1);
    Ok(())
}

#[tokio::test]
async fn the_second_tap_on_save_presses_nothing_else() -> Result<()> {
    let server = with_goals().await;
    let panel = Panel::signed_in(&server, "Fern", "moderator").await?;
    panel.resize(390, 844).await?;
    // Without its socket, the page learns of the other change only by saving.
    let deaf = "window.WebSocket = class { close() {} }";
    panel.load_with(deaf, &server.url("/panel/barrier")).await?;
    panel.press("Song").await?;
    panel.fill("Health", "500").await?;
    let mut theirs = server.get("/api/settings").await["barrier"]["goals"].take();
    theirs[0]["health"] = 700.into();
    server.set(json!({"barrier": {"goals": theirs}})).await;

    // The second tap comes the moment that the notice does, as a phone that counts no taps would send it.
    let tap_twice =
        "(window.sent = 0, window.fetch = (send => request => (sent += request.method != 'GET', send(request)))(fetch),
        new MutationObserver((_, observer) => {
            const mine = [...document.querySelectorAll('.save-bar .primary')].find(it => it.innerText == 'Save mine');
            if (mine) { mine.click(); observer.disconnect() }
        }).observe(document.body, {childList: true, characterData: true, subtree: true}))";
    panel.eval(tap_twice).await?;
    panel.press("Save").await?;
    panel.until_text(".save-bar", "theirs is 700, and yours is 500").await?;
    panel
        .eval("document.querySelector('.pause').dispatchEvent(new MouseEvent('click', {bubbles: true, detail: 2}))")
        .await?;
    panel.eval("document.querySelector('.tabs a').dispatchEvent(new MouseEvent('click', {bubbles: true, cancelable: true, detail: 2}))").await?;
    assert_eq!(panel.eval("[sent, location.pathname]").await?, json!([1, "/panel/barrier"]));
    assert_eq!(goals(&server).await[0][1], 700);
    panel.press("Save mine").await?;
    panel.until_true("!document.querySelector('.save-bar')").await?;
    assert_eq!(goals(&server).await[0][1], 500);
    Ok(())
}

#[tokio::test]
async fn a_limit_that_is_off_says_so_and_a_line_shows_its_kinds_new_name() -> Result<()> {
    let line = json!({"outcome": "miss", "kind": "waffle", "text": "{actor} grids {target}."});
    let social = json!({"kinds": [{"game": "foodfight", "name": "waffle"}], "lines": [line]});
    let server = Server::with_settings(json!({"social": social})).await;
    let panel = Panel::signed_in(&server, "Marlow", "manager").await?;
    panel.open("social").await?;
    panel.fill("Plays a minute", "0\u{E004}").await?;
    panel
        .until_true("document.querySelector('[data-setting$=per_minute] [placeholder=\"No limit\"]:placeholder-shown')")
        .await?;
    panel.press("waffle").await?;
    panel.fill("Name", "crumpet").await?;
    panel.save().await?;
    panel.press("{actor} grids {target}.").await?;
    panel.until_text("[data-setting='/social/lines/0/kind'] option:checked", "crumpet").await?;
    let saved = server.get("/api/settings").await["social"].take();
    assert_eq!(json!([saved["per_minute"], saved["kinds"][0]["phrase"]]), json!([0, "a crumpet"]));
    Ok(())
}
