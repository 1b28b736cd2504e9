//! The account that Rampart acts as: signing in by device code, and keeping its token fresh.

use std::time::Duration;

use reqwest::{Method, RequestBuilder, Response, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::{Mutex, Notify};
use tokio::time::{sleep, timeout};
use url::Url;

use super::Twitch;
use crate::platforms::core::{Context, Failure, Prompt};

const SCOPES: &str = "user:write:chat bits:read channel:read:redemptions moderator:read:followers channel:moderate";
/// Twitch requires it of every app.
const VALIDATE_EVERY: Duration = Duration::from_secs(3600);
const VALIDATE_AGAIN_AFTER: Duration = Duration::from_secs(60);
const SLOW_DOWN_BY: Duration = Duration::from_secs(5);

const CLIENT_ID: &str = "client_id";
const ACCESS_TOKEN: &str = "access_token";
const REFRESH_TOKEN: &str = "refresh_token";

#[derive(Default, Deserialize)]
struct Tokens {
    access_token: String,
    refresh_token: String,
}

#[derive(Deserialize)]
struct DeviceCode {
    device_code: String,
    user_code: String,
    verification_uri: Url,
    interval: u32,
    expires_in: u32,
}

#[derive(Deserialize)]
pub(super) struct Identity {
    pub login: String,
    pub user_id: String,
    expires_in: u32,
}

pub(super) struct Account<'a> {
    pub config: &'a Twitch,
    pub context: &'a Context,
    client_id: &'a str,
    /// This is held through a refresh, since a refresh token works once.
    tokens: Mutex<Tokens>,
    signed_out: Notify,
}

/// Tokens belong to the app that they were given to, so another client id, or none, signs out.
pub(super) async fn forget_other_apps(context: &Context, client_id: Option<&str>) -> Result<(), Failure> {
    if context.secret(CLIENT_ID).await?.as_deref() != client_id {
        sign_out(context).await?;
        context.store_secret(CLIENT_ID, client_id).await?;
    }
    Ok(())
}

async fn sign_out(context: &Context) -> Result<(), Failure> {
    context.store_secret(REFRESH_TOKEN, None).await?;
    context.store_secret(ACCESS_TOKEN, None).await
}

