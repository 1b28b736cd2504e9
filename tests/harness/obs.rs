//! The real OBS, Debian's, with a screen, a profile and a port of its own. That build has no browser source.

use std::fs;
use std::net::TcpListener;
use std::process::{Child, Stdio};

use aws_lc_rs::digest::{SHA256, digest};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::screen::Screen;
use crate::{Socket, eventually};

pub const PASSWORD: &str = "obsPassword0123456789";

/// What a client that knows [`PASSWORD`] answers.
pub fn proof(salt: &str, challenge: &str) -> String {
    let hash = |text: String| BASE64_STANDARD.encode(digest(&SHA256, text.as_bytes()));
    hash(hash(format!("{PASSWORD}{salt}")) + challenge)
}

/// Killed when dropped.
pub struct Obs {
    process: Option<Child>,
    port: u16,
    screen: Screen,
    home: TempDir,
    /// OBS streams to this. It is also OBS's proxy, so that its look for new streaming services goes no further.
    sink: TcpListener,
}

impl Obs {
    /// It starts with one scene, called `Scene`.
    pub async fn start() -> Obs {
        let free = || TcpListener::bind("127.0.0.1:0").unwrap();
        let (port, sink, home) = (free().local_addr().unwrap().port(), free(), TempDir::new().unwrap());
        let (config, recordings) = (home.path().join("obs-studio"), home.path().display());
        let profile = config.join("basic/profiles/Test");
        fs::create_dir_all(&profile).unwrap();
        let global = format!(
            "[General]\nFirstRun=true\nConfirmOnExit=false\n[Basic]\nProfile=Test\nProfileDir=Test\n\
             [BasicWindow]\nPreviewEnabled=false\n\
             [OBSWebSocket]\nFirstLoad=false\nServerEnabled=true\nServerPort={port}\nAuthRequired=true\nServerPassword={PASSWORD}\n"
        );
        // It draws and encodes as little as it can.
        let basic = format!(
            "[General]\nName=Test\n[Video]\nBaseCX=320\nBaseCY=180\nOutputCX=320\nOutputCY=180\nFPSType=1\nFPSInt=5\n\
             [SimpleOutput]\nFilePath={recordings}\nRecRB=true\nRecRBTime=5\nVBitrate=200\nPreset=ultrafast\n"
        );
        let service =
            json!({"type": "rtmp_custom", "settings": {"server": format!("tcp://{}", sink.local_addr().unwrap())}});
        fs::write(config.join("global.ini"), global).unwrap();
        fs::write(profile.join("basic.ini"), basic).unwrap();
        fs::write(profile.join("service.json"), service.to_string()).unwrap();
        let mut obs = Obs { process: None, port, screen: Screen::start(), home, sink };
        obs.restart().await;
        obs
    }

    /// The body of the PUT.
    pub fn config(&self) -> Value {
        json!({"kind": "obs", "url": self.url(), "password": PASSWORD})
    }

    fn url(&self) -> String {
        format!("ws://127.0.0.1:{}", self.port)
    }

    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().ok();
            process.wait().ok();
        }
    }

    pub async fn restart(&mut self) {
        self.kill();
        let mut command = self.screen.command("obs", self.home.path());
        command.env("all_proxy", format!("http://{}", self.sink.local_addr().unwrap()));
        let started =
            command.args(["--multi", "--disable-updater"]).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        self.process = Some(started.expect("obs is not on PATH; scripts/test installs it"));
        let is_ready = async || {
            self.request("GetCurrentProgramScene", json!({})).await.filter(|it| it["requestStatus"]["result"] == true)
        };
        eventually("OBS to start", is_ready).await;
    }

    /// Makes a request that must succeed, as the streamer's own hand would.
    pub async fn ask(&self, kind: &str, data: Value) -> Value {
        let mut answer = self.request(kind, data).await.expect("OBS did not answer");
        assert_eq!(answer["requestStatus"]["result"], true, "{answer}");
        answer["responseData"].take()
    }

    async fn request(&self, kind: &str, data: Value) -> Option<Value> {
        let mut socket = Socket::connect(&self.url(), None).await.ok()?;
        let asked = socket.next().await?["d"]["authentication"].take();
        let proof = proof(asked["salt"].as_str()?, asked["challenge"].as_str()?);
        socket.send(&json!({"op": 1, "d": {"rpcVersion": 1, "authentication": proof, "eventSubscriptions": 0}})).await;
        socket.next().await?;
        socket.send(&json!({"op": 6, "d": {"requestType": kind, "requestId": "1", "requestData": data}})).await;
        Some(socket.next().await?["d"].take())
    }

    pub async fn scene(&self) -> Value {
        self.ask("GetCurrentProgramScene", json!({})).await["currentProgramSceneName"].take()
    }

    pub async fn until_scene(&self, name: &str) {
        eventually(&format!("the scene {name}"), async || (self.scene().await == name).then_some(())).await;
    }

    pub fn has_saved_a_replay(&self) -> bool {
        let mut files = fs::read_dir(self.home.path()).unwrap().flatten();
        files.any(|file| file.file_name().to_string_lossy().starts_with("Replay"))
    }
}

impl Drop for Obs {
    fn drop(&mut self) {
        self.kill();
    }
}
