//! Calls to the server's routes.

pub mod session;

use gloo_net::http::{Method, RequestBuilder};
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
}

impl ApiError {
    pub fn new(error: impl Into<String>) -> ApiError {
        ApiError { error: error.into(), ..ApiError::default() }
    }
}

pub async fn get<T: DeserializeOwned>(path: &str) -> ApiResult<T> {
    ask(&format!("GET {path}"), &()).await
}

/// `line` is such as `POST /api/show`. A body of `&()` sends none.
pub async fn ask<T: DeserializeOwned>(line: &str, body: &impl Serialize) -> ApiResult<T> {
    let body = serde_json::to_string(body).map_err(|error| ApiError::new(error.to_string()))?;
    decode(exchange(line, (body != "null").then(|| (body.into(), "application/json"))).await?)
}

/// Posts a file as it is.
pub async fn upload<T: DeserializeOwned>(path: &str, file: &web_sys::File) -> ApiResult<T> {
    decode(exchange(&format!("POST {path}"), Some((file.into(), "application/octet-stream"))).await?)
}

fn decode<T: DeserializeOwned>(answer: String) -> ApiResult<T> {
    serde_json::from_str(if answer.is_empty() { "null" } else { &answer })
        .map_err(|_| ApiError::new("this page cannot read the server's answer; reload it"))
}

/// Works like [`ask`], but ignores the answer.
pub async fn send(line: &str, body: &impl Serialize) -> ApiResult<()> {
    ask::<IgnoredAny>(line, body).await.map(drop)
}

/// Escapes a value for a path or a query.
pub fn encode(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

async fn exchange(line: &str, body: Option<(JsValue, &str)>) -> ApiResult<String> {
    let unreachable = |_| ApiError::new("Rampart cannot be reached; check that it is running");
    let (method, path) = line.split_once(' ').unwrap_or(("GET", line));
    let request = RequestBuilder::new(path).method(method.parse().unwrap_or(Method::GET));
    let request = match body {
        Some((body, kind)) => request.header("content-type", kind).body(body),
        None => request.build(),
    };
    let response = request.map_err(unreachable)?.send().await.map_err(unreachable)?;
    let (status, text) = (response.status(), response.text().await.map_err(unreachable)?);
    if response.ok() {
        return Ok(text);
    }
    match status {
        401 => session::expire(),
        // The role may have changed since the page was drawn.
        403 if path != "/api/session" => session::refresh(),
        _ => {}
    }
    let error = serde_json::from_str(&text).unwrap_or_else(|_| ApiError::new(format!("the server answered {status}")));
    Err(ApiError { status, ..error })
}
