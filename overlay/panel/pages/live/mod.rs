//! The Live page: what is going on, and the controls that run the show.

mod barriers;
mod chart;
mod events;
mod games;
mod health;
mod rehearsal;
mod show;
mod tip_forms;
mod tips;

use std::hash::Hash;

use leptos::prelude::*;
use serde::Serialize;

use crate::api;
use crate::header::PageHeader;
use crate::live::Live;
use crate::ui::attempt;

pub fn page() -> AnyView {
    let live = Live::here();
    view! {
        <PageHeader title="Live" note=show::summary(live)>{rehearsal::switch(live)}</PageHeader>
        <div class="live-strip">{health::chips(live)}{show::controls(live)}</div>
        {health::gaps(live)}
        {rehearsal::card(live)}
        <div class="live-grid">
            <div class="stack">
                {barriers::card(live)}
                {barriers::to_perform(live)}
                <div class="live-pair">{games::duels(live)}{games::runs(live)}</div>
                {chart::card(live)}
            </div>
            {events::card(live)}
        </div>
        {tips::card(live)}
    }
    .into_any()
}

/// A button's request, whose effect comes back on the socket.
fn command(line: String, body: impl Serialize + 'static) {
    attempt(async move { api::send(&line, &body).await });
}

/// A row for each item, which stays in place as the item changes, so that no press or focus is lost to a repaint.
fn rows<T, Key>(list: Memo<Vec<T>>, key: fn(&T) -> Key, row: fn(Memo<T>) -> AnyView) -> AnyView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    Key: Eq + Hash + Send + Sync + 'static,
{
    let follow = move |first: T| {
        let own = key(&first);
        row(Memo::new(move |last: Option<&T>| {
            list.read().iter().find(|item| key(item) == own).or(last).unwrap_or(&first).clone()
        }))
    };
    view! { <ul class="rows"><For each=move || list.get() key=key children=follow/></ul> }.into_any()
}

/// A bar that is `part` of `whole` full.
fn meter(part: u32, whole: u32) -> AnyView {
    let style = format!("transform:scaleX({})", f64::from(part) / f64::from(whole.max(1)));
    view! { <span class="meter"><i style=style></i></span> }.into_any()
}
