//! What the streamer owes their viewers, from every game.

use leptos::prelude::*;
use rampart_kit::Icon;
use serde_json::json;

use crate::games::GAMES;
use crate::live::Live;
use crate::live::cards::{command, rows};
use crate::live::owed::Owed;
use crate::ui::{Card, Glyph, confirm, is_repeat};

/// The line that was last ticked off on this page, which then offers to undo it.
#[derive(Clone, Copy)]
struct Ticked(RwSignal<Option<u64>>);

pub fn card(live: Live) -> AnyView {
    let games = StoredValue::new(GAMES.iter().filter_map(|game| Some(game.to_perform?(live))).collect::<Vec<_>>());
    let lines = Memo::new(move |_| {
        let mut lines: Vec<_> = games.get_value().iter().flat_map(|game| game.lines.get()).collect();
        lines.sort_by_key(|line| line.rank);
        lines
    });
    let count = Memo::new(move |_| lines.read().iter().map(|line| line.times).sum::<u64>());
    let ticked = RwSignal::new(None);
    provide_context(Ticked(ticked));
    let undo = move || {
        move || {
            let mut done = games.get_value().into_iter().filter_map(|game| game.last_done.get());
            let Owed { id, what, .. } = done.find(|done| Some(done.id) == ticked.get())?;
            let put_back = move |_| command(format!("PUT /api/to-perform/{id}"), ());
            Some(view! { <button class="quiet" on:click=put_back>"Undo “"{what}"”"</button> })
        }
    };
    let note = Signal::derive(move || format!("{} to tick off", count.get()));
    view! {
        <Show when=move || { count.get() > 0 || ticked.get().is_some() }>
            <Card title="To perform" note actions=undo class="live-owed">{rows(lines, |line| line.id, row)}</Card>
        </Show>
    }
    .into_any()
}

fn row(line: Memo<Owed>) -> AnyView {
    let (Owed { id, icon, if_declined, .. }, Ticked(ticked)) = (line.get_untracked(), expect_context());
    let times = move || Some(line.read().times).filter(|times| *times > 1).map(|times| format!(" ×{times}"));
    // The next row moves up under the pointer, where a double click would tick it off too.
    let tick = move |click| {
        if !is_repeat(&click) {
            ticked.set(Some(id));
            command(format!("POST /api/to-perform/{id}"), json!({"times": line.read_untracked().times}));
        }
    };
    let label = move |verb: &'static str| move || format!("{verb} {}", line.read().what);
    let decline = if_declined.is_some().then(|| {
        let ask = move |_| {
            let Owed { what, if_declined, .. } = line.get_untracked();
            let send = move || command(format!("POST /api/to-perform/{id}/decline"), ());
            confirm(format!("Decline “{what}”?"), if_declined.unwrap_or_default(), "Decline", send);
        };
        view! { <button class="quiet" aria-label=label("Decline") on:click=ask>"Decline"</button> }
    });
    view! {
        <li>
            <Icon name=icon/>
            <div class="grow">
                <b>{move || line.get().what}{times}</b>
                <small>{move || line.get().how}" "<bdi>{move || line.get().who}</bdi></small>
            </div>
            {decline}
            <button aria-label=label("Tick off") on:click=tick><Glyph name="tick"/>"Done"</button>
        </li>
    }
    .into_any()
}
