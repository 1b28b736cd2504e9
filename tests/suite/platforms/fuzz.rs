//! Damaged frames from each platform must panic nothing, and must not cost the sound one that follows them.

use rampart_tests::events::with;
use rampart_tests::mangle::Mangler;
use rampart_tests::mocks::{
    Peer, chaturbate, discord, irc, kick, kofi, post_hook, streamelements, streamlabs, twitch, youtube,
};
use rampart_tests::{Server, eventually};
use serde_json::{Value, json};

use super::common::Rig;

/// `frame` makes a sound frame from a name, either a line of text or JSON, and `send` sends one.
async fn fuzz<P: Peer>(frame: impl AsyncFn(&P, &str) -> Value, send: impl AsyncFn(&P, &Server, Value)) {
    let Rig { server, peer } = Rig::<P>::start().await;
    let mut mangler = Mangler::from_env();
    for round in 0..mangler.rounds(2) {
        // Fewer than a stand-in can queue.
        for _ in 0..60 {
            let damaged = match frame(&peer, "pebble").await {
                Value::String(line) => mangler.text(&line).into(),
                json => mangler.json(json),
            };
            send(&peer, &server, damaged).await;
        }
        let name = format!("sound{round}x");
        send(&peer, &server, frame(&peer, &name).await).await;
        let is_known = async || server.get(&format!("/api/roster?search={name}")).await["players"].get(0).map(drop);
        eventually("the sound frame to count", is_known).await;
    }
    assert!(!server.output().contains("panicked"));
}

fn number() -> u64 {
    rand::random::<u32>().into()
}

#[tokio::test]
async fn twitch_lines() {
    let frame = async |_: &_, name: &str| {
        let gift = "msg-id=subgift;msg-param-sub-plan=1000;msg-param-gift-months=3";
        let (command, tags) =
            [("PRIVMSG", "bits=25;reply-parent-display-name=A\\sB"), ("USERNOTICE", gift)][number() as usize % 2];
        twitch::line(command, name, tags, "\u{1}ACTION Cheer25 !class ranger\u{1}").into()
    };
    fuzz(frame, async |peer: &twitch::Twitch, _, line| peer.push(line.as_str().map(String::from))).await;
}

#[tokio::test]
async fn irc_lines() {
    let frame = async |_: &_, name: &str| {
        format!("@msgid=m{};account={name} :{name}!u@host PRIVMSG #demo :\u{2}\u{3}04,12!class\u{f} ranger", number())
            .into()
    };
    fuzz(frame, async |peer: &irc::Irc, _, line| peer.push(line.as_str().unwrap())).await;
}

#[tokio::test]
async fn chaturbate_events() {
    let frame = async |_: &_, name: &str| chaturbate::tip(name, 25);
    fuzz(frame, async |peer: &chaturbate::Chaturbate, _, event| peer.push([event])).await;
}

#[tokio::test]
async fn streamelements_tips() {
    let frame = async |_: &_, name: &str| streamelements::tip(number(), name, json!({}));
    fuzz(frame, async |peer: &streamelements::StreamElements, _, tip| peer.publish("channel.tips", tip)).await;
}

#[tokio::test]
async fn streamlabs_alerts() {
    let frame = async |_: &_, name: &str| json!([streamlabs::donation(number(), json!({"name": name}))]);
    fuzz(frame, async |peer: &streamlabs::Streamlabs, _, message| peer.emit("donation", message)).await;
}

#[tokio::test]
async fn youtube_messages() {
    let frame = async |_: &_, name: &str| youtube::super_chat(name, "250000");
    fuzz(frame, async |peer: &youtube::YouTube, _, message| peer.push([message])).await;
}

#[tokio::test]
async fn kofi_webhooks() {
    let frame = async |_: &_, name: &str| json!({"from_name": name, "amount": "5.92", "currency": "USD", "message": "go", "is_public": true});
    let send = async |_: &kofi::Kofi, server: &Server, fields| {
        assert!(!post_hook(server, kofi::payment(number(), fields)).await.is_server_error());
    };
    fuzz(frame, send).await;
}

#[tokio::test]
async fn kick_webhooks() {
    let frame = async |_: &_, name: &str| json!({"sender": kick::user(number(), name), "gift": {"amount": 25, "message": "[emote:1:go]"}});
    let send = async |_: &kick::Kick, server: &Server, fields| {
        assert!(!post_hook(server, kick::signed("kicks.gifted", fields)).await.is_server_error());
    };
    fuzz(frame, send).await;
}

#[tokio::test]
async fn discord_commands_and_presses() {
    let frame = async |peer: &discord::Discord, name: &str| {
        let command = peer.member(name).command("scoreboard", json!({"user": "moss", "private": true})).await;
        let press = json!({"type": 3, "data": {"custom_id": "1,2|pick B3"}, "message": {"id": "7", "flags": 0}});
        let is_press = name == "pebble" && number().is_multiple_of(2);
        with(with(command, json!({"token": "unknown"})), if is_press { press } else { json!({}) })
    };
    fuzz(frame, async |peer: &discord::Discord, _, data| peer.dispatch("INTERACTION_CREATE", data)).await;
}

#[tokio::test]
async fn discord_changes_to_a_server() {
    let frame = async |_: &_, name: &str| {
        let role = json!({"id": discord::GUILD, "name": "@everyone", "permissions": "1024"});
        let rule = json!({"id": discord::GUILD, "allow": "0", "deny": "1024"});
        json!({"id": discord::GUILD, "guild_id": discord::GUILD, "name": "The Keep", "type": 0, "role": role,
            "roles": [role], "permission_overwrites": [rule], "user": {"id": discord::user_id(name), "username": name}})
    };
    let send = async |peer: &discord::Discord, _: &Server, data: Value| {
        for event in ["GUILD_UPDATE", "GUILD_ROLE_UPDATE", "CHANNEL_UPDATE", "GUILD_DELETE", "GUILD_BAN_ADD"] {
            peer.dispatch(event, data.clone());
        }
    };
    fuzz(frame, send).await;
}
