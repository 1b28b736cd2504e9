use leptos::prelude::*;

/// One of a row of buttons. It sets `chosen` to its `value`, and is pressed while that holds.
pub fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    chosen: RwSignal<T>,
    label: &'static str,
    value: T,
) -> AnyView {
    let is_pressed = move || (chosen.get() == value).to_string();
    view! { <button type="button" class="quiet" aria-pressed=is_pressed on:click=move |_| chosen.set(value)>{label}</button> }
        .into_any()
}
