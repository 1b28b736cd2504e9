//! Does all that is due on one beat in one frame, so that it is styled, laid out and painted once.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Animation, AnimationPlayState};

use crate::now_ms;

/// The clock is rounded, so a timeout may seem this early.
const MOST_EARLY_MS: f64 = 5.0;
/// In a frame later than this, starting animations from the beat would skip too much of them.
const MOST_SKIPPED_MS: f64 = 40.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Ticket(u32);

struct Job {
    ticket: Ticket,
    beat: f64,
    work: Box<dyn FnOnce()>,
}

#[derive(Default)]
struct Schedule {
    jobs: Vec<Job>,
    issued: u32,
}

thread_local! {
    static SCHEDULE: RefCell<Schedule> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = document, js_name = getAnimations)]
    fn animations() -> Vec<Animation>;
}

/// `beat` is a time on the page's clock. Its jobs share a timeout, since a frame could come between two of them.
pub fn schedule(beat: f64, work: Box<dyn FnOnce()>) -> Ticket {
    let wait_ms = (beat - now_ms()).ceil();
    // The timeout of a beat that has come may be spent.
    if wait_ms < MOST_EARLY_MS || due(beat).is_empty() {
        set_timeout(move || arrive(beat), Duration::from_millis(wait_ms as u64));
    }
    SCHEDULE.with_borrow_mut(|schedule| {
        schedule.issued = schedule.issued.wrapping_add(1);
        let ticket = Ticket(schedule.issued);
        schedule.jobs.push(Job { ticket, beat, work });
        ticket
    })
}

impl Ticket {
    /// Takes its job off the schedule.
    pub fn withdraw(self) -> Option<Box<dyn FnOnce()>> {
        SCHEDULE.with_borrow_mut(|Schedule { jobs, .. }| {
            jobs.iter().position(|job| job.ticket == self).map(|place| jobs.remove(place).work)
        })
    }
}

fn due(beat: f64) -> Vec<Ticket> {
    SCHEDULE.with_borrow(|schedule| schedule.jobs.iter().filter(|job| job.beat == beat).map(|job| job.ticket).collect())
}

fn arrive(beat: f64) {
    let work = move || due(beat).into_iter().filter_map(Ticket::withdraw).for_each(|work| work());
    // A hidden page has no frames.
    if document().hidden() {
        work();
    } else if !due(beat).is_empty() {
        request_animation_frame(work);
        request_animation_frame(move || _ = start_animations(beat));
    }
}

/// Left to the browser, animations would start a frame or two from now. Each would then end just after a later beat, and
/// wake the main thread for styles, layout and layers of its own.
fn start_animations(beat: f64) -> Option<()> {
    let frame = document().timeline().current_time().filter(|frame| frame - beat < MOST_SKIPPED_MS)?;
    let is_new = |animation: &Animation| {
        animation.current_time().is_some_and(|ms| ms < 1.0) && animation.play_state() == AnimationPlayState::Running
    };
    let start = frame.min(beat) - 1.0;
    animations().into_iter().filter(is_new).for_each(|animation| animation.set_start_time(Some(start)));
    Some(())
}
