//! The pages of settings, in a browser.

use anyhow::Result;
use fantoccini::Locator;
use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, MouseActions, PointerAction};
use rampart_tests::events::chat;
use rampart_tests::panel::Panel;
use rampart_tests::{Server, eventually};
use serde_json::{Value, json};

const ARROW_UP: &str = "\u{E013}";

async fn until_setting(server: &Server, pointer: &str, is_right: impl Fn(&Value) -> bool) {
    eventually(pointer, async || {
        server.get("/api/settings").await.pointer(pointer).is_some_and(&is_right).then_some(())
    })
    .await
}

/// Types into one setting, where several have the same label.
async fn type_at(panel: &Panel, pointer: &str, text: &str) -> Result<()> {
    let selector = format!("[data-setting='{pointer}'] :is(input, select)");
    panel.until_true(&format!("document.querySelector({})", json!(selector))).await?;
    Ok(panel.find(Locator::Css(&selector)).await?.send_keys(text).await?)
}

#[tokio::test]
async fn a_manager_makes_an_activity_with_its_item_and_tool_in_one_save_and_a_viewer_plays_it() -> Result<()> {
    let server = Server::start().await;
    let panel = Panel::signed_in(&server, "Marlow", "manager").await?;
    panel.press("Gathering").await?;
    panel.press("New activity").await?;
    panel.fill("Name", "Baking").await?;
    panel.press("Save").await?;
    panel.until_text("[data-setting$=locations] .fault", "needs a location at skill 1").await?;
    panel.press("New location").await?;
    let oven = "/gathering/activities/3/locations/0";
    type_at(&panel, &format!("{oven}/name"), "Old oven").await?;
    panel.press("New loot entry").await?;
    panel.choose("Item", "New item…").await?;
    panel.until_text("dialog[open]", "New item").await?;
    panel.press("Close").await?;
    panel.until_true("!document.querySelector('dialog[open], [aria-label=\"Unnamed item\"]')").await?;
    panel.choose("Item", "New item…").await?;
    panel.until_text("dialog[open]", "New item").await?;
    panel.fill("Name", "Warm bun\n").await?;
    panel.until("the new item", async || panel.value("Item").await, |item| item == "warm-bun").await?;
    panel.fill("Weight", "3").await?;
    panel.press("New loot entry").await?;
    panel.until("the shares", async || panel.texts(".share").await, |shares| shares == &["75%", "25%"]).await?;
    panel.press("Remove loot entry 2").await?;
    panel.fill("Finds hidden", "15").await?;
    panel.fill("Hazards hidden", "1").await?;
    panel.press("Wording").await?;
    panel
        .until_true("document.querySelector('[placeholder=Found]') && !document.querySelector('[placeholder=Start]')")
        .await?;
    panel.fill("A find", "Baked").await?;
    panel.press("Baking").await?;
    panel.press("New item").await?;
    panel.fill("Name", "Peel").await?;
    panel.press("Gathering tool").await?;
    panel.choose("Activity", "Baking").await?;
    panel.save().await?;
    let items = server.get("/api/settings").await["gathering"]["items"].take();
    assert_eq!(items.as_array().unwrap().last().unwrap()["tool"]["activity"], "baking");

    // One tile of the sixteen is a hazard, and the energy lasts for ten runs.
    let mut told = String::new();
    while !told.contains("Baked") {
        assert_eq!(server.send(chat("Fern", "!gather baking")).await["status"], "applied");
        assert_eq!(server.get("/api/state").await["runs"][0]["activity"], "baking");
        told = server.send(chat("Fern", "!pick A1")).await["replies"].to_string();
    }
    assert!(told.contains("Warm bun"), "{told}");

    panel.press("Mining").await?;
    panel.press("Remove activity").await?;
    panel.save().await?;
    assert_eq!(server.get("/api/settings").await["gathering"]["items"], items);
    Ok(())
}

#[tokio::test]
async fn a_pack_file_replaces_the_content_and_the_starter_pack_brings_it_back() -> Result<()> {
    let server = Server::start().await;
    let panel = Panel::signed_in(&server, "Marlow", "manager").await?;
    let (starter, file) = (server.get("/api/gathering/pack").await, server.folder().join("pack.json"));
    let upload = async |text: &str| {
        std::fs::write(&file, text)?;
        anyhow::Ok(panel.find(Locator::Css("[type=file]")).await?.send_keys(&file.to_string_lossy()).await?)
    };
    panel.open("gathering").await?;
    panel.press("An import replaces everything").await?;
    upload("a shopping list").await?;
    panel.press("Import").await?;
    panel.until_text(".problem", "this is not a pack's JSON file").await?;
    upload("\u{FEFF}{\"traits\": [{\"name\": \"Draughty\"}]}\r\n").await?;
    panel.press("Import").await?;
    panel.until("the new content", async || panel.texts(".entries b").await, |names| names == &["Draughty"]).await?;
    panel.press("Import the starter pack").await?;
    panel.press("Import").await?;
    panel.until_text(".entries b", "Mining").await?;
    assert_eq!(server.get("/api/gathering/pack").await, starter);
    Ok(())
}

