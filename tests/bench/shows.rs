//! How long the Shows page takes to get its data, in a room with years of history.

use std::time::{Duration, Instant};

use rampart_tests::Server;
use serde_json::json;

use crate::link::random_tip;
use crate::{contender, table};

const EVENTS: usize = 10_000_000;
const EARLIER_SHOWS: usize = 400;
/// The earlier shows each draw this share of the players. The last has them all, and a tenth of the events.
const REGULARS: usize = 20;
const SAMPLES: usize = 20;
/// Tips between two openings, so that each has something new to take in.
const TIPS_BETWEEN: usize = 100;

/// `RAMPART_BENCH_EVENTS` gives a shorter history, for a trial.
pub async fn run() {
    let events = std::env::var("RAMPART_BENCH_EVENTS").map_or(EVENTS, |count| count.parse().unwrap());
    let (players, per_show) = (events / 100, events * 9 / 10 / EARLIER_SHOWS);
    let mut server = contender::rampart().await;
    let mut link = contender::ingest(&server).await;
    link.enrol(players).await;
    for _ in 0..EARLIER_SHOWS {
        link.pump(per_show, |_| random_tip(players / REGULARS)).await;
        server.ok("POST /api/show", json!({"action": "end"})).await;
        server.ok("POST /api/show", json!({"action": "start", "barriers": "reset"})).await;
    }
    link.pump(events - per_show * EARLIER_SHOWS, |_| random_tip(players)).await;

    server.stop().await;
    let file = server.folder().join("rampart.shows");
    std::fs::remove_file(&file).unwrap();
    server.restart().await;
    let work = format!("Working out {} shows from {events} events, as after an upgrade", EARLIER_SHOWS + 1);
    table::alone(&work, format!("{:.1} s", open(&server).await.as_secs_f64()));
    let all = server.get("/api/shows?limit=200").await;
    assert_eq!(all["shows"][199]["tips"], per_show);
    server.stop().await;
    table::alone("The file that they are kept in", table::megabytes(file.metadata().unwrap().len()));

    server.restart().await;
    let (mut link, mut times) = (contender::ingest(&server).await, Vec::new());
    for _ in 0..SAMPLES {
        link.pump(TIPS_BETWEEN, |_| random_tip(players)).await;
        times.push(open(&server).await);
    }
    let figures = [times[0], table::percentile(&mut times, 50), table::percentile(&mut times, 99)];
    let work = format!("The Shows page among tips, on a show of {players} players: first, median, slowest");
    table::alone(&work, figures.map(table::ms).join(", "));
}

/// Asks for what the page does, one thing after the other.
async fn open(server: &Server) -> Duration {
    let started = Instant::now();
    let list = server.get("/api/shows?limit=12").await;
    server.get(&format!("/api/shows/{}", list["shows"][0]["id"])).await;
    started.elapsed()
}
