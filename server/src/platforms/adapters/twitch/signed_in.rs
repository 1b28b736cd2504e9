//! What a sign-in adds. Each part fails and recovers by itself, and none of them can stop chat being read.

use std::future::pending;

use serde_json::Value;

use super::account::{Account, Identity, forget_other_apps};
use super::{Twitch, eventsub, replies};
use crate::platforms::core::{Attempt, Context, Failure, net};

pub(super) const PART: &str = "Sign-in";

pub(super) async fn run(config: &Twitch, context: &Context) -> Attempt {
    forget_other_apps(context, config.client_id.as_deref()).await?;
    let Some(client_id) = &config.client_id else { return pending().await };
    let account = Account::sign_in(config, context, client_id).await?;
    let identity = account.validate().await?;
    let channel_id = channel_id(&account, &identity).await?;
    context.speaks_as(&identity.user_id, &channel_id);
    for part in [PART, replies::PART, eventsub::PART] {
        context.warn(part, None);
    }
    let listen = || async {
        if identity.user_id == channel_id {
            return eventsub::listen(&account, &channel_id).await;
        } else if config.rewards.is_empty() {
            return pending().await;
        }
        Err(Failure::fatal(format!("They need the channel's own account, and this one is {}.", identity.login)))
    };
    let stay_signed_in = async {
        tracing::info!("{}: signed in to Twitch as {}", context.name, identity.login);
        account.keep_valid(&identity).await
    };
    // In this order, replies already go to chat when the log says that the sign-in is made.
    tokio::select! {
        biased;
        never = context.keep_up(replies::PART, || replies::speak(&account, &identity.user_id, &channel_id)) => match never {},
        never = context.keep_up(eventsub::PART, listen) => match never {},
        signed_out = stay_signed_in => Err(signed_out),
    }
}

async fn channel_id(account: &Account<'_>, identity: &Identity) -> Result<String, Failure> {
    let channel = &account.config.channel;
    if identity.login == *channel {
        return Ok(identity.user_id.clone());
    }
    let mut url = account.config.api_url.at("users");
    url.query_pairs_mut().append_pair("login", channel);
    let users: Value = net::json(net::success(account.helix(url, None).await?)?).await?;
    let unknown = || Failure::fatal(format!("Twitch has no channel named {channel}."));
    users["data"][0]["id"].as_str().map(String::from).ok_or_else(unknown)
}
