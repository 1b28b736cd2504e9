//! An answer from the server that a page shows.

use leptos::prelude::*;
use serde::de::DeserializeOwned;

use super::Problem;
use crate::api::{self, ApiResult};

/// The last answer stays on show while the next is on its way.
pub struct Fetched<T: Send + Sync + 'static> {
    resource: LocalResource<ApiResult<T>>,
    answer: Memo<Option<ApiResult<T>>>,
}

impl<T: Send + Sync> Clone for Fetched<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Fetched<T> {}

impl<T: Clone + PartialEq + DeserializeOwned + Send + Sync> Fetched<T> {
    /// Gets `path`, and again whenever a signal that it reads changes.
    pub fn new(path: impl Fn() -> String + 'static) -> Self {
        let resource = LocalResource::new(move || {
            let path = path();
            async move { api::get(&path).await }
        });
        Fetched { resource, answer: Memo::new(move |_| resource.get()) }
    }

    /// Gets it again and again, for as long as the page is open.
    pub fn every(self, period: std::time::Duration) -> Self {
        let timer = set_interval_with_handle(move || self.reload(), period).ok();
        on_cleanup(move || timer.into_iter().for_each(|timer| timer.clear()));
        self
    }

    /// Does nothing once the page has been left.
    pub fn reload(self) {
        if self.answer.try_with_untracked(|_| ()).is_some() {
            self.resource.refetch();
        }
    }

    pub fn get(self) -> Option<T> {
        self.answer.get()?.ok()
    }

    /// Draws the answer, again whenever it differs, or why there is none.
    pub fn view(self, draw: impl Fn(T) -> AnyView + Send + Sync + 'static) -> AnyView {
        let current = move || match self.answer.get() {
            Some(Ok(answer)) => untrack(|| draw(answer)),
            Some(Err(refusal)) => view! {
                <div class="empty">
                    <Problem text=refusal.error/>
                    <button on:click=move |_| self.reload()>"Try again"</button>
                </div>
            }
            .into_any(),
            None => view! { <p class="empty loading">"Loading…"</p> }.into_any(),
        };
        current.into_any()
    }
}
