//! Who is signed in.

use leptos::prelude::*;
use leptos::task::spawn_local;
use rampart_shared::Role;
use rampart_shared::panel::team::Me;

use crate::api;

#[derive(Clone, PartialEq)]
pub enum Standing {
    Unknown,
    /// With the reason, if it is not simply that nobody has signed in.
    Out(Option<String>),
    In(Me),
}

thread_local! {
    static STANDING: ArcRwSignal<Standing> = ArcRwSignal::new(Standing::Unknown);
}

pub fn standing() -> Standing {
    STANDING.with(Get::get)
}

pub fn set(standing: Standing) {
    STANDING.with(|current| current.maybe_update(|current| std::mem::replace(current, standing) != *current));
}

/// Whether whoever is signed in has this role. The whole panel is drawn afresh when their role changes.
pub fn has_role(role: Role) -> bool {
    matches!(untrack(standing), Standing::In(me) if me.role >= role)
}

pub fn start() {
    refresh();
    // A role can change while the tab is in the background.
    window_event_listener(leptos::ev::focus, |_| refresh());
}

/// Asks the server again. Call it when a socket is lost, since revoking and demoting close sockets.
pub fn refresh() {
    spawn_local(async {
        match api::get("/api/session").await {
            Ok(me) => set(Standing::In(me)),
            Err(error) if untrack(standing) == Standing::Unknown => {
                set(Standing::Out((error.status != 401).then_some(error.error)));
            }
            Err(_) => {}
        }
    });
}

/// The server no longer knows this session.
pub fn expire() {
    if matches!(untrack(standing), Standing::In(_)) {
        set(Standing::Out(Some("you have been signed out".into())));
    }
}
