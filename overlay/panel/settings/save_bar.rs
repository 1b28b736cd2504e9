//! What stays at the foot of a page while it has unsaved changes.

use leptos::prelude::*;
use rampart_kit::Alarm;
use rampart_shared::form::merge::{Clash, REMOVED};

use super::Draft;
use crate::form::{trail, value_text};
use crate::ui::Glyph;

/// The notice of a clash takes the place of Save, so its buttons wait until no press can have been meant for that.
const READING_MS: f64 = 1200.0;

pub fn view(draft: Draft) -> AnyView {
    let clashes = Memo::new(move |_| clash_lines(draft));
    let has_clashes = Memo::new(move |_| !clashes.read().is_empty());
    let bar = move || {
        let inside = if has_clashes.get() { conflict(draft, clashes) } else { unsaved(draft) };
        view! { <div class="save-bar" role="region" aria-label="Unsaved changes">{inside}</div> }
    };
    (move || draft.is_dirty.get().then(bar)).into_any()
}

fn unsaved(draft: Draft) -> AnyView {
    let fault = move || {
        let fault = draft.editor.fault.get()?;
        let place = trail(draft.editor, &draft.editor.value.read(), &fault.pointer);
        Some(view! { <Glyph name="warning"/><span><b>"Not saved. "</b>{place}": "{fault.reason}</span> }.into_any())
    };
    view! {
        <p class="warning" role="status">{move || fault().unwrap_or_else(|| "You have unsaved changes.".into_any())}</p>
        <div class="actions">
            <button type="button" on:click=move |_| draft.discard()>"Discard"</button>
            <button class="primary" aria-busy=move || draft.is_saving().to_string()>"Save"</button>
        </div>
    }
    .into_any()
}

fn clash_lines(draft: Draft) -> Vec<(String, String)> {
    let Some((mine, clashes)) = draft.conflict() else { return Vec::new() };
    let schema = draft.editor.root().field();
    let line = |Clash { pointer, theirs }| {
        let (field, own) = (schema.at(&pointer).unwrap_or(&schema), mine.pointer(&pointer).unwrap_or_default());
        if let Some(list) = pointer.strip_suffix(REMOVED) {
            let place = format!("{} › {}", trail(draft.editor, &mine, list), value_text(field, &theirs));
            return (place, "they changed it, and you removed it".into());
        }
        let values = match theirs.is_null() && own.is_object() {
            true => "they removed it, and you changed it".into(),
            false => format!("theirs is {}, and yours is {}", value_text(field, &theirs), value_text(field, own)),
        };
        (trail(draft.editor, &mine, &pointer), values)
    };
    clashes.into_iter().map(line).collect()
}

fn conflict(draft: Draft, clashes: Memo<Vec<(String, String)>>) -> AnyView {
    let line = |(place, values): (String, String)| view! { <li><b>{place}</b>": "{values}</li> };
    let is_unread = RwSignal::new(true);
    Alarm::default().set(READING_MS, move || is_unread.set(false));
    let keep_mine = move |_| {
        draft.settle(true);
        draft.save();
    };
    view! {
        <div class="grow" role="alert">
            <p class="warning"><Glyph name="warning"/>"Someone else changed this while you were editing. Yours is not saved yet."</p>
            <ul>{move || clashes.get().into_iter().map(line).collect_view()}</ul>
        </div>
        <div class="actions">
            <button type="button" disabled=is_unread on:click=move |_| draft.settle(false)>"Use theirs"</button>
            <button type="button" class="primary" disabled=is_unread on:click=keep_mine>"Save mine"</button>
        </div>
    }
    .into_any()
}
