//! The first run: three steps to a barrier on screen.

mod goals;
mod obs;

use leptos::prelude::*;

use super::connections::Connections;
use crate::header::PageHeader;
use crate::router;
use crate::ui::Card;

/// Each step's path, title and body.
type Step = (&'static str, &'static str, fn() -> AnyView);

const STEPS: [Step; 3] = [
    ("channel", "Connect a channel", channel),
    ("goals", "Name the goals", goals::step),
    ("obs", "Add the overlay to OBS", obs::step),
];

pub fn page() -> AnyView {
    let current = Memo::new(|_| STEPS.iter().position(|(path, ..)| *path == router::segment(1)).unwrap_or(0));
    let link = move |(index, (path, title, _)): (usize, Step)| {
        let is_current = move || (current.get() == index).then_some("step");
        view! { <li><a href=format!("/panel/start/{path}") aria-current=is_current>{title}</a></li> }
    };
    view! {
        <PageHeader title="Set up" note="Three steps to a barrier on screen"/>
        <ol class="steps">{STEPS.into_iter().enumerate().map(link).collect_view()}</ol>
        <For each=move || [current.get()] key=|index| *index children=|index| STEPS[index].2()/>
    }
    .into_any()
}

fn channel() -> AnyView {
    let connections = Connections::watch();
    let has_none = move || connections.reports().is_empty();
    view! {
        <Card title="Where do your viewers chat and tip?" note="You can add more later">
            <div class="card-body">{connections.chooser(|platform| platform.has_viewers)}</div>
        </Card>
        {connections.cards()}
        <div class="actions">
            <a class="button" class:primary=move || !has_none() href="/panel/start/goals">
                {move || if has_none() { "Skip for now" } else { "Next" }}
            </a>
        </div>
        {connections.dialog()}
    }
    .into_any()
}
