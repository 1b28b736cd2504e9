//! Telling someone what a higher role could do in the place where they are looking for it.

use leptos::prelude::*;
use rampart_shared::Role;

use crate::api::session;

/// Draws the controls for whoever has `role`. Anyone else reads who can do `deed`, such as `add or remove points`.
pub fn for_role(role: Role, deed: &str, controls: impl FnOnce() -> AnyView) -> AnyView {
    if session::has_role(role) {
        return controls();
    }
    view! { <small class="help">{only(role, deed)}</small> }.into_any()
}

pub fn only(role: Role, deed: &str) -> String {
    format!("Only {} can {deed}.", if role == Role::Admin { "an admin" } else { "a manager or an admin" })
}
