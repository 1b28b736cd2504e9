//! Many phones pressing at once, while tips go on reaching an overlay.

use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt, stream};
use rampart_tests::{Server, Socket, http};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::Message;

use crate::contender::{Contender, Kind};
use crate::link::chat;
use crate::{overlays, process, table};

const PHONES: usize = 10_000;
const PRESSES_A_SECOND: u32 = 2000;
const TIPS_A_SECOND: u32 = 50;
const SECONDS: u32 = 20;
const CONNECTING_AT_ONCE: usize = 32;

struct Figures {
    presses: Vec<Duration>,
    refused: usize,
    tips: Vec<Duration>,
    bytes_a_phone: u64,
    core: f64,
}

pub async fn run() {
    // It lets a debug build, or a machine with few sockets, try the same at a smaller size.
    let phones = std::env::var("BENCH_PHONES").map_or(PHONES, |phones| phones.parse().expect("a number of phones"));
    let rate = PRESSES_A_SECOND * phones as u32 / PHONES as u32;
    let mut all = Vec::new();
    for kind in [Kind::Rampart, Kind::Bun] {
        all.push(measure(&Contender::start(kind).await, phones, rate).await);
    }
    table::alone("The page's code and styles, compressed", format!("{} KB", bundle_bytes().await / 1000));
    let spread =
        |times: &mut Vec<Duration>| [50, 99].map(|percent| table::ms(table::percentile(times, percent))).join(", ");
    let mut row = |work: &str, cell: &dyn Fn(&mut Figures) -> String| {
        table::row(work, all.iter_mut().map(cell).chain([String::new()]))
    };
    let title = format!("Press to own frame, {phones} phones, {rate} presses a second: median, 99th percentile");
    row(&title, &|figures| spread(&mut figures.presses));
    row("Presses that were refused", &|figures| figures.refused.to_string());
    row(&format!("Tip to frame meanwhile, {TIPS_A_SECOND} tips a second"), &|figures| spread(&mut figures.tips));
    row("Memory for each phone, with its player and run", &|figures| {
        format!("{:.1} KB", figures.bytes_a_phone as f64 / 1000.0)
    });
    row("Share of a core for that", &|figures| format!("{:.0}%", 100.0 * figures.core));
}

async fn bundle_bytes() -> usize {
    let (server, mut bytes) = (Server::start().await, 0);
    for file in ["pages/start.js", "code/play.js", "code/play_bg.wasm", "css/bundles/play.css"] {
        let request = http().get(format!("http://{}/assets/any/{file}", server.page_address()));
        let response = request.header("accept-encoding", "gzip").send().await.unwrap();
        bytes += response.error_for_status().unwrap().bytes().await.unwrap().len();
    }
    bytes
}

async fn measure(contender: &Contender, phones: usize, rate: u32) -> Figures {
    // The first phone pages in the code, which is no cost of the others'.
    drop(connect(contender, phones).await);
    let memory_before = process::memory(contender.pid());
    let sockets = stream::iter(0..phones).map(|number| connect(contender, number)).buffer_unordered(CONNECTING_AT_ONCE);
    let (mut turns, mut playing) = (Vec::new(), Vec::new());
    for (number, socket) in sockets.collect::<Vec<_>>().await.into_iter().enumerate() {
        let (turn, turns_taken) = mpsc::unbounded_channel();
        turns.push(turn);
        playing.push(tokio::spawn(play(socket, number, turns_taken)));
    }
    let pressing = async {
        let mut pace = tokio::time::interval(Duration::from_secs(1) / rate);
        for turn in turns.iter().cycle().take((rate * SECONDS) as usize) {
            pace.tick().await;
            turn.send(Instant::now()).unwrap();
        }
    };
    let ((), (tips, core)) = tokio::join!(pressing, overlays::measure(contender, 1, TIPS_A_SECOND, SECONDS));
    let bytes_a_phone = process::memory(contender.pid()).saturating_sub(memory_before) / phones as u64;
    drop(turns);
    let (mut presses, mut refused, mut still_open) = (Vec::new(), 0, Vec::new());
    for phone in playing {
        let (times, refusals, socket) = phone.await.unwrap();
        presses.extend(times);
        refused += refusals;
        still_open.push(socket);
    }
    Figures { presses, refused, tips, bytes_a_phone, core }
}

/// A relay has no sign-in, and takes a phone as it takes any sender.
async fn connect(contender: &Contender, number: usize) -> Socket {
    let Contender::Rampart(server) = contender else { return contender.ingest().await.into_socket() };
    let session = server.new_session().await;
    let line = chat(1_000_000 + number, session["line"].as_str().unwrap());
    assert_eq!(server.send(serde_json::from_str(&line).unwrap()).await["status"], "applied");
    let mut socket = Socket::connect(&format!("ws://{}/socket", server.page_address()), None).await.unwrap();
    socket.send(&serde_json::json!({"token": session["token"]})).await;
    assert_eq!(socket.next().await.unwrap()["type"], "state");
    socket
}

/// Mines, with a press at each turn. Returns how long each waited for its answer, and how many were refused.
async fn play(
    mut socket: Socket,
    number: usize,
    mut turns: mpsc::UnboundedReceiver<Instant>,
) -> (Vec<Duration>, usize, Socket) {
    let (mut times, mut refused, mut picks) = (Vec::new(), 0, None::<u8>);
    loop {
        let due = tokio::select! {
            due = turns.recv() => due,
            frame = socket.0.next() => {
                frame.expect("the server closed the socket").unwrap();
                continue;
            }
        };
        let Some(due) = due else { return (times, refused, socket) };
        let command = match picks {
            // A quarter stay among the goals, where every tip changes what they are sent.
            _ if number.is_multiple_of(4) => format!("aim {}", times.len() % 3 + 1),
            None => "gather mining".into(),
            Some(picks) => format!("pick {}{}", char::from(b'A' + picks % 4), picks / 4 + 1),
        };
        picks = Some(picks.map_or(0, |picks| picks + 1));
        // The source and the user are for the relay, which has no sessions.
        let id = rand::random::<u64>();
        let press = format!(r#"{{"id":"{id:x}","command":"{command}","source":"page","user":{{"id":"{number}"}}}}"#);
        socket.0.send(press.into()).await.unwrap();
        loop {
            let Message::Text(frame) = socket.0.next().await.expect("the server closed the socket").unwrap() else {
                continue;
            };
            if frame.starts_with(r#"{"type":"result""#) || frame.starts_with(r#"{"results""#) {
                times.push(due.elapsed());
                refused += usize::from(!frame.contains(r#""status":"applied""#));
                break;
            }
            picks = picks.filter(|_| !frame.contains(r#""ending":"#));
        }
    }
}
