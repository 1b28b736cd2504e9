//! Testing a rule, and what has gone wrong with it or is going to.

use leptos::prelude::*;
use rampart_reactions_view::ReactionsReport;
use rampart_shared::panel::reactions::ObsContents;
use rampart_shared::text::counted;
use serde_json::Value;

use super::lists::{Lists, entries};
use super::{rule, steps};
use crate::api;
use crate::form::BoundField;
use crate::live::{GameReport, Live};
use crate::settings::Draft;
use crate::ui::{Glyph, RelativeTime, attempt, badge, toast};

pub const REPORT: &str = "reactions";

fn report(live: Live) -> GameReport<ReactionsReport> {
    live.report(REPORT)
}

pub fn failures_badge(live: Live) -> AnyView {
    badge(report(live).select(|report| report.faults.len()), "badge warning", "failed")
}

pub fn running() -> AnyView {
    let running = report(Live::here()).select(|report| report.running);
    let stop = |_| attempt(async { api::send("DELETE /api/reactions", &()).await });
    view! {
        <div class="actions reactions-running">
            <small class="grow" role="status">
                {move || match running.get() {
                    0 => "Nothing is playing".into(),
                    count => format!("{} playing or waiting", counted(count as u64, "reaction")),
                }}
            </small>
            <button type="button" class="quiet" disabled=move || running.get() == 0 on:click=stop>"Stop all"</button>
        </div>
    }
    .into_any()
}

pub fn beside(draft: Draft, lists: Lists, rule: BoundField) -> AnyView {
    let name = rule.memo(move |rule| rule::summary(lists, rule).0);
    view! {
        <div class="actions beside">
            {rule.child("enabled").view()}
            <button type="button" aria-label=move || format!("Test {}", name.get()) on:click=tester(draft, rule)>
                <Glyph name="play"/>"Test"
            </button>
        </div>
        {troubles(lists, rule)}
    }
    .into_any()
}

/// Only a saved rule can be played, so a test saves first.
fn tester(draft: Draft, rule: BoundField) -> impl Fn(leptos::ev::MouseEvent) + 'static {
    let is_wanted = RwSignal::new(false);
    Effect::new(move || {
        if is_wanted.get() && !draft.is_saving() {
            is_wanted.set(false);
            if let Some(id) = untrack(|| rule.get()["id"].as_u64().filter(|_| !draft.is_dirty.get())) {
                attempt(async move {
                    let sent = api::send(&format!("POST /api/reactions/{id}/test"), &()).await;
                    sent.map(|()| toast("The test is on its way"))
                });
            }
        }
    });
    move |_| {
        if draft.is_dirty.get_untracked() {
            draft.save();
        }
        is_wanted.set(true);
    }
}

fn troubles(lists: Lists, rule: BoundField) -> AnyView {
    let all = report(Live::here()).select(|report| report.faults.clone());
    let troubles = rule.memo(move |rule| {
        let steps = entries(&rule["do"]);
        let failed = all.get().into_iter().filter(|fault| rule["id"] == fault.rule);
        let mut troubles: Vec<_> = failed.map(|fault| (fault.step, fault.reason, Some(fault.at))).collect();
        for (place, step) in steps.iter().enumerate().filter(|_| rule["enabled"] == true) {
            let is_told = troubles.iter().any(|(failed, ..)| *failed == Some(place));
            let foreseen = lists.obs.get().and_then(|obs| foresee(&obs, step)).filter(|_| !is_told);
            troubles.extend(foreseen.map(|reason| (Some(place), reason, None)));
        }
        let told =
            troubles.into_iter().map(|(place, reason, at)| match place.and_then(|it| Some((it, steps.get(it)?))) {
                Some((place, step)) => {
                    (format!("Step {}, {}: {reason}", place + 1, steps::title(step).to_lowercase()), at)
                }
                None => (reason, at),
            });
        told.collect::<Vec<_>>()
    });
    let lines = move || {
        let lines = troubles.get().into_iter().map(|(told, at)| {
            view! { <p class="problem">{told}" "{at.map(|at| view! { <small><RelativeTime at/></small> })}</p> }
        });
        lines.collect_view()
    };
    lines.into_any()
}

/// Why a step is going to fail, as far as OBS's lists tell.
fn foresee(obs: &ObsContents, step: &Value) -> Option<String> {
    let lacks = |key: &str, names: &[String]| {
        step[key].as_str().filter(|name| !name.is_empty() && names.iter().all(|it| it != name))
    };
    if !obs.connected {
        let needs_obs = step.as_object()?.keys().any(|key| key.starts_with("obs_"));
        return needs_obs.then(|| "OBS is not connected.".into());
    }
    let scene = lacks("obs_scene", &obs.scenes).map(|name| format!("OBS has no scene called “{name}”."));
    scene.or_else(|| lacks("obs_source", &obs.sources).map(|name| format!("OBS has no source called “{name}”.")))
}