#[tokio::test]
async fn a_moderator_is_told_of_mistakes_and_of_other_peoples_changes() -> Result<()> {
    let server = Server::start().await;
    let panel = Panel::signed_in(&server, "Fern", "moderator").await?;
    panel.open("barrier").await?;
    panel.press("Karaoke song").await?;
    panel.until_true("document.querySelector('[data-setting$=final_blow_points] input').disabled").await?;
    panel.fill("Health", "lots\n").await?;
    panel.until_text("[data-setting='/barrier/goals/0/health'] .fault", "must be a whole number from 1").await?;
    panel.fill("Health", "1,925").await?;
    // The classes deal 19.65 on average, so that is 98 attacks at 25 cents.
    panel.until_true("document.querySelector('.prices input').value == '24'").await?;
    panel.fill("Tip trigger", "100\n").await?;
    panel.until_text("[data-setting='/barrier/boost/amounts'] .fault", "100 cannot be both").await?;
    panel.fill("Tip trigger", "30").await?;

    panel.press("Duels").await?;
    panel.until_text(".toast", "Your changes to Barrier are not saved yet").await?;
    panel.press("Barrier").await?;
    panel.press("Karaoke song").await?;
    let mut goals = server.get("/api/settings").await["barrier"]["goals"].take();
    (goals[0]["health"], goals[1]["name"]) = (json!(700), json!("Dance"));
    server.set(json!({"barrier": {"goals": goals}})).await;
    panel.fill("Revive price", "210\n").await?;
    panel.until_text(".save-bar", "Karaoke song › Health: theirs is 700, and yours is 1,925").await?;
    assert_eq!((panel.value("Health").await?.as_str(), server.health(0).await), ("1,925", 700));
    panel.press("Save mine").await?;
    (goals[0]["health"], goals[0]["trigger"], goals[0]["revive"]) = (json!(1925), json!(30), json!(210));
    until_setting(&server, "/barrier/goals", |saved| *saved == goals).await;
    Ok(())
}

#[tokio::test]
async fn widgets_are_moved_and_sized_by_pointer_and_keyboard() -> Result<()> {
    let server = Server::start().await;
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel.open("overlay").await?;
    let handle = "[aria-label='Move Boosts']:not([hidden])";
    panel.until_true(&format!("document.querySelector({})", json!(handle))).await?;
    let handle = panel.find(Locator::Css(handle)).await?;
    handle.send_keys(&format!("{ARROW_UP}{ARROW_UP}+")).await?;
    let usual = json!({"x": null, "y": null, "scale_percent": 100});
    let nudged = json!({"enabled": true, "x": 0, "y": 98, "scale_percent": 105, "vertical": usual,
        "compact": usual, "compact_vertical": usual});
    until_setting(&server, "/overlay/widgets/boosts", |boosts| *boosts == nudged).await;

    let drag = MouseActions::new("mouse".into())
        .then(PointerAction::MoveToElement { element: handle, duration: None, x: 0.0, y: 0.0 })
        .then(PointerAction::Down { button: MOUSE_BUTTON_LEFT })
        .then(PointerAction::MoveBy { duration: None, x: 200.0, y: -200.0 })
        .then(PointerAction::Up { button: MOUSE_BUTTON_LEFT });
    panel.perform_actions(drag).await?;
    until_setting(&server, "/overlay/widgets/boosts/x", |x| x.as_f64() > Some(20.0)).await;
    let widget_is_under_its_handle = "(() => {
        const [frame, handle] = ['iframe', '.handle.chosen'].map(it => document.querySelector(it).getBoundingClientRect());
        const widget = frames[0].document.querySelector('[data-widget=boosts]').getBoundingClientRect();
        return Math.hypot(frame.x + widget.right - handle.right, frame.y + widget.y - handle.y) < 2;
    })()";
    panel.until_true(widget_is_under_its_handle).await?;

    let wide = server.get("/api/settings").await["overlay"]["widgets"]["boosts"]["x"].take();
    panel.press("Vertical").await?;
    let handle = ".vertical [aria-label='Move Boosts']:not([hidden])";
    panel.until_true(&format!("document.querySelector({})", json!(handle))).await?;
    panel.find(Locator::Css(handle)).await?.send_keys("--").await?;
    until_setting(&server, "/overlay/widgets/boosts", |boosts| {
        boosts["vertical"]["scale_percent"] == 90 && boosts["scale_percent"] == 105 && boosts["x"] == wide
    })
    .await;
    panel.until_true(widget_is_under_its_handle).await?;

    panel.find(Locator::XPath("//label[.='Boosts']")).await?.click().await?;
    panel.choose("Theme", "Starhold").await?;
    panel
        .until_true("frames[0].document.querySelector('[data-theme=starhold]:not(:has([data-widget=boosts]))')")
        .await?;
    panel.press("Change the key…").await?;
    let old = panel.eval("document.querySelector('.copy input').value").await?;
    panel.press("Change the key").await?;
    let shown = panel.until("a new address", async || panel.value("Overlay address").await, |it| old != *it).await?;
    assert_eq!(shown, server.overlay_url().await);
    Ok(())
}

