//! The pages know every game that the server has, and the overlay takes its words from the server.

use anyhow::Result;
use rampart_tests::Server;
use rampart_tests::browser::Browser;
use rampart_tests::events::tip;
use rampart_tests::overlay::OverlayPage;
use rampart_tests::panel::Panel;
use serde_json::json;

/// Runs `edit`, which is JavaScript, on each `frame` that later pages get from their socket.
async fn edit_frames(browser: &Browser, edit: &str) -> Result<()> {
    let source = format!(
        "{{ const data = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data').get;
        Object.defineProperty(MessageEvent.prototype, 'data', {{ get() {{
            if (!(this.target instanceof WebSocket)) return data.call(this);
            const frame = JSON.parse(data.call(this));
            {edit}
            return JSON.stringify(frame);
        }} }}); }}"
    );
    browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({"source": source})).await.map(drop)
}

#[tokio::test]
async fn the_overlay_has_a_line_for_every_game_and_complains_of_one_that_it_lacks() -> Result<()> {
    let server = Server::start().await;
    let url = server.overlay_url().await;
    let page = OverlayPage::open(&url).await?;
    assert_eq!(page.errors().await?, [""; 0]);
    let settings = server.get("/api/settings").await;
    let mut placed = Vec::from_iter(settings["overlay"]["widgets"].as_object().unwrap().keys());
    placed.sort();
    let drawn = page.eval("[...document.querySelectorAll('.slot')].map(slot => slot.dataset.widget).sort()").await?;
    assert_eq!(drawn, json!(placed));

    let stranger = "if (frame.type == 'snapshot') {
        frame.view.stranger = {};
        frame.view.look.widgets.push(['stranger', frame.view.look.widgets[0][1]]);
        frame.cues = {list: [{stranger: 'waved'}], more_feed: 0};
    }";
    edit_frames(&page, stranger).await?;
    page.load(&url).await?;
    let errors = page.errors().await?.concat();
    for kind in ["section", "widget", "cue"] {
        assert!(errors.contains(&format!("the {kind} `stranger`")), "{kind}: {errors}");
    }
    assert!(!page.barrier_health().await?.is_empty());
    Ok(())
}

#[tokio::test]
async fn the_panel_has_a_line_for_every_game_and_complains_of_one_that_it_lacks() -> Result<()> {
    let server = Server::start().await;
    let panel = Panel::signed_in(&server, "Ada", "admin").await?;
    let complaints = async || -> Result<Vec<String>> {
        panel.open("live").await?;
        panel.until_text(".page-header p", "Running").await?;
        Ok(panel.errors().await?.into_iter().filter(|error| error.contains("the report")).collect())
    };
    assert_eq!(complaints().await?, [""; 0]);

    edit_frames(&panel, "if (frame.room) frame.room.stranger = {};").await?;
    assert!(complaints().await?.concat().contains("the report `stranger`"));
    Ok(())
}

#[tokio::test]
async fn the_overlay_chooses_a_plural_by_the_language_that_it_is_sent() -> Result<()> {
    let server = Server::start().await;
    let url = server.overlay_url().await;
    let page = OverlayPage::blank().await?;
    let polish = "const label = frame.view.look.labels.messages.find(label => label.key == 'overlay-feed-more-plays');
        label.forms = [['few', [{text: 'jeszcze '}, {arg: 'plays'}, {text: ' gry'}]]];
        frame.view.look.labels.language = 'pl';";
    let cases = [(1, "", "1 more play"), (1200, "", "1,200 more plays"), (22, polish, "jeszcze 22 gry")];
    for (case, (skipped, translate, wanted)) in cases.into_iter().enumerate() {
        // Each frame after the snapshot says that lines were skipped. Each edit applies to its own address only.
        let edit = format!(
            "if (location.search.endsWith('&case={case}')) {{
                if (frame.type == 'snapshot') {{ {translate} }}
                else frame.cues = {{list: [{{refusal: []}}], more_feed: {skipped}}};
            }}"
        );
        edit_frames(&page, &edit).await?;
        page.load(&format!("{url}&case={case}")).await?;
        let play = async || {
            page.until_seq(server.send(tip("Pip", 1)).await["seq"].as_u64().unwrap()).await?;
            page.passed(".feed-line").await
        };
        page.until(wanted, play, |lines| lines.iter().any(|line| line == wanted)).await?;
    }
    Ok(())
}
