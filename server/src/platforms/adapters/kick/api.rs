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
    net::json(net::success(response)?).await.map(Some)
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
        let key = self.call("public-key", "", None).await?["public_key"].as_str().and_then(pem);
        Ok(Known { broadcaster, public_key: key.ok_or_else(|| Failure::retry("Kick's key could not be read."))? })
    }

    /// Makes the subscriptions that are missing.
    pub async fn subscribe(&self, broadcaster: i64) -> Attempt {
        let held = self.call(SUBSCRIPTIONS, &format!("broadcaster_user_id={broadcaster}"), None).await?;
        let is_held =
            |name| items(&held).iter().any(|it| it["event"] == name && it["broadcaster_user_id"] == broadcaster);
        let missing = events::wanted(self.config).filter(|name| !is_held(*name));
        let events: Vec<_> = missing.map(|name| json!({"name": name, "version": 1})).collect();
        let mut made = Value::Null;
        if !events.is_empty() {
            let body = json!({"broadcaster_user_id": broadcaster, "method": "webhook", "events": events});
            made = self.call(SUBSCRIPTIONS, "", Some(body)).await?;
        }
        let refused = items(&made).iter().filter(|it| it["error"].as_str().is_some_and(|error| !error.is_empty()));
        let refused: Vec<_> = refused.filter_map(|it| it["name"].as_str()).collect();
        let problem = format!("Kick will not send {}. Are the app's webhooks switched on?", refused.join(", "));
        if refused.contains(&events::CHAT) {
            return Err(Failure::retry(problem));
        }
        self.context.warn("Events", (!refused.is_empty()).then_some(&problem));
        Ok(())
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
        let mut answer: Value = net::json(net::success(response)?).await?;
        Ok(answer.get_mut("data").map(Value::take).unwrap_or(answer))
    }
}
