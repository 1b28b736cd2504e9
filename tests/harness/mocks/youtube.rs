//! The YouTube Data API, for one channel.

use std::collections::{HashMap, VecDeque};
use std::convert::Infallible;

use axum::body::Body;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::sync::watch;

use super::{Mock, Peer, in_seconds};
use crate::Server;
use crate::events::with;

const KEY: &str = "ytApiKey0123456789";
const FIRST_VIDEO: &str = "aB3_-fGh1jK";
const CHANNEL: &str = "UCdemo0123456789abcdefgh";

type Refusal = (StatusCode, Json<Value>);
type Answer = Result<Json<Value>, Refusal>;
type Shared = State<watch::Sender<World>>;
type Fields = Query<HashMap<String, String>>;

#[derive(Default)]
pub struct World {
    pub messages: Vec<Value>,
    /// What is added to the stream's details.
    pub details: serde_json::Map<String, Value>,
    /// The reasons that the next polls are refused for.
    pub refusals: VecDeque<&'static str>,
    /// The page that each call for chat asked for.
    pub pages: Vec<Option<String>>,
    /// When the stream went off the air. Its chat stays open a while longer.
    pub offline_at: Option<String>,
    /// Whether `streamList` is served, as it is outside tests of what stands in for it.
    pub refuses_streaming: bool,
    /// How many streams have been before this one.
    pub earlier_streams: usize,
    /// The quota that has been spent.
    pub units: u32,
    revoked: bool,
}

impl World {
    /// Ends the stream and its chat. No message says so.
    pub fn end_stream(&mut self) {
        self.details.insert("actualEndTime".into(), in_seconds(1).into());
        self.details.insert("activeLiveChatId".into(), Value::Null);
    }

    pub fn start_another_stream(&mut self) {
        self.details = json!({"actualStartTime": in_seconds(0)}).as_object().unwrap().clone();
        (self.messages, self.offline_at, self.earlier_streams) = (Vec::new(), None, self.earlier_streams + 1);
    }

    fn is_open(&self, chat: &str) -> bool {
        chat == format!("CHAT{}", self.earlier_streams) && !self.details.contains_key("actualEndTime")
    }

    /// A page token here counts the messages so far.
    fn page(&self, read: usize) -> Value {
        json!({"nextPageToken": self.messages.len().to_string(), "pollingIntervalMillis": 200,
            "offlineAt": self.offline_at, "items": self.messages[read..]})
    }
}

fn video_id(number: usize) -> String {
    if number == 0 { FIRST_VIDEO.into() } else { format!("stream{number:05}") }
}

pub struct YouTube {
    mock: Mock,
    pub world: watch::Sender<World>,
}

/// `details` go into the snippet, and the author's channel is `UC` and their name.
pub fn message(kind: &str, author: &str, details: Value) -> Value {
    let snippet = with(json!({"type": kind, "publishedAt": in_seconds(0)}), details);
    json!({"id": format!("LCC.{}", rand::random::<u64>()), "snippet": snippet,
        "authorDetails": {"channelId": format!("UC{author}"), "displayName": format!("@{author}"),
            "isChatOwner": author == "host", "isChatModerator": author == "mod", "isChatSponsor": true}})
}

pub fn text(author: &str, text: &str) -> Value {
    message("textMessageEvent", author, json!({"textMessageDetails": {"messageText": text}}))
}

pub fn super_chat(author: &str, micros: &str) -> Value {
    message(
        "superChatEvent",
        author,
        json!({"superChatDetails": {"amountMicros": micros, "currency": "USD", "tier": 1}}),
    )
}

impl YouTube {
    /// As a connection was set up before there was a field for the channel.
    pub fn config_with_link(&self) -> Value {
        with(self.config(), json!({"channel": null, "video": format!("youtu.be/{FIRST_VIDEO}")}))
    }

    pub fn push(&self, messages: impl IntoIterator<Item = Value>) {
        self.world.send_modify(|world| world.messages.extend(messages));
    }
}

impl Peer for YouTube {
    const CATCHES_UP: bool = true;

    async fn start() -> YouTube {
        let world = watch::Sender::default();
        let routes = Router::new()
            .route("/v3/channels", get(channels))
            .route("/v3/playlistItems", get(uploads))
            .route("/v3/videos", get(videos))
            .route("/v3/liveChat/messages", get(poll))
            .route("/v3/liveChat/messages/stream", get(stream));
        YouTube { mock: Mock::serve(routes.with_state(world.clone())).await, world }
    }

    fn mock(&self) -> &Mock {
        &self.mock
    }

    /// With a quota that sets no pace.
    fn config(&self) -> Value {
        json!({"kind": "youtube", "channel": "youtube.com/@Demo", "api_key": KEY, "daily_quota": 1_000_000_000,
            "api_url": self.mock.url("http", "/v3")})
    }

