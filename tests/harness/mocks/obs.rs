//! An OBS that has browser sources, which Debian's lacks. All else is tested on the real one.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::get;
use serde_json::{Value, json};

use super::Mock;
use crate::obs::{PASSWORD, proof};

#[derive(Default)]
struct World {
    /// The settings of each browser source.
    sources: BTreeMap<String, Value>,
    /// Each scene with a source in it.
    items: Vec<(Value, Value)>,
    scene: String,
    requests: Vec<(String, Value)>,
}

type Shared = Arc<Mutex<World>>;

pub struct PretendObs {
    pub mock: Mock,
    world: Shared,
}

impl PretendObs {
    pub async fn start() -> PretendObs {
        let world = Arc::new(Mutex::new(World { scene: "Main".into(), ..World::default() }));
        PretendObs { mock: Mock::serve(Router::new().route("/", get(upgrade)).with_state(world.clone())).await, world }
    }

    pub fn config(&self) -> Value {
        json!({"kind": "obs", "url": self.mock.url("ws", "/"), "password": PASSWORD})
    }

    pub fn add_source(&self, name: &str, url: &str) {
        self.world.lock().unwrap().sources.insert(name.into(), json!({"url": url}));
    }

    pub fn sources(&self) -> Value {
        json!(self.world.lock().unwrap().sources)
    }

    pub fn switch_to(&self, scene: &str) {
        self.world.lock().unwrap().scene = scene.into();
    }

    /// The data of each request of this kind so far.
    pub fn asked(&self, kind: &str) -> Vec<Value> {
        let world = self.world.lock().unwrap();
        world.requests.iter().filter(|(its_kind, _)| its_kind == kind).map(|(_, data)| data.clone()).collect()
    }
}

async fn upgrade(State(world): State<Shared>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |socket| _ = serve(world, socket).await)
}

async fn serve(world: Shared, mut socket: WebSocket) -> Option<()> {
    let mut frame =
        json!({"op": 0, "d": {"rpcVersion": 1, "authentication": {"salt": "salt", "challenge": "challenge"}}});
    loop {
        socket.send(Message::text(frame.to_string())).await.ok()?;
        let sent: Value = loop {
            if let Message::Text(text) = socket.recv().await?.ok()? {
                break serde_json::from_str(&text).unwrap();
            }
        };
        let body = &sent["d"];
        frame = if sent["op"] == 1 {
            assert_eq!(body["authentication"], proof("salt", "challenge"));
            json!({"op": 2, "d": {"negotiatedRpcVersion": 1}})
        } else {
            let answer = world.lock().unwrap().answer(body["requestType"].as_str()?, &body["requestData"]);
            let status = json!({"result": answer.is_ok(), "code": answer.as_ref().err().unwrap_or(&100)});
            json!({"op": 7, "d": {"requestId": body["requestId"], "requestStatus": status, "responseData": answer.ok()}})
        };
    }
}

impl World {
    fn answer(&mut self, kind: &str, data: &Value) -> Result<Value, u16> {
        self.requests.push((kind.into(), data.clone()));
        let name = data["inputName"].as_str().unwrap_or_default();
        let item = (data["sceneName"].clone(), data.get("sourceName").unwrap_or(&data["inputName"]).clone());
        Ok(match kind {
            "GetStreamStatus" => json!({"outputActive": false}),
            "GetVideoSettings" => {
                json!({"baseWidth": 2560, "baseHeight": 1440, "outputWidth": 1280, "outputHeight": 720})
            }
            "GetCurrentProgramScene" => json!({"currentProgramSceneName": self.scene}),
            "GetSceneList" => json!({"scenes": [{"sceneName": "Main"}, {"sceneName": "Party"}]}),
            "GetGroupList" => json!({"groups": []}),
            "GetInputList" => {
                json!({"inputs": Vec::from_iter(self.sources.keys().map(|name| json!({"inputName": name})))})
            }
            "GetInputSettings" => json!({"inputSettings": self.sources.get(name).ok_or(600_u16)?}),
            "GetSceneItemId" => json!({"sceneItemId": self.items.iter().position(|it| *it == item).ok_or(600_u16)?}),
            "CreateInput" if self.sources.contains_key(name) => return Err(601),
            "CreateInput" | "CreateSceneItem" => {
                self.sources.extend(data.get("inputSettings").map(|settings| (name.into(), settings.clone())));
                self.items.push(item);
                json!({"sceneItemId": self.items.len() - 1})
            }
            "SetInputSettings" => {
                self.sources.get_mut(name).ok_or(600_u16)?["url"] = data["inputSettings"]["url"].clone();
                Value::Null
            }
            "SetCurrentProgramScene" => {
                self.scene = data["sceneName"].as_str().unwrap().into();
                Value::Null
            }
            "PressInputPropertiesButton" | "SetSceneItemEnabled" | "SaveReplayBuffer" => Value::Null,
            _ => return Err(204),
        })
    }
}
