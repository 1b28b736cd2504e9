//! Names that must not get out: erased ones, hidden ones, and those of a connection that does not share.

use anyhow::Result;
use rampart_tests::events::{chat, steady_battle, tip, with};
use rampart_tests::mocks::chaturbate::{self, Chaturbate};
use rampart_tests::mocks::discord::{Discord, STAFF, user_id};
use rampart_tests::mocks::irc::Irc;
use rampart_tests::mocks::receiver::{Receiver, critical_hit};
use rampart_tests::mocks::{Peer, kofi, post_hook};
use rampart_tests::panel::Panel;
use rampart_tests::{ADMIN_TOKEN, Server, Socket, eventually};
use reqwest::Method;
use serde_json::{Value, json};

/// Every name, id, note and reason that must stay out has this in it.
const MARK: &str = "zq";

#[track_caller]
fn assert_unmarked(shown: impl ToString) {
    let shown = shown.to_string();
    // A random key has 32 characters, and may hold the mark by chance.
    let mut words = shown.split(|it: char| !it.is_alphanumeric() && !"_-".contains(it)).filter(|word| word.len() < 32);
    assert!(!words.any(|word| word.to_lowercase().contains(MARK)), "{shown}");
}

async fn erase(server: &Server, name: &str) {
    let player = server.get(&format!("/api/erase?name={name}")).await["player"].take();
    server.ok(&format!("POST /api/erase/{player}"), Value::Null).await;
}

async fn play(server: &Server, events: Value) {
    let results = server.ok("POST /api/events", events).await["results"].take();
    assert!(results.as_array().unwrap().iter().all(|result| result["status"] == "applied"), "{results}");
}

async fn live(server: &Server) -> Socket {
    Socket::connect(&format!("ws://{}/ws/live", server.address), Some(ADMIN_TOKEN)).await.unwrap()
}

async fn frame_listing(socket: &mut Socket, words: &str) -> Value {
    eventually(words, async || socket.next().await.filter(|frame| frame["events"].to_string().contains(words))).await
}

/// Ada tips twice, and Zq_gone is in every kind of event.
async fn room_with_traces() -> Server {
    let server = Server::with_settings(steady_battle()).await;
    let events = json!([
        with(tip("Zq_gone", 25), json!({"text": "zq-note"})),
        tip("Zq_alt", 25),
        tip("Ada", 25),
        chat("Manager", "!points add zq_gone 50 zq-reason"),
        chat("Admin", "!points combine zq_gone zq_alt"),
        chat("Ada", "!leaderboard"),
        chat("Ada", "!doom zq_gone"),
        chat("Zq_gone", "!gather mining"),
        chat("Ada", "!challenge zq_gone"),
        tip("Ada", 7),
    ]);
    play(&server, events).await;
    server
}

#[tokio::test]
async fn an_erased_player_leaves_the_live_socket_and_the_others_stay() {
    let server = room_with_traces().await;
    let mut open = live(&server).await;
    let before = frame_listing(&mut open, "7 tokens").await;
    assert!(before["events"].to_string().contains("(shop:zq_gone) · “zq-reason”"), "{before}");
    let mut overlay = server.overlay_socket().await;
    overlay.next().await;
    erase(&server, "zq_gone").await;

    let reloaded = frame_listing(&mut live(&server).await, "Erase player").await;
    for frame in [frame_listing(&mut open, "Erase player").await, reloaded] {
        assert_unmarked(&frame);
        assert_ne!(frame["erasure"], before["erasure"]);
        let rows = frame["events"].as_array().unwrap().iter().filter(|row| row["topic"] == "tips");
        let tippers: Vec<_> = rows.map(|row| &row["player"]["name"]).collect();
        assert_eq!(tippers, ["Ada", "Ada"]);
    }
    let state = server.get("/api/state").await;
    assert_unmarked(json!(overlay.frames_until(&state["seq"]).await));
    assert_unmarked(server.overlay_socket().await.next().await.unwrap());
    for page in ["state", "tips", "audit", "roster", "leaderboard", "leaderboard?game=tips", "connections"] {
        assert_unmarked(server.get(&format!("/api/{page}")).await);
    }
    assert_eq!(server.get("/api/roster?search=zq").await["total"], 0);
}

#[tokio::test]
async fn an_erased_player_leaves_a_live_page_that_is_open_and_held() -> Result<()> {
    let server = room_with_traces().await;
    let panel = Panel::signed_in(&server, "Helper", "moderator").await?;
    panel.open("live").await?;
    panel.until_text(".live-events", "zq-reason").await?;
    panel.until_text(".live-tips", "zq-note").await?;
    panel.press("Hold list").await?;
    erase(&server, "zq_gone").await;
    panel.until_text(".live-events", "Erase player").await?;
    panel.until_true("!/zq[_-]/i.test(document.body.innerHTML)").await?;
    panel.until_text(".live-events", "Ada").await.map(drop)
}

