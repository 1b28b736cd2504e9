//! Every command, route, page and long job, in rooms of several sizes, to find what grows with the room.

mod commands;
mod features;
mod jobs;
mod pages;
mod routes;

use std::collections::BTreeMap;
use std::time::Duration;

use rampart_tests::mocks::Peer;
use rampart_tests::mocks::discord::Discord;
use serde_json::Value;

use crate::link::random_tip;
use crate::{boards, contender, table};

/// `BENCH_PLAYERS` gives others, of 100 or more.
const SIZES: &str = "100,100000,1000000";
const ROUNDS: usize = 5;
/// These fill the boards. More would only make a large room slow to set up.
const MOST_PLAYS: usize = 250_000;
/// Anything that is always quicker than this shares one row.
const WORTH_A_ROW: Duration = Duration::from_millis(3);

/// By what was timed, and then by the size of the room.
type Times = BTreeMap<String, BTreeMap<usize, Vec<Duration>>>;

#[derive(Default)]
struct Notes {
    times: Times,
    /// The size of room that is being timed.
    players: usize,
}

impl Notes {
    fn add(&mut self, what: String, took: Duration) {
        self.times.entry(what).or_default().entry(self.players).or_default().push(took);
    }
}

pub async fn run() {
    let mut notes = Notes::default();
    let sizes = std::env::var("BENCH_PLAYERS").unwrap_or_else(|_| SIZES.into());
    let sizes: Vec<usize> = sizes.split(',').map(|size| size.parse().expect("sizes such as 100,1000000")).collect();
    for &players in &sizes {
        notes.players = players;
        let mut server = contender::rampart().await;
        let mut link = contender::ingest(&server).await;
        link.enrol(players).await;
        boards::play(&mut link, players, players.min(MOST_PLAYS)).await;
        server.set(features::settings()).await;
        let discord = Discord::start().await;
        server.connect("discord", discord.config()).await;
        for round in 0..ROUNDS {
            link.pump(20, |_| random_tip(players)).await;
            let pair = [2 * round, 2 * round + 1].map(|place| place * (players / 20));
            features::time(&server, &mut link, &discord, pair[0], &mut notes).await;
            commands::time(&mut link, commands::SCRIPT, pair, &mut notes).await;
            routes::time_reads(&server, pair[0], &mut notes).await;
            routes::time_writes(&server, players - 2 * round - 1, &mut notes).await;
        }
        server.ok("DELETE /api/connections/discord", Value::Null).await;
        pages::time(&server, &mut notes).await.unwrap();
        jobs::time(&mut server, &mut link, players, &mut notes).await;
    }
    print(notes.times, &sizes);
}

fn print(times: Times, sizes: &[usize]) {
    let figures = |mut times: Vec<Duration>| (table::percentile(&mut times, 50), times.into_iter().max().unwrap());
    let rows = times.into_iter().map(|(what, mut by_size)| {
        (what, Vec::from_iter(sizes.iter().map(|size| by_size.remove(size).map(figures).unwrap_or_default())))
    });
    let (slow, quick): (Vec<_>, Vec<_>) = rows.partition(|(_, columns)| {
        columns.iter().any(|(median, slowest)| *median > WORTH_A_ROW || *slowest > 5 * WORTH_A_ROW)
    });
    let worst = |column: usize| {
        quick
            .iter()
            .map(|(_, columns)| columns[column])
            .fold(Default::default(), |(a, b): (Duration, Duration), (c, d)| (a.max(c), b.max(d)))
    };
    let rest = (format!("The slowest of the other {}", quick.len()), Vec::from_iter((0..sizes.len()).map(worst)));

    let titles = Vec::from_iter(sizes.iter().map(|size| format!("{size} players")));
    table::heading(&Vec::from_iter(["Median, slowest"].into_iter().chain(titles.iter().map(String::as_str))));
    for (what, columns) in slow.into_iter().chain([rest]) {
        table::row(&what, columns.into_iter().map(|(median, slowest)| [median, slowest].map(table::ms).join(", ")));
    }
}
