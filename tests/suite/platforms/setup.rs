//! The routes that set connections up, and what the core does for every adapter.

use rampart_tests::Server;
use rampart_tests::events::with;
use rampart_tests::mocks::Peer;
use rampart_tests::mocks::chaturbate::Chaturbate;
use rampart_tests::mocks::twitch::Twitch;
use reqwest::Method;
use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};

use super::common::Rig;

pub async fn database(server: &Server) -> SqliteConnection {
    SqliteConnection::connect(server.folder().join("rampart.db").to_str().unwrap()).await.unwrap()
}

#[tokio::test]
async fn a_bad_config_is_refused_with_its_field() {
    let Rig { server, peer } = Rig::<Twitch>::unconnected().await;
    for (change, error) in [
        (json!({"kind": "myspace"}), "kind: must be one of twitch, "),
        (json!({"channel": null}), "channel: is needed"),
        (json!({"channel": "two words"}), "channel: must be the name in the channel's address"),
        (json!({"chanel": "demo"}), "chanel: is not a setting of a Twitch connection"),
        (json!({"chat_url": "127.0.0.1"}), "chat_url: must be a whole address"),
        (json!({"chat_url": peer.mock().url("http", "/")}), "chat_url: must start with wss:// or ws://"),
        (json!({"stream_delay_seconds": 61}), "stream_delay_seconds: must be a whole number from 0 to 60"),
        (json!({"tier1_tokens": -1}), "tier1_tokens: must be a whole number from 0 to 100,000"),
        (json!({"client_id": "x".repeat(101)}), "client_id: can have at most 100 characters"),
        (json!({"rewards": [{"title": "", "tokens": 1}]}), "rewards[0].title: cannot be blank"),
        (json!({"quiet": "yes"}), "quiet: must be true or false"),
        (json!({"channel": 7}), "channel: must be text"),
        (json!({"rewards": "Big hit"}), "rewards: must be a list"),
    ] {
        let (status, answer) = server.call("PUT /api/connections/peer", with(peer.config(), change)).await;
        assert!(status == 400 && answer["error"].as_str().unwrap().starts_with(error), "{answer}");
    }
    assert_eq!(server.call("PUT /api/connections/a%20b", peer.config()).await.1["path"], "name");
    assert_eq!(server.call("DELETE /api/connections/peer", Value::Null).await.0, 404);
    assert_eq!(server.call("POST /hooks/peer", json!({})).await.0, 404);
    assert_eq!(server.get("/api/connections").await, json!({"connections": []}));
}

#[tokio::test]
async fn every_kind_has_instructions_and_a_label_for_each_field() {
    let kinds = Server::start().await.get("/api/connection-kinds").await["kinds"].take();
    for kind in kinds.as_array().unwrap() {
        assert!(kind["instructions"][0].is_string(), "{kind}");
        for (name, field) in kind["schema"]["properties"].as_object().unwrap() {
            assert!(field["title"].is_string() && field["x-order"].is_u64(), "{name}: {field}");
        }
        let shares = &kind["schema"]["properties"]["share"]["default"];
        assert!(kind["kind"] != "chaturbate" || shares == false);
    }
}

#[tokio::test]
async fn a_secret_is_kept_through_an_edit_and_goes_with_its_connection() {
    let rig = Rig::<Chaturbate>::start().await;
    let Rig { server, peer } = &rig;
    let shown = server.connection("peer").await;
    assert_eq!((&shown["secrets"], &shown["subject"]), (&json!(["url"]), &json!("demo_room")));
    server.ok("PUT /api/connections/peer", with(shown["config"].clone(), json!({"enabled": false}))).await;
    server.until_state("peer", "disabled").await;
    server.connect("peer", with(shown["config"].clone(), json!({"url": ""}))).await;
    peer.send(server, 1).await;
    server.until_tips(1).await;

    server.ok("DELETE /api/connections/peer", Value::Null).await;
    let left = "SELECT (SELECT count(*) FROM connection_secrets) + (SELECT count(*) FROM cursors)";
    assert_eq!(sqlx::query_scalar::<_, i64>(left).fetch_one(&mut database(server).await).await.unwrap(), 0);
    let audit = server.get("/api/audit").await["entries"].take();
    assert_eq!((&audit[0]["action"], &audit[0]["target"]), (&json!("remove connection"), &json!("peer")));
    assert_eq!((&audit[1]["before"]["enabled"], &audit[1]["after"]["enabled"]), (&json!(false), &json!(true)));
    rig.assert_no_secret_shows().await;
}

