//! The messages that follow a run or a duel: one in each channel for each topic.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rampart_core::outcome::Reply;
use rampart_shared::{Seq, Text, UtcTime};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::OwnedMutexGuard;
use tokio::time::Instant;

use super::api::{Method, Refused};
use super::bot::Bot;
use super::notices;
use super::wire::{Identified, Snowflake, made_at};
use crate::sync::lock;

const MOST_POSTS: usize = 2048;
/// A minute short of what Discord allows.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

#[derive(Default)]
pub struct Posts(Mutex<BTreeMap<(Text, Snowflake), Arc<Post>>>);

#[derive(Default)]
struct Post {
    /// The latest entry that has spoken of it.
    newest: AtomicU64,
    /// Its message, for as long as that has buttons.
    live: Mutex<Option<Snowflake>>,
    /// How long its latest state took to reach Discord.
    delay_ms: AtomicU64,
    posted: Arc<tokio::sync::Mutex<PostedMessage>>,
}

#[derive(Default)]
struct PostedMessage {
    message: Option<Snowflake>,
    /// A path through an interaction's token, which needs no permission and spares the channel's rate limit.
    editor: Option<(String, Instant)>,
}

/// A topic, a channel and a message.
#[derive(Serialize, Deserialize)]
pub struct SavedPost(Text, Snowflake, Snowflake);

impl Posts {
    pub fn load(saved: Vec<SavedPost>) -> Posts {
        let post = |SavedPost(topic, channel, message)| {
            let posted = Arc::new(PostedMessage { message: Some(message), editor: None }.into());
            ((topic, channel), Arc::new(Post { live: Some(message).into(), posted, ..Post::default() }))
        };
        Posts(Mutex::new(saved.into_iter().map(post).collect()))
    }

    pub fn save(&self) -> Vec<SavedPost> {
        let posts = lock(&self.0);
        posts
            .iter()
            .filter_map(|((topic, at), post)| Some(SavedPost(topic.clone(), *at, (*lock(&post.live))?)))
            .collect()
    }

    /// The channels that have a message for `topic`.
    pub fn channels(&self, topic: &Text) -> Vec<Snowflake> {
        let all = (topic.clone(), Snowflake::new(1))..=(topic.clone(), Snowflake::new(u64::MAX));
        lock(&self.0).range(all).map(|((_, channel), _)| *channel).collect()
    }

    /// When an interaction counts as made. A window runs from when its signal appeared, so the time that the edit of
    /// the `pressed` message took is not held against a click.
    pub fn reacted_at(&self, interaction: Snowflake, pressed: Option<Snowflake>) -> UtcTime {
        let delay_ms = pressed.and_then(|pressed| {
            let posts = lock(&self.0);
            let post = posts.values().find(|post| *lock(&post.live) == Some(pressed))?;
            Some(post.delay_ms.load(Ordering::Relaxed) as i64)
        });
        made_at(interaction).plus_ms(-delay_ms.unwrap_or(0))
    }

    /// Takes a place in line to show what entry `seq` said. Returns `None` for a reply without a topic.
    pub fn queue_edit(&self, reply: &Reply, channel: Snowflake, seq: Seq) -> Option<QueuedEdit> {
        let key = (reply.topic.clone()?, channel);
        let mut posts = lock(&self.0);
        if posts.len() >= MOST_POSTS {
            let worth = |post: &Post| (lock(&post.live).is_some(), post.newest.load(Ordering::Relaxed));
            let stalest = posts.iter().min_by_key(|(_, post)| worth(post)).map(|(key, _)| key.clone())?;
            posts.remove(&stalest);
        }
        let post = posts.entry(key).or_default().clone();
        post.newest.fetch_max(seq, Ordering::Relaxed);
        Some(QueuedEdit { post, channel, seq, is_last: reply.buttons.is_empty(), made: Instant::now() })
    }
}

pub struct QueuedEdit {
    post: Arc<Post>,
    channel: Snowflake,
    seq: Seq,
    is_last: bool,
    made: Instant,
}

impl QueuedEdit {
    /// Waits for the edit before. Returns `None` when something newer is to be shown instead.
    pub async fn take(self) -> Option<PostEditor> {
        let posted = self.post.posted.clone().lock_owned().await;
        (self.post.newest.load(Ordering::Relaxed) == self.seq).then_some(PostEditor { queued: self, posted })
    }

    /// Returns whether the post's live message is now another.
    fn mark_shown(&self, message: Option<Snowflake>) -> bool {
        self.post.delay_ms.store(self.made.elapsed().as_millis() as u64, Ordering::Relaxed);
        let live = message.filter(|_| !self.is_last);
        std::mem::replace(&mut *lock(&self.post.live), live) != live
    }
}

/// The sole right to change a post.
pub struct PostEditor {
    queued: QueuedEdit,
    posted: OwnedMutexGuard<PostedMessage>,
}

impl PostEditor {
    pub fn message(&self) -> Option<Snowflake> {
        self.posted.message
    }

    /// Notes that an interaction's answer drew the post. Its id is asked for, if the interaction did not give it.
    pub async fn drawn_through(mut self, bot: &Bot, editor: String, mut message: Option<Snowflake>) {
        if message.is_none() && !self.queued.is_last {
            message = id_of(bot.api.call(Method::GET, &editor, &Value::Null).await.ok());
        }
        self.posted.editor = Some((editor, Instant::now() + TOKEN_LIFE));
        self.note(bot, message);
    }

    /// Edits the post by whichever way still works, or posts it if there is none.
    pub async fn draw(mut self, bot: &Bot, body: &Value) {
        let (channel, mut message) = (self.queued.channel, self.message());
        if let Some((editor, _)) = self.posted.editor.as_ref().filter(|(_, until)| *until > Instant::now())
            && bot.api.call(Method::PATCH, editor, body).await.is_ok()
        {
            return self.note(bot, message);
        }
        self.posted.editor = None;
        let edited = match message {
            Some(id) => bot.api.call(Method::PATCH, &format!("channels/{channel}/messages/{id}"), body).await,
            None => Err(Refused::Gone),
        };
        match edited {
            Err(Refused::Gone) => message = id_of(notices::post(bot, channel, body).await),
            edited => notices::report(bot, channel, &edited),
        }
        self.note(bot, message);
    }

    fn note(&mut self, bot: &Bot, message: Option<Snowflake>) {
        self.posted.message = message;
        if self.queued.mark_shown(message) {
            bot.memory_changed.notify_one();
        }
    }
}

fn id_of(message: Option<Value>) -> Option<Snowflake> {
    Some(Identified::deserialize(message?).ok()?.id)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_edit_is_credited_to_clicks_on_its_own_message_alone() {
        let [channel, message, other, click] = [1, 2, 3, 175_928_847_299_117_063].map(Snowflake::new);
        let (posts, signal) = (Posts::default(), Reply { topic: Some("run 1".into()), ..Reply::default() });
        let booked = Instant::now() - Duration::from_millis(700);
        let queued = QueuedEdit { made: booked, is_last: false, ..posts.queue_edit(&signal, channel, 1).unwrap() };
        queued.mark_shown(Some(message));
        let longest_ms = booked.elapsed().as_millis() as i64;

        let credit_ms = |pressed| made_at(click).ms_since(posts.reacted_at(click, pressed));
        assert!((700..=longest_ms).contains(&credit_ms(Some(message))));
        assert_eq!([credit_ms(Some(other)), credit_ms(None)], [0, 0]);
    }
}
