//! Every command, route, page and long job, in rooms of three sizes, to find what grows with the room.

mod commands;
mod jobs;
mod pages;
mod routes;

use std::collections::BTreeMap;
use std::time::Duration;

use crate::link::random_tip;
use crate::{boards, contender, table};

const SIZES: [usize; 3] = [100, 100_000, 1_000_000];
const ROUNDS: usize = 7;
/// Anything that is always quicker than this shares one row.
const WORTH_A_ROW: Duration = Duration::from_millis(3);

type Times = BTreeMap<String, [Vec<Duration>; 3]>;

#[derive(Default)]
struct Notes {
    times: Times,
    /// The size of room that is being timed.
    column: usize,
}

impl Notes {
    fn add(&mut self, what: String, took: Duration) {
        self.times.entry(what).or_default()[self.column].push(took);
    }
}

pub async fn run() {
    let mut notes = Notes::default();
    for (column, players) in SIZES.into_iter().enumerate() {
        notes.column = column;
        let mut server = contender::rampart().await;
        let mut link = contender::ingest(&server).await;
        link.enrol(players).await;
        boards::play(&mut link, players, players).await;
        for round in 0..ROUNDS {
            link.pump(20, |_| random_tip(players)).await;
            let pair = [2 * round, 2 * round + 1].map(|place| place * (players / 20));
            commands::time(&mut link, pair, &mut notes).await;
            routes::time_reads(&server, pair[0], &mut notes).await;
            routes::time_writes(&server, players - 2 * round - 1, &mut notes).await;
        }
        pages::time(&server, &mut notes).await.unwrap();
        jobs::time(&mut server, &mut link, players, &mut notes).await;
    }
    print(notes.times);
}

fn print(times: Times) {
    let figures = |mut times: Vec<Duration>| {
        (!times.is_empty()).then(|| (table::percentile(&mut times, 50), times.into_iter().max().unwrap()))
    };
    let rows = times.into_iter().map(|(what, columns)| (what, columns.map(|times| figures(times).unwrap_or_default())));
    let (slow, quick): (Vec<_>, Vec<_>) = rows.partition(|(_, columns)| {
        columns.iter().any(|(median, slowest)| *median > WORTH_A_ROW || *slowest > 5 * WORTH_A_ROW)
    });
    let worst = |column: usize| {
        quick
            .iter()
            .map(|(_, columns)| columns[column])
            .fold(Default::default(), |(a, b): (Duration, Duration), (c, d)| (a.max(c), b.max(d)))
    };
    let rest = (format!("The slowest of the other {}", quick.len()), [0, 1, 2].map(worst));

    table::heading(&["Median, slowest", "100 players", "100,000", "1,000,000"]);
    for (what, columns) in slow.into_iter().chain([rest]) {
        table::row(&what, columns.map(|(median, slowest)| format!("{}, {}", table::ms(median), table::ms(slowest))));
    }
}
