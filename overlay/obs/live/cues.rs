//! Hands the server's cues to the widgets that listen for them.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use leptos::prelude::*;
use rampart_kit::games::{Cue, Cues};

type Listener = dyn Fn(&[Cues]);

thread_local! {
    static LISTENERS: RefCell<Vec<Weak<Listener>>> = RefCell::default();
}

/// Calls `play` once for each redraw that has cues, with a batch for each frame that it covers. It does so for as long
/// as the calling component lasts.
pub fn on_batches(play: impl Fn(&[Cues]) + 'static) {
    listen(Rc::new(play));
}

pub fn on_cue(play: impl Fn(&Cue) + 'static) {
    on_batches(move |batches| batches.iter().flat_map(|batch| &batch.list).for_each(&play));
}

fn listen(listener: Rc<Listener>) {
    LISTENERS.with_borrow_mut(|listeners| {
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.push(Rc::downgrade(&listener));
    });
    StoredValue::new_local(listener);
}

pub fn play(batches: &[Cues]) {
    if !batches.iter().all(Cues::is_empty) {
        LISTENERS.with_borrow(Vec::clone).iter().filter_map(Weak::upgrade).for_each(|listener| listener(batches));
    }
}
