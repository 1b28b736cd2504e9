//! Hearing that someone on the team has changed something.

use leptos::prelude::*;
use rampart_kit::Throttle;
use rampart_shared::panel::live::Topic;

use super::Live;

const PAUSE_MS: f64 = 1000.0;

impl Live {
    /// Calls `refresh` soon after each action in the room by a person or a token, and when the window is returned to.
    pub fn on_change(self, refresh: impl Fn() + 'static) {
        let pace = Throttle::new(PAUSE_MS, |(), ()| {}, move |()| refresh());
        let latest = Memo::new(move |_| self.events.read().iter().find(|it| it.topic == Topic::Staff).map(|it| it.seq));
        Effect::watch(move || (latest.get(), self.erasure.get()), move |_, _, _| pace.offer(()), false);
        let on_return = window_event_listener(leptos::ev::focus, move |_| pace.offer(()));
        on_cleanup(move || on_return.remove());
    }
}