#[tokio::test]
async fn every_section_of_the_settings_has_labelled_controls_that_fit_a_phone() -> Result<()> {
    let server = Server::start().await;
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    panel.resize(390, 844).await?;
    let mut drawn: Vec<String> = Vec::new();
    for page in
        ["barrier", "sieges", "social", "duels", "gathering", "rewards", "reactions", "overlay", "chat", "words"]
    {
        panel.open(page).await?;
        panel.until_true("document.querySelector('.settings') && !document.querySelector('.loading')").await?;
        let open_more = "[...document.querySelectorAll('.entries > :first-child > [aria-expanded=false], .fold > [aria-expanded=false]')]
            .filter(it => !it.click()).length == 0";
        panel.until_true(open_more).await?;
        let unlabelled = "[...document.querySelectorAll('main :is(input, select, textarea)')]
            .filter(it => !it.labels.length && !it.ariaLabel).map(it => it.outerHTML)";
        assert_eq!(panel.eval(unlabelled).await?, json!([]), "{page}");
        assert_eq!(panel.eval("document.documentElement.scrollWidth <= innerWidth").await?, true, "{page}");
        let pointers =
            panel.eval("[...document.querySelectorAll('[data-setting]')].map(it => it.dataset.setting)").await?;
        drawn.extend(serde_json::from_value::<Vec<String>>(pointers)?);
    }
    let mut missing = Vec::new();
    for (section, fields) in server.get("/api/settings").await.as_object().unwrap() {
        let keys =
            fields.as_object().map_or(vec![String::new()], |it| it.keys().map(|key| format!("/{key}")).collect());
        for pointer in keys.iter().map(|key| format!("/{section}{key}")) {
            missing.extend(Some(pointer).filter(|pointer| !drawn.iter().any(|it| it.starts_with(pointer))));
        }
    }
    assert!(missing.is_empty(), "no page has {missing:?}");
    Ok(())
}

#[tokio::test]
async fn a_save_that_fails_keeps_the_edits_for_the_next_try() -> Result<()> {
    let server = Server::start().await;
    let panel = Panel::signed_in(&server, "Fern", "moderator").await?;
    panel.open("barrier").await?;
    panel.press("Karaoke song").await?;
    panel.fill("Health", "25 50\n").await?;
    panel.until_text(".save-bar", "Health: must be a whole number").await?;
    panel.devtools("Network.enable", json!({})).await?;
    panel.devtools("Network.setBlockedURLs", json!({"urls": ["*/api/settings"]})).await?;
    panel.fill("Health", " 2 500 \n").await?;
    panel.until_text(".toast", "cannot be reached").await?;
    panel.devtools("Network.setBlockedURLs", json!({"urls": []})).await?;
    panel.save().await?;
    assert_eq!(server.get("/api/settings").await["barrier"]["goals"][0]["health"], 2500);
    Ok(())
}

#[tokio::test]
async fn a_new_trait_with_the_old_name_of_another_is_told_apart() -> Result<()> {
    let server = Server::start().await;
    let mut traits = server.get("/api/settings").await["gathering"]["traits"].take();
    let (old_name, count) = (traits[0]["id"].as_str().unwrap().to_owned(), traits.as_array().unwrap().len());
    traits[0]["name"] = json!("Renamed");
    server.set(json!({"gathering": {"traits": traits}})).await;
    let panel = Panel::signed_in(&server, "Marlow", "manager").await?;
    panel.open("gathering").await?;
    panel.press("New trait").await?;
    type_at(&panel, &format!("/gathering/traits/{count}/name"), &old_name).await?;
    panel.press("Mining").await?;
    panel.press("Old Quarry").await?;
    panel
        .find(Locator::Css("[data-setting$='locations/0/traits'] .tick:last-child input"))
        .await?
        .send_keys(" ")
        .await?;
    panel.save().await?;
    let saved = server.get("/api/settings").await["gathering"].take();
    assert_eq!(saved["activities"][0]["locations"][0]["traits"], json!([format!("{old_name}-2")]));
    Ok(())
}
