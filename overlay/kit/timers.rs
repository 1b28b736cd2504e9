//! Timers that end with the component that made them.

use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::beat::{self, Ticket};

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on the page's monotonic clock.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn now_ms() -> f64;
}

pub const BEAT_MS: f64 = 500.0;

/// A single timeout: setting it again replaces what was pending.
#[derive(Clone, Copy)]
pub struct Alarm(StoredValue<Option<Pending>>);

type Callback = Box<dyn FnOnce()>;

enum Pending {
    Timeout(TimeoutHandle),
    Beat(Ticket),
}

impl Default for Alarm {
    fn default() -> Alarm {
        let alarm = Alarm(StoredValue::new(None));
        on_cleanup(move || alarm.cancel());
        alarm
    }
}

impl Alarm {
    pub fn set(self, ms: f64, ring: impl FnOnce() + 'static) {
        self.await_timeout(ms, Box::new(ring));
    }

    /// Use this for whatever changes the page and may be up to half a second late.
    pub fn set_on_beat(self, ms: f64, ring: impl FnOnce() + 'static) {
        self.set_on_multiple(ms, BEAT_MS, ring);
    }

    /// Waits `ms`, then for a multiple of `beat_ms` on the page's clock, then for a frame.
    pub fn set_on_multiple(self, ms: f64, beat_ms: f64, ring: impl FnOnce() + 'static) {
        self.cancel();
        let (beat, ring): (f64, Callback) = (((now_ms() + ms) / beat_ms).ceil() * beat_ms, Box::new(ring));
        self.0.set_value(Some(Pending::Beat(beat::schedule(beat, Box::new(move || self.ring(ring))))));
    }

    fn await_timeout(self, ms: f64, ring: Callback) {
        self.cancel();
        let timeout = set_timeout_with_handle(move || self.ring(ring), Duration::from_millis(ms.ceil() as u64));
        self.0.set_value(timeout.ok().map(Pending::Timeout));
    }

    fn ring(self, ring: Callback) {
        if self.0.try_update_value(Option::take).is_some() {
            ring();
        }
    }

    pub fn is_set(self) -> bool {
        self.0.try_with_value(Option::is_some).unwrap_or(false)
    }

    pub fn cancel(self) {
        match self.0.try_update_value(Option::take).flatten() {
            Some(Pending::Timeout(timeout)) => timeout.clear(),
            Some(Pending::Beat(ticket)) => drop(ticket.withdraw()),
            None => {}
        }
    }
}

/// Hands on a value at once, and merges whatever follows into one value for each pause. Pauses end on the beat, so
/// the first may be shorter or longer by half.
pub struct Throttle<T> {
    pause_ms: f64,
    pause: Alarm,
    held: StoredValue<Option<T>, LocalStorage>,
    merge: fn(&mut T, T),
    act: StoredValue<Rc<dyn Fn(T)>, LocalStorage>,
}

impl<T> Clone for Throttle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Throttle<T> {}

impl<T: 'static> Throttle<T> {
    pub fn new(pause_ms: f64, merge: fn(&mut T, T), act: impl Fn(T) + 'static) -> Self {
        let act = StoredValue::new_local(Rc::new(act) as Rc<dyn Fn(T)>);
        Throttle { pause_ms, pause: Alarm::default(), held: StoredValue::new_local(None), merge, act }
    }

    pub fn offer(self, value: T) {
        self.held.update_value(|held| match held {
            Some(held) => (self.merge)(held, value),
            None => *held = Some(value),
        });
        if !self.is_pausing() {
            self.release();
        }
    }

    /// Whether a value offered now would have to wait.
    pub fn is_pausing(self) -> bool {
        self.pause.is_set()
    }

    fn release(self) {
        if let Some(value) = self.held.try_update_value(Option::take).flatten() {
            self.pause.set_on_multiple(self.pause_ms / 2.0, self.pause_ms, move || self.release());
            self.act.get_value()(value);
        }
    }
}
