//! The server under the system's limits on files and memory.

use std::process::Stdio;
use std::time::Duration;

use rampart_tests::events::tip;
use rampart_tests::{ADMIN_TOKEN, http, rampart};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::net::TcpStream;
use tokio::process::{Child, ChildStdout, Command};

struct Cramped {
    process: Child,
    address: String,
    _output: Lines<BufReader<ChildStdout>>,
    _folder: TempDir,
}

impl Cramped {
    /// `limit` is the arguments of `ulimit`.
    async fn start(limit: &str) -> Cramped {
        let folder = TempDir::new().unwrap();
        let mut command = Command::new("sh");
        command.args(["-c", &format!(r#"ulimit {limit} && exec "$0" serve --listen 127.0.0.1:0 --data "$1""#)]);
        command.arg(rampart().get_program()).arg(folder.path()).env("RAMPART_ADMIN_TOKEN", ADMIN_TOKEN);
        let mut process = command.stdin(Stdio::null()).stdout(Stdio::piped()).kill_on_drop(true).spawn().unwrap();
        let mut output = BufReader::new(process.stdout.take().unwrap()).lines();
        let address = loop {
            let line = output.next_line().await.unwrap().expect("the server did not start");
            if let Some((before, _)) = line.split_once("/overlay?key=") {
                break before.rsplit_once("http://").unwrap().1.to_owned();
            }
        };
        Cramped { process, address, _output: output, _folder: folder }
    }

    /// Over a connection of its own.
    async fn post(&self, path: &str, body: String) -> (u16, Value) {
        let request = http().post(format!("http://{}{path}", self.address)).bearer_auth(ADMIN_TOKEN).body(body);
        let response = request.timeout(Duration::from_secs(300)).send().await.unwrap();
        (response.status().as_u16(), response.json().await.unwrap())
    }

    async fn assert_takes_a_tip(&self) {
        assert_eq!(self.post("/api/events", tip("Mira", 25).to_string()).await.1["results"][0]["status"], "applied");
    }

    fn about(&self, file: &str) -> String {
        format!("/proc/{}/{file}", self.process.id().unwrap())
    }
}

#[tokio::test]
async fn the_limit_on_open_files_is_raised_at_start() {
    let server = Cramped::start("-S -n 128").await;
    let limits = std::fs::read_to_string(server.about("limits")).unwrap();
    let line = limits.lines().find(|line| line.starts_with("Max open files")).unwrap();
    let numbers: Vec<u64> = line.split(' ').filter_map(|word| word.parse().ok()).collect();
    assert_eq!(numbers[0], numbers[1].min(36_384));
}

/// The limit is a quarter of the usual 1,024, so that the test's own process stays under that.
#[tokio::test]
async fn idle_connections_leave_files_for_tips_and_backups() {
    let server = Cramped::start("-n 256").await;
    let stalled_body = "POST /api/session HTTP/1.1\r\nContent-Length: 9000\r\n\r\n{";
    let mut idle = Vec::new();
    for start in ["", "GET /healthz HTTP/1.1\r\nHo", stalled_body].repeat(100) {
        let stream = idle.push_mut(TcpStream::connect(&server.address).await.unwrap());
        stream.write_all(start.as_bytes()).await.unwrap();
    }
    server.assert_takes_a_tip().await;
    assert_eq!(server.post("/api/backups", String::new()).await.0, 200);
    assert!(std::fs::read_dir(server.about("fd")).unwrap().count() < 230);
}

#[tokio::test]
async fn fifty_megabytes_of_trailing_commas_are_read_under_a_two_gigabyte_cap() {
    let server = Cramped::start("-d 2000000").await;
    let commas = ",".repeat(254);
    let rows: String = (0..200_000).map(|n| format!("v{n},5{commas}\n")).collect();
    let report = server.post("/api/import", format!("Name,Points\n{rows}")).await.1;
    assert_eq!(json!([report["held"], report["points"]]), json!([200_000, 1_000_000]));
    let status = std::fs::read_to_string(server.about("status")).unwrap();
    let peak_kb = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse::<u64>().unwrap();
    assert!(peak_kb < 600_000, "{peak_kb} KB");
    server.assert_takes_a_tip().await;
}

#[tokio::test]
async fn a_stop_does_not_wait_for_a_preview() {
    let mut server = Cramped::start("-d 2000000").await;
    let file = format!("Name,Points\n{}", format!("{}\n", "é,".repeat(100)).repeat(200_000));
    let interrupt = async {
        let is_reader =
            |task: std::fs::DirEntry| std::fs::read(task.path().join("comm")).is_ok_and(|name| name == b"import\n");
        let is_reading =
            async || std::fs::read_dir(server.about("task")).unwrap().flatten().any(is_reader).then_some(());
        rampart_tests::eventually("the preview to start", is_reading).await;
        Command::new("kill").args(["-INT", &server.process.id().unwrap().to_string()]).status().await.unwrap();
    };
    assert_eq!(tokio::join!(server.post("/api/import", file), interrupt).0.0, 503);
    assert!(server.process.wait().await.unwrap().success());
}
