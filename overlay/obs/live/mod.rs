//! The server's state as signals.

pub mod clock;
pub mod cues;
mod redraw;
mod visibility;

use std::cell::Cell;

use js_sys::JsString;
use leptos::prelude::*;
use rampart_barrier_view::{BarrierView, BoostsView};
use rampart_duel_view::DuelsView;
use rampart_gathering_view::RunsView;
use rampart_kit::games::{Cue, Cues};
use rampart_kit::{Alarm, Socket, SocketEvent, reload_if_upgraded};
use rampart_shared::view::ShowView;
use rampart_shared::view::board::BoardsView;
use rampart_shared::view::look::Look;
use rampart_shared::{Line, Seq, ShowClock};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use self::clock::Clock;
use self::redraw::Redraw;

/// The last picture stays up through a restart. After this long, it would invite tips that nothing answers.
const OUTAGE_MS: f64 = 30_000.0;

#[derive(Clone, Copy)]
pub struct Live {
    pub clock: Clock,
    pub visible: Signal<bool>,
    /// Every event up to this one is on screen. `None` before the first snapshot, and in a long outage.
    pub seq: RwSignal<Option<Seq>>,
    pub connected: RwSignal<bool>,
    // The rest are the sections of the view, which widgets read with `select`.
    pub show: RwSignal<ShowView>,
    pub look: RwSignal<Look>,
    pub hints: RwSignal<Vec<Line>>,
    pub barriers: RwSignal<Vec<BarrierView>>,
    pub boosts: RwSignal<BoostsView>,
    pub leaderboard: RwSignal<BoardsView>,
    pub duels: RwSignal<DuelsView>,
    pub runs: RwSignal<RunsView>,
}

thread_local! {
    static LIVE: Cell<Option<Live>> = const { Cell::new(None) };
}

pub fn live() -> Live {
    LIVE.get().expect("the stage connects before it draws anything")
}

/// A part of a section, which notifies only when that part changes: `select(live().duels, |duels| duels.more)`.
pub fn select<Section: Send + Sync + 'static, T: PartialEq + Send + Sync + 'static>(
    section: RwSignal<Section>,
    part: impl Fn(&Section) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| part(&section.read()))
}

impl Live {
    pub fn connect(key: &str) -> Live {
        let live = Live {
            clock: Clock::default(),
            visible: visibility::watch(),
            seq: RwSignal::default(),
            connected: RwSignal::new(false),
            show: RwSignal::default(),
            look: RwSignal::default(),
            hints: RwSignal::default(),
            barriers: RwSignal::default(),
            boosts: RwSignal::default(),
            leaderboard: RwSignal::default(),
            duels: RwSignal::default(),
            runs: RwSignal::default(),
        };
        LIVE.set(Some(live));
        let (redraw, outage) = (Redraw::default(), Alarm::default());
        let path = format!("/ws/overlay?key={}", String::from(js_sys::encode_uri_component(key)));
        Socket::open(&path, move |socket, event| match event {
            SocketEvent::Message(text) => {
                outage.cancel();
                if let Some(hold_ms) = live.receive(&text, redraw) {
                    socket.send(&hold_ms.to_string());
                }
            }
            SocketEvent::Lost if live.connected.get_untracked() => {
                live.connected.set(false);
                live.clock.stop();
                outage.set(OUTAGE_MS, move || live.seq.set(None));
            }
            SocketEvent::Lost => {}
        });
        live
    }

    /// Returns how long the server should hold further news, if this was any.
    fn receive(self, text: &JsString, redraw: Redraw) -> Option<u32> {
        let frame = parse_json(text).ok()?;
        let field = |name: &str| js_sys::Reflect::get(&frame, &name.into()).ok();
        // The build is read on its own, since an upgrade may have changed everything else.
        let (build, sections) = (field("build")?.as_string(), field("view")?);
        if build.as_deref().is_some_and(reload_if_upgraded) {
            return None;
        }
        let News { seq, clock, mut cues } = serde_wasm_bindgen::from_value(frame).ok()?;
        if build.is_some() {
            self.connected.set(true);
            // A name may have been hidden in what this page missed.
            cues.push(Cue::Wipe);
        }
        self.clock.follow(clock);
        Some(redraw.offer(seq, sections.unchecked_ref(), cues))
    }
}

#[wasm_bindgen]
extern "C" {
    /// The one in `js_sys` would copy every frame into WASM and out again.
    #[wasm_bindgen(catch, js_namespace = JSON, js_name = parse)]
    fn parse_json(text: &JsString) -> Result<JsValue, JsValue>;
}

/// Either kind of [`Frame`](rampart_shared::Frame) that has news: a snapshot reads as a change to every section.
/// Reading them as one, from the browser's own parser, keeps a great deal of code out of the bundle.
#[derive(Deserialize)]
struct News {
    seq: Seq,
    clock: ShowClock,
    #[serde(default)]
    cues: Cues,
}
