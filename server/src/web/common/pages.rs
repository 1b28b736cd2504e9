//! The pages and everything they load, served from inside the binary. None of it is secret: keys guard the sockets.

use std::collections::btree_map::{BTreeMap, Entry};
use std::io::Read;
use std::sync::{LazyLock, Mutex};

use aws_lc_rs::digest::{Context, SHA256};
use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, RawQuery};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, REFERRER_POLICY,
    VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use flate2::read::GzDecoder;
use fly_accept_encoding::{Encoding, encodings_iter};
use rust_embed::Embed;
use url::Url;

use crate::sync::lock;

#[derive(Embed)]
#[folder = "$OUT_DIR/site"]
struct Site;

/// Inline styles are allowed because the streamer's own CSS, and OBS's, arrive that way. The two hosts serve avatars.
const CONTENT_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self' 'unsafe-inline'; font-src 'self' data:; \
    img-src 'self' data: https://static-cdn.jtvnw.net https://cdn.discordapp.com; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'";

/// The panel loads nothing from elsewhere and cannot be framed. Its bars and icons are sized by `style` attributes.
const PANEL_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; style-src-attr 'unsafe-inline'; \
    object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let panel = get(async || page("pages/panel", PANEL_POLICY));
    let index = get(async || page("manual/readme", PANEL_POLICY));
    overlay_routes()
        .route("/overlay/loader", get(loader))
        .route("/", get(async || Redirect::temporary("/panel")))
        .route("/panel", panel.clone())
        .route("/panel/", panel.clone())
        .route("/panel/{*page}", panel)
        .route("/manual", index.clone())
        .route("/manual/", index)
        .route("/manual/{*page}", get(manual))
}

async fn manual(Path(name): Path<String>) -> Result<Response, StatusCode> {
    page(&format!("manual/{name}"), PANEL_POLICY)
}

/// The overlay's page and the assets. They are served even without a room, so that OBS never shows an error on air.
pub fn overlay_routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let overlay = get(async || page("pages/overlay", CONTENT_POLICY));
    Router::new().route("/overlay", overlay).route("/assets/{build}/{*path}", get(asset))
}

/// What the viewer's page loads, and none of the other pages' code.
pub fn play_assets<S: Clone + Send + Sync + 'static>() -> Router<S> {
    const FOLDERS: [&str; 6] = ["art/", "fonts/", "icons/", "code/play", "css/bundles/play.", "pages/start."];
    let own = async |path: Path<(String, String)>, request: HeaderMap| {
        let is_own = FOLDERS.iter().any(|folder| path.1.starts_with(folder));
        if is_own { asset(path, request).await } else { Err(StatusCode::NOT_FOUND) }
    };
    Router::new().route("/assets/{build}/{*path}", get(own))
}

/// Changes whenever anything that a browser loads does.
pub fn build_id() -> &'static str {
    static ID: LazyLock<String> = LazyLock::new(|| {
        let mut hash = Context::new(&SHA256);
        Site::iter().filter_map(|path| Site::get(&path)).for_each(|file| hash.update(&file.metadata.sha256_hash()));
        BASE64_URL_SAFE_NO_PAD.encode(&hash.finish().as_ref()[..9])
    });
    &ID
}

pub fn template(name: &str) -> Result<String, StatusCode> {
    html(&format!("pages/{name}"))
}

fn html(path: &str) -> Result<String, StatusCode> {
    let file = Site::get(&format!("{path}.html")).ok_or(StatusCode::NOT_FOUND)?;
    Ok(String::from_utf8_lossy(&file.data).replace("{build}", build_id()))
}

fn page(path: &str, policy: &'static str) -> Result<Response, StatusCode> {
    let headers = [(CACHE_CONTROL, "no-store"), (CONTENT_SECURITY_POLICY, policy), (REFERRER_POLICY, "same-origin")];
    Ok((headers, Html(html(path)?)).into_response())
}

async fn asset(Path((build, path)): Path<(String, String)>, request: HeaderMap) -> Result<Response, StatusCode> {
    let kind = mime_guess::from_path(&path).first_or_octet_stream();
    // A page that outlived an upgrade gets today's file, which must not be cached under the old name.
    let cache = if build == build_id() { "public, max-age=31536000, immutable" } else { "no-store" };
    let headers = [
        (CONTENT_TYPE, kind.as_ref()),
        (CACHE_CONTROL, cache),
        (CONTENT_SECURITY_POLICY, CONTENT_POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (VARY, "accept-encoding"),
    ];
    if let Some(file) = Site::get(&path) {
        return Ok((headers, file.data).into_response());
    }
    let packed = Site::get(&format!("{path}.gz")).ok_or(StatusCode::NOT_FOUND)?.data;
    if encodings_iter(&request).flatten().any(|(coding, weight)| coding == Some(Encoding::Gzip) && weight > 0.0) {
        return Ok((headers, [(CONTENT_ENCODING, "gzip")], packed).into_response());
    }
    // Anyone may ask for this, so it is unpacked once and all answers share it. A file is known by its place in the
    // binary, since many paths can lead to one.
    static UNPACKED: Mutex<BTreeMap<usize, Bytes>> = Mutex::new(BTreeMap::new());
    let (mut unpacked, key) = (lock(&UNPACKED), packed.as_ptr().addr());
    if let Entry::Vacant(place) = unpacked.entry(key) {
        let mut plain = Vec::new();
        GzDecoder::new(&*packed).read_to_end(&mut plain).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
        place.insert(plain.into());
    }
    Ok((headers, unpacked[&key].clone()).into_response())
}

/// A file for OBS to open from disk, which waits for this server and then goes to the overlay with the same query.
async fn loader(request: HeaderMap, RawQuery(query): RawQuery) -> Result<Response, StatusCode> {
    let header = |name: &str| request.get(name).and_then(|value| value.to_str().ok());
    let scheme = if header("x-forwarded-proto") == Some("https") { "https" } else { "http" };
    let host = header(HOST.as_str()).ok_or(StatusCode::BAD_REQUEST)?;
    let mut overlay = Url::parse(&format!("{scheme}://{host}/overlay")).map_err(|_| StatusCode::BAD_REQUEST)?;
    overlay.set_query(query.as_deref());
    let attribute = overlay.as_str().replace('&', "&amp;").replace('"', "&quot;");
    let headers = [(CACHE_CONTROL, "no-store"), (CONTENT_DISPOSITION, "attachment; filename=\"rampart-overlay.html\"")];
    Ok((headers, Html(template("loader")?.replace("{overlay}", &attribute))).into_response())
}

#[cfg(test)]
mod tests {
    use futures_util::StreamExt;

    use super::*;

    #[tokio::test]
    async fn a_file_is_unpacked_once_for_all_who_take_no_gzip() {
        let plain = async |build: &str| {
            let response = asset(Path((build.into(), "icons/logo.svg".into())), HeaderMap::new()).await.unwrap();
            response.into_body().into_data_stream().next().await.unwrap().unwrap()
        };
        let (first, second) = (plain("one").await, plain("other").await);
        assert!(String::from_utf8_lossy(&first).contains("<svg"));
        assert_eq!(first.as_ptr(), second.as_ptr());
    }
}
