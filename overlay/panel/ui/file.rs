//! Choosing a file.

use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

/// A button that opens the browser's file chooser.
pub fn file_button(label: &'static str, accept: &'static str, chosen: impl Fn(File) + 'static) -> AnyView {
    let owner = Owner::current().unwrap_or_default();
    let on_change = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Clearing it makes choosing the same file again a change too.
        input.set_value("");
        owner.with(|| chosen(file));
    };
    view! {
        <label class="button">{label}<input type="file" class="visually-hidden" accept=accept on:change=on_change/></label>
    }
    .into_any()
}
