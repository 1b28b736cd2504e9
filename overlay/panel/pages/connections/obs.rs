//! The one button that puts the overlay into OBS.

use leptos::prelude::*;
use rampart_shared::Role;
use rampart_shared::panel::connections::{Report, State};
use rampart_shared::panel::reactions::AddedOverlay;

use crate::api::{self, session};
use crate::live::Live;
use crate::ui::{Glyph, attempt, toast};

pub fn is_linked(report: &Report) -> bool {
    report.kind == "obs" && report.health.state == State::Connected
}

pub fn add_button(connection: String) -> AnyView {
    let add = move |_| {
        let line = format!("POST /api/connections/{connection}/overlay");
        attempt(async move {
            let AddedOverlay { source, scene } = api::ask(&line, &()).await?;
            toast(format!("The overlay is in the scene “{scene}”, as the source “{source}”."));
            Ok(())
        });
    };
    view! { <button type="button" class="primary" on:click=add><Glyph name="overlay"/>"Add the overlay to OBS"</button> }
        .into_any()
}

/// The button, or the way to it, for an admin who is looking at the overlay's address.
pub fn shortcut() -> AnyView {
    let connections = Live::here().connections;
    let linked = Memo::new(move |_| connections.get()?.into_iter().find(is_linked).map(|report| report.name));
    let advice = || {
        view! {
            <small>
                <a href="/panel/connections">"Connect OBS"</a>
                " to add it with one button, and to have shows follow your stream."
            </small>
        }
        .into_any()
    };
    (move || session::has_role(Role::Admin).then(|| linked.get().map_or_else(advice, add_button))).into_any()
}
