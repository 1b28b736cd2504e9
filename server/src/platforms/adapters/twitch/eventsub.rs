//! Power-ups and channel-point rewards, which chat does not carry. Everything that chat does carry is left to it,
//! so that nothing counts twice.

use std::pin::pin;
use std::time::Duration;

use rampart_core::amount::parse_money;
use rampart_core::event::{BITS, Event, EventKind, TOKEN, Tip, TipKind, User};
use rampart_shared::Text;
use reqwest::StatusCode;
use serde_json::{Value, json};
use url::Url;

use super::account::Account;
use super::lines::is_anonymous;
use crate::platforms::core::net::{self, Socket};
use crate::platforms::core::payment::Reward;
use crate::platforms::core::{Attempt, Failure};
use crate::room::utc_now;
use crate::sync::lock;

pub(super) const PART: &str = "Power-ups and rewards";

const BITS_USED: &str = "channel.bits.use";
const REDEEMED: &str = "channel.channel_points_custom_reward_redemption.add";

pub(super) async fn listen(account: &Account<'_>, channel_id: &str) -> Attempt {
    let Account { config, context, .. } = account;
    let (mut link, session) = EventSubLink::open(account, &config.eventsub_url).await?;
    subscribe(account, BITS_USED, channel_id, &session).await?;
    if !config.rewards.is_empty() {
        subscribe(account, REDEEMED, channel_id, &session).await?;
    }
    context.warn(PART, None);
    if let Some(heard) = lock(&config.eventsub_heard).replace(utc_now()) {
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

async fn subscribe(account: &Account<'_>, kind: &str, channel_id: &str, session: &Value) -> Attempt {
    let body = json!({
        "type": kind,
        "version": "1",
        "condition": {"broadcaster_user_id": channel_id},
        "transport": {"method": "websocket", "session_id": session["id"]},
    });
    let response = account.helix(account.config.api_url.at("eventsub/subscriptions"), Some(&body)).await?;
    match response.status() {
        StatusCode::CONFLICT => Ok(()),
        StatusCode::FORBIDDEN => Err(Failure::fatal("Twitch does not offer them to this channel or this sign-in.")),
        _ => net::success(response).map(drop),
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
                "notification" => {
                    event(self.account, &message).into_iter().for_each(|it| self.account.context.deliver(it))
                }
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

fn event(Account { config, context, .. }: &Account, message: &Value) -> Option<Event> {
    let (metadata, event) = (&message["metadata"], &message["payload"]["event"]);
    let text = |value: &Value| Text::from(value.as_str().unwrap_or_default());
    let (id, tip) = match metadata["subscription_type"].as_str()? {
        BITS_USED if event["type"].as_str()?.contains("power_up") => {
            let amount = context.legible(parse_money(&event["bits"].to_string()).ok())?;
            let note = text(&event["message"]["text"]).into();
            (&metadata["message_id"], Tip { amount, currency: BITS.into(), note, ..Tip::default() })
        }
        REDEEMED => {
            let amount = Reward::worth(&config.rewards, event["reward"]["title"].as_str()?)?.into();
            let note = text(&event["user_input"]).into();
            (&event["id"], Tip { amount, currency: TOKEN.into(), kind: TipKind::Reward, note, ..Tip::default() })
        }
        _ => return None,
    };
    let [user_id, login, name] = ["user_id", "user_login", "user_name"].map(|field| text(&event[field]));
    let user = User { id: user_id, login, name, ..User::default() };
    let anonymous = user.id.is_empty() || event["is_anonymous"] == true || is_anonymous(&user);
    Some(context.event(id.as_str()?, user, EventKind::Tip(Tip { anonymous, ..tip }), None))
}