#[tokio::test]
async fn only_an_admin_sees_a_config_in_the_list_or_the_audit_log() {
    let Rig { server, .. } = Rig::<Twitch>::start().await;
    let tokens = [server.token("moderator").await, server.token("manager").await, server.token("admin").await];
    let who_sees = async |path| {
        let mut sees = Vec::new();
        for token in &tokens {
            let answer = server.request(Method::GET, path).bearer_auth(token).send().await.unwrap();
            let answer = answer.text().await.unwrap();
            assert!(answer.contains("peer"), "{answer}");
            sees.push(answer.contains("chat_url"));
        }
        sees
    };
    assert_eq!(who_sees("/api/connections").await, [false, false, true]);
    server.ok("DELETE /api/connections/peer", Value::Null).await;
    assert_eq!(who_sees("/api/audit").await, [false, false, true]);
}

#[tokio::test]
async fn with_its_secrets_blanked_a_connection_asks_for_them() {
    let Rig { mut server, peer } = Rig::<Chaturbate>::start().await;
    server.kill();
    sqlx::query("DELETE FROM connection_secrets").execute(&mut database(&server).await).await.unwrap();
    server.restart().await;
    assert_eq!(
        server.until_state("peer", "failed").await["message"],
        "Events API URL is needed. Press Edit and enter it again."
    );
    server.connect("peer", peer.config()).await;
}

#[tokio::test]
async fn cheers_that_a_damaged_database_refuses_are_played_once_after_its_repair() {
    let Rig { server, peer } = Rig::<Twitch>::start().await;
    let fail = "CREATE TRIGGER failing BEFORE INSERT ON journal BEGIN SELECT RAISE(FAIL, 'damaged'); END";
    sqlx::query(fail).execute(&mut database(&server).await).await.unwrap();
    (0..3).for_each(|_| peer.cheer("pebble", 25));
    let is_repaired = async || server.output().contains("It has been repaired").then_some(());
    rampart_tests::eventually("the repair", is_repaired).await;
    rampart_tests::eventually("the cheers", async || (server.tips().await == 3).then_some(())).await;
    assert_eq!(server.health(0).await, 999_970);
}

#[tokio::test]
async fn tips_outlast_a_failing_database_a_dropped_link_and_a_shutdown() {
    let Rig { mut server, peer } = Rig::<Twitch>::start().await;
    let mut database = database(&server).await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut database).await.unwrap();
    (0..3).for_each(|_| peer.cheer("pebble", 25));
    peer.push(["PING :after-the-cheers".into()]);
    peer.until("a pong", |world| world.heard.contains(&"PONG :after-the-cheers".into()).then_some(())).await;
    let has_failed = async || server.output().contains("the room is reloading").then_some(());
    rampart_tests::eventually("a commit to fail", has_failed).await;
    peer.mock().relay.cut();
    server.until_health("peer", "a gap", |health| health["gaps"][0].is_object()).await;

    server.signal("TERM");
    let is_stopping = async || tokio::net::TcpStream::connect(&server.address).await.err();
    rampart_tests::eventually("the server to begin stopping", is_stopping).await;
    sqlx::query("ROLLBACK").execute(&mut database).await.unwrap();
    assert!(server.exit_status().await.success());
    server.restart().await;
    assert_eq!((server.tips().await, server.health(0).await), (3, 999_970));
}
