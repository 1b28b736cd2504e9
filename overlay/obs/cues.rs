//! Hands the server's cues to the widgets that listen for them.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use leptos::prelude::*;
use rampart_shared::{Cue, Cues};

type Listener = dyn Fn(&Cues);

thread_local! {
    static LISTENERS: RefCell<Vec<Weak<Listener>>> = RefCell::default();
}

/// Calls `play` with each batch of cues, for as long as the calling component lasts.
pub fn on_cues(play: impl Fn(&Cues) + 'static) {
    listen(Rc::new(play));
}

pub fn on_cue(play: impl Fn(&Cue) + 'static) {
    on_cues(move |cues| cues.list.iter().for_each(&play));
}

fn listen(listener: Rc<Listener>) {
    LISTENERS.with_borrow_mut(|listeners| {
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.push(Rc::downgrade(&listener));
    });
    StoredValue::new_local(listener);
}

pub fn play(cues: &Cues) {
    if !cues.is_empty() {
        LISTENERS.with_borrow(Vec::clone).iter().filter_map(Weak::upgrade).for_each(|listener| listener(cues));
    }
}
