//! The viewer's page. Its address is public, so it has a listener that serves nothing else, on a thread of its own:
//! however rude a crowd is, it takes no turn from a tip or an overlay.

mod host;
mod limits;
mod own_media;
mod render;
mod sessions;
mod shared_frames;
mod socket;

use std::sync::Arc;

use anyhow::Result;
use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use host::Host;
use tokio::net::TcpListener;

use super::common::error::{self, ApiError};
use super::common::{App, listen, pages};
use crate::media::Library;
use crate::room::language_of;

/// Inline styles carry the streamer's colours. The page loads nothing from elsewhere, and cannot be framed.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; \
    object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const LARGEST_BODY: usize = 1024;

/// Serves until the app stops. In the demo, a page can sign in without a chat.
pub fn serve_viewers(app: &App, listener: std::net::TcpListener, is_demo: bool) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let listener = {
        let _inside = runtime.enter();
        TcpListener::from_std(listener)?
    };
    let (host, connections) = (Arc::new(Host::new(app, is_demo)), app.connections.clone());
    app.room.phones().follow_sharing(move || connections.private_sources());
    let (stopping, library) = (app.stopping.clone(), app.library());
    std::thread::Builder::new().name("viewers".into()).spawn(move || {
        runtime.spawn(host.frames.clone().keep_current());
        runtime.block_on(listen::listen_to_crowd(listener, router(host.clone(), library), stopping));
        drop(runtime);
        host.room.phones().forget_sharing();
    })?;
    Ok(())
}

fn router(host: Arc<Host>, library: Library) -> Router {
    let router = Router::new()
        .route("/", get(page))
        .route("/session", post(sessions::create))
        .route("/socket", get(socket::upgrade))
        .merge(pages::play_assets())
        .merge(own_media::routes(host.clone(), library));
    let router = if host.is_demo { router.route("/demo", post(sessions::sign_in_as_guest)) } else { router };
    router
        .fallback(async || ApiError::not_found("this address serves only the viewer's page"))
        .layer(axum::middleware::map_response(error::as_json))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .with_state(host)
}

/// The page comes with its own words, in the phone's language.
async fn page(State(host): State<Arc<Host>>, request: HeaderMap) -> Result<Response, StatusCode> {
    let language = language_of(&host.room.phones().settings(), host::preferred_language(&request));
    let labels = language.labels("page-");
    let words = serde_json::to_string(&labels).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    let html = pages::template("play")?
        .replace("{language}", &labels.language)
        .replace("{demo}", if host.is_demo { "yes" } else { "no" })
        .replace("{words}", &html_escape::encode_single_quoted_attribute(&words));
    let headers = [(CACHE_CONTROL, "no-store"), (CONTENT_SECURITY_POLICY, POLICY), (REFERRER_POLICY, "no-referrer")];
    Ok((headers, Html(html)).into_response())
}