impl<'a> Account<'a> {
    /// Uses the stored tokens, and otherwise waits for an admin to enter a code.
    pub async fn sign_in(config: &'a Twitch, context: &'a Context, client_id: &'a str) -> Result<Account<'a>, Failure> {
        let mut account = Account { config, context, client_id, tokens: Mutex::default(), signed_out: Notify::new() };
        *account.tokens.get_mut() = match context.secret(REFRESH_TOKEN).await? {
            Some(refresh_token) => {
                Tokens { refresh_token, access_token: context.secret(ACCESS_TOKEN).await?.unwrap_or_default() }
            }
            None => {
                let tokens = account.ask_admin().await;
                context.prompt(None);
                let tokens = tokens?;
                account.store(&tokens).await?;
                // An app of the wrong type signs in like any other, and shows itself only at the first refresh.
                account.renew(&tokens).await.ok().flatten().unwrap_or(tokens)
            }
        };
        Ok(account)
    }

    pub async fn validate(&self) -> Result<Identity, Failure> {
        let request = |token: &str| {
            let request = self.context.request(Method::GET, self.config.oauth_url.at("validate"))?;
            Ok(request.header("Authorization", format!("OAuth {token}")))
        };
        self.context.answer(self.authorised(request).await?).await
    }

    /// Validates each hour, and when the token runs out. Returns once the account is signed out.
    pub async fn keep_valid(&self, identity: &Identity) -> Failure {
        let wait_after = |identity: &Identity| match identity.expires_in {
            0 => VALIDATE_EVERY,
            seconds => VALIDATE_EVERY.min(Duration::from_secs(u64::from(seconds) + 1)),
        };
        let mut wait = wait_after(identity);
        while timeout(wait, self.signed_out.notified()).await.is_err() {
            wait = self.validate().await.as_ref().map_or(VALIDATE_AGAIN_AFTER, wait_after);
        }
        signed_out()
    }

    /// Calls the Helix API: a POST with a body, and else a GET.
    pub async fn helix(&self, url: Url, body: Option<&Value>) -> Result<Response, Failure> {
        self.authorised(|token| {
            let request = match body {
                Some(body) => self.context.request(Method::POST, url.clone())?.json(body),
                None => self.context.request(Method::GET, url.clone())?,
            };
            Ok(request.bearer_auth(token).header("Client-Id", self.client_id))
        })
        .await
    }

    /// Sends a request, and once more with a new token if the old one is refused.
    async fn authorised(&self, request: impl Fn(&str) -> Result<RequestBuilder, Failure>) -> Result<Response, Failure> {
        let token = self.tokens.lock().await.access_token.clone();
        let response = request(&token)?.send().await?;
        if response.status() != StatusCode::UNAUTHORIZED {
            return Ok(response);
        }
        Ok(request(&self.refresh(&token).await?)?.send().await?)
    }

    async fn refresh(&self, refused: &str) -> Result<String, Failure> {
        let mut tokens = self.tokens.lock().await;
        if tokens.access_token == refused {
            let Some(fresh) = self.renew(&tokens).await? else {
                sign_out(self.context).await?;
                self.signed_out.notify_one();
                return Err(signed_out());
            };
            *tokens = fresh;
        }
        Ok(tokens.access_token.clone())
    }

    /// Gets and stores the tokens that follow these. Returns `None` when Twitch says no.
    async fn renew(&self, tokens: &Tokens) -> Result<Option<Tokens>, Failure> {
        let form = [("grant_type", "refresh_token"), ("refresh_token", &tokens.refresh_token)];
        let answer = self.oauth::<Tokens>("token", &form).await?;
        let advice = "Make the app Public, or Twitch ends the sign-in every four hours. If its client type cannot be \
                      changed, register another and paste that one's client ID here.";
        let is_confidential = answer.as_ref().is_err_and(|reason| reason.contains("client secret"));
        self.context.warn("App", is_confidential.then_some(advice));
        let Ok(fresh) = answer else { return Ok(None) };
        self.store(&fresh).await.map(|()| Some(fresh))
    }

    async fn store(&self, tokens: &Tokens) -> Result<(), Failure> {
        self.context.store_secret(REFRESH_TOKEN, Some(&tokens.refresh_token)).await?;
        self.context.store_secret(ACCESS_TOKEN, Some(&tokens.access_token)).await
    }

    async fn ask_admin(&self) -> Result<Tokens, Failure> {
        let refused =
            |_| Failure::fatal("Twitch does not accept this client ID. Check it, and that its app is Public.");
        let code: DeviceCode = self.oauth("device", &[("scopes", SCOPES)]).await?.map_err(refused)?;
        let (url, typed) = (code.verification_uri.as_str(), &code.user_code);
        tracing::info!("{}: to sign in to Twitch, open {url} and enter {typed}", self.context.name);
        self.context.prompt(Some(Prompt {
            text: "To sign in, open this address and enter the code.".into(),
            url: url.starts_with("http").then(|| url.into()),
            code: Some(typed.clone()),
        }));
        let entered = timeout(Duration::from_secs(code.expires_in.into()), self.until_entered(&code)).await;
        entered.ok().flatten().ok_or_else(|| Failure::retry("The code ran out or was declined, so here is a new one."))
    }

    async fn until_entered(&self, code: &DeviceCode) -> Option<Tokens> {
        let grant = ("grant_type", "urn:ietf:params:oauth:grant-type:device_code");
        let form = [grant, ("scopes", SCOPES), ("device_code", &code.device_code)];
        let mut interval = Duration::from_secs(code.interval.max(1).into());
        loop {
            sleep(interval).await;
            match self.oauth("token", &form).await {
                Ok(Ok(tokens)) => return Some(tokens),
                Ok(Err(reason)) if reason == "slow_down" => interval += SLOW_DOWN_BY,
                Ok(Err(reason)) if reason != "authorization_pending" => return None,
                // A fault of the network leaves the code good.
                Ok(Err(_)) | Err(_) => {}
            }
        }
    }

    /// The inner error is Twitch's reason for saying no.
    async fn oauth<T: DeserializeOwned>(
        &self,
        path: &str,
        form: &[(&str, &str)],
    ) -> Result<Result<T, String>, Failure> {
        let form = [form, &[("client_id", self.client_id)]].concat();
        let response = self.context.request(Method::POST, self.config.oauth_url.at(path))?.form(&form).send().await?;
        if matches!(response.status().as_u16(), 400 | 401 | 403) {
            let refusal: Value = self.context.json(response).await?;
            return Ok(Err(refusal["message"].as_str().or(refusal["error"].as_str()).unwrap_or_default().into()));
        }
        self.context.answer(response).await.map(Ok)
    }
}

fn signed_out() -> Failure {
    Failure::retry("Twitch has ended the sign-in, so it has to be made again.")
}
