//! Serving the media library to every page. An id is a hash of its file, so only those who were sent it can ask.

use std::io::SeekFrom;

use axum::Router;
use axum::extract::Path;
use axum::http::header::{
    ACCEPT_RANGES, CACHE_CONTROL, CONTENT_LENGTH, CONTENT_RANGE, CONTENT_SECURITY_POLICY, CONTENT_TYPE, RANGE,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use rampart_core::Turn;
use rampart_core::settings::{self, FIELDS, SettingsError};
use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncSeekExt};

use super::error::{ApiError, ApiResult};
use super::files;
use crate::media::Library;

/// Even a file that a browser took for a page could run nothing, and would be of another origin.
const POLICY: &str = "default-src 'none'; sandbox";

pub fn routes<S: Clone + Send + Sync + 'static>(library: Library) -> Router<S> {
    let serve = move |Path(id): Path<String>, request: HeaderMap| file(library.clone(), id, request);
    Router::new().route("/media/{id}", get(serve))
}

async fn file(library: Library, id: String, request: HeaderMap) -> ApiResult<Response> {
    let path = library.path(&id).ok_or_else(|| ApiError::not_found("the media library has no such file"))?;
    let kind = match id.rsplit('.').next() {
        Some(font @ ("woff2" | "woff" | "ttf" | "otf")) => format!("font/{font}"),
        Some("m4a") => "audio/mp4".into(),
        _ => mime_guess::from_path(&path).first_or_octet_stream().to_string(),
    };
    let headers = [
        (CONTENT_TYPE, kind.as_str()),
        (CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (ACCEPT_RANGES, "bytes"),
    ];
    let range = request.get(RANGE).and_then(|range| range.to_str().ok());
    Ok((headers, part_of(&path, range).await?).into_response())
}

/// Browsers ask for ranges of a sound or a video, and cannot wind one back without them.
async fn part_of(path: &std::path::Path, range: Option<&str>) -> anyhow::Result<Response> {
    let mut file = tokio::fs::File::open(path).await?;
    let length = file.metadata().await?.len();
    let Some(range) = range.and_then(|range| bytes_asked(range, length)) else {
        return Ok(([(CONTENT_LENGTH, length)], files::streamed(file, ())).into_response());
    };
    if range.is_empty() {
        return Ok((StatusCode::RANGE_NOT_SATISFIABLE, [(CONTENT_RANGE, format!("bytes */{length}"))]).into_response());
    }
    file.seek(SeekFrom::Start(range.start)).await?;
    let (sent, which) = (range.end - range.start, format!("bytes {}-{}/{length}", range.start, range.end - 1));
    let headers = [(CONTENT_RANGE, which), (CONTENT_LENGTH, sent.to_string())];
    Ok((StatusCode::PARTIAL_CONTENT, headers, files::streamed(file.take(sent), ())).into_response())
}

/// `None` for anything but one range, to which the whole file is a right answer.
fn bytes_asked(header: &str, length: u64) -> Option<std::ops::Range<u64>> {
    Some(match header.strip_prefix("bytes=")?.split_once('-')? {
        ("", last) => length.saturating_sub(last.parse().ok()?)..length,
        (first, "") => first.parse().ok()?..length,
        (first, last) => first.parse().ok()?..last.parse::<u64>().ok()?.saturating_add(1).min(length),
    })
}

/// Refuses any part of the settings that newly names a file which the library lacks, since it would be blank on air.
/// It is asked within the turn that makes the change, so that the file cannot be deleted meanwhile.
pub fn require_files(library: &Library, turn: &Turn, changes: &Value) -> Result<(), SettingsError> {
    let is_named_already = |id: &str| {
        let places = FIELDS.media_places(&settings::to_json(&turn.world.settings));
        places.iter().any(|place| place.id.as_deref() == Some(id))
    };
    let is_missing = |id: &str| library.path(id).is_none() && !is_named_already(id);
    match FIELDS.media_places(changes).into_iter().find(|place| place.id.as_deref().is_some_and(is_missing)) {
        Some(place) => {
            Err(SettingsError::new(place.path, "the media library has no such file; upload it, or import its look"))
        }
        None => Ok(()),
    }
}
