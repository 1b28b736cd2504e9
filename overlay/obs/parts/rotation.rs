use leptos::prelude::*;
use rampart_kit::Alarm;

use crate::live::live;

/// Whose turn it is, among things that share a place. The count goes up each `dwell_ms` while people are playing. In a
/// quiet room it rests at 0, so that the page draws nothing; play then carries on from where it left off.
pub fn rotation(dwell_ms: Signal<f64>) -> ReadSignal<usize> {
    let (shown, set_shown) = signal(0);
    let rotation = Rotation {
        dwell_ms,
        set_shown,
        turns: StoredValue::new(0),
        saw_play: StoredValue::new(false),
        alarm: Alarm::default(),
    };
    let seq = live().seq;
    Effect::watch(move || seq.get(), move |seq, before, _| (before != Some(seq)).then(|| rotation.note_play()), false);
    shown
}

#[derive(Clone, Copy)]
struct Rotation {
    dwell_ms: Signal<f64>,
    set_shown: WriteSignal<usize>,
    turns: StoredValue<usize>,
    saw_play: StoredValue<bool>,
    alarm: Alarm,
}

impl Rotation {
    fn note_play(self) {
        self.saw_play.set_value(true);
        if !self.alarm.is_set() {
            self.dwell();
        }
    }

    fn dwell(self) {
        self.alarm.set_on_beat(self.dwell_ms.get_untracked(), move || self.turn());
    }

    fn turn(self) {
        if !self.saw_play.get_value() {
            return self.set_shown.set(0);
        }
        self.saw_play.set_value(false);
        self.turns.update_value(|turns| *turns += 1);
        self.set_shown.set(self.turns.get_value());
        self.dwell();
    }
}
