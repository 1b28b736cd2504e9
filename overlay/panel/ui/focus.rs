//! Moving the keyboard, and never away from where someone has put it meanwhile.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Focuses what `find` gives, once what is about to be drawn has been. A busy device may take a while to get there.
pub(super) fn focus_next_frame(find: impl FnOnce() -> Option<Element> + 'static) {
    let before = document().active_element();
    request_animation_frame(move || {
        let is_field = |element: &Element| element.matches("input, select, textarea").unwrap_or(false);
        let has_moved_on = document().active_element().is_some_and(|now| is_field(&now) && Some(now) != before);
        if let Some(element) = find().filter(|_| !has_moved_on) {
            element.unchecked_into::<HtmlElement>().focus().ok();
        }
    });
}

/// Moves the keyboard to the first match.
pub fn focus_soon(selector: String) {
    focus_next_frame(move || document().query_selector(&selector).ok().flatten());
}

/// Call it before a change that may move what has the keyboard, since a browser drops the focus of what is moved.
pub fn keep_focus() {
    let (focused, body) = (document().active_element(), document().body().map(Element::from));
    // This runs as soon as the change is drawn, so that no key falls in between.
    leptos::task::spawn_local(async move {
        leptos::task::tick().await;
        if let Some(element) = focused.filter(|_| document().active_element() == body) {
            element.unchecked_into::<HtmlElement>().focus().ok();
        }
    });
}
