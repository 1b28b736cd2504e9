//! Telling a double click from two presses.

use leptos::ev::MouseEvent;

/// Whether a click is the second half of a double click, which must not undo the first.
pub fn is_repeat(click: &MouseEvent) -> bool {
    click.detail() > 1
}
