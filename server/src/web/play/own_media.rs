//! The streamer's pictures and fonts. Of the media library, this public address gives only those that are in use.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use futures_util::StreamExt;
use rampart_core::settings::{self, FIELDS, Settings};
use rampart_shared::media::MediaKind;
use tokio::time::timeout;

use super::host::Host;
use crate::media::Library;
use crate::sync::lock;
use crate::web::common::error::{ApiError, ApiResult};
use crate::web::common::media;

/// A browser does not ask for a picture again, so a request waits for its turn before it is refused.
const TURN_WITHIN: Duration = Duration::from_secs(20);

struct Gate {
    host: Arc<Host>,
    /// With the settings that they were found in.
    used: Mutex<(Vec<String>, Arc<Settings>)>,
}

impl Gate {
    fn is_used(&self, id: &str) -> bool {
        let now = self.host.room.phones().settings();
        let (ids, found_in) = &mut *lock(&self.used);
        if !Arc::ptr_eq(found_in, &now) {
            *ids = FIELDS.media_places(&settings::to_json(&now)).into_iter().filter_map(|place| place.id).collect();
            *found_in = now;
        }
        ids.iter().any(|used| used == id)
    }
}

pub fn routes(host: Arc<Host>, library: Library) -> Router<Arc<Host>> {
    let gate = Arc::new(Gate { host, used: Mutex::default() });
    media::routes::<Arc<Host>>(library).route_layer(from_fn_with_state(gate, admit))
}

async fn admit(
    State(gate): State<Arc<Gate>>,
    Path(id): Path<String>,
    request: Request,
    next: Next,
) -> ApiResult<Response> {
    if !matches!(MediaKind::of(&id), Some(MediaKind::Picture | MediaKind::Font)) || !gate.is_used(&id) {
        return Err(ApiError::not_found("the viewer's page has no such file"));
    }
    let limits = &gate.host.limits;
    let busy = || ApiError::new(StatusCode::TOO_MANY_REQUESTS, "too many downloads; try again in a moment");
    if !limits.admits_download(request.headers()) {
        return Err(busy());
    }
    let Ok(Ok(turn)) = timeout(TURN_WITHIN, limits.downloads.clone().acquire_owned()).await else {
        return Err(busy());
    };
    let (head, body) = next.run(request).await.into_parts();
    // The turn lasts as long as the body, which holds the file open.
    let pieces = body.into_data_stream().inspect(move |_| {
        let _kept = &turn;
    });
    Ok(Response::from_parts(head, Body::from_stream(pieces)))
}
