//! Files that people upload and download.

use std::borrow::Cow;

use axum::body::Body;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use tempfile::TempPath;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};

use super::error::{ApiError, ApiResult};
use crate::store::{Database, Scratch};

/// Each is about twice what the largest settings that are valid have.
const MOST_IN_ONE_LIST: usize = 1000;
const MOST_LISTS: usize = 30_000;
const MOST_VALUES: usize = 200_000;
const MOST_DISCARDED: u64 = 256 << 20;

pub fn attachment(kind: &str, name: &str, body: Body) -> Response {
    ([(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, &format!("attachment; filename=\"{name}\""))], body).into_response()
}

/// Sends a file a piece at a time. `kept` lasts until the end.
pub fn streamed(file: impl AsyncRead + Unpin + Send + 'static, kept: impl Send + 'static) -> Body {
    Body::from_stream(stream::try_unfold((file, kept), async |(mut file, kept)| {
        let mut piece = Vec::with_capacity(1 << 16);
        std::io::Result::Ok((file.read_buf(&mut piece).await? > 0).then_some((piece, (file, kept))))
    }))
}

/// Sends a scratch file, and then deletes it.
pub async fn download(kind: &str, name: &str, path: TempPath) -> ApiResult<Response> {
    let file = tokio::fs::File::open(&path).await.map_err(anyhow::Error::from)?;
    Ok(attachment(kind, name, streamed(file, path)))
}

/// Writes an upload of up to `most` bytes to a scratch file, a piece at a time.
pub async fn receive(database: &Database, body: Body, most: u64) -> ApiResult<TempPath> {
    let (path, mut pieces, mut length) = (Scratch::file(database.folder())?, body.into_data_stream(), 0);
    let mut file = tokio::fs::File::create(&path).await.map_err(anyhow::Error::from)?;
    // Some way past the limit it is still read, since a browser that is cut off never shows the refusal.
    while length <= most + MOST_DISCARDED
        && let Some(piece) = pieces.next().await
    {
        let piece = piece.map_err(|_| ApiError::bad_request("the upload broke off"))?;
        length += piece.len() as u64;
        if length <= most {
            file.write_all(&piece).await.map_err(anyhow::Error::from)?;
        }
    }
    file.flush().await.map_err(anyhow::Error::from)?;
    if length > most { Err(too_large(most as usize)) } else { Ok(path) }
}

/// Works on files without holding up this thread's sockets.
pub async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> ApiResult<T> {
    Ok(tokio::task::spawn_blocking(work).await.map_err(anyhow::Error::from)?)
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
