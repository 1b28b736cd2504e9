//! What the audience sees and hears, in Chromium.

use anyhow::Result;
use rampart_tests::Server;
use rampart_tests::events::{chat, steady_battle, tip, with};
use rampart_tests::overlay::OverlayPage;
use serde_json::{Value, json};

async fn steady_show() -> Result<(Server, OverlayPage)> {
    let server = Server::with_settings(steady_battle()).await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    Ok((server, page))
}

#[tokio::test]
async fn a_tip_strikes_with_its_class_and_is_told_in_full() -> Result<()> {
    let (server, page) = steady_show().await?;
    let class =
        json!({"name": "clown", "attack_text": "honks", "emblem": "hammer", "min_damage": 10, "max_damage": 10});
    server.set(json!({"barrier": {"classes": [class]}})).await;
    server.send(tip("Mira", 25)).await;

    page.until_health(0, |health| health == 999_990).await?;
    page.until_passed(".attack[data-emblem=hammer]", "").await?;
    assert_eq!(page.until_passed(".number", "").await?, "10");
    assert_eq!(page.until_feed("Mira").await?, "Mira hits Karaoke song25 tokens");
    page.until_reply(r#"Clown Mira honks and deals 10 damage points on the barrier around "Karaoke song""#).await?;
    assert_eq!(page.texts(".barrier-health").await?, ["999k"]);

    let foreign = "performance.getEntriesByType('resource').filter(each => !each.name.startsWith(location.origin))";
    assert_eq!(page.eval(foreign).await?, json!([]));
    assert_eq!(page.errors().await?, [""; 0]);
    Ok(())
}

#[tokio::test]
async fn a_barrier_crumbles_by_quarters_shatters_and_is_rebuilt() -> Result<()> {
    let (server, page) = steady_show().await?;
    let settings =
        server.set(json!({"barrier": {"goals": [{"name": "Hat", "trigger": 5, "health": 100, "revive": 9}]}})).await;
    let route = format!("POST /api/barriers/{}", settings["barrier"]["goals"][0]["id"]);
    let stages = [(76, "intact"), (75, "chipped"), (51, "chipped"), (50, "cracked"), (26, "cracked"), (25, "breaking")];
    for (health, stage) in stages.into_iter().chain([(1, "breaking"), (0, "fallen")]) {
        server.ok(&route, json!({"action": "set", "health": health})).await;
        page.until_health(0, |shown| shown == health).await?;
        assert_eq!(page.eval("document.querySelector('.barrier').dataset.stage").await?, stage, "at {health}");
    }
    page.until_passed(".shatter", "").await?;
    page.until_text(".price", "$0.09").await?;

    server.send(tip("Mira", 9)).await;
    page.until_passed(".rebuild", "").await?;
    page.until_text(".price", "$0.05").await.map(drop)
}

#[tokio::test]
async fn a_list_is_shown_whole_amid_attacks() -> Result<()> {
    let server = Server::start().await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    let asked = chat("Ada", "!class");
    let events: Vec<_> = [tip("Mira", 25), tip("Pip", 25), asked, tip("Fern", 25), tip("Otto", 25)].into();
    let answer = server.ok("POST /api/events", events.into()).await;

    let said = answer["results"][2]["replies"][0]["text"].as_str().unwrap();
    let shown = page.until_passed(".list", "ranger").await?;
    assert_eq!(shown.split_whitespace().collect::<String>(), said.split_whitespace().collect::<String>());
    for name in ["Mira", "Pip", "Fern", "Otto"] {
        page.until_reply(name).await?;
    }
    Ok(())
}

#[tokio::test]
async fn a_long_reply_turns_its_pages_below_the_middle_of_the_screen() -> Result<()> {
    let server = Server::start().await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    let watch = "new MutationObserver(changes => changes.forEach(({target}) =>
        (window.tops ??= {})[target.dataset.page] = target.getBoundingClientRect().top
    )).observe(document, {attributeFilter: ['data-page'], subtree: true})";
    page.eval(watch).await?;
    server.send(chat("Ada", "!class")).await;
    page.until_true("window.tops?.['1/2'] >= 995 && tops['2/2'] >= 995").await
}

#[tokio::test]
async fn hostile_names_stay_text_and_inside_their_boxes() -> Result<()> {
    let (server, page) = steady_show().await?;
    server.set(json!({"barrier": {"boost": {"seconds": 3600}}})).await;
    for name in ["<b>Mira</b> & \"co\"", &"W".repeat(40), "مرحبا_بالعالم_الجميل_夜空の下で踊る"]
    {
        server.send(with(tip("x", 100), json!({"user": {"id": name, "login": "x", "name": name}}))).await;
    }
    page.until_feed("<b>Mira</b>").await?;
    page.until_true("document.querySelectorAll('.boost').length == 3").await?;

    assert_eq!(page.texts(".boost .badge").await?, ["×2"; 3]);

    let escapes = "[...document.querySelectorAll('.name')].filter(name => {
        const [inner, outer] = [name, name.closest('.plate, .feed-line')].map(each => each.getBoundingClientRect());
        return name.children.length || inner.left < outer.left || inner.right > outer.right || inner.height > outer.height + 1
    }).map(name => name.textContent)";
    assert_eq!(page.eval(escapes).await?, json!([]));
    Ok(())
}

