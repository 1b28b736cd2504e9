//! Everything on a card but its field and its loot.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_gathering_view::{Countdown, Mood, RunCard, RunCue};
use rampart_kit::{Icon, Once, each, line_view};
use rampart_shared::{Line, Part, Text};

use super::{Card, field, haul};
use crate::live::clock::countdown;
use crate::live::cues::GameCues;
use crate::live::live;
use crate::parts::{PagedText, Plate, animate};
use crate::words::{Arg, words};

const NOTE_MS: f64 = 2400.0;
const STATUS_MS: f64 = 1400.0;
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
    let is_over = card.part(|card| card.haul.is_some());
    let class = move || format!("run {}{}", size.get(), if is_over.get() == Some(true) { " over" } else { "" });
    // Text that turns its pages is drawn again when the card changes size, so that they are counted again.
    view! {
        <div class=class node_ref=shaken>
            <Plate class="framed">
                <header>{title}{card.show(|card| card.countdown, |until| until.map(timer).once())}</header>
                {card.show(move |card| (notes(card), size.get()), |(notes, _)| note_pages(notes))}
                {field::draw(card)}
                {card.show(move |card| (card.status.clone(), card.mood, size.get()), status)}
                <div class="run-meta">
                    <span class="run-progress">{progress}</span>
                    {card.show(|card| (card.energy, card.max_energy), energy)}
                </div>
                {card.show(|card| (card.prompt.clone(), card.target.clone()), prompt)}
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

fn status((line, mood, _): &(Line, Mood, &str)) -> AnyView {
    let mood = match mood {
        Mood::Calm => "calm",
        Mood::Urgent => "urgent",
        Mood::Good => "good",
        Mood::Bad => "bad",
    };
    let line = line_view(line);
    view! { <div class="run-status" data-mood=mood><PagedText dwell_ms=|_| STATUS_MS><p>{line}</p></PagedText></div> }
        .once()
}

/// The emoji to find stands beside the command, where no wording can push it out.
fn prompt((line, target): &(Line, Option<Text>)) -> AnyView {
    let class = if target.is_some() { "run-prompt seeking" } else { "run-prompt" };
    view! { <div class=class>{target.clone().map(|target| view! { <Icon name=target /> })}<p>{line_view(line)}</p></div> }.once()
}

/// The activity and place, and then its traits and its condition.
fn notes(card: &RunCard) -> Vec<String> {
    let place = words!("overlay-run-place", activity = &card.activity, location = &card.location, skill = card.skill);
    [place.text()].into_iter().chain(card.notes.iter().map(ToString::to_string)).collect()
}

fn note_pages(notes: &[String]) -> AnyView {
    let notes = notes.iter().map(|note| view! { <p>{note.clone()}</p> }).collect_view();
    view! { <div class="run-note"><PagedText dwell_ms=|_| NOTE_MS>{notes}</PagedText></div> }.once()
}

/// Draws the seconds and a burning fuse. Neither shows while more than the countdown's length is left.
fn timer(Countdown { until, length_ms }: Countdown) -> AnyView {
    let (clock, seconds) = (live().clock, countdown(Signal::stored(until)));
    let fuse = move || [clock.sweep_style(until, length_ms)];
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
