//! Brings the page up to date at a pace that leaves the PC to the game.
//!
//! News gathers in a backlog, where a section that is replaced while it waits is never even read. Nearly all that a
//! redraw costs is the same however much it changes, so a flood is drawn on a beat, with everything else that is due.

use js_sys::{Object, Reflect};
use leptos::prelude::*;
use rampart_overlay::Throttle;
use rampart_shared::view::barrier::BarrierCue;
use rampart_shared::{Cue, Cues, Seq};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::cues;
use crate::kit::publish;
use crate::live::live;

/// News is drawn at once, and then no more often than this. A barrier's hits in one redraw are one combo.
const REDRAW_MS: f64 = 250.0;
/// More events than this between two redraws are a flood, in which health and scores skip every other one.
const FLOOD: Seq = 10;

#[derive(Default)]
struct Backlog {
    /// The latest of each section that has changed, as the browser parsed it.
    sections: Object,
    /// Hits, and the games in which someone is waiting to move.
    action: Cues,
    /// The cues that go with a change of health or boosts.
    outcomes: Cues,
    seq: Seq,
}

#[derive(Clone, Copy, Default)]
struct Page(StoredValue<Backlog, LocalStorage>);

#[derive(Clone, Copy)]
pub struct Redraw {
    page: Page,
    /// Counts events.
    pace: Throttle<Seq>,
}

impl Redraw {
    pub fn new() -> Redraw {
        let page = Page::default();
        let flood_pace = Throttle::new(2.0 * REDRAW_MS, |(), ()| (), move |()| page.draw_all());
        let draw = move |events| {
            if events > FLOOD {
                page.draw_action();
                flood_pace.offer(());
            } else {
                page.draw_all();
            }
        };
        Redraw { page, pace: Throttle::new(REDRAW_MS, |events, more| *events += more, draw) }
    }

    pub fn offer(self, seq: Seq, sections: &Object, Cues { mut list, mut more_feed }: Cues) {
        let (page, live) = (self.page, live());
        // A snapshot, a moderator's change and a hidden name do not wait.
        let mut is_urgent = list.contains(&Cue::Wipe);
        page.0.with_value(|backlog| Object::assign(&backlog.sections, sections));
        is_urgent |= page.apply("show", live.show) | page.apply("look", live.look);
        // What happens off screen is not saved up for the next scene change.
        if !live.visible.get_untracked() || live.show.read_untracked().blank {
            list.retain(|cue| *cue == Cue::Wipe);
            more_feed = 0;
        }

        // The widgets that show text have a pace of their own.
        let (mut text, mut events) = (Cues { list: Vec::new(), more_feed }, 0);
        page.0.update_value(|backlog| {
            events = seq.saturating_sub(std::mem::replace(&mut backlog.seq, seq));
            for cue in list {
                match cue {
                    Cue::Feed(_) | Cue::Reply { .. } | Cue::Refusal(_) | Cue::Wipe => text.list.push(cue),
                    Cue::Barrier(BarrierCue::Hit { .. }) | Cue::Duel(_) | Cue::Run(_) => backlog.action.push(cue),
                    Cue::Barrier(_) => backlog.outcomes.push(cue),
                }
            }
        });
        if is_urgent {
            page.draw_all();
        } else {
            self.pace.offer(events);
        }
        cues::play(&text);
    }
}

impl Page {
    fn draw_action(self) {
        self.apply("duels", live().duels);
        self.apply("runs", live().runs);
        self.play(|backlog| &mut backlog.action);
    }

    fn draw_all(self) {
        let live = live();
        self.apply("hints", live.hints);
        self.apply("barriers", live.barriers);
        self.apply("boosts", live.boosts);
        self.apply("leaderboard", live.leaderboard);
        self.draw_action();
        self.play(|backlog| &mut backlog.outcomes);
        live.seq.set(Some(self.0.with_value(|backlog| backlog.seq)));
    }

    fn play(self, due: fn(&mut Backlog) -> &mut Cues) {
        self.0.try_update_value(|backlog| std::mem::take(due(backlog))).iter().for_each(cues::play);
    }

    /// Says whether the section had changed.
    fn apply<T: DeserializeOwned + Send + Sync + 'static>(self, name: &str, section: RwSignal<T>) -> bool {
        let latest = self.take_section(name).and_then(|latest| serde_wasm_bindgen::from_value(latest).ok());
        latest.map(|latest| publish(section, |shown| *shown = latest)).is_some()
    }

    fn take_section(self, name: &str) -> Option<JsValue> {
        let (sections, name) = (self.0.with_value(|backlog| backlog.sections.clone()), name.into());
        let latest = Reflect::get(&sections, &name).ok().filter(JsValue::is_object)?;
        Reflect::set(&sections, &name, &JsValue::NULL).ok().map(|_| latest)
    }
}
