//! Chaturbate's Events API: a long poll that gives tips and chat, and cannot send.

mod events;

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use events::Poll;
use garde::Validate;
use rampart_core::settings::SettingsError;
use reqwest::{Method, Response};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::time::{Instant, sleep_until};
use url::Url;

use crate::platforms::core::{About, Adapter, Attempt, Context, Failure, SecretAddress};

/// How long the service is asked to hold a poll open.
const LONGEST_POLL: Duration = Duration::from_secs(10);
/// This keeps a busy room within the limit of 2,000 requests a minute.
const SHORTEST_POLL: Duration = Duration::from_millis(40);
/// The service's firewall sometimes refuses a good token, even the first time that it is used.
const REFUSALS_BELIEVED: u32 = 4;

#[derive(Serialize, Deserialize, JsonSchema, Validate)]
#[garde(allow_unvalidated)]
pub struct Chaturbate {
    /// # Events API URL
    /// The whole address, such as https://eventsapi.chaturbate.com/events/yourname/yourtoken/
    url: SecretAddress,
    /// # Count media purchases
    /// Treat the tokens spent on a photo set or video as an anonymous tip.
    #[serde(default)]
    media_purchases: bool,
    /// # US cents for joining the fan club
    /// Chaturbate does not say what was paid, so enter your price. 0 ignores joins.
    #[serde(default = "usual_fan_club_tokens")]
    #[garde(range(max = 100_000))]
    fan_club_tokens: u32,
    #[serde(skip)]
    refusals: AtomicU32,
}

fn usual_fan_club_tokens() -> u32 {
    500
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Page {
    events: Vec<Value>,
    next_url: Option<Url>,
    status: Value,
}

impl Adapter for Chaturbate {
    const ABOUT: About = About {
        misses_tips: false,
        share: false,
        pays_in: Some(rampart_core::event::PayForm::Tokens),
        ..About::new(
            "chaturbate",
            "Chaturbate",
            &[
                "Signed in as the broadcaster, open https://chaturbate.com/statsapi/authtoken/",
                "Make a token with the Events API scope, and paste its whole URL here.",
                "Chaturbate takes no chat from Rampart, so replies appear on the overlay.",
            ],
        )
    };

    fn check(&mut self) -> Result<(), SettingsError> {
        let url = self.url.expose();
        url.require("url", "http")?;
        let shape = || SettingsError::new("url", "must end in /events/yourname/yourtoken/");
        self.room().map(drop).ok_or_else(shape)
    }

    fn subject(&self) -> String {
        self.room().unwrap_or_default().to_lowercase()
    }

    async fn run(&self, context: &Context) -> Attempt {
        let mut cursor = context.cursor().await?;
        // The first poll is answered at once, which shows that the token is good.
        let mut url = self.poll_url(cursor.as_deref(), Duration::ZERO);
        let mut poll = if cursor.is_none() { Poll::First } else { Poll::CatchingUp };
        let wait = LONGEST_POLL.min(context.stall_limit());
        loop {
            let started = Instant::now();
            let request = context.request(Method::GET, url)?.timeout(wait + context.stall_limit());
            let response = request.send().await?;
            context.note_date(&response);
            let page = self.read(context, response, cursor.as_deref()).await?;
            self.refusals.store(0, Ordering::Relaxed);
            context.heard();
            context.connected();

            let next = page.next_url.as_ref().and_then(position).or_else(|| events::last_id(&page.events));
            let events = events::read_all(self, context, &page.events, poll);
            poll = Poll::Live;
            // Even an empty cursor records that the first poll is over.
            let next = next.or(cursor.clone()).unwrap_or_default();
            let moved = Some(next).filter(|next| cursor.as_ref() != Some(next));
            if moved.is_some() || !events.is_empty() {
                // Only chat with no cursor can be turned away, and that is not asked for again.
                let _ = context.commit(events, moved.clone()).await;
                cursor = moved.or(cursor);
            }
            url = match page.next_url.filter(|next| next.origin() == self.url.expose().origin()) {
                Some(next) => with_wait(next, wait),
                None => self.poll_url(cursor.as_deref(), wait),
            };
            sleep_until(started + SHORTEST_POLL).await;
        }
    }
}

impl Chaturbate {
    fn room(&self) -> Option<&str> {
        let mut segments = self.url.expose().path_segments()?.rev().filter(|segment| !segment.is_empty());
        let (_token, room) = (segments.next()?, segments.next()?);
        (segments.next()? == "events").then_some(room)
    }

    fn poll_url(&self, cursor: Option<&str>, wait: Duration) -> Url {
        // Without its last slash the address would be redirected, and a pasted cursor would be an old one.
        let mut url = self.url.expose().at("");
        url.query_pairs_mut()
            .clear()
            .extend_pairs(cursor.filter(|cursor| !cursor.is_empty()).map(|cursor| ("i", cursor)));
        with_wait(url, wait)
    }

    async fn read(&self, context: &Context, response: Response, cursor: Option<&str>) -> Result<Page, Failure> {
        let advice = match response.status().as_u16() {
            400 => {
                let page: Page = context.json(response).await.unwrap_or_default();
                if page.status.to_string().to_lowercase().contains("waited too long") && page.next_url.is_some() {
                    // Going on from the same place skips nothing.
                    if page.next_url.as_ref().and_then(position).as_deref() != cursor {
                        context.may_have_missed_tips(None);
                    }
                    return Ok(page);
                }
                // A second refusal may be of the cursor. Without it the latest events come again, and count once.
                let is_repeated = self.refusals.load(Ordering::Relaxed) > 0;
                if is_repeated && cursor.is_some_and(|cursor| !cursor.is_empty()) {
                    context.may_have_missed_tips(None);
                    let _ = context.commit(Vec::new(), Some(String::new())).await;
                }
                "Chaturbate did not accept the request. Check the URL."
            }
            403 => {
                "Chaturbate or its firewall refused the request. If that lasts, make a new token and paste its URL here."
            }
            401 | 404 => {
                "Chaturbate refused the token. Make a new one with the Events API scope, and paste its URL here."
            }
            _ => return context.answer(response).await,
        };
        let is_believed = self.refusals.fetch_add(1, Ordering::Relaxed) + 1 >= REFUSALS_BELIEVED;
        Err(if is_believed { Failure::fatal(advice) } else { Failure::retry(advice) })
    }
}

/// The cursor in a `nextUrl`. The rest of that address holds the token, and is not stored.
fn position(url: &Url) -> Option<String> {
    url.query_pairs().find(|(name, _)| name == "i").map(|(_, cursor)| cursor.into_owned())
}

fn with_wait(url: Url, wait: Duration) -> Url {
    let mut timed = url.clone();
    let others = url.query_pairs().filter(|(name, _)| name != "timeout");
    timed.query_pairs_mut().clear().extend_pairs(others).append_pair("timeout", &wait.as_secs().to_string());
    timed
}
