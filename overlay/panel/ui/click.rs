//! Telling a double click from two presses.

use leptos::ev::MouseEvent;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::Element;

/// Not every phone counts taps, so a second one is also told by how soon and how near it is.
const DOUBLE_TAP_MS: f64 = 400.0;
const DOUBLE_TAP_PIXELS: i32 = 30;

/// Whether a click is the second half of a double click, which must not undo the first.
pub fn is_repeat(click: &MouseEvent) -> bool {
    click.detail() > 1
}

struct Press {
    click: MouseEvent,
    /// The control with the words that it had, since Pause turns into Resume.
    control: Option<(Element, Option<String>)>,
}

impl Press {
    fn of(click: MouseEvent) -> Press {
        let target = click.target().and_then(|target| target.dyn_into::<Element>().ok());
        let control = target.and_then(|target| target.closest("button, a, label").ok().flatten());
        Press { control: control.map(|control| (control.clone(), control.text_content())), click }
    }

    fn follows(&self, first: &MouseEvent) -> bool {
        let click = &self.click;
        let pixels = (click.client_x() - first.client_x()).abs().max((click.client_y() - first.client_y()).abs());
        let is_quick = click.time_stamp() - first.time_stamp() < DOUBLE_TAP_MS && pixels < DOUBLE_TAP_PIXELS;
        is_repeat(click) || is_quick && click.detail() > 0 && window().navigator().max_touch_points() > 0
    }
}

/// Drops the second half of a double tap wherever the first has put another control under the finger.
pub fn ignore_stray_taps() {
    let mut last = None::<Press>;
    let listener = Closure::<dyn FnMut(MouseEvent)>::new(move |click| {
        let press = Press::of(click);
        let is_stray =
            |first: &Press| press.control.is_some() && press.control != first.control && press.follows(&first.click);
        if last.as_ref().is_some_and(is_stray) {
            press.click.prevent_default();
            press.click.stop_propagation();
        } else {
            last = Some(press);
        }
    });
    document().add_event_listener_with_callback_and_bool("click", listener.into_js_value().unchecked_ref(), true).ok();
}
