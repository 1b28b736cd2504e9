//! From Kick's webhooks to events.

use rampart_core::event::{Event, EventKind, Tip, TipKind, User};
use rampart_shared::{Role, Text, UtcTime};
use serde_json::Value;

use super::Kick;
use crate::platforms::core::Context;
use crate::platforms::core::payload::{count, items, opaque_id, time, word};
use crate::platforms::core::payment::{Reward, subs, tokens};

pub(super) const CHAT: &str = "chat.message.sent";
const KICKS: &str = "kicks.gifted";
const SUB: &str = "channel.subscription.new";
const RENEWAL: &str = "channel.subscription.renewal";
const GIFTS: &str = "channel.subscription.gifts";
const BAN: &str = "moderation.banned";
const FOLLOW: &str = "channel.followed";
const STREAM: &str = "livestream.status.updated";
const REDEMPTION: &str = "channel.reward.redemption.updated";

/// Deliveries can be minutes late, and clocks differ. A tip counts however late it is.
const LATEST_MS: i64 = 10 * 60_000;

pub(super) fn wanted(config: &Kick) -> impl Iterator<Item = &'static str> {
    [CHAT, KICKS, SUB, RENEWAL, GIFTS, BAN, FOLLOW, STREAM]
        .into_iter()
        .chain((!config.rewards.is_empty()).then_some(REDEMPTION))
}

pub(super) struct Delivery<'a> {
    /// This alone is not signed, so each kind is read from fields that no other has.
    pub kind: &'a str,
    pub id: &'a str,
    pub sent_at: UtcTime,
    pub body: Value,
}

impl Delivery<'_> {
    pub fn event(&self, config: &Kick, context: &Context) -> Option<Event> {
        let body = &self.body;
        let is_fresh = context.service_time().ms_since(self.sent_at) < LATEST_MS;
        match self.kind {
            CHAT if is_fresh => chat_event(context, body),
            FOLLOW if is_fresh => Some(context.follow(user(&body["follower"])?)),
            STREAM if is_fresh => context.stream_announced(body["is_live"].as_bool()?),
            BAN if body["metadata"]["expires_at"].is_null() => {
                let at = body["metadata"]["created_at"].as_str().and_then(time).unwrap_or(self.sent_at);
                Some(context.ban(user(&body["banned_user"])?, true, Some(at)))
            }
            _ => {
                let (payer, tip) = self.tip(config, context)?;
                let (anonymous, user) = (user(payer).is_none(), user(payer).unwrap_or_default());
                let before_connection = context.made_at().ms_since(self.sent_at) > LATEST_MS;
                let (id, tip) = (self.tip_key(&user, &tip)?, Tip { anonymous, before_connection, ..tip });
                Some(context.event(id, user, EventKind::Tip(tip), body["created_at"].as_str().and_then(time)))
            }
        }
    }

    /// The id of the reward that this takes back.
    pub fn rejected_reward(&self, config: &Kick) -> Option<Text> {
        Reward::worth(&config.rewards, self.body["reward"]["title"].as_str()?)?;
        self.reward_key().filter(|_| self.kind == REDEMPTION && self.body["status"] == "rejected")
    }

    /// A redemption comes again whenever its status changes.
    fn reward_key(&self) -> Option<Text> {
        Some(Text::from("reward:") + &word(&self.body["id"])?)
    }

    /// Who paid, and what.
    fn tip(&self, config: &Kick, context: &Context) -> Option<(&Value, Tip)> {
        let body = &self.body;
        let (payer, tip) = match self.kind {
            KICKS => {
                let kicks = context.legible(count(&body["gift"]["amount"]))?;
                ("sender", tokens(TipKind::Present, kicks, config.kick_tokens))
            }
            SUB | RENEWAL => ("subscriber", tokens(TipKind::Subscription, 1, config.sub_tokens)),
            GIFTS => {
                let giftees = context.legible(body["giftees"].as_array())?;
                let unconfirmed = (1..=giftees.len()).contains(&(config.confirm_gifts_from as usize));
                let gift = subs(TipKind::Gift, giftees.len() as u64, config.sub_tokens);
                ("gifter", gift.map(|gift| Tip { unconfirmed, ..gift }))
            }
            REDEMPTION if body["status"] != "rejected" => {
                let worth = Reward::worth(&config.rewards, body["reward"]["title"].as_str()?)?;
                ("redeemer", tokens(TipKind::Reward, 1, worth))
            }
            _ => return None,
        };
        let note = body["gift"]["message"].as_str().or(body["user_input"].as_str()).unwrap_or_default();
        Some((context.legible(body.get(payer))?, Tip { note: without_emotes(note), ..tip? }))
    }

    /// Any app can have a channel's events signed under message ids of its own, and pass them on to us. So a tip is
    /// known by what happened and when, and by its message id only if it does not say when.
    fn tip_key(&self, payer: &User, tip: &Tip) -> Option<Text> {
        let body = &self.body;
        let what = match tip.kind {
            TipKind::Reward => return self.reward_key(),
            TipKind::Subscription => format!("sub:{}", body["duration"]),
            _ => format!("gift:{}:{}", body["gift"]["amount"], body["giftees"][0]["user_id"]),
        };
        Some(word(&body["created_at"]).map_or(self.id.into(), |at| opaque_id(&format!("{what}:{}:{at}", payer.id))))
    }
}

/// A line of chat, which StreamElements passes on in the same shape.
pub fn chat_event(context: &Context, message: &Value) -> Option<Event> {
    let user = User { role: role(message), ..user(&message["sender"])? };
    let kind = EventKind::Chat(without_emotes(message["content"].as_str()?));
    Some(context.event(word(&message["message_id"])?, user, kind, message["created_at"].as_str().and_then(time)))
}

fn user(user: &Value) -> Option<User> {
    let id = word(&user["user_id"]).filter(|_| user["is_anonymous"] != true)?;
    Some(User { id, login: word(&user["username"]).unwrap_or_default(), ..User::default() })
}

/// A line that was passed on has no badges, and so says nothing of a role.
fn role(message: &Value) -> Option<Role> {
    let sender = &message["sender"];
    if sender["user_id"] == message["broadcaster"]["user_id"] {
        Some(Role::Admin)
    } else if items(&sender["identity"]["badges"]).iter().any(|badge| badge["type"] == "moderator") {
        Some(Role::Moderator)
    } else {
        sender.get("identity").map(|_| Role::Viewer)
    }
}

/// An emote is written into the text as `[emote:123:Wave]`.
fn without_emotes(text: &str) -> String {
    let mut pieces = text.split("[emote:");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, after)| after));
    std::iter::once(first).chain(rest).collect::<Vec<_>>().join(" ").trim().into()
}
