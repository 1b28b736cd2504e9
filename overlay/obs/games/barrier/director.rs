//! Stands between the server and the barriers, and holds back what would cut a moment short.

use leptos::prelude::*;
use rampart_barrier_view::BarrierCue;
use rampart_barrier_view::moments::{Battle, Moments};
use rampart_kit::{Alarm, publish};

use crate::live::Listeners;
use crate::live::cues::{GameCues, on_batches, on_wipe};
use crate::registry::Registry;

/// A moment that starts just after a beat still ends on one.
const LATENESS_MS: f64 = 100.0;

#[derive(Clone, Copy)]
pub struct Director {
    /// The battle as it is drawn, which trails the server's while moments are playing.
    pub shown: RwSignal<Battle>,
    latest: Memo<Battle>,
    moments: StoredValue<Moments>,
    moment_ends: Alarm,
    listeners: StoredValue<Listeners<Vec<BarrierCue>>, LocalStorage>,
}

impl Director {
    pub fn new(registry: &mut Registry, cues: GameCues<BarrierCue>) -> Director {
        let goals = registry.section("barriers");
        let citadel = registry.section("citadel");
        let (crown, left) = (registry.section("crown"), registry.section("left"));
        let latest = Memo::new(move |_| Battle::new(goals.get(), citadel.get(), crown.get(), left.get()));
        let (shown, moments, moment_ends, listeners) = Default::default();
        let director = Director { shown, latest, moments, moment_ends, listeners };

        // A redraw plays its cues before any effect runs, so a moment has begun by the time this sees its outcome.
        Effect::new(move || {
            let latest = latest.get();
            if !director.is_busy() {
                director.moments.write_value().shown = latest;
                director.draw();
            }
        });
        on_batches(move |batches| {
            let of_barriers = |batch| cues.among(batch).filter(|cue| cue.goal().is_some()).cloned().collect();
            director.receive(batches.iter().map(of_barriers).collect());
        });
        on_wipe(move || {
            if director.is_busy() {
                director.moments.write_value().forget_names(&latest.read_untracked());
                director.draw();
            }
        });
        director
    }

    /// Calls `play` with the cues that are due, a batch for each frame, for as long as the calling component lasts.
    pub fn on_batches(self, play: impl Fn(&[Vec<BarrierCue>]) + 'static) {
        self.listeners.get_value().add(play);
    }

    pub fn is_busy(self) -> bool {
        self.moment_ends.is_set()
    }

    fn receive(self, batches: Vec<Vec<BarrierCue>>) {
        if !self.is_busy() && batches.iter().flatten().all(|cue| cue.moment_ms().is_none()) {
            return self.play(&batches);
        }
        batches.into_iter().flatten().for_each(|cue| self.moments.write_value().push(cue));
        if !self.is_busy() {
            self.advance();
        }
    }

    fn advance(self) {
        let (cues, length_ms) = self.moments.write_value().advance(&self.latest.read_untracked());
        if let Some(length_ms) = length_ms {
            self.moment_ends.set_on_beat(f64::from(length_ms) - LATENESS_MS, move || self.advance());
        }
        self.draw();
        self.play(&[cues]);
    }

    fn draw(self) {
        publish(self.shown, |shown| *shown = self.moments.read_value().shown.clone());
    }

    fn play(self, batches: &[Vec<BarrierCue>]) {
        self.listeners.get_value().tell(batches);
    }
}
