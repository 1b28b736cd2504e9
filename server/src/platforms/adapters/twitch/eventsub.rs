//! The link for what chat does not carry. All that chat does carry is left to it, so that nothing counts twice.

use std::pin::pin;
use std::time::Duration;

use reqwest::StatusCode;
use serde_json::{Value, json};
use url::Url;

use super::account::{Account, Identity};
use super::notifications::{self, BITS_USED, FOLLOWED, OFFLINE, ONLINE, REDEEMED, UNBANNED};
use crate::platforms::core::net::Socket;
use crate::platforms::core::{Attempt, Failure};
use crate::room::utc_now;
use crate::sync::lock;

pub(super) const PART: &str = "Events";
const PAID_PART: &str = "Power-ups and rewards";

pub(super) async fn listen(account: &Account<'_>, identity: &Identity, channel_id: &str) -> Attempt {
    let Account { config, context, .. } = account;
    let (mut link, session) = EventSubLink::open(account, &config.eventsub_url).await?;
    let subscribe = |kind| subscribe(account, kind, channel_id, &identity.user_id, &session);
    let (is_own, has_rewards) = (identity.user_id == channel_id, !config.rewards.is_empty());
    let has_paid = is_own && subscribe(BITS_USED).await? && (!has_rewards || subscribe(REDEEMED).await?);
    let problem = match is_own {
        true => "Twitch offers them only to affiliates and partners.".into(),
        false => format!("They need the channel's own account, and this one is {}.", identity.login),
    };
    context.warn(PAID_PART, (has_rewards && !has_paid).then_some(&problem));
    // An account that may not hear of these, or an older sign-in, does without.
    for kind in [ONLINE, OFFLINE, FOLLOWED, UNBANNED] {
        subscribe(kind).await?;
    }
    context.warn(PART, None);
    if has_paid && let Some(heard) = lock(&config.eventsub_heard).replace(utc_now()) {
        context.may_have_missed_tips(Some(heard));
    }
    loop {
        let next = link.until_moved().await?;
        // The subscriptions follow by themselves, and the old link carries events until the new one is welcomed.
        let mut opening = pin!(EventSubLink::open(account, &next));
        (link, _) = tokio::select! {
            biased;
            _ = link.until_moved() => opening.await?,
            opened = &mut opening => opened?,
        };
    }
}

/// Returns whether Twitch allows it.
async fn subscribe(
    account: &Account<'_>,
    kind: &str,
    channel_id: &str,
    user_id: &str,
    session: &Value,
) -> Result<bool, Failure> {
    let mut body = json!({
        "type": kind,
        "version": "1",
        "condition": {"broadcaster_user_id": channel_id},
        "transport": {"method": "websocket", "session_id": session["id"]},
    });
    if kind == FOLLOWED {
        body["version"] = "2".into();
        body["condition"]["moderator_user_id"] = user_id.into();
    }
    let response = account.helix(account.config.api_url.at("eventsub/subscriptions"), Some(&body)).await?;
    match response.status() {
        StatusCode::CONFLICT => Ok(true),
        StatusCode::FORBIDDEN => Ok(false),
        _ => account.context.success(response).await.map(|_| true),
    }
}

struct EventSubLink<'a> {
    account: &'a Account<'a>,
    socket: Socket,
}

impl<'a> EventSubLink<'a> {
    /// The link, and the session that it was welcomed to.
    async fn open(account: &'a Account<'a>, url: &Url) -> Result<(EventSubLink<'a>, Value), Failure> {
        let mut socket = Socket::connect(account.context, url).await?;
        // Twitch closes a link that sends anything but pongs.
        (socket.probe, socket.is_main) = (None, false);
        let mut link = EventSubLink { account, socket };
        let session = link.until("session_welcome").await?;
        if let Some(seconds) = session["keepalive_timeout_seconds"].as_u64() {
            link.socket.stall_limit = 2 * Duration::from_secs(seconds.clamp(1, 600));
        }
        Ok((link, session))
    }

    async fn until_moved(&mut self) -> Result<Url, Failure> {
        let session = self.until("session_reconnect").await?;
        session["reconnect_url"].as_str().and_then(|url| url.parse().ok()).ok_or_else(Failure::closed)
    }

    /// Delivers events until a message of this type comes, and returns its session.
    async fn until(&mut self, wanted: &str) -> Result<Value, Failure> {
        loop {
            let mut message: Value = serde_json::from_str(&self.socket.text().await?).unwrap_or_default();
            match message["metadata"]["message_type"].as_str().unwrap_or_default() {
                kind if kind == wanted => {
                    return Ok(message.pointer_mut("/payload/session").map(Value::take).unwrap_or_default());
                }
                "notification" => notifications::event(self.account, &message)
                    .into_iter()
                    .for_each(|it| self.account.context.deliver(it)),
                // Subscribing again finds out whether the sign-in still stands.
                "revocation" => return Err(Failure::retry("Twitch withdrew a subscription.")),
                _ => {}
            }
            if let Some(heard) = lock(&self.account.config.eventsub_heard).as_mut() {
                *heard = utc_now();
            }
        }
    }
}
