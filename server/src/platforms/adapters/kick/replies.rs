//! Signing in and sending to chat. Whenever that does not work, the overlay shows the replies again.

use std::future::pending;
use std::time::Duration;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::Kick;
use super::api::{Tokens, grant};
use crate::platforms::core::outgoing::{ChatLimits, Length, Outbox};
use crate::platforms::core::{Attempt, Context, Failure, Prompt, payload};
use crate::secret;
use crate::sync::lock;

pub(super) const PART: &str = "Replies";

const REFRESH_TOKEN: &str = "refresh_token";
const LONGEST_LINE: usize = 500;
/// Kick publishes no limit, so this is a pace that a person could type at.
const RATES: [(usize, Duration); 2] = [(20, Duration::from_secs(31)), (1, Duration::from_millis(1100))];
const TRY_A_CLOSED_CHAT_AFTER: Duration = Duration::from_secs(60);

/// A sign-in that waits for an admin's browser to come back with a code.
pub(super) struct SignIn {
    state: String,
    code: oneshot::Sender<String>,
}

pub(super) async fn run(config: &Kick, context: &Context) -> Attempt {
    let Some(redirect_url) = &config.redirect_url else {
        context.store_secret(REFRESH_TOKEN, None).await?;
        return pending().await;
    };
    let broadcaster = match config.known.subscribe().wait_for(Option::is_some).await {
        Ok(known) => known.as_ref().map(|known| known.broadcaster),
        Err(_) => None,
    };
    let mut token = match context.secret(REFRESH_TOKEN).await? {
        Some(_) => refresh(config, context).await?,
        None => keep(context, ask_admin(config, context, redirect_url).await?).await?,
    };
    if let Some((account, channel)) = own_account(config, context, &token).await.zip(broadcaster) {
        context.speaks_as(&account.to_string(), &channel.to_string());
    }
    let limits = ChatLimits { longest: Length::Chars(LONGEST_LINE), rates: RATES.into(), whispers: false };
    let mut outbox = Outbox::new(context, limits);
    tracing::info!("{}: signed in to Kick", context.name);
    loop {
        context.warn(PART, None);
        let line = json!({"type": "user", "broadcaster_user_id": broadcaster, "content": outbox.next().await.text});
        let post = |token: &str| {
            let request = context.request(Method::POST, config.api_url.at("chat"));
            request.map(|request| request.bearer_auth(token).json(&line).send())
        };
        let mut response = post(&token)?.await?;
        if response.status() == StatusCode::UNAUTHORIZED {
            token = refresh(config, context).await?;
            response = post(&token)?.await?;
        }
        check_sent(context, response).await?;
    }
}

/// `None` where Kick does not say, as for a sign-in without `user:read`. Replies work all the same.
async fn own_account(config: &Kick, context: &Context, token: &str) -> Option<u64> {
    let response =
        context.request(Method::GET, config.api_url.at("users")).ok()?.bearer_auth(token).send().await.ok()?;
    context.answer::<Value>(response).await.ok()?["data"][0]["user_id"].as_u64()
}

async fn check_sent(context: &Context, response: reqwest::Response) -> Attempt {
    let is_barred = matches!(response.status().as_u16(), 401 | 403);
    if is_barred || context.answer::<Value>(response).await?["data"]["is_sent"] == false {
        let message =
            "Kick did not post a line, so replies are on the overlay for now. Check that the account may speak there."
                .into();
        return Err(Failure::Retry { message, after: TRY_A_CLOSED_CHAT_AFTER });
    }
    Ok(())
}

async fn refresh(config: &Kick, context: &Context) -> Result<String, Failure> {
    let stored = context.secret(REFRESH_TOKEN).await?.unwrap_or_default();
    keep(context, grant(config, context, &[("grant_type", REFRESH_TOKEN), (REFRESH_TOKEN, &stored)]).await?).await
}

/// Stores the refresh token, or signs out if Kick said no. Returns the access token.
async fn keep(context: &Context, tokens: Option<Tokens>) -> Result<String, Failure> {
    let Some(Tokens { access_token, refresh_token }) = tokens else {
        context.store_secret(REFRESH_TOKEN, None).await?;
        return Err(Failure::retry("Kick did not accept the sign-in, so it has to be made again."));
    };
    if refresh_token.is_some() {
        context.store_secret(REFRESH_TOKEN, refresh_token.as_deref()).await?;
    }
    Ok(access_token)
}

async fn ask_admin(config: &Kick, context: &Context, redirect_url: &str) -> Result<Option<Tokens>, Failure> {
    let (state, verifier) = (secret::generate(), secret::generate() + &secret::generate());
    let mut url = config.oauth_url.at("authorize");
    url.query_pairs_mut().extend_pairs([
        ("response_type", "code"),
        ("client_id", &config.client_id),
        ("redirect_uri", redirect_url),
        ("scope", "chat:write user:read"),
        ("code_challenge", &BASE64_URL_SAFE_NO_PAD.encode(secret::digest(&verifier))),
        ("code_challenge_method", "S256"),
        ("state", &state),
    ]);
    let (code, came_back) = oneshot::channel();
    *lock(&config.sign_in) = Some(SignIn { state, code });
    let text = "For replies in chat, open this address and sign in.".into();
    context.prompt(Some(Prompt { text, url: Some(url.into()), code: None }));
    let code = came_back.await.unwrap_or_default();
    context.prompt(None);
    let kind = ("grant_type", "authorization_code");
    grant(config, context, &[kind, ("code", &code), ("redirect_uri", redirect_url), ("code_verifier", &verifier)]).await
}

/// Answers the browser that Kick sends back. Only an admin has seen the `state`, and it works once.
pub(super) fn come_back(config: &Kick, query: &str) -> Response {
    let given = |wanted| payload::form_field(query.as_bytes(), wanted);
    let waiting = given("state").zip(given("code")).and_then(|(state, code)| {
        let sign_in = lock(&config.sign_in).take_if(|sign_in| secret::matches(&sign_in.state, &state))?;
        sign_in.code.send(code.into()).ok()
    });
    match waiting {
        Some(()) => {
            "Rampart is finishing the sign-in. You can close this tab and go back to the panel.".into_response()
        }
        None => (StatusCode::BAD_REQUEST, "This sign-in was declined or is out of date. Start again from the panel.")
            .into_response(),
    }
}
