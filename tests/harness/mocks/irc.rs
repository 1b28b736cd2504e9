//! An IRC server with what ngircd lacks: SASL, accounts, message ids and throttling.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{broadcast, watch};

use super::{Gate, Mock, Peer, in_seconds};
use crate::{Server, eventually};

const PASSWORD: &str = "ircPassword0123456789";
/// How many people a bot without voice may write to.
const MOST_TARGETS: usize = 10;

#[derive(Default)]
struct World {
    heard: Vec<(Instant, String)>,
    revoked: bool,
}

#[derive(Clone)]
struct Shared {
    world: watch::Sender<World>,
    lines: broadcast::Sender<Vec<u8>>,
}

pub struct Irc {
    mock: Mock,
    shared: Shared,
}

fn credentials() -> String {
    BASE64_STANDARD.encode(format!("\0rampart\0{PASSWORD}"))
}

impl Irc {
    pub fn push(&self, line: impl AsRef<[u8]>) {
        let _ = self.shared.lines.send([line.as_ref(), b"\r\n"].concat());
    }

    /// The bot's lines that start so, each with when it came.
    pub fn heard(&self, start: &str) -> Vec<(Instant, String)> {
        self.shared.world.borrow().heard.iter().filter(|(_, line)| line.starts_with(start)).cloned().collect()
    }

    pub async fn until_heard(&self, start: &str) -> String {
        eventually(start, async || self.heard(start).pop()).await.1
    }
}

impl Peer for Irc {
    const CATCHES_UP: bool = false;
    const CARRIES_TIPS: bool = false;

    async fn start() -> Irc {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mock = Mock::before(listener.local_addr().unwrap()).await;
        let shared = Shared { world: watch::Sender::default(), lines: broadcast::Sender::new(256) };
        let (serving, gate) = (shared.clone(), mock.gate.clone());
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(serve(serving.clone(), gate.clone(), client));
            }
        });
        Irc { mock, shared }
    }

    fn mock(&self) -> &Mock {
        &self.mock
    }

    fn config(&self) -> Value {
        json!({"kind": "irc", "server": self.mock.url("irc", ""), "nick": "rampart", "channels": ["#demo"],
            "password": PASSWORD, "network": "net", "pause_ms": 100})
    }

    fn secrets(&self) -> Vec<String> {
        vec![PASSWORD.into(), credentials()]
    }

    /// An operator changes a setting, which the audit log counts.
    async fn send(&self, _: &Server, number: u64) {
        self.push(format!(
            "@msgid=m{number};account=op :Op!o@staff PRIVMSG #demo :!games limits shield-minutes:{number}"
        ));
    }

    async fn counted(&self, server: &Server) -> u64 {
        let audit = server.get("/api/audit").await;
        let by_the_operator = |entry: &&Value| entry["actor"].as_str().unwrap().contains("net:account:op");
        audit["entries"].as_array().unwrap().iter().filter(by_the_operator).count() as u64
    }

    fn revoke(&self) {
        self.shared.world.send_modify(|world| world.revoked = true);
    }
}

async fn serve(Shared { world, lines }: Shared, gate: Arc<Mutex<Gate>>, client: TcpStream) -> std::io::Result<()> {
    let (reader, mut writer) = client.into_split();
    let (mut reader, mut lines) = (BufReader::new(reader).lines(), lines.subscribe());
    let is_limited = gate.lock().unwrap().limits_request();
    loop {
        let answer = tokio::select! {
            Ok(line) = lines.recv() => line,
            line = reader.next_line() => {
                let Some(line) = line? else { return Ok(()) };
                world.send_modify(|world| world.heard.push((Instant::now(), line.clone())));
                let throttled = is_limited.then(|| "ERROR :Reconnecting too fast, throttled.".into());
                let Some(answer) = throttled.or(answer(&world.borrow(), &line)) else { continue };
                (answer + "\r\n").into_bytes()
            }
        };
        writer.write_all(&answer).await?;
    }
}

fn answer(world: &World, line: &str) -> Option<String> {
    let offered = ["sasl", "account-tag", "server-time", "message-tags"];
    Some(match line.split_once(' ')? {
        ("CAP", "LS 302") => {
            ":s CAP * LS * :away-notify sasl=PLAIN\r\nPING :early\r\n:s CAP * LS :account-tag server-time message-tags"
                .into()
        }
        ("CAP", "END") => format!("@time={} :s 001 rampart :hello", in_seconds(0)),
        ("CAP", request) => {
            let wanted = request.strip_prefix("REQ :")?;
            let verdict = if wanted.split(' ').all(|name| offered.contains(&name)) { "ACK" } else { "NAK" };
            format!(":s CAP rampart {verdict} :{wanted}")
        }
        ("AUTHENTICATE", "PLAIN") => "AUTHENTICATE +".into(),
        ("AUTHENTICATE", given) if given == credentials() && !world.revoked => ":s 903 rampart :ok".into(),
        ("AUTHENTICATE", _) => ":s 904 rampart :SASL authentication failed".into(),
        ("JOIN", "#closed") => ":s 473 rampart #closed :Cannot join channel (+i)".into(),
        ("JOIN", channel) => format!(":rampart!r@bots JOIN {channel}\r\n:s 353 rampart = {channel} :@Op rampart +Peb"),
        ("NOTICE", notice) => {
            let nick = notice.split(' ').next()?;
            let targets = world.heard.iter().filter_map(|(_, line)| line.strip_prefix("NOTICE ")?.split(' ').next());
            let mut allowed = HashSet::new();
            targets.for_each(|target| _ = allowed.len() < MOST_TARGETS && allowed.insert(target));
            (!allowed.contains(nick))
                .then(|| format!(":s 707 rampart {nick} :Targets changing too fast, message dropped"))?
        }
        ("PING", token) => format!(":s PONG s {token}"),
        _ => return None,
    })
}
