//! What the app does in its own name: finding the channel and the key, and keeping the subscriptions.

use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Kick, Known, events};
use crate::platforms::core::payload::{items, pem};
use crate::platforms::core::{Attempt, Context, Failure, Secret, net};

const CHANNELS: &str = "channels";
const SUBSCRIPTIONS: &str = "events/subscriptions";

#[derive(Deserialize)]
pub(super) struct Tokens {
    pub access_token: String,
    pub refresh_token: Option<String>,
}

/// Asks for tokens. Returns `None` when Kick says no.
pub(super) async fn grant(config: &Kick, context: &Context, form: &[(&str, &str)]) -> Result<Option<Tokens>, Failure> {
    let secret = config.client_secret.as_ref().map(Secret::expose).unwrap_or_default();
    let form = [form, &[("client_id", &config.client_id), ("client_secret", secret)]].concat();
    let response = context.request(Method::POST, config.oauth_url.at("token"))?.form(&form).send().await?;
    if matches!(response.status().as_u16(), 400 | 401) {
        return Ok(None);
    }
    context.answer(response).await.map(Some)
}

pub(super) struct App<'a> {
    config: &'a Kick,
    context: &'a Context,
    token: String,
}

impl<'a> App<'a> {
    pub async fn sign_in(config: &'a Kick, context: &'a Context) -> Result<App<'a>, Failure> {
        let refused = || Failure::fatal("Kick refused the client ID and secret. Copy them from the app again.");
        let tokens = grant(config, context, &[("grant_type", "client_credentials")]).await?.ok_or_else(refused)?;
        Ok(App { config, context, token: tokens.access_token })
    }

    pub async fn look_up(&self) -> Result<Known, Failure> {
        let channel = &self.config.channel;
        let found = self.call(CHANNELS, &format!("slug={channel}"), None).await?;
        let unknown =
            || Failure::retry(format!("Kick has no channel named {channel}. Copy the name from its address."));
        let broadcaster = found[0]["broadcaster_user_id"].as_i64().ok_or_else(unknown)?;
        found[0]["stream"]["is_live"].as_bool().into_iter().for_each(|live| self.context.stream_listed(live));
        let key = self.call("public-key", "", None).await?["public_key"].as_str().and_then(pem);
        Ok(Known { broadcaster, public_key: key.ok_or_else(net::unreadable)? })
    }

    /// Makes the subscriptions that are missing.
    pub async fn subscribe(&self, broadcaster: i64) -> Attempt {
        let mut missing = self.unlisted(broadcaster).await?;
        if !missing.is_empty() {
            let events: Vec<_> = missing.iter().map(|name| json!({"name": name, "version": 1})).collect();
            let body = json!({"broadcaster_user_id": broadcaster, "method": "webhook", "events": events});
            let made = self.call(SUBSCRIPTIONS, "", Some(body)).await?;
            let is_refused = |it: &Value| it["error"].as_str().is_some_and(|error| !error.is_empty());
            if items(&made).iter().any(|it| it["name"] == events::CHAT && is_refused(it)) {
                return Err(Failure::retry("Kick will not send chat. Switch the app's webhooks on."));
            }
            // Kick can accept a subscription and then neither list nor serve it.
            missing = self.unlisted(broadcaster).await?;
        }
        let problem = format!(
            "Kick does not list {} as subscribed, so it may not send that. Switch the app's webhooks off and on again.",
            missing.join(", ")
        );
        self.context.warn("Events", (!missing.is_empty()).then_some(&problem));
        Ok(())
    }

    async fn unlisted(&self, broadcaster: i64) -> Result<Vec<&'static str>, Failure> {
        let held = self.call(SUBSCRIPTIONS, &format!("broadcaster_user_id={broadcaster}"), None).await?;
        let is_held =
            |name| items(&held).iter().any(|it| it["event"] == name && it["broadcaster_user_id"] == broadcaster);
        Ok(events::wanted(self.config).filter(|name| !is_held(*name)).collect())
    }

    /// A POST with a body, and else a GET. The answer comes without its `data` wrapping, if it has one.
    async fn call(&self, path: &str, query: &str, body: Option<Value>) -> Result<Value, Failure> {
        let mut url = self.config.api_url.at(path);
        url.set_query(Some(query).filter(|query| !query.is_empty()));
        let request = match body {
            Some(body) => self.context.request(Method::POST, url)?.json(&body),
            None => self.context.request(Method::GET, url)?,
        };
        let response = request.bearer_auth(&self.token).send().await?;
        self.context.note_date(&response);
        // An unknown name may be refused, or be given an empty list.
        if path == CHANNELS && matches!(response.status().as_u16(), 400 | 404) {
            return Ok(Value::Null);
        }
        let mut answer: Value = self.context.answer(response).await?;
        Ok(answer.get_mut("data").map(Value::take).unwrap_or(answer))
    }
}
