//! What a sign-in adds. Each part fails and recovers by itself, and none of them can stop chat being read.

use std::convert::Infallible;
use std::future::pending;
use std::time::Duration;

use serde_json::Value;

use super::account::{Account, Identity, forget_other_apps};
use super::{Twitch, avatars, eventsub, replies};
use crate::platforms::core::{Attempt, Context, Failure};

pub(super) const PART: &str = "Sign-in";

const CHECK_STREAM_EVERY: Duration = Duration::from_secs(300);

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
    let stay_signed_in = async {
        tracing::info!("{}: signed in to Twitch as {}", context.name, identity.login);
        account.keep_valid(&identity).await
    };
    // In this order, replies already go to chat when the log says that the sign-in is made.
    tokio::select! {
        biased;
        never = context.keep_up(replies::PART, || replies::speak(&account, &identity.user_id, &channel_id)) => match never {},
        never = context.keep_up(eventsub::PART, || eventsub::listen(&account, &identity, &channel_id)) => match never {},
        never = avatars::fetch(&account) => match never {},
        never = check_stream(&account, &channel_id) => match never {},
        signed_out = stay_signed_in => Err(signed_out),
    }
}

/// EventSub tells only of changes, and of none that came while it was down.
async fn check_stream(account: &Account<'_>, channel_id: &str) -> Infallible {
    let mut url = account.config.api_url.at("streams");
    url.query_pairs_mut().append_pair("user_id", channel_id);
    loop {
        if let Ok(response) = account.helix(url.clone(), None).await
            && let Ok(answer) = account.context.answer::<Value>(response).await
            && let Some(streams) = answer["data"].as_array()
        {
            account.context.stream_listed(!streams.is_empty());
        }
        tokio::time::sleep(CHECK_STREAM_EVERY).await;
    }
}

async fn channel_id(account: &Account<'_>, identity: &Identity) -> Result<String, Failure> {
    let channel = &account.config.channel;
    if identity.login == *channel {
        return Ok(identity.user_id.clone());
    }
    let mut url = account.config.api_url.at("users");
    url.query_pairs_mut().append_pair("login", channel);
    let users: Value = account.context.answer(account.helix(url, None).await?).await?;
    let unknown = || Failure::fatal(format!("Twitch has no channel named {channel}. Check its spelling."));
    users["data"][0]["id"].as_str().map(String::from).ok_or_else(unknown)
}
