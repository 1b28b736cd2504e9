//! Gathering runs: a card each, then the queue and the latest results.

mod card;
mod field;
mod haul;

use leptos::prelude::*;
use rampart_gathering_view::{RunCard, RunCue};
use rampart_kit::games::Widget;
use rampart_kit::games::{Cue, GameCue};
use rampart_kit::{Once, each};
use rampart_shared::Text;

use crate::live::cues::on_cue;
use crate::live::{live, select};
use crate::sound;

pub fn draw() -> AnyView {
    let ids = select(live().runs, |runs| runs.cards.iter().map(|card| card.id).collect::<Vec<_>>());
    let queue = select(live().runs, |runs| (runs.queue.clone(), runs.queue_length));
    let results = select(live().runs, |runs| {
        let lines = if runs.cards.len() <= 1 { 2 } else { 1 };
        let room = lines - usize::from(runs.queue_length > 0);
        runs.results.iter().rev().take(room).cloned().collect::<Vec<_>>()
    });
    on_cue(|cue| match cue {
        Cue::Game(GameCue::Run(RunCue::Moved)) => sound::play(Widget::Runs, "flip"),
        Cue::Game(GameCue::Run(RunCue::Found)) => sound::play(Widget::Runs, "find"),
        Cue::Game(GameCue::Run(RunCue::Hazard { .. })) => sound::play(Widget::Runs, "hazard"),
        _ => {}
    });
    let draw_card = move |id: u64| {
        let card = select(live().runs, move |runs| runs.cards.iter().find(|card| card.id == id).cloned());
        card::draw(Card(card), id, select(live().runs, move |runs| size(&runs.cards, id)).into())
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
    view! { <div class="run-line run-queue"><em>"Next"</em>{names}<b>{more}</b></div> }.once()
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
