//! Requests to the Data API: their pace, and what its refusals mean.

use std::time::Duration;

use reqwest::Method;
use serde_json::Value;
use tokio::time::{Instant, sleep_until};

use super::YouTube;
use super::cursor::ChatCursor;
use crate::platforms::core::payload::Exact;
use crate::platforms::core::{Context, Failure, Secret, net};
use crate::sync::lock;

/// The rest is left for waiting for a stream to start.
const PERCENT_SPENT: u32 = 96;
const QUOTA_WAIT: Duration = Duration::from_secs(15 * 60);
const OFFLINE_WAIT: Duration = Duration::from_secs(60);
const RATE_LIMIT_WAIT: Duration = Duration::from_secs(10);

/// A stream that has only lost its feed comes back. The next look at the video tells whether it has ended.
pub(super) fn offline() -> Failure {
    Failure::Retry { message: "The stream is offline, or its chat is switched off.".into(), after: OFFLINE_WAIT }
}

impl YouTube {
    /// How long a request of this cost has to last for the quota to last the stream.
    fn time_bought(&self, cost: u32) -> Duration {
        Duration::from_secs(3600) * self.stream_hours * cost * 100 / PERCENT_SPENT / self.daily_quota
    }

    /// Waits for its turn first. A request that fails is charged too.
    pub(super) async fn get(
        &self,
        context: &Context,
        path: &str,
        query: &[(&str, &str)],
        cost: u32,
    ) -> Result<Value, Failure> {
        let paid_until = *lock(&self.paid_until);
        sleep_until(paid_until.unwrap_or_else(Instant::now)).await;
        *lock(&self.paid_until) = Some(Instant::now() + self.time_bought(cost));

        let key = [("key", self.api_key.as_ref().map(Secret::expose))];
        let response = context.request(Method::GET, self.api_url.at(path))?.query(query).query(&key).send().await?;
        context.note_date(&response);
        if response.status().is_success() {
            return net::json(response).await.map(|Exact(answer)| answer);
        }
        let usual = net::refusal(response.status(), response.headers());
        let error = net::json::<Value>(response).await.unwrap_or_default()["error"].take();
        if error["errors"][0]["reason"] == "pageTokenInvalid" {
            ChatCursor::start_over(context).await;
        }
        Err(meaning(&error).unwrap_or(usual))
    }
}

fn meaning(error: &Value) -> Option<Failure> {
    let wait = |message: &str, after| Failure::Retry { message: message.into(), after };
    let is_about_the_key = error["details"].to_string().contains("API_KEY_");
    Some(match error["errors"][0]["reason"].as_str()? {
        "quotaExceeded" | "dailyLimitExceeded" => {
            wait("The day's YouTube quota is used up. It comes back at midnight Pacific time.", QUOTA_WAIT)
        }
        "rateLimitExceeded" | "userRateLimitExceeded" => wait("YouTube's rate limit was reached.", RATE_LIMIT_WAIT),
        "liveChatEnded" | "liveChatDisabled" | "liveChatNotFound" => offline(),
        "accessNotConfigured" => Failure::fatal("Enable the YouTube Data API v3 in the key's project, and save again."),
        reason if is_about_the_key || matches!(reason, "keyInvalid" | "keyExpired" | "ipRefererBlocked") => {
            Failure::fatal("YouTube refused the API key. Check the key and its restrictions.")
        }
        "forbidden" => wait("YouTube does not let this chat be read. Is the stream private?", OFFLINE_WAIT),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_quota_lasts_eight_hours() {
        let poll = YouTube::default().time_bought(5);
        assert_eq!((poll, 8 * 3600 / poll.as_secs() * 5), (Duration::from_secs(15), 9600));
        assert_eq!(YouTube { stream_hours: 2, ..YouTube::default() }.time_bought(1), Duration::from_millis(750));
    }
}