#[tokio::test]
async fn a_chat_line_that_waits_is_not_said_after_an_erasure() {
    let (server, irc) = (Server::start().await, Irc::start().await);
    server.connect("irc", with(irc.config(), json!({"pause_ms": 1500, "audit_channel": "log"}))).await;
    // Notices are not merged, so these keep the next lines waiting for ten seconds.
    (0..10).for_each(|number| irc.push(format!(":n{number}!u{number}@h PRIVMSG #demo :!games pause")));
    irc.push("@account=zq_gone :Zq_gone!z@h PRIVMSG #demo :!class ranger");
    server.until_player("irc/net:account:zq_gone", |player| player["class"] == "ranger").await;
    play(&server, json!([chat("Manager", "!points add zq_gone 5 zq-reason")])).await;
    erase(&server, "zq_gone").await;
    irc.push("@account=ada :Ada!a@h PRIVMSG #demo :!class ranger");
    eventually("the answer to Ada", async || irc.heard("PRIVMSG #demo").pop().filter(|(_, line)| line.contains("Ada")))
        .await;
    assert_unmarked(format!("{:?}", irc.heard("")));
}

#[tokio::test]
async fn discord_is_told_no_name_after_its_erasure() {
    let (server, discord) = (Server::start().await, Discord::start().await);
    server.connect("discord", with(discord.config(), json!({"audit_channel": STAFF}))).await;
    let run = discord.member("zq_gone").slash("gather", json!({"activity": "mining"})).await;
    assert!(run.text().contains(&user_id("zq_gone")), "{run:?}");
    // The first audit line meets the limit, and the rest wait behind it.
    discord.mock().limit_rate(true);
    play(&server, json!([chat("Mod", "!games pause"), chat("Mod", "!games resume")])).await;
    play(&server, json!([chat("Manager", "!points add zq_gone 5 zq-reason")])).await;
    erase(&server, "zq_gone").await;
    discord.mock().limit_rate(false);

    discord.until_posted(STAFF, "erase player").await;
    let ended = discord.until_edited(&run, |message| message.components().is_empty()).await;
    assert!(ended.text().starts_with("Someone"), "{ended:?}");
    let shown = discord.change(|world| world.messages.iter().map(|it| it.text().to_owned()).collect::<String>());
    assert!(!shown.contains(&user_id("zq_gone")), "{shown}");
    assert_unmarked(shown);
}

#[tokio::test]
async fn a_webhook_that_waits_goes_without_the_erased_name() {
    let (server, receiver) = (Server::with_settings(steady_battle()).await, Receiver::start().await);
    server.connect("lights", receiver.config()).await;
    receiver.mock().limit_rate(true);
    critical_hit(&server, 1).await;
    server.send(tip("Ada", 25)).await;
    erase(&server, "mira").await;
    let turned_away = receiver.mock().requests().len();
    eventually("a try after the erasure", async || (receiver.mock().requests().len() > turned_away).then_some(()))
        .await;
    receiver.mock().limit_rate(false);

    let posts = eventually("both posts", async || Some(receiver.posts()).filter(|posts| posts.len() == 2)).await;
    assert_eq!([&posts[0].0["player"], &posts[1].0["player"]], ["Someone", "Ada"]);
}

