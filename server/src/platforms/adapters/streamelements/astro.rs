//! The socket that tips arrive on as they are made.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::timeout;

use super::{StreamElements, relay, tips};
use crate::platforms::core::net::Socket;
use crate::platforms::core::{Attempt, Context, Failure, payload};

const TIPS: &str = "channel.tips";
/// Where a tip that was held for a moderator comes again.
const MODERATION: &str = "channel.tips.moderation";
const CHAT: &str = "channel.chat.message";
const STREAM: &str = "channel.stream.status";
const RATE_LIMIT_WAIT: Duration = Duration::from_secs(5);

pub(super) async fn subscribe(config: &StreamElements, context: &Context, channel: &str) -> Result<Socket, Failure> {
    let mut socket = Socket::connect(context, &config.url).await?;
    let handshake = async {
        while next(context, &mut socket).await?["type"] != "welcome" {}
        for topic in [MODERATION, STREAM, CHAT, TIPS].into_iter().filter(|topic| config.chat || *topic != CHAT) {
            let data = json!({"topic": topic, "room": channel, "token": config.token.expose(), "token_type": "jwt"});
            socket.send(json!({"type": "subscribe", "nonce": topic, "data": data}).to_string()).await?;
        }
        while next(context, &mut socket).await?["nonce"] != TIPS {}
        Ok::<(), Failure>(())
    };
    timeout(context.stall_limit(), handshake).await??;
    Ok(socket)
}

/// Asked to reconnect, it starts afresh: catching up covers the moment between the links.
pub(super) async fn listen(context: &Context, socket: &mut Socket) -> Attempt {
    while next(context, socket).await?["type"] != "reconnect" {}
    Ok(())
}

/// Reads a frame, and acts on the event or the refusal in it.
async fn next(context: &Context, socket: &mut Socket) -> Result<Value, Failure> {
    let frame = payload::parse(socket.text().await?.as_bytes());
    let error = frame["error"].as_str().filter(|error| !error.is_empty());
    if frame["type"] == "message" && (frame["topic"] == TIPS || frame["topic"] == MODERATION) {
        context.saw_event();
        tips::read(context, &frame["data"], false).into_iter().for_each(|event| context.deliver(event));
    } else if frame["type"] == "message" && frame["topic"] == CHAT {
        relay::take(context, &frame["data"]);
    } else if frame["type"] == "message" && frame["topic"] == STREAM {
        let change = frame["data"]["isLive"].as_bool().and_then(|live| context.stream_announced(live));
        change.into_iter().for_each(|event| context.deliver(event));
    } else if frame["nonce"] == CHAT {
        context.warn(
            "Chat",
            error.map(|_| "StreamElements will not send it. Paste the JWT token again, or switch it off."),
        );
    } else if frame["nonce"] == STREAM {
        // Shows are then started by another connection, or by hand.
    } else if frame["nonce"] == MODERATION {
        context.warn("Held tips", error.map(|_| "One that a moderator approves counts only at the next catch-up."));
    } else if let Some(error) = error {
        return Err(refused(error));
    }
    Ok(frame)
}

fn refused(error: &str) -> Failure {
    match error {
        "err_unauthorized" => Failure::fatal("StreamElements refused the token. Paste the JWT token again."),
        "rate_limit_exceeded" => {
            Failure::Retry { message: "StreamElements' rate limit was reached.".into(), after: RATE_LIMIT_WAIT }
        }
        _ => {
            Failure::retry("StreamElements did not accept the subscription. If that lasts, paste the JWT token again.")
        }
    }
}
