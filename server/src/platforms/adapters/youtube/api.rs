//! Requests to the Data API, and what its refusals mean.

use std::time::Duration;

use reqwest::{Method, RequestBuilder};
use serde_json::Value;

use super::YouTube;
use super::pages::Pages;
use crate::platforms::core::{Context, Failure, Secret, net};

const QUOTA_WAIT: Duration = Duration::from_secs(15 * 60);
const CLOSED_WAIT: Duration = Duration::from_secs(60);
const RATE_LIMIT_WAIT: Duration = Duration::from_secs(10);

pub(super) enum Trouble {
    /// The chat is over, or the list that was asked for has nothing in it yet.
    Ended,
    /// The page that was asked for is no longer known.
    PageLost,
    Refused(Failure),
    /// The network or the service is at fault, and the same request may work again.
    Broken(Failure),
}

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Trouble {
        Trouble::Broken(failure)
    }
}

impl From<Trouble> for Failure {
    fn from(trouble: Trouble) -> Failure {
        match trouble {
            Trouble::Refused(failure) | Trouble::Broken(failure) => failure,
            Trouble::Ended | Trouble::PageLost => net::unreadable(),
        }
    }
}

pub(super) fn chat_is_off() -> Failure {
    Failure::wait("The stream's chat is switched off. Switch it on in YouTube Studio.", CLOSED_WAIT)
}

impl YouTube {
    pub(super) fn request(
        &self,
        context: &Context,
        path: &str,
        query: &[(&str, &str)],
    ) -> Result<RequestBuilder, Failure> {
        let key = [("key", self.api_key.as_ref().map(Secret::expose))];
        Ok(context.request(Method::GET, self.api_url.at(path))?.query(query).query(&key))
    }

    /// The items of a list that costs one unit.
    pub(super) async fn list(&self, context: &Context, path: &str, query: &[(&str, &str)]) -> Result<Value, Failure> {
        self.search_budget.charge(self.search_time(1));
        match Pages::open(context, self.request(context, path, query)?).await {
            Ok(mut pages) => Ok(pages.next().await?.ok_or_else(net::unreadable)?["items"].take()),
            Err(Trouble::Ended) => Ok(Value::Null),
            Err(trouble) => Err(trouble.into()),
        }
    }
}

/// `None` for an error that has no reason known here.
pub(super) fn meaning(error: &Value) -> Option<Trouble> {
    let is_about_the_key = error["details"].to_string().contains("API_KEY_");
    Some(Trouble::Refused(match error["errors"][0]["reason"].as_str()? {
        "liveChatEnded" | "playlistNotFound" => return Some(Trouble::Ended),
        "pageTokenInvalid" => return Some(Trouble::PageLost),
        "rateLimitExceeded" | "userRateLimitExceeded" => {
            return Some(
                Failure::wait("YouTube's rate limit was reached. That passes by itself.", RATE_LIMIT_WAIT).into(),
            );
        }
        "quotaExceeded" | "dailyLimitExceeded" => Failure::wait(
            "The day's YouTube quota is used up, and comes back at midnight Pacific time. To make it last, enter more \
             hours of streaming.",
            QUOTA_WAIT,
        ),
        "liveChatDisabled" | "liveChatNotFound" => chat_is_off(),
        "accessNotConfigured" => Failure::fatal("Enable the YouTube Data API v3 in the key's project, and save again."),
        reason if is_about_the_key || matches!(reason, "keyInvalid" | "keyExpired" | "ipRefererBlocked") => {
            Failure::fatal("YouTube refused the API key. Check the key and its restrictions.")
        }
        "forbidden" => {
            Failure::wait("YouTube does not let this chat be read. Make the stream public or unlisted.", CLOSED_WAIT)
        }
        _ => return None,
    }))
}