#[tokio::test]
async fn a_milestone_names_nobody_from_a_connection_that_does_not_share() {
    let (server, room, receiver) = (Server::start().await, Chaturbate::start().await, Receiver::start().await);
    let goals = json!([{"name": "Song", "trigger": 25, "health": 1}, {"name": "Hat", "trigger": 50, "health": 1},
        {"name": "Dance", "trigger": 75, "health": 1}]);
    server.set(json!({"barrier": {"goals": goals, "classes": steady_battle()["barrier"]["classes"]}})).await;
    server.set(json!({"quests": {"enabled": false}})).await;
    server.connect("room", room.config()).await;
    server.connect("lights", receiver.config()).await;
    server.connect("tools", json!({"kind": "feed", "key": "feed-key-0123456789", "every_happening": false})).await;
    server.connect("peer", with(kofi::Kofi::start().await.config(), json!({"share": false}))).await;
    let url = format!("ws://{}/hooks/tools?key=feed-key-0123456789", server.address);
    let mut feed = Socket::connect(&url, None).await.unwrap();
    let mut told = Vec::new();

    room.push([chaturbate::tip("zq_private", 25)]);
    told.push(feed.next().await.unwrap());
    // The name is the shop's, and the play is Ko-fi's.
    server.send(chat("Ada", "hi")).await;
    post_hook(&server, kofi::payment(1, json!({"from_name": "ada", "amount": "0.50"}))).await;
    told.push(feed.next().await.unwrap());
    let there = |text| with(chat("zq_private", text), json!({"source": "chaturbate"}));
    let duel = json!([
        chat("Ada", "!challenge zq_private"),
        there("!duel accept"),
        chat("Ada", "!equip staff robe mage"),
        there("!equip staff robe mage"),
        chat("Ada", "!ready"),
        there("!ready"),
        chat("Ada", "!ability"),
        there("!ability"),
        there("!surrender"),
    ]);
    play(&server, duel).await;
    told.push(feed.next().await.unwrap());
    server.connect("room", with(room.config(), json!({"share": true}))).await;
    room.push([chaturbate::tip("zq_private", 75)]);
    told.push(feed.next().await.unwrap());

    let posts = eventually("the posts", async || Some(receiver.posts()).filter(|posts| posts.len() == 4)).await;
    let expected = json!([["Someone", "Song"], ["Someone", "Hat"], ["Ada", "Someone"], ["zq_private", "Dance"]]);
    for notices in [told, posts.into_iter().map(|(body, _)| body).collect()] {
        assert_eq!(notices.iter().map(|it| json!([it["player"], it["subject"]])).collect::<Value>(), expected);
    }
}

#[tokio::test]
async fn a_viewer_token_is_told_no_hidden_banned_or_unshared_name_and_a_moderators_is() {
    let server = Server::start().await;
    let goals = json!([{"name": "Song", "trigger": 25, "health": 1, "revive": 30}]);
    server.set(json!({"barrier": {"goals": goals}, "gathering": {"cards": 2}})).await;
    let accounts = ["shop/zq_hidden", "shop/zq_banned", "chaturbate/zq_private", "shop/ada"];
    for (place, account) in accounts.into_iter().enumerate() {
        let (source, login) = account.split_once('/').unwrap();
        let rival = format!("Rival{place}");
        server.send(chat(&rival, "hi")).await;
        let mut events = vec![tip(login, 25), tip(login, 30), tip(login, 100)];
        events.extend([chat(login, "!gather mining"), chat(login, &format!("!challenge {rival}"))]);
        play(&server, events.into_iter().map(|event| with(event, json!({"source": source}))).collect()).await;
    }
    play(&server, json!([chat("Mod", "!games hide zq_hidden"), chat("Mod", "!games ban zq_banned")])).await;

    let (viewer, moderator) = (server.token("viewer").await, server.token("moderator").await);
    for (token, names) in [
        (&viewer, ["Someone", "Someone", "Someone", "ada"]),
        (&moderator, ["zq_hidden", "zq_banned", "zq_private", "ada"]),
    ] {
        let call = async |method, path: &str, body: Value| {
            let request = server.request(method, &format!("/api/{path}")).bearer_auth(token).json(&body);
            request.send().await.unwrap().error_for_status().unwrap().json::<Value>().await.unwrap()
        };
        let get = async |path: &str| call(Method::GET, path, Value::Null).await;
        let state = get("state").await;
        let listed = |list: &str, name: &str| -> Vec<Value> {
            state[list].as_array().unwrap().iter().map(|row| row.pointer(name).unwrap().clone()).collect()
        };
        let mut goals = state["to_perform"].as_array().unwrap().clone();
        goals.retain(|owed| owed["kind"] == "goal");
        assert_eq!(goals.iter().map(|owed| &owed["player"]).collect::<Vec<_>>(), names);
        // A ban calls off a duel and a run.
        assert_eq!(listed("duels", "/fighters/0/name"), [names[0], names[2], names[3]]);
        assert_eq!(
            [listed("runs", "/player"), listed("run_queue", "/player")].concat(),
            [names[0], names[2], names[3]]
        );
        assert!(listed("boosts", "/player").contains(&names[2].into()), "{state}");
        for (account, name) in accounts.iter().zip(names) {
            assert_eq!(get(&format!("players/{account}")).await["name"], name);
        }

        let mut socket = Socket::connect(&format!("ws://{}/ws/ingest", server.address), Some(token)).await.unwrap();
        socket.send(&chat("Bo", "!leaderboard")).await;
        let others = [
            get("leaderboard").await,
            get("players/chaturbate/zq_private/rank").await,
            call(Method::POST, "events", chat("Bo", "!leaderboard")).await,
            socket.next().await.unwrap(),
        ];
        for answer in others.iter().chain([&state]) {
            assert_eq!(answer.to_string().contains(MARK), token == &moderator, "{answer}");
        }
        assert!(others[2..].iter().all(|answer| answer.to_string().contains("ada")), "{others:?}");
    }
}
