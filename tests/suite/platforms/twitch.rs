use rampart_tests::events::with;
use rampart_tests::eventually;
use rampart_tests::mocks::Peer;
use rampart_tests::mocks::twitch::{Twitch, line, user_id};
use rampart_tests::overlay::OverlayPage;
use serde_json::json;

use super::common::Rig;

common_suite!(Twitch);

pub fn account(login: &str) -> String {
    format!("twitch/{}", user_id(login))
}

#[tokio::test]
async fn a_cheer_lowers_a_barrier_in_the_browser() -> anyhow::Result<()> {
    let Rig { server, peer } = Rig::<Twitch>::start().await;
    let page = OverlayPage::open(&server.overlay_url().await).await?;
    peer.say("pebble", "!class ranger");
    page.until_reply("Pebble").await?;
    peer.cheer("pebble", 25);
    assert_eq!(page.until_health(0, |health| health < 1_000_000).await?, 999_990);
    Ok(())
}

#[tokio::test]
async fn commands_are_understood_as_chat_clients_send_them() {
    let Rig { server, peer } = Rig::<Twitch>::start().await;
    let reply = "reply-parent-msg-id=1;reply-parent-display-name=Two\\sWords";
    peer.push([
        line("PRIVMSG", "plain", "display-name=", "!CLASS  Ranger \u{034F}"),
        "not a line".into(),
        line("PRIVMSG", "acting", "", "\u{1}ACTION !class ranger\u{1}"),
        line("PRIVMSG", "replying", reply, "@Two Words !class ranger"),
        line("PRIVMSG", "shared", "source-room-id=1001;source-badges=broadcaster/1", "!class ranger"),
        line("PRIVMSG", "lead", "badges=lead_moderator/1,bits/100", "!class ranger"),
        line("PRIVMSG", "demo", "badges=broadcaster/1", "!class ranger"),
    ]);
    let viewers = ["plain", "acting", "replying", "shared"].map(|login| (login, "viewer"));
    for (login, role) in viewers.into_iter().chain([("lead", "moderator"), ("demo", "admin")]) {
        assert_eq!(server.until_player(&account(login), |player| player["class"] == "ranger").await["role"], role);
    }
}

#[tokio::test]
async fn only_this_rooms_real_bits_count_and_an_anonymous_cheer_names_nobody() {
    let Rig { server, peer } = Rig::<Twitch>::start().await;
    peer.push([
        line("PRIVMSG", "faker", "", "cheer100"),
        line("PRIVMSG", "foreigner", "bits=100;source-room-id=2002;source-id=1", "Cheer100"),
        line("USERNOTICE", "foreigner", "msg-id=sharedchatnotice;source-msg-id=sub;source-room-id=2002", ""),
        line("USERNOTICE", "raider", "msg-id=raid;msg-param-viewerCount=9", ""),
        line("PRIVMSG", "ananonymouscheerer", "bits=25", "Anon25"),
        line("PRIVMSG", "pebble", "bits=25;source-room-id=1001", "Cheer25"),
    ]);
    server.until_player(&account("pebble"), |player| player["tipped"] == 25).await;
    assert_eq!((server.tips().await, server.health(0).await), (2, 999_980));
    assert!(!server.knows(&account("foreigner")).await && !server.knows(&account("ananonymouscheerer")).await);
}

#[tokio::test]
async fn subs_and_gifts_are_worth_their_tokens_and_a_bundle_counts_once() {
    let Rig { server, peer } = Rig::<Twitch>::with(json!({"tier1_tokens": 100, "tier3_tokens": 0})).await;
    let notice = |login, tags: &str| line("USERNOTICE", login, &format!("msg-param-sub-plan=1000;msg-id={tags}"), "");
    let untagged = [
        notice("old", "submysterygift;msg-param-mass-gift-count=2"),
        notice("old", "subgift"),
        notice("old", "subgift"),
    ];
    peer.push(untagged.clone().into_iter().chain(untagged).chain([
        notice("old", "subgift;msg-param-gift-months=3"),
        notice("tagged", "subgift;msg-param-community-gift-id=5"),
        notice("tagged", "submysterygift;msg-param-mass-gift-count=2;msg-param-community-gift-id=5"),
        notice("tagged", "subgift;msg-param-community-gift-id=5"),
        notice("tagged", "subgift"),
        notice("ananonymousgifter", "subgift"),
        notice("prime", "sub;msg-param-sub-plan=Prime"),
        notice("third", "sub;msg-param-sub-plan=3000"),
        notice("second", "resub;msg-param-sub-plan=2000;msg-param-cumulative-months=14"),
    ]));
    for (login, tokens) in [("second", 1000), ("old", 500), ("tagged", 300), ("prime", 100)] {
        assert_eq!(server.until_player(&account(login), |_| true).await["tipped"], tokens, "{login}");
    }
    assert_eq!(server.tips().await, 7);
}