#[tokio::test]
async fn a_tip_note_is_off_screen_until_the_streamer_turns_notes_on() -> Result<()> {
    let (server, page) = steady_show().await?;
    server.send(with(tip("Mira", 25), json!({"text": "first note"}))).await;
    server.set(json!({"overlay": {"show_tip_notes": true}})).await;
    server.send(with(tip("Mira", 25), json!({"text": "second note"}))).await;

    page.until_feed("second note").await?;
    assert!(!page.passed("*").await?.concat().contains("first note"));
    Ok(())
}

#[tokio::test]
async fn a_pause_the_end_and_a_blank_each_show() -> Result<()> {
    let (server, page) = steady_show().await?;
    let unseen = |selector| format!("getComputedStyle(document.querySelector('{selector}')).opacity == 0");
    page.until_text(".hint", "!class").await?;
    server.ok("POST /api/show", json!({"action": "pause"})).await;
    page.until_text(".hint", "Paused").await?;
    server.ok("POST /api/show", json!({"action": "end"})).await;
    page.until_text(".hint", "Thanks for playing").await?;
    page.until_true(&unseen("[data-widget=barriers]")).await?;
    server.ok("POST /api/show", json!({"action": "blank", "blank": true})).await;
    page.until_true(&unseen("#stage")).await
}

#[tokio::test]
async fn a_raid_merges_into_combos_and_keeps_the_page_small() -> Result<()> {
    let (server, page) = steady_show().await?;
    let watch =
        "new MutationObserver(() => window.most = Math.max(window.most ?? 0, document.querySelectorAll('*').length))
        .observe(document, {childList: true, subtree: true})";
    page.eval(watch).await?;
    for batch in 0..20 {
        let tips = (0..100).map(|viewer| tip(&format!("raider{}", batch * 100 + viewer), 25));
        server.ok("POST /api/events", Value::from_iter(tips)).await;
    }
    page.until_health(0, |health| health == 980_000).await?;
    page.until_passed(".combo", "×").await?;
    page.until_feed("viewers strike").await?;
    let most = page.eval("most").await?;
    assert!(most.as_u64() < Some(400), "{most} elements");
    Ok(())
}

#[tokio::test]
async fn a_combo_jumps_again_after_the_last_one_has_faded() -> Result<()> {
    let (server, page) = steady_show().await?;
    // Ends each jump as soon as it is seen, and counts it.
    let watch = "window.jumps = 0, setInterval(() => document.querySelector('.combo')?.getAnimations()
        .forEach(animation => (jumps++, animation.finish())), 10)";
    page.eval(watch).await?;
    let flood = async || {
        server.ok("POST /api/events", (0..20).map(|viewer| tip(&format!("raider{viewer}"), 25)).collect()).await;
        page.eval("jumps").await
    };
    page.until("three jumps", flood, |jumps| jumps.as_u64() >= Some(3)).await?;
    Ok(())
}

#[tokio::test]
async fn a_barrier_that_was_moved_still_shakes() -> Result<()> {
    let (server, page) = steady_show().await?;
    server.send(tip("Mira", 25)).await;
    page.until_true("document.querySelector('[data-motion=shake]')").await?;
    page.eval("document.querySelector('.barriers').prepend(document.querySelector('.barrier'))").await?;
    page.until_true("!document.querySelector('.barrier-art').getAnimations().length").await?;
    // Slowed down, so that it is still running when the test looks.
    page.eval("document.querySelector('.barrier-art').style.setProperty('--impact', '60s')").await?;
    page.until_seq(server.send(tip("Mira", 25)).await["seq"].as_u64().unwrap()).await?;
    let playing = "document.querySelector('.barrier-art').getAnimations().map(animation => animation.playState)";
    assert_eq!(page.eval(playing).await?, json!(["running"]));
    Ok(())
}

