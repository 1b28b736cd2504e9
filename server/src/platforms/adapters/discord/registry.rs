//! Keeps each chosen server's list of slash commands in step with the settings.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::timeout;

use super::api::Method;
use super::bot::Bot;
use super::slash;
use super::wire::Snowflake;
use crate::sync::lock;

const PART: &str = "Slash commands";
const RETRY_EVERY: Duration = Duration::from_secs(120);

pub async fn keep_registered(bot: Arc<Bot>) {
    let mut held = HashMap::new();
    loop {
        // A list that is already right is not sent again, so this only retries those that failed.
        let _ = timeout(RETRY_EVERY, bot.commands_changed.notified()).await;
        let problem = register(&bot, &mut held).await;
        bot.context.warn(PART, problem.as_deref());
    }
}

async fn register(bot: &Bot, held: &mut HashMap<Snowflake, Value>) -> Option<String> {
    let application = lock(&bot.guilds).application?;
    let (commands, none) = (json!(slash::declare(&bot.settings())), json!([]));
    let mut guilds = lock(&bot.registered).clone();
    guilds.extend(bot.config.guilds.iter().map(|chosen| chosen.0));
    // Discord forgets the commands of a bot that leaves.
    held.retain(|guild, _| lock(&bot.guilds).has(*guild));
    let mut problem = None;
    for guild in guilds {
        let is_chosen = bot.config.serves(guild);
        let wanted = if is_chosen { &commands } else { &none };
        if held.get(&guild) == Some(wanted) || !lock(&bot.guilds).has(guild) {
            continue;
        }
        let path = format!("applications/{application}/guilds/{guild}/commands");
        if let Err(refused) = bot.api.call(Method::PUT, &path, wanted).await {
            problem = Some(format!("Server {guild} does not have the latest, because {refused}."));
            continue;
        }
        held.insert(guild, wanted.clone());
        let mut registered = lock(&bot.registered);
        let is_news = if is_chosen { registered.insert(guild) } else { registered.remove(&guild) };
        if is_news {
            bot.memory_changed.notify_one();
        }
    }
    problem
}