#[tokio::test]
async fn a_ban_follows_and_a_timeout_does_not() {
    let Rig { server, peer } = Rig::<Twitch>::start().await;
    let clear = |login, tags: &str| {
        format!(
            "@{tags}room-id=1001;target-user-id={};tmi-sent-ts=1 :tmi.twitch.tv CLEARCHAT #demo :{login}",
            user_id(login)
        )
    };
    peer.say("noisy", "hello");
    peer.push([
        clear("noisy", "ban-duration=600;"),
        "@room-id=1001 :tmi.twitch.tv CLEARCHAT #demo".into(),
        clear("troll", ""),
    ]);
    server.until_player(&account("troll"), |player| player["banned"] == true).await;
    assert_ne!(server.until_player(&account("noisy"), |_| true).await["banned"], true);
}

#[tokio::test]
async fn a_ban_ends_when_its_viewer_speaks_again_unless_it_was_the_teams() {
    let Rig { mut server, peer } = Rig::<Twitch>::start().await;
    let moderator = line("PRIVMSG", "warden", "mod=1", "!games ban feud");
    let ban = |login| format!("@target-user-id={};tmi-sent-ts=1000 :tmi CLEARCHAT #demo :{login}", user_id(login));
    peer.push([line("PRIVMSG", "feud", "", "hello"), moderator, ban("feud"), ban("sorry"), ban("troll")]);
    server.until_player(&account("troll"), |player| player["banned"] == true).await;
    server.signal("TERM");
    server.exit_status().await;
    server.restart().await;
    server.until_state("peer", "connected").await;

    peer.push([line("PRIVMSG", "troll", "tmi-sent-ts=1200", "last words")]);
    ["feud", "sorry"].into_iter().for_each(|login| peer.say(login, "!class ranger"));
    assert_ne!(server.until_player(&account("sorry"), |player| player["class"] == "ranger").await["banned"], true);
    for login in ["feud", "troll"] {
        assert_eq!(server.until_player(&account(login), |_| true).await["banned"], true, "{login}");
    }
}

#[tokio::test]
async fn pings_are_answered_and_a_move_to_another_server_loses_nothing() {
    let Rig { server, peer } = Rig::<Twitch>::start().await;
    peer.change(|world| world.holds_joins = true);
    peer.push(["PING :tmi.twitch.tv".into(), ":tmi.twitch.tv RECONNECT".into()]);
    let count = |heard: &[String], wanted| heard.iter().filter(|line| *line == wanted).count();
    peer.until("a second join", |world| (count(&world.heard, "JOIN #demo") == 2).then_some(())).await;
    peer.until("a pong", |world| (count(&world.heard, "PONG :tmi.twitch.tv") == 1).then_some(())).await;
    peer.cheer("pebble", 25);
    server.until_tips(1).await;
    peer.change(|world| world.holds_joins = false);
    assert_eq!(server.connection("peer").await["health"]["gaps"], json!([]));
}

#[tokio::test]
async fn a_channel_that_does_not_exist_is_named() {
    let Rig { server, peer } = Rig::<Twitch>::unconnected().await;
    server.ok("PUT /api/connections/peer", with(peer.config(), json!({"channel": "dmeo", "stall_seconds": 1}))).await;
    let message = "Twitch did not let us into #dmeo. Check its spelling.";
    server.until_health("peer", "the reason", |health| health["message"] == message).await;
}

#[tokio::test]
async fn the_flag_takes_a_pasted_address_and_keeps_the_other_settings() {
    let Rig { mut server, peer } = Rig::<Twitch>::unconnected().await;
    server.connect("twitch", with(peer.config(), json!({"channel": "other"}))).await;
    server.restart_with(&["--twitch", "https://www.twitch.tv/Demo"]).await;
    server.until_state("twitch", "connected").await;
    assert_eq!(server.connection("twitch").await["subject"], "demo");
    peer.cheer("pebble", 25);
    eventually("the cheer", async || (server.health(0).await == 999_990).then_some(())).await;
}
