//! The real binary, on a free loopback port and a database file of its own.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};

use reqwest::{Method, RequestBuilder, StatusCode};
use serde_json::Value;
use tempfile::TempDir;

use crate::date::WrongDate;
use crate::{Socket, eventually};

pub const ADMIN_TOKEN: &str = "test-admin-token-0123456789";
/// A file of this name in a server's folder stands in for the system's certificates.
pub(crate) const TRUST_STORE: &str = "trusted.pem";
const PROGRAMS: &str = "programs";

/// The server binary that was built beside this program.
pub fn rampart() -> Command {
    command(&built())
}

fn built() -> PathBuf {
    let own = std::env::current_exe().unwrap();
    let name = format!("rampart{}", std::env::consts::EXE_SUFFIX);
    let path: Option<PathBuf> = own.ancestors().skip(1).map(|folder| folder.join(&name)).find(|path| path.is_file());
    path.expect("build the server first, with `cargo build`")
}

fn command(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.env("RAMPART_ADMIN_TOKEN", ADMIN_TOKEN).stdin(Stdio::null());
    command
}

/// An HTTP client that goes straight to loopback.
pub fn http() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap()
}

/// What a server starts with. The default is the binary that was built, with no data and the right date.
#[derive(Default)]
pub struct Start<'a> {
    pub program: Option<&'a Path>,
    /// A data file, of which the server gets a copy.
    pub data: Option<&'a Path>,
    /// The time that its clock goes on from, in milliseconds since 1970.
    pub date_ms: Option<i64>,
}

/// Killed when dropped. If the test is failing, it prints what the server printed.
pub struct Server {
    /// Such as `127.0.0.1:40123`. It stays the same over a restart.
    pub address: String,
    program: PathBuf,
    arguments: Vec<String>,
    process: Child,
    output: Arc<Mutex<String>>,
    folder: TempDir,
    date: Option<WrongDate>,
    pub(crate) http: reqwest::Client,
}

impl Server {
    pub async fn start() -> Server {
        Server::with_arguments(&["serve"]).await
    }

    pub async fn with_settings(patch: Value) -> Server {
        let server = Server::start().await;
        server.set(patch).await;
        server
    }

    /// `--listen` is added, and `--data` unless the command is `demo`.
    pub async fn with_arguments(arguments: &[&str]) -> Server {
        Server::launch(arguments, Start::default()).await
    }

    pub async fn started(start: Start<'_>) -> Server {
        Server::launch(&["serve"], start).await
    }

    async fn launch(arguments: &[&str], Start { program, data, date_ms }: Start<'_>) -> Server {
        let (program, folder) = (program.map_or_else(built, Path::to_owned), TempDir::new().unwrap());
        if let Some(file) = data {
            std::fs::copy(file, folder.path().join("rampart.db")).unwrap();
        }
        let date = date_ms.map(WrongDate::starting_at);
        let mut arguments: Vec<_> = arguments.iter().map(|argument| argument.to_string()).collect();
        if arguments[0] != "demo" {
            arguments.extend(["--data".into(), folder.path().to_str().unwrap().into()]);
        }
        let (process, output) = spawn(&program, &arguments, "127.0.0.1:0", folder.path(), date.as_ref());
        let mut server =
            Server { address: String::new(), program, arguments, process, output, folder, date, http: http() };
        assert!(server.became_ready().await, "the server did not start");
        server
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The first folder on its `PATH`, for stand-ins.
    pub fn programs(&self) -> PathBuf {
        self.folder().join(PROGRAMS)
    }

    pub fn pid(&self) -> u32 {
        self.process.id()
    }

    /// All that the current process has printed.
    pub fn output(&self) -> String {
        self.output.lock().unwrap().clone()
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
        self.date.iter().for_each(|date| date.clear_up_after(self.pid()));
    }

    /// Sends a signal by name, such as `TERM` or `STOP`.
    pub fn signal(&self, name: &str) {
        assert!(Command::new("kill").args([&format!("-{name}"), &self.pid().to_string()]).status().unwrap().success());
    }

    pub async fn exit_status(&mut self) -> std::process::ExitStatus {
        eventually("the server to exit", async || self.process.try_wait().unwrap()).await
    }

    /// Stops the server cleanly, which leaves all of its data in the one file.
    pub async fn stop(&mut self) {
        self.signal("TERM");
        assert!(self.exit_status().await.success());
    }

    /// Starts it again as a double-click does, on data that needs a choice. Returns the link that it prints.
    pub async fn restart_to_recovery(&mut self) -> String {
        eventually("the recovery page", async || {
            if self.process.try_wait().unwrap().is_some() {
                (self.process, self.output) =
                    spawn(&self.program, &self.arguments[1..], &self.address, self.folder.path(), self.date.as_ref());
            }
            self.output().split_whitespace().find(|word| word.contains("/recover?")).map(String::from)
        })
        .await
    }

    /// Kills the server if it is running, and starts it again on the same data and port.
    pub async fn restart(&mut self) {
        // Another test's outgoing connection can hold the port for a moment.
        eventually("the server to start again", async || {
            self.kill();
            (self.process, self.output) =
                spawn(&self.program, &self.arguments, &self.address, self.folder.path(), self.date.as_ref());
            self.became_ready().await.then_some(())
        })
        .await;
    }

    /// Restarts with more arguments, which it keeps from then on.
    pub async fn restart_with(&mut self, more: &[&str]) {
        self.arguments.extend(more.iter().map(|argument| argument.to_string()));
        self.restart().await;
    }

    /// Restarts a [`Server::with_page`] with its page where it was.
    pub async fn restart_on_same_page(&mut self) {
        let place = self.arguments.iter().position(|argument| argument == "--play-listen").unwrap();
        self.arguments[place + 1] = self.page_address();
        self.restart().await;
    }

    /// Restarts with a date that is so many days ahead, or behind if negative, and keeps it. Zero puts it right.
    pub async fn restart_days_ahead(&mut self, days: i64) {
        self.date.get_or_insert_with(WrongDate::new).set(days);
        self.restart().await;
    }

    /// Changes the date under a running server, which [`Server::restart_days_ahead`] must have started.
    pub fn set_days_ahead(&self, days: i64) {
        self.date.as_ref().expect("call restart_days_ahead first").set(days);
    }

    async fn became_ready(&mut self) -> bool {
        let address = eventually("the server to start", async || {
            let printed = self
                .output()
                .split_once("/overlay?key=")
                .and_then(|(before, _)| Some(before.rsplit_once("http://")?.1.to_owned()));
            printed.map(Some).or(self.process.try_wait().unwrap().map(|_| None))
        });
        address.await.map(|address| self.address = address).is_some()
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    /// A request with no token.
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, self.url(path))
    }

