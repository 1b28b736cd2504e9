//! What OBS says of the source: whether it is shown anywhere, and whether it is on air.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

/// The surest to be on air comes first. OBS tells only of changes, so a page that has just loaded cannot know.
#[derive(Clone, Copy, PartialEq)]
pub enum Airing {
    On,
    Unknown,
    /// It has come into view without going on air, as in Studio Mode's preview.
    Previewed,
    Off,
}

fn on_change(event: &str, flag: &'static str, follow: impl Fn(bool) + 'static) {
    window_event_listener_untyped(event, move |event| {
        let field = |object: &JsValue, name: &str| js_sys::Reflect::get(object, &name.into()).unwrap_or_default();
        follow(field(&field(&event, "detail"), flag).is_truthy());
    });
}

/// Whether anyone can see the page. OBS keeps a source loaded while its scene is off screen.
pub fn watch() -> Signal<bool> {
    let (page, set_page) = signal(!document().hidden());
    window_event_listener_untyped("visibilitychange", move |_| set_page.set(!document().hidden()));

    let (source, set_source) = signal(true);
    on_change("obsSourceVisibleChanged", "visible", move |visible| set_source.set(visible));
    Signal::derive(move || page.get() && source.get())
}

pub fn watch_airing() -> Signal<Airing> {
    let airing = RwSignal::new(Airing::Unknown);
    on_change("obsSourceActiveChanged", "active", move |is_on| {
        airing.set(if is_on { Airing::On } else { Airing::Off })
    });
    on_change("obsSourceVisibleChanged", "visible", move |_| {
        if airing.get_untracked() == Airing::Unknown {
            airing.set(Airing::Previewed);
        }
    });
    airing.into()
}
