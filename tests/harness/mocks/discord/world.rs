//! What the mock has seen, and how it is to behave.

use std::collections::HashMap;
use std::time::Instant;

use serde_json::{Value, json};

use super::{now_ms, snowflake};

#[derive(Default)]
pub struct World {
    pub gateway_url: String,
    /// Every dispatch. Its place, counted from 1, is its sequence number.
    pub(super) log: Vec<Value>,
    /// By token.
    pub(super) exchanges: HashMap<String, Exchange>,
    /// When each channel's rate limit began to count, and its count.
    pub(super) buckets: HashMap<String, (Instant, u32)>,
    ids: u64,
    /// By server.
    pub commands: HashMap<String, Value>,
    pub messages: Vec<Message>,
    pub identifies: usize,
    pub resumes: usize,
    pub is_revoked: bool,
    /// The open link is closed with this code.
    pub close_with: Option<u16>,
    /// So many requests about a channel meet the global rate limit.
    pub global_refusals: usize,
    /// When the wait that the last of them was told of is over.
    pub(super) held_until: Option<Instant>,
    pub(super) breaches: Vec<String>,
}

/// An interaction, and how far its answer has come.
#[derive(Default)]
pub(super) struct Exchange {
    pub interaction: Value,
    pub sent: Option<Instant>,
    /// The first answer.
    pub callback: Option<Value>,
    /// The id of the message that `@original` means.
    pub original: Option<String>,
    pub is_expired: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: String,
    pub channel: String,
    pub body: Value,
    pub is_private: bool,
    /// The token of the interaction that it answers, which Discord shows above it.
    pub answers: Option<String>,
    pub is_thinking: bool,
    pub edits: usize,
}

pub(super) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

impl Message {
    pub fn text(&self) -> &str {
        self.body["content"].as_str().unwrap_or_default()
    }

    /// Its buttons and menus.
    pub fn components(&self) -> Vec<&Value> {
        items(&self.body["components"]).flat_map(|row| items(&row["components"])).collect()
    }

    pub fn has(&self, label: &str) -> bool {
        self.components().iter().any(|it| it["label"] == label && it["disabled"] != true)
    }
}

impl World {
    pub fn public(&self, channel: &str) -> impl Iterator<Item = &Message> {
        self.messages.iter().filter(move |message| message.channel == channel && !message.is_private)
    }

    /// The first answer to an interaction.
    pub fn callback(&self, token: &str) -> Option<&Value> {
        self.exchanges.get(token)?.callback.as_ref()
    }

    /// As if fifteen minutes had passed.
    pub fn expire_tokens(&mut self) {
        self.exchanges.values_mut().for_each(|exchange| exchange.is_expired = true);
    }

    /// Sends an interaction, or sends it again, and returns its token.
    pub fn interact(&mut self, mut interaction: Value) -> String {
        let token = format!("token-{}", interaction["id"].as_str().unwrap());
        interaction["token"] = token.clone().into();
        self.exchanges.entry(token.clone()).or_default().interaction = interaction.clone();
        self.dispatch("INTERACTION_CREATE", interaction);
        token
    }

    pub(super) fn dispatch(&mut self, event: &str, data: Value) {
        self.log.push(json!({"op": 0, "s": self.log.len() + 1, "t": event, "d": data}));
    }

    pub(super) fn next_id(&mut self) -> String {
        self.ids += 1;
        snowflake(now_ms(), 1000 + self.ids)
    }
}
