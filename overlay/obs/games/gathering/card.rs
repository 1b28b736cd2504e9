//! Everything on a card but its field and its loot.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_gathering_view::{Countdown, Mood, RunCue};
use rampart_kit::{Alarm, Icon, Once, each, line_view};
use rampart_shared::{Line, Part};

use super::{Card, field, haul};
use crate::live::clock::countdown;
use crate::live::cues::GameCues;
use crate::live::live;
use crate::parts::{Plate, animate};
use crate::words::{Arg, words};

const NOTE_MS: f64 = 2400.0;
/// A longer energy bar is shown as a number.
const MOST_BOLTS: u32 = 10;

pub fn draw(card: Card, id: u64, size: Signal<&'static str>, cues: GameCues<RunCue>) -> AnyView {
    let shaken = NodeRef::<Div>::new();
    cues.on(move |cue| {
        if *cue == (RunCue::Hazard { run: id }) {
            animate(shaken, "quake");
        }
    });
    let title = card.show(
        |card| (card.icon.clone(), card.player.clone(), card.doing.clone()),
        |(icon, player, doing)| {
            let (icon, title) = (icon.clone(), words!("overlay-run-title", player = Arg::name(player), doing).line());
            view! { <Icon name=icon /><h2>{title.0.iter().map(title_part).collect_view()}</h2> }.once()
        },
    );
    let progress = card.part(|card| card.progress.to_string());
    view! {
        <div class=move || format!("run {}", size.get()) node_ref=shaken>
            <Plate class="framed">
                <header>{title}{card.show(|card| card.countdown, |until| until.map(timer).once())}</header>
                <p class="run-note">{notes(card)}</p>
                {field::draw(card)}
                {card.show(|card| (card.status.clone(), card.mood), status)}
                <div class="run-meta">
                    <span class="run-progress">{progress}</span>
                    {card.show(|card| (card.energy, card.max_energy), energy)}
                </div>
                {card.show(|card| card.prompt.clone(), |prompt| view! { <p class="run-prompt">{line_view(prompt)}</p> }.once())}
                {haul::reveal(card)}
            </Plate>
        </div>
    }
    .once()
}

/// Whatever is not the name is in a `span`, which a small card hides.
fn title_part(part: &Part) -> AnyView {
    let text = part.as_str().to_owned();
    match part {
        Part::Name(..) => view! { <bdi class="name">{text}</bdi> }.once(),
        _ => view! { <span>{text}</span> }.once(),
    }
}

fn status((line, mood): &(Line, Mood)) -> AnyView {
    let mood = match mood {
        Mood::Calm => "calm",
        Mood::Urgent => "urgent",
        Mood::Good => "good",
        Mood::Bad => "bad",
    };
    view! { <div class="run-status" data-mood=mood><p>{line_view(line)}</p></div> }.once()
}

/// The place, its traits and its condition take turns on one line.
fn notes(card: Card) -> impl IntoView {
    let notes = card.part(|card| {
        let place = words!("overlay-run-place", location = &card.location, skill = card.skill).text();
        [place].into_iter().chain(card.notes.iter().map(ToString::to_string)).collect::<Vec<_>>()
    });
    let (turn, alarm) = (RwSignal::new(0), Alarm::default());
    Effect::new(move || {
        if live().clock.is_running() && notes.with(|notes| notes.as_ref().is_some_and(|notes| notes.len() > 1)) {
            let next = turn.get() + 1;
            alarm.set_on_beat(NOTE_MS, move || turn.set(next));
        }
    });
    let shown = move || notes.with(|notes| notes.as_ref().map(|notes| notes[turn.get() % notes.len()].clone()));
    each(shown, String::clone, |note| view! { <span>{note}</span> })
}

/// Draws the seconds and a burning fuse. Neither shows while more than the countdown's length is left.
fn timer(Countdown { until, length_ms }: Countdown) -> AnyView {
    let (clock, seconds) = (live().clock, countdown(Signal::stored(until)));
    let fuse = move || {
        let state = if clock.is_running() { "running" } else { "paused" };
        [format!("--period:{length_ms}ms;--wait:{}ms;--state:{state}", clock.ms_until(until) - length_ms)]
    };
    let shown = move || i64::from(seconds.get()) * 1000 < length_ms + 1000;
    view! {
        <div class="run-timer" class:shown=shown class:ending=move || seconds.get() <= 2>
            <b>{move || words!("overlay-seconds", figure = seconds.get()).text()}</b>
            {each(fuse, String::clone, |style| view! { <i class="run-fuse" style=style></i> })}
        </div>
    }
    .once()
}

fn energy(&(left, most): &(u32, u32)) -> AnyView {
    let bolt = |index| view! { <span class:spent={index >= left}><Icon name="bolt" /></span> };
    let bolts =
        (most <= MOST_BOLTS).then(|| view! { <div class="run-bolts">{(0..most).map(bolt).collect_view()}</div> });
    view! { <div class="run-energy">{bolts}<div class="run-count"><Icon name="bolt" />{left}</div></div> }.once()
}
