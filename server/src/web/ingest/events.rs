//! Events in, over HTTP or a WebSocket. Each is answered after the commit that holds it.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::StatusCode;
use axum::response::Response;
use axum::{Extension, Json};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{FutureExt, SinkExt, StreamExt};
use rampart_core::event::Event;
use rampart_core::outcome::{ReplyKind, Status};
use rampart_shared::{Role, Seq};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::value::RawValue;
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite;

use crate::room::{Lane, Played, Receipt, Room, Submission};
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult};
use crate::web::common::event::{self, WireEvent};
use crate::web::common::reader::Withheld;
use crate::web::common::route::Route;
use crate::web::common::{App, LARGEST_BODY, files};

const MOST_EVENTS: usize = 1000;
/// Frames that are already waiting go to the room together, up to this many events.
const GATHERED: usize = 500;
/// How many such groups may be unanswered before a socket is no longer read.
const GROUPS_IN_FLIGHT: usize = 64;

pub fn routes() -> Vec<Route> {
    vec![
        Route::new("POST /api/events", Role::Viewer, "Sends one event, or an array of up to 1,000.", post)
            .body::<WireEvent>()
            .answer::<Results>(),
        Route::new(
            "GET /ws/ingest",
            Role::Viewer,
            "A WebSocket that takes events in each text frame, and answers each frame in order.",
            upgrade,
        ),
    ]
}

#[derive(Serialize, JsonSchema)]
struct Results {
    /// One for each event, in order.
    results: Vec<EventResult>,
}

#[derive(Serialize, JsonSchema)]
struct EventResult {
    status: Status,
    seq: Seq,
    replies: Vec<ReplyText>,
    /// For an invalid event, the field at fault and why.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct ReplyText {
    text: String,
    /// Meant for the speaker alone.
    private: bool,
    /// A step of a run or a duel that the overlay shows, which a stream's chat can do without.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    step: bool,
}

/// Each event of a request has `Ok` if it went to the room, or else the reason that it is invalid.
type Checks = Vec<Result<(), String>>;

/// Adds a request's valid events to `events`.
fn parse(body: &[u8], caller: &Caller, events: &mut Vec<Event>) -> ApiResult<Checks> {
    let not_json = |error| ApiError::bad_request(format!("the body is not JSON: {error}"));
    let items: Vec<&RawValue> = match body.trim_ascii_start().first() {
        Some(b'[') => serde_json::from_slice(body).map_err(not_json)?,
        _ => vec![serde_json::from_slice(body).map_err(not_json)?],
    };
    if items.len() > MOST_EVENTS {
        return Err(ApiError::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("send at most {MOST_EVENTS} events at once, not {}", items.len()),
        ));
    }
    Ok(items.iter().map(|item| event::parse(item.get(), caller).map(|event| events.push(event))).collect())
}

/// `seq` is the latest that this sender has been told, which an invalid event repeats.
fn results(
    room: &Room,
    checks: Checks,
    withheld: &Withheld,
    answers: &mut impl Iterator<Item = Arc<Played>>,
    seq: &mut Seq,
) -> Results {
    let language = &room.language();
    let results = checks.into_iter().map(|check| match check.map(|()| answers.next()) {
        Ok(Some(answer)) => {
            let outcome = &answer.outcome;
            let replies = outcome.replies.iter().map(|reply| ReplyText {
                text: withheld.text(&answer, reply, language),
                private: reply.is_private(),
                step: reply.kind == ReplyKind::Step,
            });
            *seq = outcome.seq;
            EventResult { status: outcome.status, seq: *seq, replies: replies.collect(), error: None }
        }
        invalid => {
            room.stats().count_event(Status::Invalid);
            EventResult { status: Status::Invalid, seq: *seq, replies: Vec::new(), error: invalid.err() }
        }
    });
    Results { results: results.collect() }
}

async fn post(State(app): State<App>, Extension(caller): Extension<Caller>, body: Bytes) -> ApiResult<Json<Results>> {
    let mut events = Vec::new();
    let checks = parse(files::text(&body)?.as_bytes(), &caller, &mut events)?;
    let mut seq = app.room.stage().seq();
    let answers = app.room.submit(Submission::of(events)).await?;
    let withheld = app.withheld(&caller, &answers).await;
    Ok(Json(results(&app.room, checks, &withheld, &mut answers.into_iter(), &mut seq)))
}

