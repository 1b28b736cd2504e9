//! From sending a tip to an overlay's having the frame that holds it.

use std::time::{Duration, Instant};

use tokio::sync::watch;

use crate::contender::{Contender, KINDS};
use crate::link::{Link, random_tip, seq_of};
use crate::{process, table};

const PLAYERS: usize = 1000;
/// A contender whose overlays are this far behind at the end is not waited for.
const GIVE_UP: Duration = Duration::from_secs(20);

pub async fn run() {
    for (overlays, per_second, seconds) in [(3, 100, 20), (1000, 500, 10)] {
        let (mut latencies, mut cores) = (Vec::new(), Vec::new());
        for kind in KINDS {
            let (mut times, core) = measure(&Contender::start(kind).await, overlays, per_second, seconds).await;
            let [median, worst] = [50, 99].map(|percent| table::ms(table::percentile(&mut times, percent)));
            latencies.push(format!("{median}, {worst}"));
            cores.push(format!("{:.0}%", 100.0 * core));
        }
        table::row(
            &format!("Tip to frame, {overlays} overlays, {per_second} tips a second: median, 99th percentile"),
            latencies,
        );
        table::row("Share of a core for that", cores);
    }
}

/// The wait for each tip on each overlay, and the share of a core that the server used.
pub async fn measure(contender: &Contender, overlays: usize, per_second: u32, seconds: u32) -> (Vec<Duration>, f64) {
    let mut link = contender.ingest().await;
    link.enrol(PLAYERS).await;
    let (finish, last_seq) = watch::channel(u64::MAX);
    let mut watchers = Vec::new();
    for _ in 0..overlays {
        watchers.push(tokio::spawn(watch_frames(contender.overlay().await, last_seq.clone())));
    }

    let (started, cpu_before) = (Instant::now(), process::cpu(contender.pid()));
    let tips = send_paced(&mut link, per_second, seconds).await;
    let core = (process::cpu(contender.pid()) - cpu_before).div_duration_f64(started.elapsed());
    finish.send_replace(tips.last().unwrap().0);

    let mut times = Vec::new();
    for watcher in watchers {
        let frames = watcher.await.unwrap();
        let shown = |seq| frames.get(frames.partition_point(|(held, _)| *held < seq)).map(|(_, at)| *at);
        times.extend(tips.iter().map(|&(seq, sent)| shown(seq).map_or(GIVE_UP, |at| at - sent)));
    }
    (times, core)
}

/// Each tip's `seq`, and when it was sent. Sending never waits for an answer.
async fn send_paced(link: &mut Link, per_second: u32, seconds: u32) -> Vec<(u64, Instant)> {
    let count = (per_second * seconds) as usize;
    let mut pace = tokio::time::interval(Duration::from_secs(1) / per_second);
    let (mut sent, mut seqs) = (Vec::new(), Vec::new());
    while seqs.len() < count {
        tokio::select! {
            _ = pace.tick(), if sent.len() < count => {
                sent.push(Instant::now());
                link.send(random_tip(PLAYERS)).await;
            }
            answer = link.next() => seqs.push(seq_of(&answer)),
        }
    }
    seqs.into_iter().zip(sent).collect()
}

async fn watch_frames(mut link: Link, mut last_seq: watch::Receiver<u64>) -> Vec<(u64, Instant)> {
    let mut frames: Vec<(u64, Instant)> = Vec::new();
    let last = loop {
        tokio::select! {
            frame = link.next() => frames.push((seq_of(&frame), Instant::now())),
            _ = last_seq.changed() => break *last_seq.borrow(),
        }
    };
    let catch_up = async {
        while frames.last().is_none_or(|(seq, _)| *seq < last) {
            frames.push((seq_of(&link.next().await), Instant::now()));
        }
    };
    // Tips that it never saw count as having taken the whole wait.
    let _ = tokio::time::timeout(GIVE_UP, catch_up).await;
    frames
}
