//! The count beside a page in the menu.

use leptos::prelude::*;
use rampart_shared::text::grouped;

/// The badge is hidden at 0. Screen readers say `meaning` after the count.
pub fn badge(count: Memo<usize>, class: &'static str, meaning: &'static str) -> AnyView {
    view! {
        <span class=class title=meaning hidden=move || count.get() == 0>
            {move || grouped(count.get() as u64)}<span class="visually-hidden">" "{meaning}</span>
        </span>
    }
    .into_any()
}
