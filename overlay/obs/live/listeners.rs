use std::cell::RefCell;
use std::rc::{Rc, Weak};

use leptos::prelude::*;

type Listener<T> = dyn Fn(&[T]);

/// Those who are told of each run of batches. A clone is the same list.
#[derive(Clone, Default)]
pub struct Listeners<T>(Rc<RefCell<Vec<Weak<Listener<T>>>>>);

impl<T: 'static> Listeners<T> {
    /// It listens for as long as the calling component lasts.
    pub fn add(&self, listener: impl Fn(&[T]) + 'static) {
        let listener: Rc<Listener<T>> = Rc::new(listener);
        let mut all = self.0.borrow_mut();
        all.retain(|other| other.strong_count() > 0);
        all.push(Rc::downgrade(&listener));
        StoredValue::new_local(listener);
    }

    pub fn tell(&self, batches: &[T]) {
        // A listener may add another.
        let all = self.0.borrow().to_vec();
        all.iter().filter_map(Weak::upgrade).for_each(|listener| listener(batches));
    }
}
