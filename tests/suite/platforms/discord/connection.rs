use rampart_tests::events::{chat, tip, with};
use rampart_tests::mocks::Peer;
use rampart_tests::mocks::discord::{APPLICATION, GAMES, GUILD, NEWS, OTHER_GUILD, STAFF, World, user_id};
use serde_json::{Value, json};

use super::Rig;
use crate::platforms::setup::database;

fn offers(world: &World, name: &str) -> Option<bool> {
    Some(world.commands.get(GUILD)?.as_array()?.iter().any(|command| command["name"] == name))
}

#[tokio::test]
async fn the_panel_gets_the_invite_link_and_the_servers_to_choose_from() {
    let Rig { server, peer } = Rig::with(json!({"guilds": []})).await;
    let lists_both = |health: &Value| health["prompt"]["text"].as_str().is_some_and(|text| text.contains(OTHER_GUILD));
    let prompt = server.until_health("peer", "the servers", lists_both).await["prompt"].take();
    assert!(prompt["text"].as_str().unwrap().contains(&format!("The Keep ({GUILD})")), "{prompt}");
    assert!(
        prompt["url"].as_str().unwrap().contains(&format!("client_id={APPLICATION}&scope=bot+applications.commands"))
    );
    assert!(peer.change(|world| world.commands.is_empty()));

    server.connect("peer", peer.config()).await;
    peer.until("commands", |world| offers(world, "doom").filter(|offers| *offers)).await;
    peer.member("ada").slash("help", json!({})).await;
    server.connect("peer", with(peer.config(), json!({"guilds": [OTHER_GUILD]}))).await;
    peer.until("commands to be taken back", |world| offers(world, "doom").filter(|offers| !offers)).await;
}

#[tokio::test]
async fn other_servers_direct_messages_and_unreadable_events_get_no_answer() {
    let Rig { server, peer } = Rig::start().await;
    let mut unanswered = Vec::new();
    for fields in [json!({"guild_id": OTHER_GUILD}), json!({"guild_id": null}), json!({"member": 7})] {
        let interaction = with(peer.member("stranger").command("me", json!({})).await, fields);
        unanswered.push(peer.change(|world| world.interact(interaction)));
    }
    peer.dispatch("CHANNEL_UPDATE", json!({"id": []}));
    peer.dispatch("SOMETHING_NEW", json!("?"));
    assert!(peer.member("ada").slash("me", json!({})).await.text().contains("Ada"));
    assert!(peer.change(|world| unanswered.iter().all(|token| world.callback(token).is_none())));
    assert!(!server.knows(&format!("discord/{}", user_id("stranger"))).await);
    assert_eq!(peer.change(|world| world.identifies), 1);
}

#[tokio::test]
async fn a_session_is_resumed_unless_it_is_over_and_a_refused_token_is_told_of() {
    let Rig { server, peer } = Rig::start().await;
    peer.change(|world| world.close_with = Some(4000));
    peer.until("a resume", |world| (world.resumes > 0 && world.identifies == 1).then_some(())).await;
    peer.change(|world| world.close_with = Some(4009));
    peer.until("a new session", |world| (world.identifies == 2).then_some(())).await;
    peer.change(|world| (world.close_with, world.is_revoked) = (Some(4004), true));
    let is_told = |health: &Value| health["message"].as_str().unwrap().starts_with("Discord refused the bot token.");
    assert_eq!(server.until_health("peer", "the refusal", is_told).await["state"], "retrying");
    peer.change(|world| world.is_revoked = false);
    server.until_state("peer", "connected").await;
}

#[tokio::test]
async fn a_game_that_is_switched_off_disappears_and_comes_back() {
    let Rig { server, peer } = Rig::start().await;
    peer.member("admin").slash("games toggle", json!({"setting": "rescue", "enabled": false})).await;
    peer.until("rescue to go", |world| offers(world, "rescue").filter(|offers| !offers)).await;
    server.set(json!({"duel": {"enabled": false}, "commands": {"rescue": {"enabled": true}}})).await;
    peer.until("duels to go", |world| (offers(world, "rescue")? && !offers(world, "challenge")?).then_some(())).await;
}

