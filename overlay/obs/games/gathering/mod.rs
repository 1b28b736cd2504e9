//! Gathering runs: a card each, then the queue and the latest results.

mod card;
mod field;
mod haul;

use leptos::prelude::*;
use rampart_gathering_view::{RunCard, RunCue, RunsView};
use rampart_kit::{Once, each};
use rampart_shared::Text;

use crate::cover::Rank;
use crate::live::cues::GameCues;
use crate::live::{live, select};
use crate::registry::Registry;
use crate::sound;
use crate::words::words;

const WIDGET: &str = "runs";

pub fn register(registry: &mut Registry) {
    let (runs, cues) = (registry.section("runs"), registry.cues("run"));
    registry.widget(WIDGET, Rank::Essential(2), move || draw(runs, cues));
}

fn draw(runs: RwSignal<RunsView>, cues: GameCues<RunCue>) -> AnyView {
    let ids = select(runs, |runs| runs.cards.iter().map(|card| card.id).collect::<Vec<_>>());
    let queue = select(runs, |runs| (runs.queue.clone(), runs.queue_length));
    let results = select(runs, |runs| {
        let lines = if runs.cards.len() <= 1 { 2 } else { 1 };
        let room = if live().is_compact.get() { 0 } else { lines - usize::from(runs.queue_length > 0) };
        runs.results.iter().rev().take(room).cloned().collect::<Vec<_>>()
    });
    cues.on(|cue| match cue {
        RunCue::Moved => sound::play(WIDGET, "flip"),
        RunCue::Found => sound::play(WIDGET, "find"),
        RunCue::Hazard { .. } => sound::play(WIDGET, "hazard"),
    });
    let draw_card = move |id: u64| {
        let card = select(runs, move |runs| runs.cards.iter().find(|card| card.id == id).cloned());
        card::draw(Card(card), id, select(runs, move |runs| size(&runs.cards, id)).into(), cues)
    };
    view! {
        <div class="runs">
            {each(move || ids.get(), |id| *id, draw_card)}
            {move || queue.with(|(names, length)| (*length > 0).then(|| queue_line(names, *length)))}
            {each(move || results.get(), |result| (result.id, result.player.clone()), haul::result_line)}
        </div>
    }
    .once()
}

/// The oldest run is featured for as long as the column has room for that.
fn size(cards: &[RunCard], id: u64) -> &'static str {
    match cards {
        [_] if live().is_compact.get() => "compact",
        _ if live().is_compact.get() => "compact narrow low",
        [_] => "featured",
        [first, _] if first.id == id => "featured tight",
        [_, _] | [_, _, _] => "compact",
        [_, _, _, _] => "compact narrow",
        _ => "compact narrow low",
    }
}

fn queue_line(names: &[Text], length: usize) -> AnyView {
    let more = (length > names.len()).then(|| format!("+{}", length - names.len()));
    let names = names.iter().map(|name| view! { <bdi class="name">{name.to_string()}</bdi> }).collect_view();
    let next = words!("overlay-run-queue").text();
    view! { <div class="run-line run-queue"><em>{next}</em>{names}<b>{more}</b></div> }.once()
}

/// One card, whose parts are drawn again only when they change.
#[derive(Clone, Copy)]
struct Card(Memo<Option<RunCard>>);

impl Card {
    fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&RunCard) -> T + Send + Sync + 'static,
    ) -> Memo<Option<T>> {
        Memo::new(move |_| self.0.with(|card| card.as_ref().map(&part)))
    }

    /// Makes new elements at each change, so that their animations start again.
    fn show<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&RunCard) -> T + Send + Sync + 'static,
        draw: impl Fn(&T) -> AnyView + Clone + Send + Sync + 'static,
    ) -> AnyView {
        let part = self.part(part);
        let changes = Memo::new(move |earlier: Option<&u32>| {
            part.track();
            earlier.map_or(0, |count| count.wrapping_add(1))
        });
        let drawn = move |_| part.with_untracked(|part| part.as_ref().map(&draw));
        each(move || [changes.get()], |count| *count, drawn)
    }
}
