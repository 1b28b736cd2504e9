//! The protocol: signing in, and matching answers to requests.

use std::collections::HashMap;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use url::Url;

use crate::platforms::core::net::{Message, Socket};
use crate::platforms::core::{Attempt, Context, Failure, Secret};
use crate::secret;

const HELLO: u8 = 0;
const IDENTIFY: u8 = 1;
const IDENTIFIED: u8 = 2;
const EVENT: u8 = 5;
const REQUEST: u8 = 6;
const ANSWER: u8 = 7;
/// The general events, those of scene collections, and those of outputs.
const EVENTS: u32 = 1 | 2 | 64;
const WRONG_PASSWORD: u16 = 4009;
const NOT_READY: u64 = 207;
pub const NOT_FOUND: u64 = 600;
const PATIENCE: Duration = Duration::from_secs(10);

/// Why a request came to nothing, in words for the streamer.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("OBS is not answering. Check that it is running.")]
    Unanswered,
    #[error("OBS refused: {comment} (code {code})")]
    ByObs { code: u64, comment: String },
    #[error("{0}")]
    Explained(String),
}

impl Refusal {
    pub fn is(&self, wanted: u64) -> bool {
        matches!(self, Refusal::ByObs { code, .. } if *code == wanted)
    }

    /// Whether OBS is only away or busy, so that the request may yet work, or may have.
    pub fn may_pass(&self) -> bool {
        matches!(self, Refusal::Unanswered) || self.is(NOT_READY)
    }

    /// Gives a refusal with one of these codes in plain words.
    pub fn explained(self, codes: &[u64], reason: impl Into<String>) -> Refusal {
        if codes.iter().any(|code| self.is(*code)) { Refusal::Explained(reason.into()) } else { self }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Failure {
        Failure::retry(refusal.to_string())
    }
}

pub struct Request {
    kind: &'static str,
    data: Value,
    answer: oneshot::Sender<Value>,
}

/// Asks things of OBS for as long as [`serve`] runs.
#[derive(Clone)]
pub struct Link(mpsc::Sender<Request>);

impl Link {
    pub fn new() -> (Link, mpsc::Receiver<Request>) {
        let (sender, requests) = mpsc::channel(16);
        (Link(sender), requests)
    }

    pub async fn ask(&self, kind: &'static str, data: Value) -> Result<Value, Refusal> {
        let (answer, answered) = oneshot::channel();
        let exchange = async {
            self.0.send(Request { kind, data, answer }).await.ok()?;
            answered.await.ok()
        };
        let mut answer = timeout(PATIENCE, exchange).await.ok().flatten().ok_or(Refusal::Unanswered)?;
        let status = &answer["requestStatus"];
        if status["result"] != true {
            let comment = status["comment"].as_str().unwrap_or(kind).chars().take(200).collect();
            return Err(Refusal::ByObs { code: status["code"].as_u64().unwrap_or(0), comment });
        }
        Ok(answer.get_mut("responseData").map(Value::take).unwrap_or_default())
    }

    pub async fn scene_on_air(&self) -> Result<String, Refusal> {
        let scene = self.ask("GetCurrentProgramScene", json!({})).await?;
        Ok(scene["currentProgramSceneName"].as_str().unwrap_or_default().into())
    }

    pub async fn scenes(&self) -> Result<Vec<String>, Refusal> {
        Ok(names(&self.ask("GetSceneList", json!({})).await?["scenes"], "sceneName"))
    }

    pub async fn groups(&self) -> Result<Vec<String>, Refusal> {
        Ok(names(&self.ask("GetGroupList", json!({})).await?["groups"], ""))
    }

    pub async fn inputs(&self, kind: Option<&str>) -> Result<Vec<String>, Refusal> {
        let filter = kind.map_or(json!({}), |kind| json!({"inputKind": kind}));
        Ok(names(&self.ask("GetInputList", filter).await?["inputs"], "inputName"))
    }

    /// A source's number in a scene or a group, if it is there.
    pub async fn item(&self, scene: &str, source: &str) -> Result<Option<i64>, Refusal> {
        match self.ask("GetSceneItemId", json!({"sceneName": scene, "sourceName": source})).await {
            Err(refusal) if refusal.is(NOT_FOUND) => Ok(None),
            answer => Ok(answer?["sceneItemId"].as_i64()),
        }
    }

