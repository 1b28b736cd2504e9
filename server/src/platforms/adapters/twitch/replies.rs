//! Sending to chat. Whenever that does not work, the overlay shows the replies again.

use std::time::Duration;

use reqwest::StatusCode;
use serde_json::{Value, json};

use super::account::Account;
use crate::platforms::core::outgoing::{ChatLimits, Length, Outbox};
use crate::platforms::core::{Attempt, Failure, net};

pub(super) const PART: &str = "Replies";

/// Twitch drops a line that repeats the one before. This shows as nothing, and makes it another line.
const UNSEEN: &str = " \u{034F}";
const LONGEST_LINE: usize = 500;
/// A second more than Twitch counts over, since lines do not arrive as evenly as they leave.
const RATE_SPAN: Duration = Duration::from_secs(31);
const TRY_A_CLOSED_CHAT_AFTER: Duration = Duration::from_secs(60);

pub(super) async fn speak(account: &Account<'_>, sender_id: &str, channel_id: &str) -> Attempt {
    let (most, apart_ms) = if sender_id == channel_id { (100, 300) } else { (20, 1100) };
    let rates = vec![(most, RATE_SPAN), (1, Duration::from_millis(apart_ms))];
    let longest = Length::Chars(LONGEST_LINE - UNSEEN.chars().count());
    let mut outbox = Outbox::new(account.context, ChatLimits { longest, rates, whispers: false });
    let mut last = String::new();
    loop {
        let text = outbox.next().await.text;
        last = if text == last { text + UNSEEN } else { text };
        send(account, &json!({"broadcaster_id": channel_id, "sender_id": sender_id, "message": last})).await?;
        account.context.warn(PART, None);
    }
}

async fn send(account: &Account<'_>, message: &Value) -> Attempt {
    let closed = |reason: &str| Failure::Retry {
        message: format!("Twitch did not post a line, so replies are on the overlay for now. {reason}"),
        after: TRY_A_CLOSED_CHAT_AFTER,
    };
    let response = account.helix(account.config.api_url.at("chat/messages"), Some(message)).await?;
    if response.status() == StatusCode::FORBIDDEN {
        return Err(closed("The account may not speak in this chat."));
    }
    let answer: Value = net::json(net::success(response)?).await?;
    let (is_sent, reason) = (&answer["data"][0]["is_sent"], &answer["data"][0]["drop_reason"]);
    // These are about the one line, and the next may well get through.
    let code = reason["code"].as_str().unwrap_or_default();
    if is_sent != false || ["duplicate", "rejected", "automod"].iter().any(|word| code.contains(word)) {
        return Ok(());
    }
    Err(closed(reason["message"].as_str().unwrap_or_default()))
}
