//! The overlay's links and its socket.

mod hold;

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::{Extension, Json};
use rampart_shared::panel::overlay::OverlayLinks;
use rampart_shared::{PING_EVERY_MS, Role};
use schemars::JsonSchema;
use serde::Deserialize;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::{Instant, interval_at, timeout};

use self::hold::Hold;
use crate::room::Stage;
use crate::secret;
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult};
use crate::web::common::route::{Access, Route};
use crate::web::common::{App, pages, site};
use crate::web::panel::rehearsal;

/// The name of the stored secret.
pub const KEY: &str = "overlay key";
const PING_EVERY: Duration = Duration::from_millis(PING_EVERY_MS as u64);
/// A client that neither takes a frame nor answers a ping for this long is dropped.
const STALLED_AFTER: Duration = Duration::from_secs(30);

pub fn routes() -> Vec<Route> {
    vec![
        Route::new(
            "GET /api/overlay",
            Role::Moderator,
            "The overlay's address and socket, with its read-only key.",
            links,
        )
        .answer::<OverlayLinks>(),
        Route::new(
            "POST /api/overlay/key",
            Role::Admin,
            "Makes a new key, and cuts off whatever uses the old one.",
            rotate_key,
        )
        .answer::<OverlayLinks>(),
        Route::new(
            "GET /ws/overlay",
            Access::Open,
            "A WebSocket that sends a snapshot and then updates. It takes the overlay key.",
            upgrade,
        )
        .query::<Key>(),
    ]
}

impl App {
    /// At the scheme and host that the caller reached the server by.
    pub fn overlay_links(&self, request: Option<&HeaderMap>) -> OverlayLinks {
        let (origin, key) = (site::origin(self, request.unwrap_or(&HeaderMap::new())), self.overlay_key.borrow());
        OverlayLinks {
            url: format!("{origin}/overlay?key={}", *key),
            socket: format!("{}/ws/overlay?key={}", origin.replacen("http", "ws", 1), *key),
            watching: self.room.stage().sockets(),
        }
    }
}

async fn links(State(app): State<App>, headers: HeaderMap) -> Json<OverlayLinks> {
    Json(app.overlay_links(Some(&headers)))
}

async fn rotate_key(
    state: State<App>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
) -> ApiResult<Json<OverlayLinks>> {
    let app = state.0.clone();
    // In a task of its own, so that a caller who hangs up cannot leave one key stored and another in use.
    let rotation = tokio::spawn(async move {
        app.overlay_key.send_replace(app.database.replace_secret(KEY).await?);
        ApiResult::Ok(app.room.act(caller.name, |turn| _ = turn.audit("rotate overlay key")).await?)
    });
    rotation.await.map_err(anyhow::Error::from)??;
    Ok(links(state, headers).await)
}

#[derive(Deserialize, JsonSchema)]
struct Key {
    #[serde(default)]
    key: String,
}

async fn upgrade(
    State(app): State<App>,
    Query(Key { key }): Query<Key>,
    upgrade: WebSocketUpgrade,
) -> ApiResult<Response> {
    let mut current_key = app.overlay_key.subscribe();
    let real_key = current_key.borrow_and_update().clone();
    let (room, ended) = if secret::matches(&real_key, &key) {
        (app.room.clone(), app.stopping.clone())
    } else if secret::matches(&rehearsal::key_from(&real_key), &key) {
        app.rehearsals.watch().await.ok_or_else(|| ApiError::not_found("no rehearsal is running"))?
    } else {
        return Err(ApiError::new(StatusCode::UNAUTHORIZED, "key: that is not the overlay key"));
    };
    let place = app.limits.overlays.take()?;
    // An overlay sends only pongs and holds, and the default buffers would cost 128 KB a socket.
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0).max_message_size(1024).max_frame_size(1024);
    Ok(upgrade.on_upgrade(async move |socket| {
        let _place = place;
        tokio::select! {
            _ = show(room.stage(), socket) => {}
            _ = current_key.changed() => {}
            () = ended.cancelled() => {}
        }
    }))
}

/// Keeps one overlay up to date until it goes away or stalls.
async fn show(stage: &Stage, mut socket: WebSocket) -> Option<()> {
    let (mut frame, mut updates) = stage.join(pages::build_id());
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    let (mut heard, mut hold) = (Instant::now(), Hold::default());
    loop {
        send(&mut socket, Message::Text(frame)).await?;
        frame = loop {
            tokio::select! {
                update = updates.recv() => match update {
                    Ok(update) => if let Some(frame) = hold.pass(&update) {
                        break frame;
                    },
                    Err(RecvError::Closed) => return None,
                    Err(RecvError::Lagged(_)) => {
                        let (snapshot, fresh) = stage.join(pages::build_id());
                        (updates, hold) = (fresh, Hold::default());
                        break snapshot;
                    }
                },
                Some(frame) = hold.release() => break frame,
                message = socket.recv() => {
                    heard = Instant::now();
                    if let Message::Text(text) = message?.ok()? {
                        hold.ask(&text);
                    }
                }
                _ = pings.tick() => {
                    // The page cannot see a protocol ping and the browser will not answer a frame, so it takes both.
                    send(&mut socket, Message::Ping(Default::default())).await.filter(|()| heard.elapsed() < STALLED_AFTER)?;
                    if let Some(frame) = hold.let_go().or_else(|| stage.ping(&updates)) {
                        break frame;
                    }
                }
            }
        };
    }
}

pub async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(STALLED_AFTER, socket.send(message)).await.ok()?.ok()
}