    pub async fn set_visible(&self, scene: &str, item: i64, is_visible: bool) -> Result<(), Refusal> {
        let change = json!({"sceneName": scene, "sceneItemId": item, "sceneItemEnabled": is_visible});
        self.ask("SetSceneItemEnabled", change).await.map(drop)
    }
}

/// Each entry is a name, or has one under `key`.
fn names(list: &Value, key: &str) -> Vec<String> {
    let entries = list.as_array().into_iter().flatten();
    entries.filter_map(|entry| Some(entry.get(key).unwrap_or(entry).as_str()?.into())).collect()
}

pub async fn sign_in(context: &Context, url: &Url, password: Option<&Secret>) -> Result<Socket, Failure> {
    let mut socket = Socket::connect(context, url).await.map_err(|failure| match url.scheme() {
        "ws" => Failure::retry(
            "OBS cannot be reached. Start it, and check that its WebSocket server is enabled, under Tools.",
        ),
        _ => failure,
    })?;
    let hello = expect(context, &mut socket, HELLO).await?;
    let mut identity = json!({"rpcVersion": 1, "eventSubscriptions": EVENTS});
    if let Some(asked) = hello.get("authentication") {
        let password = password.ok_or_else(|| Failure::fatal("OBS asks for a password. Press Edit and enter it."))?;
        let hash = |text: &str, with: &str| {
            BASE64_STANDARD.encode(secret::digest(&[text, asked[with].as_str().unwrap_or_default()].concat()))
        };
        identity["authentication"] = hash(&hash(password.expose(), "salt"), "challenge").into();
    }
    socket.send(json!({"op": IDENTIFY, "d": identity}).to_string()).await?;
    expect(context, &mut socket, IDENTIFIED).await?;
    Ok(socket)
}

async fn expect(context: &Context, socket: &mut Socket, op: u8) -> Result<Value, Failure> {
    let stranger = || Failure::retry("What answers at that address is not OBS 28 or later. Check the address.");
    let frame = timeout(context.stall_limit(), next(socket)).await.map_err(|_| stranger())??;
    if frame["op"] == op { Ok(frame["d"].clone()) } else { Err(stranger()) }
}

/// The next frame, which is null if it cannot be read. It is safe to use in `select!`.
async fn next(socket: &mut Socket) -> Result<Value, Failure> {
    let lost = || Failure::retry("OBS was closed, or stopped answering. Rampart connects again when it is back.");
    loop {
        match socket.next().await.map_err(|_| lost())? {
            Message::Text(text) => return Ok(serde_json::from_str(&text).unwrap_or_default()),
            Message::Close(Some(close)) if u16::from(close.code) == WRONG_PASSWORD => {
                return Err(Failure::fatal(
                    "OBS refused the password. Copy it from Show Connect Info, and press Edit.",
                ));
            }
            Message::Close(_) => return Err(lost()),
            _ => {}
        }
    }
}

/// Sends the requests of a [`Link`], and hands back their answers and OBS's events, until the socket fails.
pub async fn serve(
    mut socket: Socket,
    mut requests: mpsc::Receiver<Request>,
    on_event: impl Fn(&str, &Value),
) -> Attempt {
    let (mut waiting, mut count) = (HashMap::<String, oneshot::Sender<Value>>::new(), 0_u64);
    loop {
        tokio::select! {
            Some(Request { kind, data, answer }) = requests.recv() => {
                count += 1;
                waiting.retain(|_, answer| !answer.is_closed());
                waiting.insert(count.to_string(), answer);
                let request = json!({"requestType": kind, "requestId": count.to_string(), "requestData": data});
                socket.send(json!({"op": REQUEST, "d": request}).to_string()).await?;
            }
            frame = next(&mut socket) => {
                let frame = frame?;
                let (op, body) = (&frame["op"], &frame["d"]);
                if *op == EVENT {
                    on_event(body["eventType"].as_str().unwrap_or_default(), &body["eventData"]);
                } else if *op == ANSWER && let Some(answer) = body["requestId"].as_str().and_then(|id| waiting.remove(id)) {
                    let _ = answer.send(body.clone());
                }
            }
        }
    }
}
