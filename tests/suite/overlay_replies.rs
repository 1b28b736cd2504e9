//! Answers and refusals as the overlay shows them, for a chat in which the bot cannot speak.

use anyhow::Result;
use rampart_tests::Server;
use rampart_tests::mocks::Peer;
use rampart_tests::mocks::chaturbate::{Chaturbate, message};
use rampart_tests::overlay::OverlayPage;
use serde_json::json;

const ROWS: &str = ".reply-stack > *";
/// Notes the most rows at once, and any that lie outside their slot or over another.
const WATCH: &str = "window.most = 0, window.faults = [],
    new MutationObserver(() => {
        const slot = document.querySelector('[data-widget=replies]').getBoundingClientRect();
        const rows = [...document.querySelectorAll('.reply-stack > *')].map(row => row.getBoundingClientRect());
        most = Math.max(most, rows.length);
        faults.push(...rows.filter((row, at) => row.top < slot.top - 1 || row.bottom > (rows[at - 1]?.top ?? slot.bottom + 1)));
    }).observe(document, {childList: true, subtree: true})";

async fn read_only_chat() -> Result<(Server, Chaturbate, OverlayPage)> {
    let (server, room) = (Server::start().await, Chaturbate::start().await);
    server.connect("room", room.config()).await;
    server.until_state("room", "connected").await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    Ok((server, room, page))
}

fn say(room: &Chaturbate, script: &str) {
    let lines = script.split(',').filter_map(|line| line.split_once(' '));
    lines.for_each(|(who, typed)| room.push([message("chatMessage", who, typed)]));
}

#[tokio::test]
async fn answers_and_a_refusal_stack_and_then_leave() -> Result<()> {
    let (_server, room, page) = read_only_chat().await?;
    page.eval(WATCH).await?;
    say(&room, "ada !me,bo !class rudeword,bo !class rudeword,cy !shop");

    let refusal = page.until_passed(".refusal", "bo").await?;
    assert_eq!(refusal, "bo: There is no such class. Choose from knight, ranger, wizard.");
    page.until_passed(".answer", "ada: 25 coins").await?;
    page.until_passed(".answer", "cy has 25 coins").await?;
    page.until_true(&format!("!document.querySelector('{ROWS}')")).await?;
    assert_eq!(page.eval("[most, faults]").await?, json!([3, []]));
    assert_eq!((page.passed(".refusal").await?.len(), page.errors().await?.len()), (1, 0));
    Ok(())
}

#[tokio::test]
async fn what_a_fighter_was_told_to_type_leaves_with_the_duel() -> Result<()> {
    let (server, room, page) = read_only_chat().await?;
    say(&room, "bo hello,ada !challenge bo,bo !accept,ada !equipment,bo !attack");
    page.until_passed(".answer", "ada, your weapons").await?;
    page.until_passed(".refusal", "!ready").await?;

    say(&room, "bo !surrender");
    rampart_tests::eventually("the duel to end", async || {
        (server.get("/api/state").await["duels"] == serde_json::json!([])).then_some(())
    })
    .await;
    // This line is drawn after the duel's end has been.
    say(&room, "cy !class ranger");
    page.until_feed("cy").await?;
    assert!(page.texts(ROWS).await?.iter().all(|row| !row.contains("!ready")));
    Ok(())
}
