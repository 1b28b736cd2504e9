//! Brings the page up to date at a pace that leaves the PC to the game.
//!
//! News is drawn at once in a quiet room. After that the server holds it until just before the next step of the beat.
//! Nearly all that a redraw costs is the same however much it changes, so the steps are as far apart as they can be.

use js_sys::Object;
use leptos::prelude::*;
use rampart_kit::{Alarm, BEAT_MS, now_ms};
use rampart_shared::{Seq, is_urgent};

use super::cues::{self, Cue, Cues};
use super::inbox::{Inbox, LOOK, SHOW, read, replace, take};
use super::live;

/// With the lead, this keeps news under a quarter of a second old.
const STEP_MS: f64 = BEAT_MS / 3.0;
/// The news needs this long to arrive and be read before the browser is busy drawing.
const LEAD_MS: f64 = 50.0;
/// A page that is kept from drawing merges its oldest batches past this many.
const MOST_BATCHES: usize = 8;

#[derive(Default)]
struct Backlog {
    /// The latest of each section that has changed, as the browser parsed it. One that is replaced is never even read.
    sections: Object,
    /// Each frame brings one batch of cues.
    batches: Vec<Cues>,
    seq: Seq,
    /// The server is holding news for this step.
    awaited_step: f64,
}

#[derive(Clone, Copy)]
pub struct Redraw {
    pub inbox: StoredValue<Inbox, LocalStorage>,
    backlog: StoredValue<Backlog, LocalStorage>,
    alarm: Alarm,
}

impl Redraw {
    pub fn new(inbox: Inbox) -> Redraw {
        Redraw { inbox: StoredValue::new_local(inbox), backlog: StoredValue::default(), alarm: Alarm::default() }
    }

    /// Returns how many milliseconds the server should hold further news.
    pub fn offer(self, seq: Seq, sections: &Object, mut cues: Cues) -> u32 {
        let (live, now) = (live(), now_ms());
        let changed = self.backlog.with_value(|backlog| Object::assign(&backlog.sections, sections));
        let show = take(&changed, SHOW).and_then(|show| read(SHOW, show));
        let look = take(&changed, LOOK).and_then(|look| read(LOOK, look));
        let is_urgent = is_urgent(show.as_ref(), look.as_ref(), &cues);
        replace(live.show, show);
        replace(live.look, look);
        // What happens off screen is not saved up for the next scene change.
        if !live.visible.get_untracked() || live.show.read_untracked().blank {
            cues.list.retain(|cue| *cue == Cue::Wipe);
            cues.more_feed = 0;
        }

        let next_step = (((now + LEAD_MS) / STEP_MS).floor() + 1.0) * STEP_MS;
        let mut was_quiet = false;
        self.backlog.update_value(|backlog| {
            backlog.seq = seq;
            was_quiet = now > std::mem::replace(&mut backlog.awaited_step, next_step) + LEAD_MS;
            backlog.batches.push(cues);
            if backlog.batches.len() > MOST_BATCHES {
                let mut oldest = Cues::default();
                backlog.batches.drain(..2).for_each(|batch| oldest.append(batch));
                backlog.batches.insert(0, oldest);
            }
        });
        if is_urgent || was_quiet {
            self.draw();
        } else if !self.alarm.is_set() {
            self.alarm.set_on_multiple(0.0, STEP_MS, move || self.draw());
        }
        (next_step - LEAD_MS - now).ceil() as u32
    }

    fn draw(self) {
        let live = live();
        self.alarm.cancel();
        let changed = self.backlog.with_value(|backlog| backlog.sections.clone());
        self.inbox.with_value(|inbox| inbox.show_sections(&changed));
        let batches = self.backlog.try_update_value(|backlog| std::mem::take(&mut backlog.batches));
        cues::play(&batches.unwrap_or_default());
        live.seq.set(Some(self.backlog.with_value(|backlog| backlog.seq)));
    }
}
