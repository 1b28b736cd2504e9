//! Calls to the server's routes. An action that is sent again, after a double tap or a lost answer, counts once.

mod attempts;
pub mod session;

use gloo_net::http::{Method, RequestBuilder, Response};
use rampart_shared::panel::IDEMPOTENCY_KEY;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

pub type ApiResult<T> = Result<T, ApiError>;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct ApiError {
    /// The HTTP status, or 0 when there was none.
    #[serde(skip)]
    pub status: u16,
    /// This is the reason, in the server's words.
    pub error: String,
    /// The setting at fault, if it is one.
    pub path: Option<String>,
    /// The action had been done before a restart, which its answer did not outlive.
    #[serde(default)]
    pub already_done: bool,
}

impl ApiError {
    pub fn new(error: impl Into<String>) -> ApiError {
        ApiError { error: error.into(), ..ApiError::default() }
    }

    /// Whether nothing is known of what became of the request. A proxy answers for a server that it cannot reach.
    pub fn is_unanswered(&self) -> bool {
        self.status == 0 || self.status >= 500
    }
}

pub async fn get<T: DeserializeOwned>(path: &str) -> ApiResult<T> {
    ask(&format!("GET {path}"), &()).await
}

/// `line` is such as `POST /api/show`. A body of `&()` sends none.
pub async fn ask<T: DeserializeOwned>(line: &str, body: &impl Serialize) -> ApiResult<T> {
    let body = serde_json::to_value(body).map_err(|error| ApiError::new(error.to_string()))?;
    let (key, body) = (attempts::key_for(line, &body), body.to_string());
    let body = (body != "null").then(|| (body.into(), "application/json"));
    let answer = text(exchange(line, key.as_deref(), body).await).await;
    if let Some(key) = key.filter(|_| !answer.as_ref().is_err_and(ApiError::is_unanswered)) {
        attempts::answered(&key);
    }
    decode(answer?)
}

/// Posts a file as it is.
pub async fn upload<T: DeserializeOwned>(path: &str, file: &web_sys::File) -> ApiResult<T> {
    decode(text(exchange(&format!("POST {path}"), None, Some((file.into(), "application/octet-stream"))).await).await?)
}

/// Gets a file, as its name and a `Blob`.
pub async fn download(path: &str) -> ApiResult<(String, JsValue)> {
    let response = exchange(&format!("GET {path}"), None, None).await?;
    let disposition = response.headers().get("content-disposition").unwrap_or_default();
    let cut_short = |_: JsValue| ApiError::new("the download broke off; try it again");
    let file = web_sys::Response::from(response).blob().map_err(cut_short)?.await.map_err(cut_short)?;
    Ok((disposition.split('"').nth(1).unwrap_or("rampart").into(), file))
}

async fn text(response: ApiResult<Response>) -> ApiResult<String> {
    response?.text().await.map_err(unreachable)
}

fn unreachable(_: gloo_net::Error) -> ApiError {
    ApiError::new("Rampart cannot be reached; check that it is running, and try again. Nothing will count twice")
}

fn decode<T: DeserializeOwned>(answer: String) -> ApiResult<T> {
    serde_json::from_str(if answer.is_empty() { "null" } else { &answer })
        .map_err(|_| ApiError::new("this page cannot read the server's answer; reload it"))
}

/// Works like [`ask`], but ignores the answer.
pub async fn send(line: &str, body: &impl Serialize) -> ApiResult<()> {
    match ask::<IgnoredAny>(line, body).await {
        Err(refusal) if !refusal.already_done => Err(refusal),
        _ => Ok(()),
    }
}

/// Escapes a value for a path or a query.
pub fn encode(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

async fn exchange(line: &str, key: Option<&str>, body: Option<(JsValue, &str)>) -> ApiResult<Response> {
    let (method, path) = line.split_once(' ').unwrap_or(("GET", line));
    let request = RequestBuilder::new(path).method(method.parse().unwrap_or(Method::GET));
    let request = key.into_iter().fold(request, |request, key| request.header(IDEMPOTENCY_KEY, key));
    let request = match body {
        Some((body, kind)) => request.header("content-type", kind).body(body),
        None => request.build(),
    };
    let response = request.map_err(unreachable)?.send().await.map_err(unreachable)?;
    if response.ok() {
        return Ok(response);
    }
    let (status, text) = (response.status(), response.text().await.map_err(unreachable)?);
    match status {
        401 => session::expire(),
        // The role may have changed since the page was drawn.
        403 if path != "/api/session" => session::refresh(),
        _ => {}
    }
    let error = serde_json::from_str(&text).unwrap_or_else(|_| ApiError::new(format!("the server answered {status}")));
    Err(ApiError { status, ..error })
}
