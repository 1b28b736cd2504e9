//! The overlay's address, layout and look. Each change is saved as it is made, so that the preview shows it.

mod choice;
mod layout;

use leptos::prelude::*;
use rampart_shared::Role;
use rampart_shared::panel::overlay::OverlayLinks;
use rampart_shared::view::look::Layout;
use serde::Deserialize;

pub use self::choice::layout_choice;
use super::connections::obs;
use crate::api;
use crate::form::grid;
use crate::live::Live;
use crate::settings::{self, card};
use crate::ui::{CopyField, Fetched, attempt, confirm, for_role, toast};

/// Gives the part of the address that holds the key.
fn query(links: &OverlayLinks) -> &str {
    links.url.split_once('?').map_or("", |(_, query)| query)
}

pub fn page() -> AnyView {
    settings::page("Overlay", |draft| {
        let (overlay, links) = (draft.section("overlay"), Fetched::<OverlayLinks>::new(|| "/api/overlay".into()));
        let preview = Signal::derive(move || links.get().map(|links| format!("/overlay?{}&preview", query(&links))));
        let layout = overlay.child("layout");
        let chosen = layout.memo(|name| name.as_str().unwrap_or_default().to_owned());
        let choose = move |name| {
            layout.set(name);
            draft.save();
        };
        let editor = layout::view(
            draft,
            overlay.child("widgets"),
            layout.memo(|name| Layout::deserialize(name).unwrap_or_default()),
            preview,
        );
        let look = view! {
            <div class="values">{overlay.child("theme").view()} {overlay.child("volume").slider()}</div>
            {grid(overlay.except(&["theme", "volume", "layout", "drawings", "sounds", "widgets", "css"]))}
            {overlay.child("css").view()}
        };
        view! {
            <div class="stack" on:change=move |_| draft.save()>
                {card("Layout", view! { {layout_choice(chosen.into(), choose)} {editor} }.into_any())}
                <div class="columns">{card("Look and sound", look.into_any())} {card("Add it to OBS", address(links))}</div>
                {overlay.child("drawings").card()}
                {overlay.child("sounds").card()}
            </div>
        }
        .into_any()
    })
}

/// Asks, and then gives the overlay a new key. `why` comes before the consequence.
pub fn offer_new_key(why: &str) {
    let consequence = "A connected OBS is given the new address. Any other source, and any loader, stops updating until you replace it.";
    confirm("Change the overlay's key?", format!("{why}\n{consequence}").trim_start(), "Change the key", || {
        attempt(async {
            api::send("POST /api/overlay/key", &()).await?;
            toast("The key is changed. Unless OBS is connected, give it the new address, from the Overlay page.");
            Ok(())
        });
    });
}

pub fn address(links: Fetched<OverlayLinks>) -> AnyView {
    Live::here().on_change(move || links.reload());
    let rotate =
        || view! { <button type="button" class="danger" on:click=|_| offer_new_key("")>"Change the key…"</button> };
    links.view(move |links| {
        // OBS reads these from a link that is dropped on it.
        let source = format!("{}&layer-name=Rampart&layer-width=1920&layer-height=1080", links.url);
        let loader = format!("/overlay/loader?{}", query(&links));
        view! {
            {obs::shortcut()}
            <a class="button drag-out" href=source target="_blank" draggable="true">"Drag this into OBS"</a>
            <small>"Or add a Browser source, 1920 wide and 1080 high, with this address."</small>
            <CopyField label="Overlay address" text=links.url secret=true/>
            <small>"If OBS may start before Rampart, choose the loader as the source's local file. It waits for Rampart."</small>
            <div class="actions">
                <a class="button" href=loader download="">"Download the loader"</a>
                {for_role(Role::Admin, "change the key", || rotate().into_any())}
            </div>
        }
        .into_any()
    })
}
