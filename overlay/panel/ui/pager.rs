//! Stepping back through a list whose every page names the next.

use leptos::prelude::*;

use crate::api;

/// Where each page after the first began.
#[derive(Clone, Copy)]
pub struct Pager(RwSignal<Vec<String>>);

impl Pager {
    pub fn new() -> Pager {
        Pager(RwSignal::default())
    }

    /// Gives a query such as `&before=812` for `&before`, and nothing on the first page.
    pub fn query(self, name: &str) -> String {
        self.0.read().last().map(|start| format!("{name}={}", api::encode(start))).unwrap_or_default()
    }

    pub fn rewind(self) {
        self.0.write().clear();
    }

    pub fn buttons(self, next: Signal<Option<String>>) -> AnyView {
        let (is_first, is_last) = (move || self.0.read().is_empty(), move || next.read().is_none());
        let older = move |_| {
            let mut starts = self.0.write();
            let next = next.get_untracked().filter(|next| starts.last() != Some(next));
            starts.extend(next);
        };
        view! {
            <div class="actions card-body" hidden=move || is_first() && is_last()>
                <button disabled=is_first on:click=move |_| drop(self.0.write().pop())>"Newer"</button>
                <button disabled=is_last on:click=older>"Older"</button>
            </div>
        }
        .into_any()
    }
}