#[tokio::test]
async fn a_new_boost_takes_the_place_of_the_shortest_and_a_hidden_name_leaves_its_ring() -> Result<()> {
    let (server, page) = steady_show().await?;
    server.set(json!({"barrier": {"boost": {"seconds": 3600}}})).await;
    let until_rings = async |wanted: [&str; 3]| {
        page.until("the rings", async || page.texts(".boost .name").await, |names| *names == wanted).await
    };
    for name in ["Mira", "Pip", "Fern"] {
        page.until_seq(server.send(tip(name, 100)).await["seq"].as_u64().unwrap()).await?;
    }
    until_rings(["Mira", "Pip", "Fern"]).await?;
    server.send(tip("Otto", 100)).await;
    until_rings(["Otto", "Pip", "Fern"]).await?;
    assert_eq!(page.texts(".boosts-more").await?, ["+1"]);

    // Otto's ring is still new, but the server no longer lists it.
    server.ok("POST /api/events", ["Ada", "Bo", "Cy"].map(|name| tip(name, 100)).into()).await;
    let hidden = server.send(chat("Mod", "!games hide otto")).await;
    page.until_seq(hidden["seq"].as_u64().unwrap()).await?;
    assert!(!page.texts(".boost .name").await?.contains(&"Otto".into()));
    Ok(())
}

#[tokio::test]
async fn blocking_a_word_takes_its_name_out_of_the_feed() -> Result<()> {
    let (server, page) = steady_show().await?;
    server.send(tip("Rudeness", 25)).await;
    page.until_text(".feed", "Rudeness").await?;
    server.set(json!({"chat": {"blocked_words": ["rude"]}})).await;
    page.until_seq(server.send(tip("Mira", 25)).await["seq"].as_u64().unwrap()).await?;
    assert_eq!(page.texts(".feed-line").await?, ["Mira hits Karaoke song25 tokens"]);
    Ok(())
}

#[tokio::test]
async fn what_happens_off_screen_is_not_replayed_after_a_scene_change() -> Result<()> {
    let (server, page) = steady_show().await?;
    let scene = |visible| {
        format!("dispatchEvent(new CustomEvent('obsSourceVisibleChanged', {{detail: {{visible: {visible}}}}}))")
    };
    page.eval(&scene(false)).await?;
    server.send(tip("Unseen", 25)).await;
    page.until_health(0, |health| health == 999_990).await?;
    page.eval(&scene(true)).await?;
    server.send(tip("Seen", 25)).await;

    page.until_feed("Seen").await?;
    page.until_health(0, |health| health == 999_980).await?;
    assert_eq!(page.passed(".attack").await?.len(), 1);
    assert!(!page.passed(".feed-line, .reply").await?.concat().contains("Unseen"));
    Ok(())
}

#[tokio::test]
async fn of_two_sources_one_plays_the_sound_and_the_other_takes_over() -> Result<()> {
    let server = Server::with_settings(steady_battle()).await;
    server.set(json!({"overlay": {"volume": 50}})).await;
    let page = OverlayPage::blank().await?;
    // Pages hear of each other a moment after they connect. This notes who has told whom that it has a voice.
    let listen = "top.played ??= [];
        HTMLMediaElement.prototype.play = async function () { top.played.push([window == top, this.volume]) };
        window.BroadcastChannel = class extends BroadcastChannel {
            constructor(name) { super(name); this.addEventListener('message', ({data}) => window.rival = !data.endsWith(' ')) }
        };";
    page.devtools("Page.addScriptToEvaluateOnNewDocument", json!({"source": listen})).await?;
    page.load(&server.overlay_url().await).await?;
    page.eval("document.body.append(Object.assign(document.createElement('iframe'), {src: location.href}))").await?;
    page.until_true("rival && frames[0].rival").await?;

    server.send(tip("Mira", 25)).await;
    page.until_true("[window, frames[0]].every(source => source.passed.some(node => node.matches('.attack')))").await?;
    let played = page.eval("played").await?;
    assert!(played == json!([[true, 0.25]]) || played == json!([[false, 0.25]]), "{played}");

    let (voice, other) = if played[0][0] == true { ("window", "frames[0]") } else { ("frames[0]", "window") };
    page.eval(&format!("{voice}.dispatchEvent(new CustomEvent('obsSourceVisibleChanged', {{detail: {{}}}}))")).await?;
    page.until_true(&format!("!{other}.rival")).await?;
    server.send(tip("Mira", 25)).await;
    page.until_true("played.length == 2 && played[0][0] != played[1][0]").await?;

    // In Studio Mode both are visible, and only one is on air.
    for (on_air, previewed, count) in [(voice, other, 3), (other, voice, 4)] {
        for (source, is_on) in [(on_air, true), (previewed, false)] {
            for event in ["obsSourceVisibleChanged", "obsSourceActiveChanged"] {
                let detail = json!({"visible": true, "active": is_on});
                page.eval(&format!("{source}.dispatchEvent(new CustomEvent('{event}', {{detail: {detail}}}))")).await?;
            }
        }
        page.until_true(&format!("{previewed}.rival && !{on_air}.rival")).await?;
        let is_heard = format!("played.length >= {count} && played.at(-1)[0] == ({on_air} == top)");
        // A sound is not played again while it is still loud.
        let tip_and_listen = async || {
            server.send(tip("Mira", 25)).await;
            page.eval(&is_heard).await
        };
        page.until("the source on air to be heard", tip_and_listen, |heard| *heard == true).await?;
    }
    Ok(())
}
