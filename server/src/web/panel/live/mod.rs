//! The panel's socket. It looks at the room a few times a second, however busy the room is.

mod story;
#[cfg(test)]
mod tests;

use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use rampart_core::Engine;
use rampart_core::view::Fields;
use rampart_shared::Role;
use rampart_shared::panel::live::{LiveFrame, MinuteRow, RoomNow};
use tokio::time::{Instant, sleep_until, timeout};

use crate::web::common::App;
use crate::web::common::auth::Caller;
use crate::web::common::error::ApiResult;
use crate::web::common::feed::Bookmark;
use crate::web::common::route::Route;
use crate::web::common::websocket;

const SHORTEST_GAP: Duration = Duration::from_millis(250);
/// Timers count down, and a quiet link has to show that it is alive.
const LONGEST_GAP: Duration = Duration::from_secs(1);
/// A room that takes longer to answer is left out of the frame.
const ROOM_PATIENCE: Duration = Duration::from_secs(3);
/// A frame has at most this many events of each topic. More would only scroll past unread.
const MOST_EVENTS_PER_FRAME: usize = 50;

pub fn routes() -> Vec<Route> {
    let summary = "A WebSocket that sends the panel what is going on, up to four times a second.";
    vec![Route::new("GET /ws/live", Role::Moderator, summary, upgrade)]
}

async fn upgrade(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    upgrade: WebSocketUpgrade,
) -> ApiResult<Response> {
    let place = app.limits.panels.take()?;
    Ok(upgrade.max_message_size(1024).max_frame_size(1024).on_upgrade(async move |socket| {
        let _place = place;
        app.stopping.run_until_cancelled(caller.until_revoked(keep_up(&app, socket))).await;
    }))
}

async fn keep_up(app: &App, mut socket: WebSocket) -> Option<()> {
    let mut bookmark = None;
    loop {
        let seq = app.room.stage().seq();
        let frame = serde_json::to_string(&next_frame(app, &mut bookmark).await).ok()?;
        websocket::send(&mut socket, Message::text(frame)).await?;
        let sent = Instant::now();
        let mut due = sent + SHORTEST_GAP;
        loop {
            tokio::select! {
                message = socket.recv() => drop(message?.ok()?),
                () = sleep_until(due) => {
                    if app.room.stage().seq() != seq || sent.elapsed() >= LONGEST_GAP {
                        break;
                    }
                    due += SHORTEST_GAP;
                }
            }
        }
    }
}

/// The bookmark moves only when the events could be told, so a fault loses none.
async fn next_frame(app: &App, bookmark: &mut Option<Bookmark>) -> LiveFrame<Fields> {
    let (news, read_to) = app.feed.since(*bookmark, MOST_EVENTS_PER_FRAME);
    let reading = app.room.read(move |engine| {
        (look(engine), news.iter().filter_map(|each| story::tell(engine.state(), each)).collect::<Vec<_>>())
    });
    let (room, events) = timeout(ROOM_PATIENCE, reading).await.ok().and_then(Result::ok).unzip();
    if room.is_some() {
        *bookmark = Some(read_to);
    }
    let rehearsal = app.rehearsal_status();
    let (fault, backup_fault) = (app.room.fault().borrow().clone(), app.backup_fault.borrow().clone());
    let (overlays, events) = (app.room.stage().sockets(), events.unwrap_or_default());
    let erasure = bookmark.map_or(0, |told| told.erasure);
    let warnings = app.warnings.borrow().clone();
    LiveFrame { fault, backup_fault, warnings, room, overlays, rehearsal, events, erasure }
}

fn look(engine: &Engine) -> RoomNow<Fields> {
    let (state, now) = (engine.state(), engine.now());
    let minutes = state.world.show.pulse.half_hour(now.utc);
    RoomNow {
        seq: state.world.seq,
        now: now.utc,
        theme: state.world.settings.overlay.theme,
        show: engine.report_show(),
        games: engine.report_live(),
        minutes: minutes
            .map(|it| MinuteRow { start: it.start, tokens: it.tokens.to_json(), plays: it.plays })
            .collect(),
    }
}
