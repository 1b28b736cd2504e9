//! The browser's own modal dialog, which keeps the keyboard inside it and closes on Escape.

use std::sync::Arc;

use leptos::prelude::*;

use super::Glyph;
use crate::router;

/// Its children are made afresh each time that it opens.
#[component]
pub fn Dialog(#[prop(into)] title: Signal<String>, open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    let element = NodeRef::<leptos::html::Dialog>::new();
    let is_open = Memo::new(move |_| open.get());
    Effect::new(move || match (element.get(), is_open.get()) {
        (Some(dialog), true) => dialog.show_modal().unwrap_or_default(),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    // The event comes late, by when the dialog may be open again or gone.
    let on_close = move |_| {
        if element.try_get_untracked().flatten().is_some_and(|dialog| !dialog.open()) {
            open.try_set(false);
        }
    };
    view! {
        <dialog node_ref=element aria-label=move || title.get() on:close=on_close>
            <header>
                <h2>{move || title.get()}</h2>
                <button type="button" class="quiet square" aria-label="Close" on:click=move |_| open.set(false)>
                    <Glyph name="close"/>
                </button>
            </header>
            <div class="stack">{move || is_open.get().then(|| untrack(|| children()))}</div>
        </dialog>
    }
    .into_any()
}

#[derive(Clone)]
struct Question {
    title: String,
    consequence: String,
    verb: &'static str,
    action: Arc<dyn Fn() + Send + Sync>,
}

thread_local! {
    static QUESTION: ArcRwSignal<Option<Question>> = ArcRwSignal::default();
}

/// Asks before something that cannot be undone. Each line of `consequence` is a paragraph, and `verb` names the button that does it.
///
/// What asked may be off the page by the time of the answer, so `action` reads signals only with `try_`.
pub fn confirm(
    title: impl Into<String>,
    consequence: impl Into<String>,
    verb: &'static str,
    action: impl Fn() + Send + Sync + 'static,
) {
    let question = Question { title: title.into(), consequence: consequence.into(), verb, action: Arc::new(action) };
    QUESTION.with(|current| current.set(Some(question)));
}

/// Where [`confirm`] shows its question.
#[component]
pub fn Confirmation() -> impl IntoView {
    let (question, open) = (RwSignal::from(QUESTION.with(Clone::clone)), RwSignal::new(false));
    Effect::watch(move || question.track(), move |(), _, _| open.set(true), false);
    // A question is about its page, which the browser's Back button can take from under it.
    Effect::watch(router::track, move |(), _, _| open.set(false), false);
    let title = Signal::derive(move || question.get().map(|question| question.title).unwrap_or_default());
    let body = move |Question { consequence, verb, action, .. }| {
        view! {
            {consequence.lines().map(|line| view! { <p>{line.to_owned()}</p> }).collect_view()}
            <div class="actions">
                <button class="danger" on:click=move |_| { open.set(false); action() }>{verb}</button>
                <button on:click=move |_| open.set(false)>"Cancel"</button>
            </div>
        }
    };
    view! { <Dialog title open>{question.get_untracked().map(body)}</Dialog> }
}
