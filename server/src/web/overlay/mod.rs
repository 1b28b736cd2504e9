//! The overlay's socket.

mod hold;

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::Response;
use rampart_shared::PING_EVERY_MS;
use schemars::JsonSchema;
use serde::Deserialize;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::{Instant, interval_at};

use self::hold::Hold;
use crate::room::Stage;
use crate::web::common::error::{ApiError, ApiResult};
use crate::web::common::route::{Access, Route};
use crate::web::common::websocket::{STALLED_AFTER, send};
use crate::web::common::{App, pages};
use crate::{rehearsal, secret};

const PING_EVERY: Duration = Duration::from_millis(PING_EVERY_MS as u64);

pub fn routes() -> Vec<Route> {
    vec![
        Route::new(
            "GET /ws/overlay",
            Access::Open,
            "A WebSocket that sends a snapshot and then updates. It takes the overlay key.",
            upgrade,
        )
        .query::<Key>(),
    ]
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
