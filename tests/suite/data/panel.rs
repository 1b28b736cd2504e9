//! The Data page, in a browser.

use anyhow::Result;
use rampart_tests::events::{chat, with};
use rampart_tests::panel::{Panel, holding};
use serde_json::json;

use super::*;

#[tokio::test]
async fn an_admin_imports_erases_and_restores() -> Result<()> {
    let server = Server::start().await;
    server
        .send(with(chat("", "hi"), json!({"source": "twitch", "user": {"id": "41000001", "login": "miravale"}})))
        .await;
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel.open("data").await?;
    panel.fill_file("Choose a file", &fixture("points/firebot.csv")).await?;
    panel.choose("Column of points", "Embers (1500)").await?;
    panel.until_text(".preview", "Preview: 1 credited, 2 held").await?;
    panel.press("Import 1,549 points").await?;
    panel.until_text(".preview", "Imported").await?;
    assert_eq!(points(&server, "twitch/41000001").await, 1500);

    panel.fill("Player", "MiraVale").await?;
    panel.press("Find the player").await?;
    panel.press("Erase").await?;
    panel.until_text(".toasts", "Player erased").await?;
    assert!(!server.knows("twitch/41000001").await);

    let backup = server.folder().join("backups").join(&stored(&server, "import").await[0]);
    panel.fill_file("Restore a file", &backup).await?;
    panel.until_text("dialog[open]", "What is there now is backed up first").await?;
    panel.until_text("dialog[open]", "Whoever was erased since stays erased: 1 player.").await?;
    let note_progress = "new MutationObserver(() => window.told ||= document.querySelector('.working')?.innerText)
        .observe(document.body, {childList: true, subtree: true})";
    panel.eval(note_progress).await?;
    panel.press("Restore").await?;
    panel.until_true("window.told?.includes('Restoring')").await?;
    panel.until_text("[aria-label=Backups]", "Before a restore").await?;
    assert!(!server.knows("twitch/41000001").await);
    Ok(())
}

#[tokio::test]
async fn an_admin_says_how_a_table_without_a_header_is_read() -> Result<()> {
    let (server, folder) = (Server::start().await, tempfile::tempdir()?);
    import(&server, "Name,Points\nwrong,5").await;
    let file = folder.path().join("points.txt");
    std::fs::write(&file, "hans;Bonn;12.500\nuwe;Kiel;7\n")?;
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel.open("data").await?;
    panel.fill_file("Choose a file", &file).await?;
    for (question, label, answer) in [
        ("holds the names", "Column of names", "Column 1 (hans)"),
        ("holds the points", "Column of points", "Column 3 (12.500)"),
        ("two meanings", "Numbers", "1.500 is 1500"),
    ] {
        panel.until_text(".preview", question).await?;
        panel.choose(label, answer).await?;
    }
    panel.until_text(".preview", "to 1 viewer not in this file").await?;
    panel.press("Import 12,507 points").await?;
    panel.until_text(".preview", "Imported: 2 held").await?;
    Ok(())
}

#[tokio::test]
async fn a_download_and_an_import_of_settings_say_what_became_of_them() -> Result<()> {
    let (server, downloads) = (Server::start().await, tempfile::TempDir::new()?);
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel
        .devtools("Browser.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": downloads.path()}))
        .await?;
    panel.open("data").await?;
    panel.press("Download Settings").await?;
    let is_whole = |path: &std::path::PathBuf| path.extension().is_some_and(|it| it == "json");
    let saved = async || std::fs::read_dir(downloads.path()).ok()?.flatten().map(|it| it.path()).find(is_whole);
    let file = rampart_tests::eventually("the download", saved).await;
    let import = async || {
        panel.fill_file("Import", &file).await?;
        panel.until_text("dialog[open]", "replace yours").await?;
        panel.press("Import").await
    };
    import().await?;
    panel.until_text(".toast", "Nothing changed").await?;
    std::fs::write(&file, "{}")?;
    import().await?;
    panel.until_text(".toast.warning", "this file has no settings in it").await?;

    panel.devtools("Network.enable", json!({})).await?;
    panel.devtools("Network.setBlockedURLs", json!({"urls": ["*/api/backup"]})).await?;
    panel.press("Download a backup").await?;
    panel.until_text(".toast.warning", "cannot be reached").await.map(drop)
}

#[tokio::test]
async fn a_question_does_not_outlive_its_page() -> Result<()> {
    let server = Server::start().await;
    server.ok("POST /api/backups", json!(null)).await;
    let backup = server.folder().join("backups").join(&stored(&server, "manual").await[0]);
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel.open("data").await?;
    panel.eval(&holding("/api/restore")).await?;
    panel.fill_file("Restore a file", &backup).await?;
    panel.press("Connections").await?;
    panel.release().await?;
    panel.until_text(".toasts", "since you left the Data page").await?;
    assert_eq!(panel.texts("dialog[open]").await?, [""; 0]);

    panel.press("Data").await?;
    panel.fill_file("Restore a file", &backup).await?;
    panel.until_text("dialog[open]", "What is there now is backed up first").await?;
    panel.eval("history.back()").await?;
    panel.until_true("document.querySelector('.page-connections') && !document.querySelector('dialog[open]')").await
}
