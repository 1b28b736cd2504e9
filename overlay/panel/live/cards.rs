//! What the games' cards on the Live page are made of.

use std::hash::Hash;

use leptos::prelude::*;
use rampart_shared::panel::live::Few;
use serde::Serialize;

use super::GameReport;
use crate::api;
use crate::ui::{Card, Empty, attempt, badge, confirm};

/// Sends a button's request, whose effect comes back on the socket.
pub fn command(line: String, body: impl Serialize + 'static) {
    attempt(async move { api::send(&line, &body).await });
}

/// Draws a row for each item, which stays in place as the item changes, so that no press or focus is lost to a repaint.
pub fn rows<T, Key>(list: Memo<Vec<T>>, key: fn(&T) -> Key, row: fn(Memo<T>) -> AnyView) -> AnyView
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

/// Draws a bar that is `part` of `whole` full.
pub fn meter(part: u32, whole: u32) -> AnyView {
    let style = format!("transform:scaleX({})", f64::from(part) / f64::from(whole.max(1)));
    view! { <span class="meter"><i style=style></i></span> }.into_any()
}

/// Draws a card with a row for each match, run or the like that is in progress. It says `idle` while none is.
pub fn in_progress<T, Key>(
    title: &'static str,
    idle: &'static str,
    few: GameReport<Few<T>>,
    key: fn(&T) -> Key,
    row: fn(Memo<T>) -> AnyView,
) -> AnyView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    Key: Eq + Hash + Send + Sync + 'static,
{
    let list = rows(few.select(|few| few.first.clone()), key, row);
    let counts = few.select(|few| (few.first.len(), few.total));
    let note = Signal::derive(move || match counts.get() {
        (_, 0) => String::new(),
        (shown, total) if shown < total => format!("{shown} of {total} shown"),
        (_, total) => format!("{total} running"),
    });
    let empty = move || (counts.get().1 == 0).then(|| view! { <Empty title=idle/> });
    view! { <Card title note class="live-games">{list}{empty}</Card> }.into_any()
}

/// Counts what is in progress, for the sidebar.
pub fn in_progress_badge<T: PartialEq + Send + Sync + 'static>(few: GameReport<Few<T>>) -> AnyView {
    badge(few.select(|few| few.total), "badge", "in progress")
}

/// Draws a button that asks first, and then sends the request `line`.
pub fn end_button(what: String, consequence: &'static str, line: String) -> AnyView {
    let label = format!("End {what}");
    let ask = move |_| {
        let line = line.clone();
        confirm(format!("End {what}?"), consequence, "End it", move || command(line.clone(), ()));
    };
    view! { <button aria-label=label on:click=ask>"End"</button> }.into_any()
}
