use axum::http::HeaderMap;
use rampart_tests::eventually;
use rampart_tests::mocks::Peer;
use rampart_tests::mocks::chaturbate::{Chaturbate, ROOM, event, message, tip};
use rampart_tests::overlay::OverlayPage;
use serde_json::json;

use super::common::Rig;

common_suite!(Chaturbate);

#[tokio::test]
async fn a_tip_lowers_a_barrier_in_the_browser() -> anyhow::Result<()> {
    let Rig { server, peer } = Rig::<Chaturbate>::start().await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    peer.push([message("chatMessage", "pebble42", "!class ranger")]);
    page.until_reply("pebble42").await?;
    peer.push([tip("pebble42", 25)]);
    assert_eq!(page.until_health(0, |health| health < 1_000_000).await?, 999_990);
    Ok(())
}

#[tokio::test]
async fn private_things_stay_private_and_a_bad_event_costs_its_neighbours_nothing() {
    let Rig { server, peer } = Rig::<Chaturbate>::start().await;
    peer.push([
        event("tip", "shy", json!({"tip": {"tokens": 25, "isAnon": true, "message": "| hello", "new": 1}})),
        message("privateMessage", "whisperer", "!class ranger"),
        event("mediaPurchase", "buyer", json!({"media": {"id": 7, "type": "video", "name": "x", "tokens": 25}})),
        event("tip", "broken", json!({"tip": {"tokens": "many"}})),
        json!({"method": "somethingNew", "id": "1-0", "object": 5}),
        json!(null),
        message("chatMessage", ROOM, "hello"),
        tip("pebble42", 25),
    ]);
    assert_eq!(server.until_player("chaturbate/pebble42", |player| player["tipped"] == 25).await["role"], "viewer");
    assert_eq!(server.get("/api/players/chaturbate/demo_room").await["role"], "admin");
    assert_eq!((server.tips().await, server.health(0).await), (2, 999_980));
    for name in ["shy", "whisperer", "buyer", "broken"] {
        assert!(!server.knows(&format!("chaturbate/{name}")).await, "{name}");
    }
}

#[tokio::test]
async fn the_backlog_is_recorded_and_not_played_but_an_outages_tips_are() {
    let Rig { mut server, peer } = Rig::<Chaturbate>::unconnected().await;
    let mut old = [message("chatMessage", "early", "!class ranger"), tip("early", 25)];
    (old[0]["id"], old[1]["id"]) = (json!("1700000000000-0"), json!("1700000000000-1"));
    peer.push(old);
    // As it is pasted from a browser that has opened it.
    let pasted = format!(" {}?i=0-9&timeout=90\n", peer.url().trim_end_matches('/'));
    server.connect("peer", json!({"kind": "chaturbate", "url": pasted})).await;
    let early = server.until_player("chaturbate/early", |player| player["tipped"] == 25).await;
    assert_eq!((early["class"].is_null(), server.health(0).await), (true, 1_000_000));

    server.kill();
    peer.push([tip("later", 25)]);
    server.restart().await;
    server.until_player("chaturbate/later", |player| player["tipped"] == 25).await;
    assert_eq!(server.health(0).await, 999_990);
    assert!(peer.cursors()[1..].iter().all(Option::is_some), "{:?}", peer.cursors());
}

#[tokio::test]
async fn the_token_goes_nowhere_else_and_blips_are_ridden_out() {
    let (rig, elsewhere) = (Rig::<Chaturbate>::start().await, Chaturbate::start().await);
    let Rig { server, peer } = &rig;
    let redirect = HeaderMap::from_iter([("location".parse().unwrap(), elsewhere.url().parse().unwrap())]);
    peer.answer_once(302, redirect, json!({}));
    peer.answer_once(403, HeaderMap::new(), json!("blocked"));
    peer.answer_once(522, HeaderMap::new(), json!("<html>"));
    let next = |url: String| format!("{url}?i=0-0&timeout=10");
    peer.answer_once(200, HeaderMap::new(), json!({"events": [], "nextUrl": next(elsewhere.url())}));
    peer.answer_once(400, HeaderMap::new(), json!({"status": "You waited too long", "nextUrl": next(peer.url())}));
    peer.push([tip("pebble42", 25)]);
    server.until_tips(1).await;
    assert_eq!(elsewhere.mock().relay.links(), 0);
    assert_eq!(server.connection("peer").await["health"]["gaps"], json!([]));

    peer.answer_once(400, HeaderMap::new(), json!({"status": "You waited too long", "nextUrl": next(peer.url())}));
    server.until_health("peer", "a gap, as the cursor has moved", |health| health["gaps"] != json!([])).await;
    rig.assert_no_secret_shows().await;
}

#[tokio::test]
async fn a_refused_cursor_is_given_up_and_what_comes_again_counts_once() {
    let Rig { server, peer } = Rig::<Chaturbate>::start().await;
    peer.push([tip("pebble42", 25)]);
    server.until_tips(1).await;
    // The first refusal could be a blip, and the cursor is tried again.
    (0..2).for_each(|_| peer.answer_once(400, HeaderMap::new(), json!({"status": "Bad cursor"})));
    peer.push([tip("moss", 25)]);
    server.until_player("chaturbate/moss", |player| player["tipped"] == 25).await;
    assert_eq!((server.health(0).await, peer.cursors().iter().filter(|it| it.is_none()).count()), (999_980, 2));
}

#[tokio::test]
async fn a_token_that_has_worked_outlasts_the_firewall_and_a_restart_behind_it() {
    let Rig { mut server, peer } = Rig::<Chaturbate>::start().await;
    peer.push([tip("pebble42", 25)]);
    server.until_tips(1).await;
    server.stop().await;
    peer.wall_off(true);
    let before = peer.cursors().len();
    server.restart().await;
    eventually("more refusals than a new token gets", async || (peer.cursors().len() > before + 4).then_some(())).await;
    assert!(server.until_state("peer", "retrying").await["message"].as_str().unwrap().contains("firewall"));
    peer.push([tip("moss", 25)]);
    peer.wall_off(false);
    server.until_tips(2).await;
}

#[tokio::test]
async fn fan_club_joins_follows_and_the_broadcast_are_read() {
    let rig = Rig::<Chaturbate>::with(json!({"fan_club_tokens": 999})).await;
    let Rig { server, peer } = &rig;
    peer.push([event("follow", "fan", json!({})), event("fanclubJoin", "member", json!({}))]);
    server.until_player("chaturbate/member", |player| player["tipped"] == 999).await;
    assert!(server.knows("chaturbate/fan").await);
    let tell = async |live| peer.push([event(if live { "broadcastStart" } else { "broadcastStop" }, ROOM, json!({}))]);
    rig.assert_shows_follow_the_stream(tell).await;
}
