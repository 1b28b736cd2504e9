use std::collections::BTreeMap;

use axum::extract::ws::{Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use futures_util::future::OptionFuture;

use super::{CHANNEL, Shared};
use crate::mocks::now_ms;

pub fn user_id(login: &str) -> String {
    match login {
        CHANNEL => "1001".into(),
        "ananonymouscheerer" => "407665396".into(),
        "ananonymousgifter" => "274598607".into(),
        _ => login.bytes().fold(7u32, |id, byte| id.wrapping_mul(31).wrapping_add(byte.into())).to_string(),
    }
}

/// A line in the channel with the usual tags. `tags`, such as `bits=50;mod=1`, adds to them or replaces them.
pub fn line(command: &str, login: &str, tags: &str, text: &str) -> String {
    let name = login[..1].to_uppercase() + &login[1..];
    let (id, user, now) = (rand::random::<u128>(), user_id(login), now_ms());
    let mut all = format!(
        "badges=;color=;display-name={name};emotes=;id={id:x};mod=0;room-id=1001;tmi-sent-ts={now};user-id={user};{tags}"
    );
    let mut from = format!("{login}!{login}@{login}.tmi.twitch.tv");
    if command != "PRIVMSG" {
        all += &format!(";login={login}");
        from = "tmi.twitch.tv".into();
    }
    let tags: BTreeMap<_, _> = all.split(';').filter_map(|tag| tag.split_once('=')).collect();
    let tags: Vec<_> = tags.into_iter().map(|(name, value)| format!("{name}={value}")).collect();
    let text = if text.is_empty() { String::new() } else { format!(" :{text}") };
    format!("@{} :{from} {command} #{CHANNEL}{text}", tags.join(";"))
}

pub(super) async fn upgrade(State(shared): State<Shared>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async |socket| {
        serve(shared, socket).await;
    })
}

async fn serve(Shared { world, chat, .. }: Shared, mut socket: WebSocket) -> Option<()> {
    let (mut wants_tags, mut joined) = (false, None::<tokio::sync::broadcast::Receiver<String>>);
    loop {
        let frame = tokio::select! {
            Some(frame) = OptionFuture::from(joined.as_mut().map(|lines| lines.recv())) => {
                socket.send(Message::text(frame.ok()?)).await.ok()?;
                continue;
            }
            frame = socket.recv() => frame?.ok()?,
        };
        for line in frame.to_text().ok()?.lines() {
            world.send_modify(|world| world.heard.push(line.into()));
            let answer = match line.split_once(' ')? {
                ("CAP", wanted) => {
                    wants_tags = wanted.contains("twitch.tv/tags") && wanted.contains("twitch.tv/commands");
                    ":tmi.twitch.tv CAP * ACK :twitch.tv/tags twitch.tv/commands".into()
                }
                ("NICK", nick) if !nick.starts_with("justinfan") || world.borrow().refuses_logins => {
                    return socket
                        .send(Message::text(":tmi.twitch.tv NOTICE * :Login authentication failed\r\n"))
                        .await
                        .ok();
                }
                ("NICK", nick) => format!(":tmi.twitch.tv 001 {nick} :Welcome, GLHF!\r\n:tmi.twitch.tv 376 {nick} :>"),
                ("JOIN", channel) if world.borrow().is_suspended => {
                    format!("@msg-id=msg_channel_suspended :tmi.twitch.tv NOTICE {channel} :This channel is suspended.")
                }
                ("JOIN", channel @ ("#demo" | "#other")) if wants_tags => {
                    world.subscribe().wait_for(|world| !world.holds_joins).await.ok()?;
                    joined = Some(chat.subscribe());
                    format!("@room-id=1001;slow=0 :tmi.twitch.tv ROOMSTATE {channel}")
                }
                ("PING", token) => format!(":tmi.twitch.tv PONG tmi.twitch.tv {token}"),
                _ => continue,
            };
            socket.send(Message::text(answer + "\r\n")).await.ok()?;
        }
    }
}