    fn secrets(&self) -> Vec<String> {
        vec![KEY.into()]
    }

    async fn send(&self, _: &Server, number: u64) {
        self.push([with(super_chat("pebble", "250000"), json!({"id": format!("LCC.paid{number}")}))]);
    }

    fn revoke(&self) {
        self.world.send_modify(|world| world.revoked = true);
    }
}

fn refusal(status: StatusCode, reason: &str, detail: &str) -> Refusal {
    (status, Json(json!({"error": {"message": KEY, "errors": [{"reason": reason}], "details": [{"reason": detail}]}})))
}

fn charge(world: &watch::Sender<World>, query: &Fields, units: u32) -> Result<(), Refusal> {
    if query["key"] != KEY || world.borrow().revoked {
        return Err(refusal(StatusCode::BAD_REQUEST, "badRequest", "API_KEY_INVALID"));
    }
    world.send_modify(|world| world.units += units);
    Ok(())
}

async fn channels(State(world): Shared, query: Fields) -> Answer {
    charge(&world, &query, 1)?;
    let is = |field, wanted: &str| query.get(field).is_some_and(|given| given.eq_ignore_ascii_case(wanted));
    let channel = json!({"id": CHANNEL, "contentDetails": {"relatedPlaylists": {"uploads": "UUdemo"}}});
    Ok(Json(if is("forHandle", "@demo") || is("id", CHANNEL) { json!({"items": [channel]}) } else { json!({}) }))
}

async fn uploads(State(world): Shared, query: Fields) -> Answer {
    charge(&world, &query, 1)?;
    assert_eq!(query["playlistId"], "UUdemo");
    let ids = (0..=world.borrow().earlier_streams).rev().map(video_id).chain(["notAStream1".into()]);
    Ok(Json(json!({"items": Vec::from_iter(ids.map(|id| json!({"contentDetails": {"videoId": id}})))})))
}

async fn videos(State(world): Shared, query: Fields) -> Answer {
    charge(&world, &query, 1)?;
    let world = world.borrow();
    let video = |id: &str| {
        let live =
            json!({"activeLiveChatId": format!("CHAT{}", world.earlier_streams), "actualStartTime": in_seconds(-600)});
        let details = match (0..=world.earlier_streams).rev().position(|number| video_id(number) == id) {
            Some(0) => with(live, world.details.clone().into()),
            Some(_) => json!({"actualStartTime": in_seconds(-9000), "actualEndTime": in_seconds(-3000)}),
            None => (id == "notAStream1").then_some(Value::Null)?,
        };
        Some(json!({"id": id, "snippet": {"channelId": CHANNEL}, "liveStreamingDetails": details}))
    };
    Ok(Json(json!({"items": Vec::from_iter(query["id"].split(',').filter_map(video))})))
}

/// Returns how many messages the caller has read.
fn open_chat(world: &watch::Sender<World>, query: &Fields) -> Result<usize, Refusal> {
    charge(world, query, 5)?;
    let (page, mut refused) = (query.get("pageToken"), None);
    world.send_modify(|world| {
        world.pages.push(page.cloned());
        refused = world.refusals.pop_front().or((!world.is_open(&query["liveChatId"])).then_some("liveChatEnded"));
    });
    refused.map_or(Ok(()), |reason| Err(refusal(StatusCode::FORBIDDEN, reason, "")))?;
    Ok(page.map_or(0, |page| page.parse().unwrap()))
}

async fn poll(State(world): Shared, query: Fields) -> Answer {
    let read = open_chat(&world, &query)?;
    Ok(Json(world.borrow().page(read)))
}

/// `streamList`: one JSON array, which gets another page whenever there is news.
async fn stream(State(world): Shared, query: Fields) -> Result<Body, Refusal> {
    if world.borrow().refuses_streaming {
        return Err(refusal(StatusCode::FORBIDDEN, "forbidden", ""));
    }
    let start = Some(("[", open_chat(&world, &query)?, None));
    let pages = futures_util::stream::unfold(start, move |place| {
        let (mut world, chat) = (world.subscribe(), query["liveChatId"].clone());
        async move {
            let (separator, read, offline_at) = place?;
            let has_news = |it: &World| separator == "[" || it.messages.len() > read || it.offline_at != offline_at;
            let world = world.wait_for(|it| has_news(it) || !it.is_open(&chat)).await.ok()?;
            if separator == "," && !world.is_open(&chat) {
                return Some((Ok::<_, Infallible>("]".into()), None));
            }
            let next = Some((",", world.messages.len(), world.offline_at.clone()));
            Some((Ok(format!("{separator}{:#}\n", world.page(read.min(world.messages.len())))), next))
        }
    });
    Ok(Body::from_stream(pages))
}
