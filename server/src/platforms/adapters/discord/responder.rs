//! Answers one interaction: first within Discord's three seconds, and then through its token.

use std::pin::pin;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::{Instant, timeout_at};

use super::api::{Api, Method};
use super::wire::{EPHEMERAL, Interaction};
use rampart_core::words;
use rampart_core::words::Language;

const MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const CHOICES: u8 = 8;
/// The rest of the three seconds is for the network.
const DEFER_AFTER: Duration = Duration::from_millis(1200);

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Unanswered,
    /// The speaker sees that the bot is thinking. Nobody else does, since the reply may turn out to be private.
    Thinking,
    /// A press is acknowledged, and its message can be edited.
    Pressed,
    Answered,
    /// A public follow-up would now show which command was used, and that may be a secret move.
    Whispered,
    /// The token is of no use.
    Lost,
}

pub struct Responder<'a> {
    api: &'a Api,
    interaction: &'a Interaction,
    language: &'a Language,
    defer_at: Instant,
    progress: Progress,
}

impl<'a> Responder<'a> {
    pub fn new(api: &'a Api, interaction: &'a Interaction, language: &'a Language) -> Responder<'a> {
        Responder { api, interaction, language, defer_at: Instant::now() + DEFER_AFTER, progress: Progress::Unanswered }
    }

    /// Waits for `work`, and tells Discord to wait too if it is slow.
    pub async fn in_time<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        match timeout_at(self.defer_at, &mut work).await {
            Ok(done) => done,
            Err(_slow) => tokio::join!(work, self.defer()).0,
        }
    }

    pub async fn defer(&mut self) {
        match (self.progress, &self.interaction.message) {
            (Progress::Unanswered, Some(_)) => self.callback(DEFERRED_UPDATE, &json!({}), Progress::Pressed).await,
            (Progress::Unanswered, None) => {
                self.callback(DEFERRED_MESSAGE, &json!({"flags": EPHEMERAL}), Progress::Thinking).await
            }
            _ => false,
        };
    }

    /// Whether the speaker is still waiting to see anything.
    pub fn owes_words(&self) -> bool {
        self.interaction.message.is_none() && matches!(self.progress, Progress::Unanswered | Progress::Thinking)
    }

    pub async fn suggest(&mut self, choices: Vec<Value>) {
        self.callback(CHOICES, &json!({"choices": choices}), Progress::Answered).await;
    }

    /// Tells the speaker alone.
    pub async fn whisper(&mut self, mut body: Value) {
        if self.progress == Progress::Thinking {
            self.progress = Progress::Whispered;
            return drop(self.api.call(Method::PATCH, &self.original(), &body).await);
        }
        body["flags"] = EPHEMERAL.into();
        match self.progress {
            Progress::Unanswered => drop(self.callback(MESSAGE, &body, Progress::Whispered).await),
            Progress::Lost => {}
            _ => drop(self.api.call(Method::POST, &self.webhook(), &body).await),
        }
    }

    /// Posts in public, and returns the path through which the message can be edited while the token lasts.
    pub async fn say(&mut self, body: &Value) -> Option<String> {
        match self.progress {
            Progress::Unanswered => self.callback(MESSAGE, body, Progress::Answered).await.then(|| self.original()),
            Progress::Thinking => {
                // A follow-up would take the placeholder's place, and be private like it.
                let done = json!({"content": words!("discord-done").to_text(self.language)});
                self.api.call(Method::PATCH, &self.original(), &done).await.ok()?;
                self.progress = Progress::Answered;
                let posted = self.follow_up(body).await?;
                let _ = self.api.call(Method::DELETE, &self.original(), &Value::Null).await;
                Some(posted)
            }
            Progress::Pressed | Progress::Answered => self.follow_up(body).await,
            Progress::Whispered | Progress::Lost => None,
        }
    }

    /// Replaces the message that was pressed, and returns the same kind of path.
    pub async fn update(&mut self, body: &Value) -> Option<String> {
        let is_updated = match self.progress {
            Progress::Unanswered => self.callback(UPDATE, body, Progress::Pressed).await,
            Progress::Pressed => self.api.call(Method::PATCH, &self.original(), body).await.is_ok(),
            _ => false,
        };
        is_updated.then(|| self.original())
    }

    async fn follow_up(&self, body: &Value) -> Option<String> {
        let message = self.api.call(Method::POST, &self.webhook(), body).await.ok()?;
        Some(format!("{}/messages/{}", self.webhook(), message["id"].as_str()?))
    }

    /// The first answer. Returns whether it was taken.
    async fn callback(&mut self, kind: u8, data: &Value, next: Progress) -> bool {
        let Interaction { id, token, .. } = self.interaction;
        let is_taken = match self.api.direct(Method::POST, &format!("interactions/{id}/{token}/callback")) {
            Ok(request) => {
                let response = request.json(&json!({"type": kind, "data": data})).send().await;
                response.is_ok_and(|response| response.status().is_success())
            }
            Err(_) => false,
        };
        self.progress = if is_taken { next } else { Progress::Lost };
        is_taken
    }

    fn webhook(&self) -> String {
        format!("webhooks/{}/{}", self.interaction.application_id, self.interaction.token)
    }

    fn original(&self) -> String {
        format!("{}/messages/@original", self.webhook())
    }
}
