//! What the page's routes share. It is much less than the app, so that none of them can reach the team or the data.

use std::sync::Arc;

use axum::http::HeaderMap;
use axum::http::header::ACCEPT_LANGUAGE;
use rampart_core::session::SessionKey;
use rampart_core::words::Tag;
use tokio::sync::watch;

use super::limits::Limits;
use super::shared_frames::SharedFrames;
use crate::room::Room;
use crate::secret;
use crate::web::common::App;
use rampart_shared::panel::viewers_page::PageStatus;

pub struct Host {
    pub room: Room,
    pub limits: Limits,
    pub frames: Arc<SharedFrames>,
    pub status: watch::Receiver<PageStatus>,
    pub is_demo: bool,
}

impl Host {
    pub fn new(app: &App, is_demo: bool) -> Host {
        let (room, frames) = (app.room.clone(), Arc::new(SharedFrames::new(app.room.clone())));
        Host { room, limits: Limits::new(), frames, status: app.page_address.watch(), is_demo }
    }
}

pub fn preferred_language(request: &HeaderMap) -> Option<Tag> {
    Tag::preferred(request.get(ACCEPT_LANGUAGE)?.to_str().ok()?)
}

pub fn session_key(token: &str) -> SessionKey {
    let digest = secret::digest(token);
    let (halves, _) = digest.as_chunks();
    SessionKey([halves[0], halves[1]].map(u64::from_le_bytes))
}
