//! The first run: a few steps to a game on screen.

mod money;
mod obs;

use leptos::prelude::*;

use super::connections::Connections;
use crate::game::SetupStep;
use crate::games::GAMES;
use crate::header::PageHeader;
use crate::router;
use crate::ui::Card;

const FIRST: SetupStep = SetupStep { path: "channel", title: "Connect a channel", view: channel };
const MONEY: SetupStep = SetupStep { path: "money", title: "Language and money", view: money::step };
const LAST: SetupStep = SetupStep { path: "obs", title: "Add the overlay to OBS", view: obs::step };

fn steps() -> impl Iterator<Item = &'static SetupStep> {
    [&FIRST, &MONEY].into_iter().chain(GAMES.iter().flat_map(|game| game.setup_steps)).chain([&LAST])
}

fn address(step: &SetupStep) -> String {
    format!("/panel/start/{}", step.path)
}

pub fn page() -> AnyView {
    let current = Memo::new(|_| steps().position(|step| step.path == router::segment(1)).unwrap_or(0));
    let link = move |(index, step): (usize, &'static SetupStep)| {
        let is_current = move || (current.get() == index).then_some("step");
        view! { <li><a href=address(step) aria-current=is_current>{step.title}</a></li> }
    };
    let body = |index: usize| {
        let next = steps().nth(index + 1).map_or("/panel".into(), address);
        steps().nth(index).map(|step| (step.view)(next))
    };
    view! {
        <PageHeader title="Set up" note="A few steps to a game on screen"/>
        <ol class="steps">{steps().enumerate().map(link).collect_view()}</ol>
        <For each=move || [current.get()] key=|index| *index children=body/>
    }
    .into_any()
}

fn channel(next: String) -> AnyView {
    let connections = Connections::watch();
    let has_none = move || connections.reports().is_empty();
    view! {
        <Card title="Where do your viewers chat and tip?" note="You can add more later">
            <div class="card-body">{connections.chooser(|platform| platform.has_viewers)}</div>
        </Card>
        {connections.cards()}
        <div class="actions">
            <a class="button" class:primary=move || !has_none() href=next>
                {move || if has_none() { "Skip for now" } else { "Next" }}
            </a>
        </div>
        {connections.dialog()}
    }
    .into_any()
}
