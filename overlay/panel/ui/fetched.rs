//! An answer from the server that a page shows.

use std::time::Duration;

use leptos::prelude::*;
use serde::de::DeserializeOwned;

use super::Problem;
use crate::api::{self, ApiResult};

const KEPT_CURRENT_EVERY: Duration = Duration::from_secs(2);

/// The last answer stays on show while the next is on its way, and while the server cannot be reached.
pub struct Fetched<T: Send + Sync + 'static> {
    resource: LocalResource<(String, ApiResult<T>)>,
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
            async move { (path.clone(), api::get::<T>(&path).await) }
        });
        let latest = Memo::new(move |last: Option<&Option<(String, ApiResult<T>)>>| match (resource.get(), last) {
            (Some((path, Err(error))), Some(kept @ Some((was, Ok(_))))) if error.is_unanswered() && path == *was => {
                kept.clone()
            }
            (latest, _) => latest,
        });
        Fetched { resource, answer: Memo::new(move |_| latest.get().map(|(_, answer)| answer)) }
    }

    /// Follows what others change, for as long as the page is open and can be seen.
    pub fn kept_current(self) -> Self {
        self.repeat(KEPT_CURRENT_EVERY, || !document().hidden())
    }

    /// Gets it again and again, for as long as the page is open.
    pub fn every(self, period: Duration) -> Self {
        self.repeat(period, || true)
    }

    fn repeat(self, period: Duration, is_wanted: fn() -> bool) -> Self {
        let timer = set_interval_with_handle(move || _ = is_wanted().then(|| self.reload()), period).ok();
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

    /// Draws once, from a signal that follows the answer. Use it for what holds a dialog or a form.
    pub fn view_once(self, draw: impl Fn(RwSignal<T>) -> AnyView + Send + Sync + 'static) -> AnyView {
        let is_there = Memo::new(move |_| matches!(*self.answer.read(), Some(Ok(_))));
        let drawn = move |first: T| {
            let shown = RwSignal::new(first);
            Effect::new(move |_: Option<()>| {
                if let Some(latest) = self.get().filter(|latest| *latest != *shown.read_untracked()) {
                    shown.set(latest);
                }
            });
            draw(shown)
        };
        let current = move || {
            let first = is_there.get().then(|| untrack(|| self.get())).flatten();
            untrack(|| first.map_or_else(|| self.view(|_| ().into_any()), &drawn))
        };
        current.into_any()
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
