//! Coins, rewards and raffles through the real server, its panel and its overlay.

use anyhow::Result;
use rampart_tests::events::{chat, tip};
use rampart_tests::overlay::OverlayPage;
use rampart_tests::panel::Panel;
use rampart_tests::{ADMIN_TOKEN, Server};
use reqwest::Method;
use serde_json::{Value, json};

async fn offering() -> Server {
    let items = json!([{"name": "Pick the next song", "coins": 20, "stock": 3}, {"name": "Blow a kiss", "tokens": 15}]);
    Server::with_settings(json!({"rewards": {"items": items}, "barrier": {"crit_prize": ""}})).await
}

async fn coins(server: &Server, who: &str) -> Value {
    server.get(&format!("/api/players/shop/{who}")).await["coins"].take()
}

#[tokio::test]
async fn a_purchase_and_its_refund_count_once_through_kills_and_share_the_list_with_goals() {
    let mut server = offering().await;
    let redeem = chat("Mira", "!redeem song");
    assert_eq!(server.send(redeem.clone()).await["status"], "applied");
    server.kill();
    server.restart().await;
    assert_eq!(server.send(redeem).await["status"], "duplicate");
    assert_eq!(coins(&server, "mira").await, 5);

    server.send(tip("Ada", 15)).await;
    let list = server.ok("POST /api/barriers/1", json!({"action": "set", "health": 0})).await["to_perform"].take();
    let what: Vec<_> = list.as_array().unwrap().iter().map(|line| &line["what"]).collect();
    assert_eq!(what, ["Karaoke song", "Pick the next song", "Blow a kiss"]);
    for done in [0, 2] {
        server.ok(&format!("DELETE /api/to-perform/{}", list[done]["id"]), Value::Null).await;
    }
    let decline = format!("POST /api/to-perform/{}/decline", list[1]["id"]);
    assert_eq!(server.ok(&decline, Value::Null).await["to_perform"], json!([]));
    server.kill();
    server.restart().await;
    assert!(server.call(&decline, Value::Null).await.0.is_client_error());

    let lines = server.get("/api/roster/1/coins").await["lines"].take();
    let lines: Vec<_> = lines.as_array().unwrap().iter().map(|line| json!([line["what"], line["coins"]])).collect();
    assert_eq!(lines, [json!(["Refunded", 20]), json!(["Redeemed", -20]), json!(["Turned up", 25])]);
    assert_eq!(coins(&server, "mira").await, 25);
}

#[tokio::test]
async fn an_import_to_coins_asks_for_its_rate() -> Result<()> {
    let server = Server::start().await;
    let import = async |options: &str| -> Result<(u16, Value)> {
        let request = server.request(Method::POST, &format!("/api/import?source=shop&apply=true&{options}"));
        let answer = request.bearer_auth(ADMIN_TOKEN).body("name,points\nmira,1999\n").send().await?;
        Ok((answer.status().as_u16(), answer.json().await?))
    };
    for options in ["to=coins", "to=coins&rate=0", "to=coins&rate=0,1", "rate=2", "to=coins&rate=1000000000"] {
        let (status, answer) = import(options).await?;
        assert!(status == 400 && answer["error"].as_str().unwrap().starts_with("rate: "), "{options}: {answer}");
    }
    assert_eq!(import("to=coins&rate=0.1").await?.1["points"], 199);
    assert_eq!(import("to=coins&rate=0.1").await?.1["repeated"], true);
    server.send(chat("Mira", "hello")).await;
    let mira = server.get("/api/players/shop/mira").await;
    assert_eq!([&mira["coins"], &mira["points"]["all"]], [224, 0]);
    Ok(())
}

#[tokio::test]
async fn a_row_to_perform_follows_its_tip_to_another_player() -> Result<()> {
    let server = offering().await;
    server.send(chat("Ada", "hello")).await;
    let kiss = server.send(tip("Mira", 15)).await["seq"].take();
    let panel = Panel::signed_in(&server, "Marlow", "manager").await?;
    panel.open("live").await?;
    panel.until_text(".live-owed li", "Tipped for by Mira").await?;
    server.ok(&format!("POST /api/tips/{kiss}"), json!({"action": "reassign", "name": "ada"})).await;
    panel.until_text(".live-owed li", "Tipped for by Ada").await.map(drop)
}

#[tokio::test]
async fn the_panel_offers_declines_and_ticks_off_rewards_and_changes_coins() -> Result<()> {
    let server = Server::start().await;
    let panel = Panel::signed_in(&server, "Marlow", "manager").await?;
    panel.open("rewards").await?;
    panel.press("New reward").await?;
    panel.fill("Name", "Hydration break").await?;
    panel.fill("Price in coins", "20").await?;
    panel.save().await?;
    for who in ["Mira", "Ada"] {
        assert_eq!(server.send(chat(who, "!redeem hydration break")).await["status"], "applied");
    }
    panel.open("live").await?;
    panel.until_text(".live-owed li:first-child", "Redeemed for 20 coins by Mira").await?;
    panel.press("Decline Hydration break").await?;
    panel.until_text("dialog[open]", "Mira gets the 20 coins back").await?;
    panel.eval("document.querySelector('dialog[open] .danger').click()").await?;
    panel.until_text(".live-owed header", "1 to tick off").await?;
    panel.press("Tick off Hydration break").await?;
    panel.until_text(".live-owed header", "Undo “Hydration break”").await?;
    assert_eq!([coins(&server, "mira").await, coins(&server, "ada").await], [25, 5]);

    panel.open("players/1").await?;
    panel.press("Add coins").await?;
    panel.fill("Coins", "1,000").await?;
    panel.eval("document.querySelector('dialog[open] .primary').click()").await?;
    panel.until_text(".player-coins header", "1,025 in the wallet").await?;
    panel.until_text(".player-coins li:first-child", "Added by hand").await?;
    Ok(())
}

#[tokio::test]
async fn a_raffle_is_run_from_the_panel_and_drawn_on_the_overlay() -> Result<()> {
    let server = Server::with_settings(json!({"raffle": {"draw_seconds": 3, "winner_seconds": 600}})).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    let panel = Panel::signed_in(&server, "Marlow", "moderator").await?;
    panel.press("Open a raffle").await?;
    panel.fill("Prize", "A <b>signed</b> poster").await?;
    panel.press("Open it").await?;
    page.until_text(".raffle h2", "A <b>signed</b> poster").await?;
    assert_eq!(server.send(chat("Mira", "!raffle")).await["status"], "refused");
    panel.press("Let newcomers in").await?;
    page.until_text(".raffle-names", "Mira").await?;
    page.until_readable().await?;
    panel.press("Draw").await?;
    page.until_text(".raffle[data-stage=drawn] .raffle-names", "Mira").await?;
    panel.until_text(".live-raffle", "Mira wins, out of 1").await?;
    panel.press("Close").await?;
    page.until_true("!document.querySelector('.raffle')").await?;
    assert_eq!(page.errors().await?, [""; 0]);
    Ok(())
}
