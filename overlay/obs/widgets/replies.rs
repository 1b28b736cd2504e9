//! What the bot would say in chat, for platforms where it cannot: one reply at a time, on a banner over the hint.

use leptos::prelude::*;
use rampart_kit::{each, line_view};
use rampart_shared::{Line, Part};

use crate::live::cues::{Cue, on_cue};
use crate::parts::{Pace, PagedText, Plate, Ticker};

/// An attack line has fewer characters than this, even with its prize and its heal.
const LONG: usize = 260;
/// How long the hint is left in view between the replies of a flood.
const BREATHER_MS: f64 = 4000.0;

#[derive(Clone, PartialEq)]
struct Reply {
    kind: Kind,
    line: Line,
    small: Line,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Play,
    /// Someone asked for it, so a run of attacks never pushes it out.
    List,
    Refusal,
}

fn length(line: &Line) -> usize {
    line.0.iter().map(|part| part.as_str().chars().count()).sum()
}

impl Reply {
    fn reading_ms(&self) -> f64 {
        1500.0 + 25.0 * (length(&self.line) + length(&self.small)).min(800) as f64
    }
}

pub fn draw() -> AnyView {
    let ticker = Ticker::<Option<Reply>>::new(Pace {
        rows: 1,
        waiting: 4,
        is_vital: |reply| reply.as_ref().is_some_and(|reply| reply.kind == Kind::List),
        vital_waiting: 3,
        hold_ms: |reply| reply.as_ref().map_or(BREATHER_MS, Reply::reading_ms),
        linger_ms: 2500.0,
        summary: |_| None,
    });
    let offer = move |kind, line: &Line, small: &Line| {
        let reply = Some(Reply { kind, line: line.clone(), small: small.clone() });
        if kind == Kind::Play || !ticker.holds(|held| *held == reply) {
            ticker.offer(reply);
        }
    };
    on_cue(move |cue| match cue {
        Cue::Reply { line, small } => {
            let is_list = line.0.contains(&Part::Break) || length(line) > LONG;
            offer(if is_list { Kind::List } else { Kind::Play }, line, small);
        }
        Cue::Refusal(line) => offer(Kind::Refusal, line, &Line::default()),
        Cue::Wipe => ticker.clear(),
        _ => {}
    });
    let shown = move || ticker.rows().pop().and_then(|(key, reply)| Some((key, reply?)));
    each(shown, |(key, _)| *key, |(_, reply)| banner(reply))
}

fn banner(reply: Reply) -> impl IntoView {
    let class = match reply.kind {
        Kind::Play => "reply",
        Kind::List => "reply list",
        Kind::Refusal => "refusal",
    };
    let reading_ms = reply.reading_ms();
    let Reply { line, small, .. } = reply;
    view! {
        <Plate class=class>
            <PagedText dwell_ms=move |pages| reading_ms / f64::from(pages)>
                <p>{line_view(&line)}{(!small.is_empty()).then(|| view! { " "<small>{line_view(&small)}</small> })}</p>
            </PagedText>
        </Plate>
    }
}