    /// Calls a route with the admin token. `line` is such as `PATCH /api/settings`, and a null body sends none.
    pub async fn call(&self, line: &str, body: Value) -> (StatusCode, Value) {
        let (method, path) = line.split_once(' ').unwrap();
        let request = self.request(method.parse().unwrap(), path).bearer_auth(ADMIN_TOKEN);
        let response = if body.is_null() { request } else { request.json(&body) }.send().await.unwrap();
        (response.status(), response.json().await.unwrap_or_default())
    }

    /// Like [`Server::call`], for a call that must succeed.
    pub async fn ok(&self, line: &str, body: Value) -> Value {
        let (status, answer) = self.call(line, body).await;
        assert!(status.is_success(), "{line}: {status} {answer}");
        answer
    }

    pub async fn get(&self, path: &str) -> Value {
        self.ok(&format!("GET {path}"), Value::Null).await
    }

    pub async fn set(&self, patch: Value) -> Value {
        self.ok("PATCH /api/settings", patch).await
    }

    /// Sends one event and returns its result.
    pub async fn send(&self, event: Value) -> Value {
        self.ok("POST /api/events", event).await["results"][0].take()
    }

    pub async fn health(&self, barrier: usize) -> u64 {
        self.get("/api/state").await["barriers"][barrier]["health"].as_u64().unwrap()
    }

    pub async fn ingest(&self) -> Socket {
        Socket::connect(&format!("ws://{}/ws/ingest", self.address), Some(ADMIN_TOKEN)).await.unwrap()
    }

    pub async fn overlay_url(&self) -> String {
        self.get("/api/overlay").await["url"].as_str().unwrap().into()
    }

    pub async fn overlay_socket(&self) -> Socket {
        Socket::connect(self.get("/api/overlay").await["socket"].as_str().unwrap(), None).await.unwrap()
    }
}

fn spawn(
    program: &Path,
    arguments: &[String],
    address: &str,
    temporary: &Path,
    date: Option<&WrongDate>,
) -> (Child, Arc<Mutex<String>>) {
    let (reader, writer) = std::io::pipe().unwrap();
    let mut command = command(program);
    // A killed demo cannot remove its own throwaway data.
    command.args(arguments).args(["--listen", address]).env("TMPDIR", temporary);
    let path = std::env::var_os("PATH").unwrap_or_default();
    command.env(
        "PATH",
        std::env::join_paths([temporary.join(PROGRAMS)].into_iter().chain(std::env::split_paths(&path))).unwrap(),
    );
    command.envs(date.into_iter().flat_map(WrongDate::environment));
    command.envs(Some(("SSL_CERT_FILE", temporary.join(TRUST_STORE))).filter(|(_, file)| file.exists()));
    let process = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    let output = Arc::new(Mutex::new(String::new()));
    let printed = output.clone();
    std::thread::spawn(move || {
        BufReader::new(reader).lines().map_while(Result::ok).for_each(|line| *printed.lock().unwrap() += &(line + "\n"))
    });
    (process, output)
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("the server printed:\n{}", self.output());
        }
    }
}
