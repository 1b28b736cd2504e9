use leptos::html::Input;
use leptos::prelude::*;
use rampart_kit::{Alarm, copy_selection};

use super::Glyph;

/// Text to take elsewhere, with a button that copies it. A `secret` is masked, as the screen may be on air.
#[component]
pub fn CopyField(
    #[prop(into)] label: String,
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] secret: bool,
) -> impl IntoView {
    let (input, is_copied, reset) = (NodeRef::<Input>::new(), RwSignal::new(false), Alarm::default());
    let select = move || input.get_untracked().inspect(|input| input.select());
    let copy = move |_| {
        select();
        is_copied.set(copy_selection());
        reset.set(2000.0, move || is_copied.set(false));
    };
    let is_masked = RwSignal::new(secret);
    let reveal = move || {
        let verb = move || if is_masked.get() { "Show" } else { "Hide" };
        view! { <button type="button" class="quiet" on:click=move |_| is_masked.update(|it| *it = !*it)>{verb}</button> }
    };
    let button_label = format!("Copy {label}");
    view! {
        <div class="copy">
            <label class="field" class:masked=move || is_masked.get()>
                <span>{label}</span>
                <input node_ref=input readonly prop:value=move || text.get() on:focus=move |_| drop(select())/>
            </label>
            {secret.then(reveal)}
            <button type="button" aria-label=button_label on:click=copy>
                {move || view! { <Glyph name=if is_copied.get() { "tick" } else { "copy" }/> }}
                <span aria-live="polite">{move || if is_copied.get() { "Copied" } else { "Copy" }}</span>
            </button>
        </div>
    }
    .into_any()
}
