//! Files that people upload and download.

use std::borrow::Cow;

use axum::body::Body;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};

use super::error::{ApiError, ApiResult};

/// Each is about twice what the largest settings that are valid have.
const MOST_IN_ONE_LIST: usize = 1000;
const MOST_LISTS: usize = 30_000;
const MOST_VALUES: usize = 200_000;

pub fn attachment(kind: &str, name: &str, body: Body) -> Response {
    ([(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, &format!("attachment; filename=\"{name}\""))], body).into_response()
}

pub fn too_large(most: usize) -> ApiError {
    ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, format!("the file can be at most {} MB", most.div_ceil(1 << 20)))
}

/// Decodes UTF-8, or whatever a byte-order mark says, as Notepad and PowerShell write one.
pub fn text(file: &[u8]) -> ApiResult<Cow<'_, str>> {
    match encoding_rs::UTF_8.decode(file) {
        (text, _, false) => Ok(text),
        _ => Err(ApiError::bad_request("this is not UTF-8 text; save it as UTF-8, which keeps its emoji")),
    }
}

/// Decodes text, and checks that it is fit to be read as JSON. Each `{}` in a list of settings grows into kilobytes of
/// defaults before its list is found to be too long, so lists and objects are counted first.
pub fn json(file: &[u8]) -> ApiResult<Cow<'_, str>> {
    let text = text(file)?;
    let (mut bytes, mut is_quoted) = (text.bytes(), false);
    let (mut open, mut lists, mut values) = (Vec::new(), 0, 0);
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' => drop(bytes.next()),
            _ if is_quoted => {}
            b'[' | b'{' => {
                open.push(1);
                lists += 1;
            }
            b']' | b'}' => drop(open.pop()),
            b',' => {
                open.last_mut().into_iter().for_each(|length| *length += 1);
                values += 1;
            }
            _ => continue,
        }
        let (most, what) = match open.last() {
            Some(length) if *length > MOST_IN_ONE_LIST => (MOST_IN_ONE_LIST, "entries in one list"),
            _ if lists > MOST_LISTS => (MOST_LISTS, "lists and objects"),
            _ if values > MOST_VALUES => (MOST_VALUES, "values"),
            _ => continue,
        };
        return Err(ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, format!("this JSON has more than {most} {what}")));
    }
    Ok(text)
}
