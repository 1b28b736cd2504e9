//! The server's state as signals.

mod any_cue;
pub mod clock;
mod connection;
pub mod cues;
mod inbox;
mod listeners;
mod redraw;
mod visibility;

use std::cell::Cell;

use leptos::prelude::*;
use rampart_shared::Seq;
use rampart_shared::view::ShowView;
use rampart_shared::view::look::{Layout, Look};

use self::clock::Clock;
pub use self::connection::connect;
pub use self::inbox::{Inbox, report_unknown};
pub use self::listeners::Listeners;
pub use self::visibility::Airing;

/// What every widget may read. A section that belongs to one widget or game is handed to it when it is registered.
#[derive(Clone, Copy)]
pub struct Live {
    pub clock: Clock,
    pub visible: Signal<bool>,
    pub airing: Signal<Airing>,
    /// Every event up to this one is on screen. `None` before the first snapshot, and in a long outage.
    pub seq: RwSignal<Option<Seq>>,
    pub connected: RwSignal<bool>,
    pub show: RwSignal<ShowView>,
    pub look: RwSignal<Look>,
    /// One widget fills this source. It is then drawn in full, whatever the layout.
    pub is_solo: RwSignal<bool>,
    /// Every widget is drawn afresh when this changes.
    pub is_compact: Memo<bool>,
}

thread_local! {
    static LIVE: Cell<Option<Live>> = const { Cell::new(None) };
}

pub fn live() -> Live {
    LIVE.get().expect("the page starts this before it draws anything")
}

/// Follows a part of a section, and notifies only when that part changes: `select(live().show, |show| show.phase)`.
pub fn select<Section: Send + Sync + 'static, T: PartialEq + Send + Sync + 'static>(
    section: RwSignal<Section>,
    part: impl Fn(&Section) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| part(&section.read()))
}

impl Live {
    pub fn start() {
        let (look, is_solo) = (RwSignal::<Look>::default(), RwSignal::new(false));
        LIVE.set(Some(Live {
            clock: Clock::default(),
            visible: visibility::watch(),
            airing: visibility::watch_airing(),
            seq: RwSignal::default(),
            connected: RwSignal::new(false),
            show: RwSignal::default(),
            look,
            is_solo,
            is_compact: select(look, move |look| look.layout == Layout::Compact && !is_solo.get()),
        }));
    }
}
