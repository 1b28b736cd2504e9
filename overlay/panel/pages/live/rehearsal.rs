//! The rehearsal's switch, preview and pretend events.

use leptos::prelude::*;
use rampart_shared::panel::rehearsal::{Pretend, RehearsalPlan};
use rampart_shared::panel::tips::Played;

use super::tip_forms::amount_fields;
use crate::api::{self, ApiResult};
use crate::live::Live;
use crate::ui::{Card, CopyField, Form, Switch, TextField, attempt};

/// `None` ends the rehearsal.
fn plan(live: Live, plan: Option<RehearsalPlan>) {
    let line = if plan.is_some() { "PUT /api/rehearsal" } else { "DELETE /api/rehearsal" };
    attempt(async move {
        let answer = api::ask(line, &plan).await;
        // After a refusal, this puts the switches back.
        live.rehearsal.try_update(|status| answer.map(|answer| *status = answer)).unwrap_or(Ok(()))
    });
}

pub fn switch(live: Live) -> AnyView {
    let on = Signal::derive(move || live.rehearsal.read().running);
    let help =
        Signal::derive(move || if on.get() { "On · the show goes on" } else { "Off · scores are real" }.to_owned());
    view! { <Switch label="Rehearsal" on help on_change=move |on: bool| plan(live, on.then(RehearsalPlan::default))/> }
        .into_any()
}

pub fn card(live: Live) -> AnyView {
    let is_running = Memo::new(move |_| live.rehearsal.read().running);
    (move || is_running.get().then(|| untrack(|| stage(live)))).into_any()
}

fn stage(live: Live) -> AnyView {
    let url = Memo::new(move |_| {
        format!("{}/overlay?key={}", location().origin().unwrap_or_default(), live.rehearsal.read().key)
    });
    let has_crowd = Signal::derive(move || live.rehearsal.read().crowd);
    let crowd = move || {
        view! { <Switch label="Demo crowd" on=has_crowd on_change=move |crowd| plan(live, Some(RehearsalPlan { crowd }))/> }
    };
    view! {
        <Card title="Rehearsal" note="Pretend only. Everything below this card is real." actions=crowd class="live-rehearsal">
            <div class="card-body columns">
                <div class="stack">
                    <iframe title="Rehearsal preview" tabindex="-1" src=move || format!("{}&sound=off", url.get())></iframe>
                    <CopyField label="Rehearsal overlay URL" text=url secret=true/>
                </div>
                {forms()}
            </div>
        </Card>
    }
    .into_any()
}

fn forms() -> AnyView {
    let [name, text, amount, currency] = ["Tester", "", "25", ""].map(|start| RwSignal::new(start.to_owned()));
    let answer = RwSignal::new(String::new());
    let send = move |pretend: Pretend| async move {
        let Played { replies, .. } = api::ask("POST /api/rehearsal/events", &pretend).await?;
        answer.try_set(if replies.is_empty() { "No reply.".into() } else { replies.join("\n") });
        ApiResult::Ok(())
    };
    let chat = move || send(Pretend::Chat { name: name.get_untracked(), text: text.get_untracked() });
    let tip = move || {
        let [name, amount, currency] = [name, amount, currency].map(|field| field.get_untracked());
        send(Pretend::Tip { name, amount, currency })
    };
    view! {
        <div class="stack">
            <TextField label="Pretend viewer" value=name/>
            <Form submit="Send pretend chat" action=chat>
                <TextField label="Chat line" value=text placeholder="!class ranger"/>
            </Form>
            <Form submit="Send pretend tip" action=tip>{amount_fields(amount, currency)}</Form>
            <output>{move || answer.get()}</output>
        </div>
    }
    .into_any()
}
