//! The panel on the narrowest of phones.

use anyhow::Result;
use rampart_tests::Server;
use rampart_tests::events::{chat, tip};
use rampart_tests::panel::Panel;
use serde_json::{Value, json};

/// The controls that reach past the screen or their card, or whose words do not fit in them.
const CLIPPED: &str = "[...document.querySelectorAll('main :is(button, .button, select), .tabs > *')]
    .filter(it => it.checkVisibility() && !it.closest('.handle')).filter(it => {
        const [own, card] = [it, it.closest('.card') ?? document.body].map(it => it.getBoundingClientRect());
        return own.right > Math.min(innerWidth, card.right) + 1 || own.left < 0
            || it.matches(':not(select, .opener)') && it.scrollWidth > it.clientWidth + 1;
    }).map(it => it.innerText)";

const PAUSE_IS_ON_TOP: &str = "(pause => [0.1, 0.5, 0.9].every(part => {
        const box = pause.getBoundingClientRect();
        return pause.contains(document.elementFromPoint(box.x + box.width * part, box.y + box.height * part));
    }))(document.querySelector('.pause'))";

#[tokio::test]
async fn every_page_fits_320_pixels_with_pause_in_reach() -> Result<()> {
    let server = Server::start().await;
    server.send(tip("Mira", 25)).await;
    server.ok("POST /api/backups", Value::Null).await;
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    let listed =
        "[...document.querySelectorAll('.sidebar :is(.menu a, .me)')].map(it => it.pathname.replace('/panel/', ''))";
    let pages: Vec<String> = serde_json::from_value(panel.eval(listed).await?)?;
    panel.resize(320, 568).await?;
    let mut faults = Vec::new();
    for page in pages.iter().map(String::as_str).chain(["players/1"]) {
        panel.open(page).await?;
        panel.until_true("document.querySelector('.card') && !document.querySelector('.loading')").await?;
        panel.eval("document.querySelector('.entries .opener')?.click()").await?;
        let found = format!("[{CLIPPED}, document.documentElement.scrollWidth <= innerWidth, {PAUSE_IS_ON_TOP}]");
        faults.extend(Some(panel.eval(&found).await?).filter(|it| *it != json!([[], true, true])).map(|it| (page, it)));
    }
    assert!(faults.is_empty(), "{faults:?}");

    panel.open("chat").await?;
    panel.fill("Command prefix", "?").await?;
    panel.until_text(".save-bar", "unsaved").await?;
    for top in ["0", "1e6"] {
        assert_eq!(panel.eval(&format!("(scrollTo(0, {top}), {PAUSE_IS_ON_TOP})")).await?, true, "{top}");
    }
    panel.until_true("getComputedStyle(document.querySelector('.commands li > :last-child'), '::before').content.includes('minute')").await
}

#[tokio::test]
async fn a_moderator_finds_ban_above_the_ledger_and_is_told_who_can_change_points() -> Result<()> {
    let server = Server::start().await;
    server.send(chat("Mira", "hello")).await;
    let panel = Panel::signed_in(&server, "Fern", "moderator").await?;
    panel.resize(390, 844).await?;
    panel.open("players/1").await?;
    panel.until_text(".player-heading", "Only a manager or an admin can add, remove or undo points").await?;
    let is_on_the_first_screen = "document.querySelector('[aria-label=Moderation]').getBoundingClientRect().bottom
        < document.querySelector('.pause').getBoundingClientRect().top";
    panel.until_true(is_on_the_first_screen).await
}
