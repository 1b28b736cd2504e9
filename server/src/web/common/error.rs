//! Every error is `{"error": "what is wrong and where"}`.

use axum::Json;
use axum::body::{Bytes, to_bytes};
use axum::extract::{FromRequest, Request};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use rampart_core::outcome::Refusal;
use rampart_core::settings::{Denial, SettingsError};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files;
use crate::media::MediaError;
use crate::room::Unavailable;
use crate::store::{DISK_FULL, is_disk_full};
use crate::team::TeamError;

const AXUMS_PREAMBLE: &str = "Failed to deserialize the JSON body into the target type: ";

pub type ApiResult<T> = Result<T, ApiError>;

#[derive(Debug, Serialize, schemars::JsonSchema)]
pub struct ApiError {
    #[serde(skip)]
    status: StatusCode,
    /// What is wrong and where.
    error: String,
    /// The setting at fault, if it is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    /// Set when a request with this `Idempotency-Key` has counted already, and its answer is no longer known.
    #[serde(skip_serializing_if = "Option::is_none")]
    already_done: Option<bool>,
}

impl ApiError {
    pub fn new(status: StatusCode, error: impl Into<String>) -> ApiError {
        ApiError { status, error: error.into(), path: None, already_done: None }
    }

    pub fn already_done() -> ApiError {
        ApiError { already_done: Some(true), ..ApiError::new(StatusCode::CONFLICT, "this has been done already") }
    }

    pub fn bad_request(error: impl Into<String>) -> ApiError {
        ApiError::new(StatusCode::BAD_REQUEST, error)
    }

    pub fn not_found(error: impl Into<String>) -> ApiError {
        ApiError::new(StatusCode::NOT_FOUND, error)
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(&self)).into_response();
        let hint = match self.status {
            StatusCode::UNAUTHORIZED => Some((header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"))),
            StatusCode::SERVICE_UNAVAILABLE | StatusCode::TOO_MANY_REQUESTS => {
                Some((header::RETRY_AFTER, HeaderValue::from_static("1")))
            }
            _ => None,
        };
        response.headers_mut().extend(hint);
        response
    }
}

impl From<Unavailable> for ApiError {
    fn from(error: Unavailable) -> ApiError {
        ApiError::new(StatusCode::SERVICE_UNAVAILABLE, error.to_string())
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> ApiError {
        ApiError::bad_request(refusal.to_string())
    }
}

impl From<SettingsError> for ApiError {
    fn from(error: SettingsError) -> ApiError {
        ApiError { path: Some(error.path.clone()), ..ApiError::bad_request(error.to_string()) }
    }
}

impl From<TeamError> for ApiError {
    fn from(error: TeamError) -> ApiError {
        match error {
            TeamError::Invalid(reason) => ApiError::bad_request(reason),
            TeamError::Missing(reason) => ApiError::not_found(reason),
            TeamError::WrongPassword => ApiError::new(StatusCode::UNAUTHORIZED, error.to_string()),
            TeamError::Throttled { .. } => ApiError::new(StatusCode::TOO_MANY_REQUESTS, error.to_string()),
            TeamError::Failed(cause) => cause.into(),
        }
    }
}

impl From<MediaError> for ApiError {
    fn from(error: MediaError) -> ApiError {
        match error {
            MediaError::Invalid(reason) => ApiError::bad_request(reason),
            MediaError::TooLarge(reason) => ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, reason),
            MediaError::Failed(cause) => anyhow::Error::from(cause).into(),
        }
    }
}

impl From<Denial> for ApiError {
    fn from(denial: Denial) -> ApiError {
        match denial {
            Denial::Invalid(error) => error.into(),
            Denial::Forbidden(error) => ApiError { status: StatusCode::FORBIDDEN, ..error.into() },
            Denial::Stale(error) => ApiError { status: StatusCode::CONFLICT, ..error.into() },
        }
    }
}

/// The cause goes to the log only, since it may name files or hold secrets.
impl From<anyhow::Error> for ApiError {
    fn from(error: anyhow::Error) -> ApiError {
        tracing::error!("a request failed: {error:#}");
        let reason =
            if is_disk_full(&error) { DISK_FULL } else { "the database could not be used; the server's log says why" };
        ApiError::new(StatusCode::SERVICE_UNAVAILABLE, reason)
    }
}

/// Puts axum's own refusals, of a bad query or an oversized body for instance, in the same shape as ours.
pub async fn as_json(response: Response) -> Response {
    let status = response.status();
    let is_text =
        response.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/plain"));
    if !status.is_client_error() || !is_text {
        return response;
    }
    let text = to_bytes(response.into_body(), 4096).await.unwrap_or_default();
    ApiError::new(status, String::from_utf8_lossy(&text)).into_response()
}

/// A JSON body under any content type, since `curl -d` sends another. A mistake in it is named by its path.
pub struct Body<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> ApiResult<Body<T>> {
        let bytes = Bytes::from_request(request, state)
            .await
            .map_err(|refusal| ApiError::new(refusal.status(), refusal.body_text()))?;
        Json::from_bytes(files::json(&bytes)?.as_bytes())
            .map(|Json(body)| Body(body))
            .map_err(|refusal| ApiError::bad_request(refusal.body_text().trim_start_matches(AXUMS_PREAMBLE)))
    }
}
