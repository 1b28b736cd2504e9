//! The counts beside pages in the menu.

use leptos::prelude::*;
use rampart_shared::panel::connections::{Report, State};
use rampart_shared::text::grouped;

use crate::live::Live;

pub fn duels(live: Live) -> AnyView {
    badge(live.select(|room| room.games.duels.total), "badge", "in progress")
}

pub fn runs(live: Live) -> AnyView {
    badge(live.select(|room| room.games.runs.total), "badge", "in progress")
}

pub fn connections(live: Live) -> AnyView {
    let is_troubled = |it: &&Report| !it.health.is_sound() && it.health.state != State::Disabled;
    let count = Memo::new(move |_| live.connections.read().iter().flatten().filter(is_troubled).count());
    badge(count, "badge warning", "in trouble")
}

fn badge(count: Memo<usize>, class: &'static str, meaning: &'static str) -> AnyView {
    view! {
        <span class=class title=meaning hidden=move || count.get() == 0>
            {move || grouped(count.get() as u64)}<span class="visually-hidden">" "{meaning}</span>
        </span>
    }
    .into_any()
}
