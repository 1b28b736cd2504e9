//! The server's show clock, carried on between frames.

use leptos::prelude::*;
use rampart_kit::{Alarm, now_ms, publish};
use rampart_shared::{ShowClock, ShowTime};

use super::live;

/// Smaller differences from the server are network jitter, and not worth restarting a ring for.
const TOLERANCE_MS: i64 = 300;
/// A new reading also lets go of the timers that have left the screen.
const RENEW_MS: f64 = 60_000.0;

#[derive(Clone, Copy, Default)]
pub struct Clock(RwSignal<Reading>);

#[derive(Clone, Copy, Default)]
struct Reading {
    clock: ShowClock,
    taken_at: f64,
}

impl Reading {
    fn now(self) -> ShowTime {
        self.clock.after_ms((now_ms() - self.taken_at) as i64).now
    }
}

impl Clock {
    /// Read in a view or an effect, this runs it again when the clock is corrected, stops or starts; not as it ticks.
    pub fn ms_until(self, time: ShowTime) -> i64 {
        time.ms_since(self.0.get().now()).max(0)
    }

    pub fn is_running(self) -> bool {
        self.0.get().clock.running
    }

    /// The style of an animation that lasts `period_ms`, is over at `ends`, and stands still while this clock does.
    pub fn sweep_style(self, ends: ShowTime, period_ms: i64) -> String {
        let state = if self.is_running() { "running" } else { "paused" };
        format!("--period:{period_ms}ms;--wait:{}ms;--state:{state}", self.ms_until(ends) - period_ms)
    }

    pub fn follow(self, clock: ShowClock) {
        let own = self.0.get_untracked();
        let is_old = now_ms() - own.taken_at > RENEW_MS;
        if is_old || clock.running != own.clock.running || own.now().ms_since(clock.now).abs() > TOLERANCE_MS {
            publish(self.0, |own| *own = Reading { clock, taken_at: now_ms() });
        }
    }

    pub fn stop(self) {
        self.follow(ShowClock { now: self.0.get_untracked().now(), running: false });
    }
}

/// The whole seconds left until `ends`, rounded up. It wakes once a second, and not at all when paused or at zero.
pub fn countdown(ends: Signal<ShowTime>) -> Memo<u32> {
    let (clock, alarm, tick) = (live().clock, Alarm::default(), Trigger::new());
    Memo::new(move |_| {
        tick.track();
        let left_ms = clock.ms_until(ends.get());
        if left_ms > 0 && clock.is_running() {
            alarm.set_on_beat(((left_ms - 1) % 1000 + 1) as f64, move || tick.notify());
        }
        u32::try_from((left_ms + 999) / 1000).unwrap_or(u32::MAX)
    })
}
