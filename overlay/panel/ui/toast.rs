//! Brief news of how an action went.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Glyph;
use crate::api::ApiResult;

const MOST_SHOWN: usize = 3;

#[derive(Clone)]
struct Toast {
    id: u64,
    text: String,
    is_problem: bool,
}

thread_local! {
    static TOASTS: ArcRwSignal<Vec<Toast>> = ArcRwSignal::default();
    static MADE: std::cell::Cell<u64> = const { std::cell::Cell::new(0) };
}

pub fn toast(text: impl Into<String>) {
    show(text.into(), false);
}

/// Runs a button's action, and shows the server's refusal if there is one.
pub fn attempt(action: impl Future<Output = ApiResult<()>> + 'static) {
    spawn_local(async {
        if let Err(refusal) = action.await {
            show(refusal.error, true);
        }
    });
}

fn show(text: String, is_problem: bool) {
    let id = MADE.replace(MADE.get() + 1);
    TOASTS.with(|toasts| {
        let mut toasts = toasts.write();
        toasts.retain(|toast| toast.text != text && toast.id + MOST_SHOWN as u64 > id);
        toasts.push(Toast { id, text, is_problem });
    });
    let remove = move || TOASTS.with(|toasts| toasts.write().retain(|toast| toast.id != id));
    set_timeout(remove, Duration::from_secs(if is_problem { 10 } else { 4 }));
}

#[component]
pub fn Toasts() -> impl IntoView {
    let toast = |Toast { text, is_problem, .. }| {
        let (class, glyph) = if is_problem { ("toast warning", "warning") } else { ("toast good", "tick") };
        view! { <div class=class><Glyph name=glyph/><p>{text}</p></div> }
    };
    view! {
        <div class="toasts" role="status">
            <For each=|| TOASTS.with(Get::get) key=|toast| toast.id children=toast/>
        </div>
    }
}