async fn upgrade(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    upgrade: WebSocketUpgrade,
) -> ApiResult<Response> {
    let place = app.limits.senders.take()?;
    let upgrade = upgrade.max_message_size(LARGEST_BODY).max_frame_size(LARGEST_BODY).read_buffer_size(16 << 10);
    Ok(upgrade.on_upgrade(async move |socket| {
        let _place = place;
        let (mut sink, stream) = socket.split();
        let (sender, groups) = mpsc::channel(GROUPS_IN_FLIGHT);
        let reading = app.stopping.run_until_cancelled(read_frames(&app.room, &caller, stream, sender));
        let (read, answered) =
            tokio::join!(caller.until_revoked(reading), answer_frames(&app, &caller, &mut sink, groups));
        if answered.is_some() {
            let _ = sink.send(Message::Close(Some(farewell(&caller, read.flatten().flatten())))).await;
        }
    }))
}

/// Frames that went to the room together.
type Group = (Vec<ApiResult<Checks>>, Receipt);

/// Returns the error that ended the stream, if one did.
async fn read_frames(
    room: &Room,
    caller: &Caller,
    mut stream: SplitStream<WebSocket>,
    groups: mpsc::Sender<Group>,
) -> Option<axum::Error> {
    let lane = Some(Lane::default());
    let (mut is_open, mut fault) = (true, None);
    while is_open {
        let (mut frames, mut events) = (Vec::new(), Vec::new());
        let mut next = tokio::select! {
            message = stream.next() => Some(message),
            () = groups.closed() => return None,
        };
        while let Some(message) = next {
            match message {
                Some(Ok(Message::Text(text))) => frames.push(parse(text.as_bytes(), caller, &mut events)),
                Some(Ok(Message::Binary(_))) => frames.push(Err(ApiError::bad_request("send events in text frames"))),
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                Some(Ok(Message::Close(_))) | None => is_open = false,
                Some(Err(error)) => (is_open, fault) = (false, Some(error)),
            }
            next =
                (is_open && events.len().max(frames.len()) < GATHERED).then(|| stream.next().now_or_never()).flatten();
        }
        let receipt = room.enqueue(Submission { events, lane: lane.clone(), cursor: None }).await;
        is_open &= groups.send((frames, receipt)).await.is_ok();
    }
    fault
}

async fn answer_frames(
    app: &App,
    caller: &Caller,
    sink: &mut SplitSink<WebSocket, Message>,
    mut groups: mpsc::Receiver<Group>,
) -> Option<()> {
    let room = &app.room;
    let mut seq = room.stage().seq();
    while let Some((frames, receipt)) = groups.recv().await {
        let Ok(answers) = receipt.answers().await else { break };
        let withheld = app.withheld(caller, &answers).await;
        let mut answers = answers.into_iter();
        for frame in frames {
            let text = match frame {
                Ok(checks) => serde_json::to_string(&results(room, checks, &withheld, &mut answers, &mut seq)),
                Err(error) => serde_json::to_string(&error),
            };
            sink.feed(Message::text(text.ok()?)).await.ok()?;
        }
        sink.flush().await.ok()?;
    }
    Some(())
}

fn farewell(caller: &Caller, fault: Option<axum::Error>) -> CloseFrame {
    let fault = fault.map(axum::Error::into_inner);
    let (code, reason) = match fault.as_ref().and_then(|fault| fault.downcast_ref()) {
        Some(tungstenite::Error::Capacity(_)) => (close_code::SIZE, "a frame can hold at most 4 MB"),
        Some(tungstenite::Error::Utf8(_)) => (close_code::INVALID, "a text frame must be UTF-8"),
        _ if caller.is_revoked() => (close_code::POLICY, "this token or session was revoked or changed"),
        _ => (close_code::AGAIN, "send whatever was not answered again"),
    };
    CloseFrame { code, reason: reason.into() }
}
