//! How long a tip waits while a whole crowd strikes at once, and while that crowd is paid.

use std::time::{Duration, Instant};

use rampart_tests::Server;
use serde_json::json;

use crate::link::chat;
use crate::{contender, table};

const STRIKERS: usize = 5000;
const LOOK_EVERY: Duration = Duration::from_millis(5);
/// Long enough after the last wave for the result, and for everyone to be paid.
const AFTERMATH: Duration = Duration::from_secs(4);

/// `RAMPART_BENCH_STRIKERS` gives a smaller crowd, for a trial.
pub async fn run() {
    let strikers = std::env::var("RAMPART_BENCH_STRIKERS").map_or(STRIKERS, |count| count.parse().unwrap());
    let server = contender::rampart().await;
    server.set(json!({"siege": {"warning_seconds": 1, "wave_seconds": 3, "late_seconds": 0}})).await;
    let (mut crowd, mut tipper) = (contender::ingest(&server).await, contender::ingest(&server).await);
    crowd.enrol(strikers).await;

    let mut calm = tipper.tips_during(strikers, tokio::time::sleep(AFTERMATH)).await;
    server.ok("POST /api/siege", json!(null)).await;
    let (mut striking, mut waves) = (Vec::new(), Vec::new());
    for wave in 1..=4 {
        let shown = format!("!{}", until_wave(&server, wave).await);
        let started = Instant::now();
        // Everyone makes the first wave's move, so that everyone is paid. After that half of them only talk.
        let line = |player: usize| chat(player, if wave == 1 || player.is_multiple_of(2) { &shown } else { "get it" });
        striking.extend(tipper.tips_during(strikers, crowd.pump(strikers, line)).await);
        waves.push(started.elapsed());
        if wave == 1 {
            assert_eq!(server.get("/api/state").await["siege"]["fighters"], strikers);
        }
    }
    let mut paying = tipper.tips_during(strikers, tokio::time::sleep(AFTERMATH * 2)).await;
    let last = server.get(&format!("/api/players/bench/{}", strikers - 1)).await;
    assert!(last["coins"].as_u64() >= Some(10) && server.get("/api/state").await["siege"].is_null(), "{last}");

    table::alone(
        &format!("A wave of {strikers} strikes at once, at worst"),
        table::ms(waves.into_iter().max().unwrap()),
    );
    for (when, times) in
        [("with no siege", &mut calm), ("among them", &mut striking), ("as they are paid", &mut paying)]
    {
        let slowest = *times.iter().max().unwrap();
        let figures = [table::percentile(times, 50), table::percentile(times, 99), slowest];
        table::alone(&format!("A tip {when}: median, 99th percentile, slowest"), figures.map(table::ms).join(", "));
    }
}

/// Returns the wave's move.
async fn until_wave(server: &Server, wave: u64) -> String {
    loop {
        let siege = server.get("/api/state").await["siege"].take();
        if siege["wave"].as_u64().expect("the siege lasts to its last wave") >= wave {
            return siege["move"].as_str().unwrap().into();
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
}
