//! Players' pictures, which chat does not carry. They are asked for once for each account that tips or types a command.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Mutex;
use std::time::Duration;

use rampart_core::event::{Event, EventKind, User};
use rampart_shared::Text;
use serde_json::Value;
use tokio::sync::Notify;

use super::Twitch;
use super::account::Account;
use crate::platforms::core::Attempt;
use crate::platforms::core::payload::{items, word};
use crate::secret;
use crate::sync::lock;

/// The overlay loads pictures from no other host.
const HOST: &str = "https://static-cdn.jtvnw.net/";
const MOST_PER_REQUEST: usize = 100;
const MOST_WAITING: usize = 2000;
const MOST_REMEMBERED: usize = 20_000;
const APART: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Avatars {
    /// The accounts that have been seen, and those of them that wait.
    accounts: Mutex<(HashSet<Text>, Vec<Text>)>,
    wanted: Notify,
}

/// A raid's picture has a blank for its size.
pub(super) fn checked(url: &str) -> Option<String> {
    (url.starts_with(HOST) && url.len() < 300).then(|| url.replace("%s", "150x150"))
}

impl Avatars {
    pub fn want(&self, config: &Twitch, event: &Event) {
        let plays = match &event.kind {
            EventKind::Tip(tip) => !tip.anonymous,
            EventKind::Chat(text) => text.starts_with(|first: char| first.is_ascii_punctuation() && first != '@'),
            _ => false,
        };
        let (seen, waiting) = &mut *lock(&self.accounts);
        if seen.len() >= MOST_REMEMBERED {
            seen.clear();
        }
        if plays && config.client_id.is_some() && waiting.len() < MOST_WAITING && seen.insert(event.user.id.clone()) {
            waiting.push(event.user.id.clone());
            self.wanted.notify_one();
        }
    }

    fn next_batch(&self) -> Vec<Text> {
        let waiting = &mut lock(&self.accounts).1;
        waiting.drain(..waiting.len().min(MOST_PER_REQUEST)).collect()
    }
}

/// A picture is not worth a warning, so those that could not be fetched are asked for again when they next play.
pub(super) async fn fetch(account: &Account<'_>) -> Infallible {
    let avatars = &account.config.avatars;
    loop {
        let batch = avatars.next_batch();
        if batch.is_empty() {
            avatars.wanted.notified().await;
        } else if ask(account, &batch).await.is_err() {
            lock(&avatars.accounts).0.retain(|id| !batch.contains(id));
        }
        tokio::time::sleep(APART).await;
    }
}

async fn ask(account: &Account<'_>, ids: &[Text]) -> Attempt {
    let (context, mut url) = (account.context, account.config.api_url.at("users"));
    url.query_pairs_mut().extend_pairs(ids.iter().map(|id| ("id", id)));
    let users: Value = context.answer(account.helix(url, None).await?).await?;
    for found in items(&users["data"]) {
        let avatar = found["profile_image_url"].as_str().and_then(checked);
        let user = User { id: word(&found["id"]).unwrap_or_default(), avatar, ..User::default() };
        context.deliver(context.event(secret::generate(), user, EventKind::Profile, None));
    }
    Ok(())
}
