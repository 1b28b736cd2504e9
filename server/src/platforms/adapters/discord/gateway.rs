//! The link over which interactions arrive.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;
use tokio::time::timeout;
use twilight_gateway::error::ReceiveMessageErrorType;
use twilight_gateway::{ConfigBuilder, Intents, Message, Session, Shard, ShardId};

use super::api::Method;
use super::bot::Bot;
use super::wire::{Identified, InGuild, Interaction, Snowflake};
use super::{answer, intake};
use crate::platforms::core::{Address, Attempt, Failure};
use crate::sync::lock;

const BAD_TOKEN: &str =
    "Discord refused the bot token. Press Reset Token on the application's Bot page, and save the new one here.";
/// Discord resets the token of a bot that uses up its day's logins.
const LOGINS_KEPT_BACK: u64 = 20;
/// A session cannot be resumed after these close codes.
const BAD_SEQUENCE: u16 = 4007;
const TIMED_OUT: u16 = 4009;
const INTERACTIONS_REMEMBERED: usize = 1024;

/// What one link leaves for the next.
#[derive(Default)]
pub struct Resume {
    session: Option<Session>,
    url: Option<String>,
    /// A replay of one of these must not answer before the original does.
    seen: VecDeque<Snowflake>,
}

#[derive(Deserialize)]
struct Frame {
    t: Option<String>,
    #[serde(default)]
    d: Value,
}

pub async fn run(bot: &Arc<Bot>) -> Attempt {
    let url = locate(bot).await?;
    let intents = Intents::GUILDS | Intents::GUILD_MODERATION;
    let mut config =
        ConfigBuilder::new(bot.config.token().into(), intents).proxy_url(url.clone()).ratelimit_messages(false);
    if let Resume { session: Some(session), url: resume_url, .. } = &*lock(&bot.resume) {
        config = config.session(session.clone()).resume_url(resume_url.clone().unwrap_or(url));
    }
    let mut shard = Shard::with_config(ShardId::ONE, config.build());
    let ended = listen(bot, &mut shard).await;
    let mut resume = lock(&bot.resume);
    resume.session = shard.session().filter(|_| !matches!(ended, Ok(Some(BAD_SEQUENCE | TIMED_OUT)))).cloned();
    resume.url = shard.resume_url().map(String::from);
    Err(closed(ended?))
}

async fn locate(bot: &Bot) -> Result<String, Failure> {
    let response = bot.api.direct(Method::GET, "gateway/bot")?.send().await?;
    if response.status() == StatusCode::UNAUTHORIZED {
        return Err(Failure::fatal(BAD_TOKEN));
    }
    let answer: Value = bot.context.answer(response).await?;
    let limit = &answer["session_start_limit"];
    if limit["remaining"].as_u64().is_some_and(|left| left <= LOGINS_KEPT_BACK) && lock(&bot.resume).session.is_none() {
        let message = "The bot has used nearly all of Discord's logins for today, and waits for more.".into();
        return Err(Failure::Retry {
            message,
            after: Duration::from_millis(limit["reset_after"].as_u64().unwrap_or(0)),
        });
    }
    let url = Address::try_from(answer["url"].clone()).ok().filter(|url| url.require("url", "ws").is_ok());
    let url = url.ok_or_else(|| Failure::retry("Discord gave no address for its gateway."))?;
    Ok(url.as_str().trim_end_matches('/').into())
}

/// Returns the code of the first close, after which the shard would connect again at once and without saying so.
async fn listen(bot: &Arc<Bot>, shard: &mut Shard) -> Result<Option<u16>, Failure> {
    let mut heartbeat = None;
    loop {
        let text = match timeout(heartbeat.unwrap_or_default() + bot.context.stall_limit(), shard.next()).await? {
            Some(Ok(Message::Text(text))) => text,
            Some(Ok(Message::Close(frame))) => return Ok(frame.map(|frame| frame.code)),
            Some(Err(error)) if matches!(error.kind(), ReceiveMessageErrorType::Deserializing { .. }) => continue,
            Some(Err(_)) | None => {
                return Err(Failure::retry(
                    "Discord's gateway could not be reached. If that lasts, check this computer's firewall.",
                ));
            }
        };
        bot.context.heard();
        bot.context.note_traffic("socket", text.as_bytes());
        let Ok(Frame { t, d }) = serde_json::from_str(&text) else { continue };
        match t {
            Some(event) if dispatch(bot, &event, &d).is_err() => {
                tracing::warn!("{}: skipped an event that could not be read: {event}", bot.context.name);
            }
            Some(_) => {}
            None => {
                let hello = d["heartbeat_interval"].as_u64().map(Duration::from_millis);
                // A second hello is the only sign that a link broke without a close.
                if hello.is_some_and(|interval| heartbeat.replace(interval).is_some()) {
                    return Ok(None);
                }
            }
        }
    }
}

fn closed(code: Option<u16>) -> Failure {
    match code {
        Some(4004) => Failure::fatal(BAD_TOKEN),
        Some(code @ 4010..=4014) => Failure::fatal(format!(
            "Discord refused the link, with code {code}. Update Rampart, or report this as a bug."
        )),
        _ => Failure::closed(),
    }
}

fn dispatch(bot: &Arc<Bot>, event: &str, data: &Value) -> serde_json::Result<()> {
    match event {
        // A direct message has no server.
        "INTERACTION_CREATE" if data["guild_id"].is_null() => {}
        "INTERACTION_CREATE" => receive(bot, Interaction::deserialize(data)?),
        "GUILD_BAN_ADD" | "GUILD_BAN_REMOVE" => intake::ban(bot, InGuild::deserialize(data)?, event == "GUILD_BAN_ADD"),
        "READY" | "RESUMED" | "GUILD_CREATE" | "GUILD_UPDATE" | "GUILD_DELETE" => {
            if event == "READY" {
                lock(&bot.guilds).restart(Identified::deserialize(&data["application"])?.id);
            }
            lock(&bot.guilds).follow(event, data)?;
            let prompt = lock(&bot.guilds).prompt(&bot.config);
            bot.context.prompt(prompt);
            bot.context.connected();
            bot.commands_changed.notify_one();
        }
        _ => lock(&bot.guilds).follow(event, data)?,
    }
    Ok(())
}

fn receive(bot: &Arc<Bot>, interaction: Interaction) {
    let seen = &mut lock(&bot.resume).seen;
    if bot.config.serves(interaction.guild_id) && !seen.contains(&interaction.id) {
        seen.push_front(interaction.id);
        seen.truncate(INTERACTIONS_REMEMBERED);
        bot.spawn(|bot| answer::answer(bot, interaction));
    }
}
