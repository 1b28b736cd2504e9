//! Searching as someone types.

use leptos::prelude::*;
use rampart_kit::Throttle;

const PAUSE_MS: f64 = 250.0;

/// Hands on each change to what is `typed`, at a pace that the server can be asked at.
pub fn on_typing(typed: impl Fn() -> String + 'static, search: impl Fn(String) + 'static) {
    let pace = Throttle::new(PAUSE_MS, |held, later| *held = later, search);
    Effect::watch(typed, move |typed, _, _| pace.offer(typed.clone()), false);
}
