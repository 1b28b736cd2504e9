//! The last few things that happened.

use leptos::prelude::*;
use rampart_kit::{Icon, Once, each, line_view};
use rampart_shared::{FeedLine, Part, Text, Tone};

use crate::live::cues::{Cue, on_batches};
use crate::parts::{Pace, Skipped, Ticker};
use crate::words::{grouped_arg, words};

/// A longer value, such as `gifts 20 subs`, takes only the end of the second line.
const SHORT_VALUE: usize = 4;

pub fn draw() -> AnyView {
    let pace: Pace<FeedLine> = Pace {
        rows: 3,
        waiting: 3,
        is_vital: |line| line.vital,
        vital_waiting: 64,
        hold_ms: |_| 1500.0,
        linger_ms: 12_000.0,
        summary,
    };
    let ticker = Ticker::new(pace);
    on_batches(move |batches| {
        for cues in batches {
            for cue in &cues.list {
                match cue {
                    Cue::Feed(line) => ticker.offer(line.clone()),
                    Cue::Wipe => ticker.clear(),
                    _ => {}
                }
            }
            ticker.skip(cues.more_feed);
        }
    });
    view! {
        <ol class="feed">
            {each(move || ticker.rows(), |(key, _)| *key, |(_, line)| row(line))}
        </ol>
    }
    .once()
}

/// Says `41 viewers strike` for a raid on the barriers, and otherwise `12 more plays`.
fn summary(Skipped { lines, unread }: Skipped<FeedLine>) -> FeedLine {
    let mut strikers = Vec::new();
    for attack in lines.iter().filter(|line| line.tone == Tone::Damage) {
        if let Some(Part::Name(player, _)) = attack.line.0.first()
            && let Err(place) = strikers.binary_search(player)
        {
            strikers.insert(place, *player);
        }
    }
    let words = match (strikers.len() as u64, lines.len() as u64 + u64::from(unread)) {
        (viewers @ 2.., _) if unread == 0 => words!("overlay-feed-strikers", viewers = grouped_arg(viewers)),
        (viewers @ 2.., _) => words!("overlay-feed-strikers-at-least", viewers = grouped_arg(viewers)),
        (_, plays) => words!("overlay-feed-more-plays", plays = grouped_arg(plays)),
    };
    FeedLine { icon: "flame".into(), line: words.line(), value: Text::default(), tone: Tone::Damage, vital: false }
}

fn row(FeedLine { icon, line, value, tone, .. }: FeedLine) -> impl IntoView {
    let tone = match tone {
        Tone::Damage => "damage",
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Reward => "reward",
        Tone::Plain => "plain",
    };
    let long_value = (value.chars().count() > SHORT_VALUE).then(|| value.to_string());
    view! {
        <li class="feed-line" data-tone=tone>
            <span class="medal"><Icon name=icon /></span>
            <p data-value=long_value>{line_view(&line)}</p>
            <em>{value.to_string()}</em>
        </li>
    }
}