#[tokio::test]
async fn a_slow_commit_is_deferred_and_its_reply_keeps_its_audience() {
    let Rig { server, peer } = Rig::start().await;
    let ada = peer.member("ada");
    let commands = [ada.command("me", json!({})).await, ada.command("points show", json!({"private": true})).await];
    let mut database = database(&server).await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut database).await.unwrap();
    let tokens = commands.map(|command| peer.change(|world| world.interact(command)));
    peer.until("both to be deferred", |world| tokens.iter().all(|it| world.callback(it).is_some()).then_some(())).await;
    sqlx::query("ROLLBACK").execute(&mut database).await.unwrap();

    peer.until_posted(GAMES, "Ada").await;
    let settled = |world: &World| world.messages.len() == 2 && world.messages.iter().all(|it| !it.is_thinking);
    let messages = peer.until("the placeholders to go", |world| settled(world).then(|| world.messages.clone())).await;
    assert!(
        messages.iter().all(|message| message.is_private == message.body.to_string().contains("pts")),
        "{messages:?}"
    );
}

#[tokio::test]
async fn goals_and_the_audit_log_reach_their_channels_within_the_rate_limits() {
    let Rig { server, peer } = Rig::with(json!({"announce_channel": NEWS, "audit_channel": STAFF})).await;
    peer.change(|world| world.global_refusals = 1);
    server.set(json!({"barrier": {"goals": [{"name": "Sing @everyone", "trigger": 25, "health": 10}]}})).await;
    server.send(tip("Mira", 25)).await;
    assert_eq!(peer.until_posted(NEWS, "Goal").await.text(), r"🏆 Goal reached: **Sing \@everyone**");

    for amount in 1..=7 {
        server.send(chat("Manager", &format!("!points add mira {amount} for *luck*"))).await;
    }
    let last = peer.until_posted(STAFF, "(7)").await;
    assert_eq!(last.text(), "**points add** by manager (shop:manager): mira (shop:mira) (7)\n-# for \\*luck\\*");
    assert_eq!(peer.change(|world| world.public(STAFF).filter(|it| it.text().contains("points add")).count()), 7);
}

#[tokio::test]
async fn a_ban_in_the_server_is_a_ban_from_the_games() {
    let Rig { server, peer } = Rig::start().await;
    peer.dispatch("GUILD_BAN_ADD", json!({"guild_id": GUILD, "user": {"id": user_id("ada"), "username": "ada"}}));
    server.until_player(&format!("discord/{}", user_id("ada")), |_| true).await;
    assert!(peer.member("ada").slash("me", json!({})).await.text().contains("You are banned"));
}

#[tokio::test]
async fn a_channel_that_the_bot_cannot_view_lends_no_rank_and_keeps_its_name() {
    const MANAGE_MESSAGES: u64 = 1 << 13;
    let Rig { server, peer } = Rig::start().await;
    peer.obfuscate(STAFF);
    server.set(json!({"channels": {"mode": "only", "listed": ["staff"]}})).await;
    let janitor = peer.member("janitor").at(STAFF).holding(MANAGE_MESSAGES, "staff");
    assert!(janitor.slash("games pause", json!({})).await.text().contains("moderator"));
    assert!(janitor.slash("me", json!({})).await.text().contains("Janitor"));
    assert_eq!(super::player(&server, "janitor").await["role"], "viewer");
}

#[tokio::test]
async fn a_recap_follows_each_show_and_names_nobody_from_a_private_platform() {
    let Rig { server, peer } = Rig::with(json!({"recap_channel": NEWS})).await;
    server.set(json!({"barrier": {"goals": [{"name": "Sing @everyone", "trigger": 25, "health": 10}]}})).await;
    server.send(with(tip("Mira", 1), json!({"currency": "USD"}))).await;
    server.send(with(tip("Secret", 50), json!({"currency": "USD", "source": "chaturbate"}))).await;
    server.ok("POST /api/show", json!({"action": "end"})).await;
    let lines = [
        "🏰 **The show in short**",
        "**$51** from 2 tips",
        "**2** players, 2 new",
        r#"🏆 Goals reached: "Sing \@everyone" by **Mira**"#,
        "Thank you, **Mira** and 1 more!",
    ];
    assert_eq!(peer.until_posted(NEWS, "in short").await.text(), lines.join("\n"));
}
