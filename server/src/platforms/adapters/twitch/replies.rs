//! Sending to chat. Whenever that does not work, the overlay shows the replies again.

use std::time::Duration;

use reqwest::StatusCode;
use serde_json::{Value, json};

use super::account::Account;
use crate::platforms::core::outgoing::{ChatLimits, Length, Outbox};
use crate::platforms::core::{Attempt, Failure};

pub(super) const PART: &str = "Replies";

/// Twitch drops a line that repeats the one before. This shows as nothing, and makes it another line.
const UNSEEN: &str = " \u{034F}";
const LONGEST_LINE: usize = 500;
/// A second more than Twitch counts over, since lines do not arrive as evenly as they leave.
const RATE_SPAN: Duration = Duration::from_secs(31);
const TRY_A_CLOSED_CHAT_AFTER: Duration = Duration::from_secs(60);
/// Twitch's reasons for dropping one line, after which the next may well get through.
const ABOUT_THE_LINE: [&str; 5] = ["duplicate", "rejected", "automod", "r9k", "bad_characters"];
/// Its reasons for dropping a line that came too soon.
const ABOUT_THE_PACE: [&str; 2] = ["slowmode", "ratelimit"];
const USUAL_WAIT_SECONDS: u64 = 3;
/// A line that has waited longer is no longer an answer to anything.
const LONGEST_WAIT_SECONDS: u64 = 30;

pub(super) async fn speak(account: &Account<'_>, sender_id: &str, channel_id: &str) -> Attempt {
    let (most, apart_ms) = if sender_id == channel_id { (100, 300) } else { (20, 1100) };
    let rates = vec![(most, RATE_SPAN), (1, Duration::from_millis(apart_ms))];
    let longest = Length::Chars(LONGEST_LINE - UNSEEN.chars().count());
    let mut outbox = Outbox::new(account.context, ChatLimits { longest, rates, whispers: false });
    let mut last = String::new();
    loop {
        let text = outbox.next().await.text;
        last = if text == last { text + UNSEEN } else { text };
        let message = json!({"broadcaster_id": channel_id, "sender_id": sender_id, "message": last});
        if let Some(wait) = send(account, &message).await? {
            tokio::time::sleep(wait).await;
            send(account, &message).await?;
        }
        account.context.warn(PART, None);
    }
}

/// Returns how long to wait, if the line came too soon.
async fn send(account: &Account<'_>, message: &Value) -> Result<Option<Duration>, Failure> {
    let closed = |reason: &str| Failure::Retry {
        message: format!("Twitch did not post a line, so replies are on the overlay for now. {reason}"),
        after: TRY_A_CLOSED_CHAT_AFTER,
    };
    let response = account.helix(account.config.api_url.at("chat/messages"), Some(message)).await?;
    if response.status() == StatusCode::FORBIDDEN {
        return Err(closed("The account may not speak in this chat. Make it a moderator there."));
    }
    let answer: Value = account.context.answer(response).await?;
    let (is_sent, reason) = (&answer["data"][0]["is_sent"], &answer["data"][0]["drop_reason"]);
    let [code, told] = ["code", "message"].map(|field| reason[field].as_str().unwrap_or_default());
    let is_among = |reasons: &[&str]| reasons.iter().any(|word| code.contains(word));
    let seconds = told.split(' ').find_map(|word| word.parse().ok()).unwrap_or(USUAL_WAIT_SECONDS);
    match () {
        () if is_sent != false || is_among(&ABOUT_THE_LINE) => Ok(None),
        () if is_among(&ABOUT_THE_PACE) && seconds <= LONGEST_WAIT_SECONDS => {
            Ok(Some(Duration::from_secs(seconds + 1)))
        }
        () => Err(closed(&format!("{told} A moderator's account is exempt from most limits."))),
    }
}
