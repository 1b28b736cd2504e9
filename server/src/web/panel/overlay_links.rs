//! The overlay's addresses, and rotating the key in them.

use axum::extract::State;
use axum::http::HeaderMap;
use axum::{Extension, Json};
use rampart_shared::Role;
use rampart_shared::panel::overlay::OverlayLinks;

use crate::web::common::auth::Caller;
use crate::web::common::error::ApiResult;
use crate::web::common::route::Route;
use crate::web::common::{App, OVERLAY_KEY, site};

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
    ]
}

impl App {
    /// The links have the scheme and host that the caller reached the server by.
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
    // This runs in a task of its own, so that a caller who hangs up cannot leave one key stored and another in use.
    let rotation = tokio::spawn(async move {
        app.overlay_key.send_replace(app.database.replace_secret(OVERLAY_KEY).await?);
        ApiResult::Ok(app.room.act(caller.name, |turn| _ = turn.audit("rotate overlay key")).await?)
    });
    rotation.await.map_err(anyhow::Error::from)??;
    Ok(links(state, headers).await)
}
