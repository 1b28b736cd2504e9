//! The Data page, in a browser.

use anyhow::Result;
use rampart_tests::events::{chat, with};
use rampart_tests::panel::Panel;
use serde_json::json;

use super::*;

#[tokio::test]
async fn an_admin_imports_erases_and_restores() -> Result<()> {
    let server = Server::start().await;
    server.send(with(chat("", "hi"), json!({"source": "twitch", "user": {"id": "4101", "login": "miravale"}}))).await;
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel.open("data").await?;
    panel.fill_file("Choose a file", &fixture("points/firebot.csv")).await?;
    panel.choose("Column of points", "Embers").await?;
    panel.until_text(".preview", "Preview: 1 credited, 2 held").await?;
    panel.press("Import 1,549 points").await?;
    panel.until_text(".preview", "Imported").await?;
    assert_eq!(points(&server, "twitch/4101").await, 1500);

    panel.fill("Player", "MiraVale").await?;
    panel.press("Find the player").await?;
    panel.press("Erase").await?;
    panel.until_text(".toasts", "Player erased").await?;
    assert!(!server.knows("twitch/4101").await);

    let backup = server.folder().join("backups").join(&stored(&server, "import").await[0]);
    panel.fill_file("Restore a file", &backup).await?;
    panel.until_text("dialog[open]", "What is there now is backed up first").await?;
    panel.until_text("dialog[open]", "Whoever was erased since stays erased: 1 player.").await?;
    panel.press("Restore").await?;
    panel.until_text("[aria-label=Backups]", "Before a restore").await?;
    assert!(!server.knows("twitch/4101").await);
    Ok(())
}
