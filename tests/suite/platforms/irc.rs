//! What needs a server with IRCv3. The rest is tried on ngircd.

use std::time::{Duration, Instant};

use rampart_tests::events::with;
use rampart_tests::eventually;
use rampart_tests::mocks::irc::Irc;
use rampart_tests::mocks::{Peer, in_seconds};
use serde_json::json;

use super::common::Rig;

common_suite!(Irc);

#[tokio::test]
async fn identity_is_the_account_or_else_the_hostmask_and_a_nick_carries_nothing() {
    let Rig { server, peer } = Rig::<Irc>::start().await;
    peer.push("@account=Pebble :Peb!~p@one.example PRIVMSG #DEMO :\x02\x0304!class\x0F ranger");
    peer.push("@account=pebble :Stone!~s@two.example PRIVMSG #demo :!points");
    peer.push(":Op!o@staff QUIT :bye");
    peer.push(":Op!~thief@Three.Example PRIVMSG #demo :!games pause");
    assert_eq!(server.until_player("irc/net:host:~thief@three.example", |_| true).await["role"], "viewer");
    let pebble = server.get("/api/players/irc/net:account:pebble").await;
    assert_eq!((&pebble["name"], &pebble["class"]), (&json!("Stone"), &json!("ranger")));
    assert!(peer.until_heard("NOTICE Op :").await.contains("moderator"));
    assert_eq!(peer.heard("PONG")[0].1, "PONG :early");
}

#[tokio::test]
async fn only_fresh_lines_in_the_games_channels_are_read() {
    let Rig { server, peer } = Rig::<Irc>::with(json!({"audit_channel": "log"})).await;
    peer.push(format!("@account=x;time={} :x!x@h PRIVMSG #demo :!class ranger", in_seconds(-3600)));
    for place in ["PRIVMSG rampart", "PRIVMSG #log", "NOTICE #demo"] {
        peer.push(format!("@account=x :x!x@h {place} :!class ranger"));
    }
    peer.push("@account=x :rampart!r@bots PRIVMSG #demo :!class ranger");
    peer.push(format!("@account=x :x!x@h PRIVMSG #demo :!class {}", "x".repeat(100_000)));
    peer.push(b"\r\n:\r\n353\r\nMODE\r\n@account=last :caf\xE9!c@h PRIVMSG #demo :!class ranger");
    server.until_player("irc/net:account:last", |player| player["class"] == "ranger").await;
    assert!(!server.knows("irc/net:account:x").await);
}

#[tokio::test]
async fn lines_keep_to_the_pace_after_a_burst() {
    let Rig { server: _server, peer } = Rig::<Irc>::with(json!({"pause_ms": 500})).await;
    let started = Instant::now();
    (0..8).for_each(|number| peer.push(format!(":n{number}!u{number}@h PRIVMSG #demo :!games pause")));
    let (last, _) = eventually("eight notices", async || peer.heard("NOTICE").get(7).cloned()).await;
    assert!(last - started >= Duration::from_millis(4 * 500));
}

#[tokio::test]
async fn a_closed_channel_is_told_of_and_the_others_go_on() {
    let Rig { server, peer } = Rig::<Irc>::with(json!({"channels": ["closed, demo"]})).await;
    let health = server.connection("peer").await["health"].take();
    assert_eq!(health["warnings"], json!(["Channels: #closed is by invitation only."]));
    peer.push(":Op!o@staff KICK #demo Rampart :out");
    assert!(server.until_state("peer", "retrying").await["message"].as_str().unwrap().contains("#demo has kicked"));
}

#[tokio::test]
async fn a_bad_config_is_refused_with_its_field() {
    let Rig { server, peer } = Rig::<Irc>::unconnected().await;
    for (change, error) in [
        (json!({"nick": "bot\r\nQUIT"}), "nick: must be"),
        (json!({"channels": ["#a b"]}), "channels: must be"),
        (json!({"channels": [" , "]}), "channels: must name"),
        (json!({"audit_channel": "#a,#b"}), "audit_channel: must be"),
        (json!({"certificate": "hello"}), "certificate: must be"),
        (json!({"server": "irc://irc.invalid", "enabled": false}), "server: must start with ircs://"),
    ] {
        let (status, answer) = server.call("PUT /api/connections/peer", with(peer.config(), change)).await;
        assert!(status == 400 && answer["error"].as_str().unwrap().starts_with(error), "{answer}");
    }
}

#[tokio::test]
async fn a_notice_that_the_network_drops_is_said_in_the_channel() {
    let Rig { server, peer } = Rig::<Irc>::start().await;
    (0..13).for_each(|number| peer.push(format!(":n{number}!u{number}@h PRIVMSG #demo :!games pause")));
    server.until_warned("peer", "Give the bot voice").await;
    let said = || peer.heard("PRIVMSG #demo").into_iter().map(|(_, line)| line).collect::<String>();
    eventually("three replies", async || ["n10", "n11", "n12"].iter().all(|it| said().contains(it)).then_some(()))
        .await;
}
