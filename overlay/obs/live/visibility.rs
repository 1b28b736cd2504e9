use leptos::prelude::*;
use wasm_bindgen::JsValue;

/// Whether anyone can see the page. OBS keeps a source loaded while its scene is off screen.
pub fn watch() -> Signal<bool> {
    let (page, set_page) = signal(!document().hidden());
    window_event_listener_untyped("visibilitychange", move |_| set_page.set(!document().hidden()));

    let (source, set_source) = signal(true);
    window_event_listener_untyped("obsSourceVisibleChanged", move |event| {
        let field = |object: &JsValue, name: &str| js_sys::Reflect::get(object, &name.into()).unwrap_or_default();
        set_source.set(field(&field(&event, "detail"), "visible").is_truthy());
    });
    Signal::derive(move || page.get() && source.get())
}
