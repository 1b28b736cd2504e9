//! Who is signed in.

use leptos::prelude::*;
use leptos::task::spawn_local;
use rampart_shared::Role;
use rampart_shared::panel::team::Me;

use crate::api;

#[derive(Clone, PartialEq)]
pub enum Session {
    Unknown,
    /// It holds the reason, unless that is simply that nobody has signed in.
    SignedOut(Option<String>),
    SignedIn(Me),
}

thread_local! {
    static SESSION: ArcRwSignal<Session> = ArcRwSignal::new(Session::Unknown);
}

pub fn current() -> Session {
    SESSION.with(Get::get)
}

pub fn set(session: Session) {
    SESSION.with(|current| current.maybe_update(|current| std::mem::replace(current, session) != *current));
}

/// Whether whoever is signed in has this role. The whole panel is drawn afresh when their role changes.
pub fn has_role(role: Role) -> bool {
    matches!(untrack(current), Session::SignedIn(me) if me.role >= role)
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
            Ok(me) => set(Session::SignedIn(me)),
            Err(error) if untrack(current) == Session::Unknown => {
                set(Session::SignedOut((error.status != 401).then_some(error.error)));
            }
            Err(_) => {}
        }
    });
}

/// The server no longer knows this session.
pub fn expire() {
    if matches!(untrack(current), Session::SignedIn(_)) {
        set(Session::SignedOut(Some("you have been signed out".into())));
    }
}
