//! One connection: how it is doing, and what it needs.

use leptos::prelude::*;
use rampart_shared::panel::connections::{Gap, Health, Prompt, Report, State};
use rampart_shared::text::counted;

use super::{Connections, obs};
use crate::api;
use crate::figures::duration;
use crate::ui::{CopyField, Glyph, Problem, RelativeTime, attempt, confirm};

pub fn card(connections: Connections, first: Report) -> AnyView {
    let name = StoredValue::new(first.name.clone());
    let report = Memo::new(move |last: Option<&Report>| {
        let current = connections.reports().into_iter().find(|report| report.name == *name.read_value());
        current.unwrap_or_else(|| last.unwrap_or(&first).clone())
    });
    let platform = Memo::new(move |_| connections.platform(&report.read().kind));
    // This is kept apart from the rest of the health, so that a code is not redrawn while it is being copied.
    let prompt = Memo::new(move |_| report.read().health.prompt.clone());
    let gaps = Memo::new(move |_| report.read().health.gaps.clone());
    let is_linked_obs = Memo::new(move |_| obs::is_linked(&report.read()));
    let is_down = move || matches!(report.read().health.state, State::Failed | State::Retrying);
    let edit = move |_| platform.get().into_iter().for_each(|platform| connections.edit(platform, Some(report.get())));
    view! {
        <section class="card connection" aria-label=name.get_value()>
            <header>
                <h2>{move || platform.get().map_or_else(|| name.get_value(), |platform| platform.label)}</h2>
                <small>{move || subtitle(&report.read())}</small>
                <div class="actions" role="status">{move || state_chip(&report.read().health)}</div>
            </header>
            <div class="card-body stack">
                {move || troubles(&report.read().health)}
                {move || prompt.get().map(prompt_view)}
                {move || platform.get().is_some_and(|it| it.takes_hooks).then(|| hook_address(connections, name.get_value()))}
                {move || is_linked_obs.get().then(|| view! { <div class="actions">{obs::add_button(name.get_value())}</div> })}
                {gaps_view(gaps)}
                <div class="actions">
                    <small class="grow">{move || activity(&report.read().health)}</small>
                    <button hidden=move || !is_down() on:click=move |_| retry(connections, report.get())>
                        "Try again"
                    </button>
                    <a
                        class="button quiet"
                        hidden=move || report.read().health.state == State::Disabled
                        href=format!("/api/connections/{}/traffic", name.get_value())
                        download=""
                        title="What it was sent lately, without secrets, names or words, for a bug report"
                    >
                        "Download traffic"
                    </a>
                    <button aria-label=format!("Edit {}", name.get_value()) on:click=edit>"Edit"</button>
                    <button class="quiet" aria-label=format!("Remove {}", name.get_value()) on:click=move |_| remove(connections, name.get_value())>
                        "Remove"
                    </button>
                </div>
            </div>
        </section>
    }
    .into_any()
}

fn subtitle(Report { name, kind, subject, .. }: &Report) -> String {
    let parts = [subject.as_str(), if name == kind { "" } else { name }];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn state_chip(health: &Health) -> AnyView {
    let (class, glyph, word) = match health.state {
        State::Connected if health.warnings.is_empty() => ("chip good", "tick", "Connected"),
        State::Connected => ("chip warning", "warning", "Partly working"),
        State::Connecting => ("chip", "connections", "Connecting"),
        State::Retrying => ("chip warning", "warning", "Retrying"),
        State::Failed => ("chip warning", "warning", "Stopped"),
        State::Disabled => ("chip", "pause", "Off"),
    };
    view! { <span class=class><Glyph name=glyph/>{word}</span> }.into_any()
}

fn troubles(health: &Health) -> AnyView {
    let texts = [&health.message].into_iter().chain(&health.warnings).filter(|text| !text.is_empty());
    texts.map(|text| view! { <Problem text=text.clone()/> }).collect_view().into_any()
}

fn activity(health: &Health) -> AnyView {
    match health.last_event {
        Some(at) => view! { "Last event "<RelativeTime at/> }.into_any(),
        None => "No events yet".into_any(),
    }
}

fn gaps_view(gaps: Memo<Vec<Gap>>) -> AnyView {
    let row = |Gap { from, to }| {
        let length = match to.map(|to| to.ms_since(from) / 1000) {
            None => ", and still down".into(),
            Some(..1) => ", for under a second".into(),
            Some(seconds) => format!(", for {}", duration(seconds as u32)),
        };
        view! { <li><RelativeTime at=from/>{length}</li> }
    };
    view! {
        <details class="gaps" hidden=move || gaps.read().is_empty()>
            <summary>{move || format!("{} in which tips may have been missed", counted(gaps.read().len() as u64, "gap"))}</summary>
            <p>"Compare them with the platform's own records, and enter any missed tip on the "<a href="/panel/live">"Live page"</a>"."</p>
            <ol>{move || gaps.get().into_iter().map(row).collect_view()}</ol>
        </details>
    }
    .into_any()
}

fn prompt_view(Prompt { text, url, code }: Prompt) -> AnyView {
    // The address may have come from the platform.
    let url = url.filter(|url| url.starts_with("https://") || url.starts_with("http://"));
    view! {
        <div class="prompt stack">
            <p>{text}</p>
            {code.map(|code| view! { <CopyField label="Code" text=code/> })}
            {url.map(|url| view! { <a class="button primary" href=url target="_blank" rel="noreferrer">"Open the page"</a> })}
        </div>
    }
    .into_any()
}

pub fn hook_address(connections: Connections, name: String) -> AnyView {
    let public = Memo::new(move |_| connections.team.get().and_then(|team| team.public_url));
    let fault = Memo::new(move |_| connections.team.get().and_then(|team| team.public_fault));
    let origin = move || public.get().unwrap_or_else(|| location().origin().unwrap_or_default());
    view! {
        <div class="field">
            <CopyField label="Webhook address" text=Signal::derive(move || format!("{}/hooks/{name}", origin()))/>
            <Problem text=Signal::derive(move || fault.get().map(|fault| format!("The public address failed its check: {fault}")))/>
            <small hidden=move || public.read().is_some()>
                "A service on the internet cannot reach this. Set a public address on the "
                <a href="/panel/team" target="_blank">"Team page"</a>" first."
            </small>
        </div>
    }
    .into_any()
}

/// Saving a connection that is down starts it again at once.
fn retry(connections: Connections, Report { name, config, .. }: Report) {
    attempt(async move {
        api::send(&format!("PUT /api/connections/{name}"), &config).await.map(|()| connections.list.reload())
    });
}

fn remove(connections: Connections, name: String) {
    let consequence = "Its tips and chat stop counting, and its secrets are deleted. Players keep what they have.";
    confirm(format!("Remove {name}?"), consequence, "Remove", move || {
        let line = format!("DELETE /api/connections/{name}");
        attempt(async move { api::send(&line, &()).await.map(|()| connections.list.reload()) });
    });
}
