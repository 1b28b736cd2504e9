//! Starts animations on the beat itself, so that they end on one.
//!
//! Left to the browser, they start a frame or two after the redraw that made them. Each then ends just after a later
//! redraw, and wakes the main thread for styles, layout and layers of its own.

use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Animation, AnimationPlayState};

/// In a frame later than this, starting from the beat would skip too much.
const MOST_SKIPPED_MS: f64 = 40.0;

thread_local! {
    static REQUEST: Cell<Option<AnimationFrameRequestHandle>> = const { Cell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = document, js_name = getAnimations)]
    fn animations() -> Vec<Animation>;
}

/// Acts in the next frame, after everything else that has asked for that frame so far.
pub fn start_animations_from(beat: f64) {
    let request = request_animation_frame_with_handle(move || _ = start(beat));
    REQUEST.replace(request.ok()).into_iter().for_each(|earlier| earlier.cancel());
}

fn start(beat: f64) -> Option<()> {
    let frame = document().timeline().current_time().filter(|frame| frame - beat < MOST_SKIPPED_MS)?;
    let is_new = |animation: &Animation| {
        animation.current_time().is_some_and(|ms| ms < 1.0) && animation.play_state() == AnimationPlayState::Running
    };
    let start = frame.min(beat) - 1.0;
    animations().into_iter().filter(is_new).for_each(|animation| animation.set_start_time(Some(start)));
    Some(())
}
