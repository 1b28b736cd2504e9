//! Files that people upload and download.

use std::borrow::Cow;

use axum::body::Body;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};

use super::error::{ApiError, ApiResult};

pub fn attachment(kind: &str, name: &str, body: Body) -> Response {
    ([(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, &format!("attachment; filename=\"{name}\""))], body).into_response()
}

pub fn too_large(most: usize) -> ApiError {
    ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, format!("the file can be at most {} MB", most.div_ceil(1 << 20)))
}

/// UTF-8, or whatever a byte-order mark says, as Notepad and PowerShell write one.
pub fn text(file: &[u8]) -> ApiResult<Cow<'_, str>> {
    match encoding_rs::UTF_8.decode(file) {
        (text, _, false) => Ok(text),
        _ => Err(ApiError::bad_request("this is not UTF-8 text; save it as UTF-8, which keeps its emoji")),
    }
}
